import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/find-chromium.js';

export default defineConfig({
  testDir: 'tests/browser',
  projects: [
    { name: 'usual', testMatch: '*.spec.ts' },
    { name: 'audit', testMatch: '*.audit.ts' },
  ],
  // WebGL is drawn in software, so the waits are generous. They are all on state, never on time.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  fullyParallel: true,
  // A test spends some of its time waiting for frames, so three keep two cores busy.
  workers: 3,
  reporter: 'list',
  use: {
    viewport: { width: 1200, height: 760 },
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    launchOptions: launchOptions(),
  },
});
