import { defineConfig } from 'vite';

// The benchmarks are bundled as the product is, since a test runner's module loader would slow the hot loops.
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  build: {
    ssr: true,
    outDir: '.cache/bench',
    target: 'node20',
    rolldownOptions: { input: ['bench/speed.ts', 'bench/matches.ts'] },
  },
});
