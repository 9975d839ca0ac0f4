import { defineConfig } from 'vite';
import { forSpeed } from '../scripts/for-speed.ts';

// Run in the release's folder. Its library makes a new engine for each move, which would be unfair to it in a match.
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  build: {
    ssr: true,
    outDir: 'dist/engine',
    target: 'node20',
    rolldownOptions: {
      ...forSpeed,
      input: ['src/engine/engine.ts', 'src/engine/levels.ts', 'src/games/registry.ts', 'src/notation/position.ts'],
    },
  },
});
