import react from '@vitejs/plugin-react';
import { defineConfig, type UserConfig } from 'vite';

const app: UserConfig = {
  base: './',
  plugins: [react()],
  publicDir: false,
  worker: { format: 'es' },
  // three is one large chunk, loaded after the map is already on screen.
  build: { outDir: 'dist/app', license: { fileName: 'licenses.md' }, chunkSizeWarningLimit: 1200 },
};

const node: UserConfig = {
  publicDir: false,
  build: {
    outDir: 'dist/node',
    target: 'node20',
    rolldownOptions: {
      input: { index: 'src/index.ts', cli: 'src/cli/main.ts' },
      output: { chunkFileNames: '[name].js' },
    },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? node : app));
