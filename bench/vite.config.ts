import { defineConfig } from 'vite';
import { assemble } from '../scripts/assemble.js';
import { forSpeed } from '../scripts/for-speed.ts';

await assemble();

// The benchmarks are bundled as the product is, since a test runner's module loader would slow the hot loops.
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  build: {
    ssr: true,
    outDir: '.cache/bench',
    target: 'node20',
    rolldownOptions: {
      ...forSpeed,
      input: [
        'bench/speed.ts',
        'bench/peer-command.ts',
        'bench/matches.ts',
        'bench/fit.ts',
        'bench/endings.ts',
        'bench/rooms.ts',
      ],
    },
  },
});
