import react from '@vitejs/plugin-react';
import { defineConfig, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { assemble } from './scripts/assemble.js';
import { forSpeed } from './scripts/for-speed.ts';
import { ISOLATING_HEADERS } from './src/base/isolation.ts';
import { SITE_FILE } from './src/base/site.ts';

await assemble();

/** Set by what the build cannot rewrite: `color-mix()` in Chrome, `:has()` in Firefox, and look-behind in Safari. */
const LEAST_BROWSERS = ['chrome111', 'edge111', 'firefox121', 'safari16.4', 'ios16.4'];

const app: UserConfig = {
  base: './',
  plugins: [
    react(),
    VitePWA({
      injectRegister: false,
      includeManifestIcons: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,png,woff2,md,json}'],
        // A host may change the first two without a new build. The PDF writer is large, and is kept once it is used.
        globIgnores: [SITE_FILE, 'rooms.json', 'assets/document-*.js'],
        runtimeCaching: [
          {
            urlPattern: /\/assets\/document-[\w-]+\.js$/,
            handler: 'CacheFirst',
            options: { cacheName: 'pdf-writer', expiration: { maxEntries: 1 } },
          },
        ],
        clientsClaim: true,
        // Screens are told apart by the hash, so no other path is the app. A query that a link has picked up means nothing.
        navigateFallback: null,
        ignoreURLParametersMatching: [/.*/],
      },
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
  publicDir: 'assets/public',
  server: { headers: ISOLATING_HEADERS },
  worker: { format: 'es', rolldownOptions: forSpeed, plugins: () => forSpeed.plugins },
  build: {
    outDir: 'dist/app',
    target: LEAST_BROWSERS,
    license: { fileName: 'licenses.md' },
    // three is one large chunk, loaded after the map is already on screen.
    chunkSizeWarningLimit: 1200,
  },
};

const node: UserConfig = {
  publicDir: false,
  ssr: { noExternal: ['ensure-string', 'gifenc'] },
  build: {
    outDir: 'dist/node',
    target: 'node20',
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      ...forSpeed,
      // Node 20's own decoder takes Windows-1252 for Latin-1, and so turns Š, ’ and – into control characters.
      transform: { inject: { TextDecoder: ['@exodus/bytes/encoding-lite.js', 'TextDecoder'] } },
      input: {
        index: 'src/index.ts',
        node: 'src/node/index.ts',
        cli: 'src/cli/main.ts',
        // Tests run most commands through this, in a process that has it loaded already.
        program: 'src/cli/program.ts',
        'playtest-worker': 'src/cli/playtest-worker.ts',
        'game-worker': 'src/host/game-worker.ts',
        'computer-worker': 'src/host/computer-worker.ts',
        'table-worker': 'src/node/table-worker.ts',
      },
      output: { ...forSpeed.output, chunkFileNames: '[name].js' },
    },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? node : app));
