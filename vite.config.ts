import react from '@vitejs/plugin-react';
import { defineConfig, type Rolldown, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** Keeps constants constant. By default they become variables, which the hot loops would have to read afresh each time. */
export const forSpeed = {
  optimization: { inlineConst: { mode: 'all', pass: 3 } },
  output: { topLevelVar: false },
} as const satisfies Rolldown.RolldownOptions;

const app: UserConfig = {
  base: './',
  plugins: [
    react(),
    VitePWA({
      injectRegister: false,
      includeManifestIcons: false,
      workbox: { globPatterns: ['**/*.{html,js,css,svg,png,woff2}'], clientsClaim: true },
      manifest: {
        name: 'Antipode',
        short_name: 'Antipode',
        description: 'Chess on boards that are not flat',
        theme_color: '#fdfbf7',
        background_color: '#fdfbf7',
        icons: [192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: 'image/png' })),
      },
    }),
  ],
  publicDir: 'assets/icons',
  worker: { format: 'es', rolldownOptions: forSpeed },
  // three is one large chunk, loaded after the map is already on screen.
  build: { outDir: 'dist/app', license: { fileName: 'licenses.md' }, chunkSizeWarningLimit: 1200 },
};

const node: UserConfig = {
  publicDir: false,
  build: {
    outDir: 'dist/node',
    target: 'node20',
    rolldownOptions: {
      ...forSpeed,
      input: { index: 'src/index.ts', cli: 'src/cli/main.ts' },
      output: { ...forSpeed.output, chunkFileNames: '[name].js' },
    },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? node : app));
