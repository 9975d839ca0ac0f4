// The browser tests are never skipped: this finds a Chromium, fetches one, or fails and says how to get one.
import { spawnSync } from 'node:child_process';
import { findChromium } from './find-chromium.js';

if (!findChromium() && !process.env.CHROMIUM_PATH) {
  console.error('No Chromium found. Asking Playwright for one…');
  spawnSync('npx playwright install chromium --no-shell', { shell: true, stdio: 'inherit' });
}

if (!findChromium()) {
  console.error(`The browser tests need Chromium or Chrome, and ${process.env.CHROMIUM_PATH ? 'CHROMIUM_PATH names no file' : 'none was found'}. Do one of these:
  sudo apt-get install chromium            (Debian)
  brew install --cask google-chrome        (macOS)
  npx playwright install chromium          (anywhere)
  CHROMIUM_PATH=/path/to/chrome npm test   (if you have one already)`);
  process.exit(1);
}
