import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

const USUAL_PLACES = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** Chromium without its tabs and toolbars, which opens a page in a fraction of the time. */
const SHELLS = ['chromium-headless-shell', 'chrome-headless-shell'];

const onPath = (commands) =>
  (process.env.PATH ?? '').split(delimiter).flatMap((folder) => commands.map((command) => join(folder, command)));

/** The browser named by CHROMIUM_PATH, or else the first one found. */
export function findChromium() {
  const candidates = process.env.CHROMIUM_PATH
    ? [process.env.CHROMIUM_PATH]
    : [...onPath(SHELLS), ...onPath(COMMANDS), ...USUAL_PLACES, chromium.executablePath()];
  return candidates.find((path) => existsSync(path));
}

/** In the whole browser, each new window starts one process for its address bar and another as a spare. */
const COSTLY_FEATURES = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'SpareRendererForSitePerProcess'];

/** Chromium heeds only the last `--disable-features`, so ours must repeat what Playwright's own turns off. */
const PLAYWRIGHT_DISABLES = `AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync
  DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay MediaRouter
  NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch SuppressFullscreenFromUnfocusedView
  TcpPortRandomizationWin ThirdPartyStoragePartitioning`.split(/\s+/);

/** The same goes for what it turns on. */
const PLAYWRIGHT_ENABLES = ['CDPScreenshotNewSurface', 'SkipListAccountsWithoutGaiaCookies'];

/** Draws WebGL in software, and keeps the browser off the network. */
export const launchOptions = () => ({
  executablePath: findChromium(),
  args: [
    '--enable-unsafe-swiftshader',
    // With the GPU and the network in the browser's own process, the tests take a tenth less work.
    '--in-process-gpu',
    `--enable-features=${['NetworkServiceInProcess2', ...PLAYWRIGHT_ENABLES].join(',')}`,
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    `--disable-features=${[...COSTLY_FEATURES, ...PLAYWRIGHT_DISABLES].join(',')}`,
  ],
});
