import { defineConfig } from "@playwright/test";

import { CHROMIUM } from "./bench/lib/processes.js";

/** Chromium heeds only the last `--disable-features`, so this repeats Playwright's own list. */
const PLAYWRIGHT_DISABLES = [
  "AimEnabled", "AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints",
  "PaintHolding", "PreconnectToSearch", "SuppressFullscreenFromUnfocusedView", "TcpPortRandomizationWin", "ThirdPartyStoragePartitioning",
];
/** Each player's window would load two pages for an address bar that nobody sees, and start a spare process. */
const UNUSED = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"];

export default defineConfig({
  testDir: "tests/e2e",
  // Outside every folder that `trunk serve` watches.
  outputDir: "target/e2e",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions: { ...CHROMIUM, args: [...CHROMIUM.args, `--disable-features=${[...PLAYWRIGHT_DISABLES, ...UNUSED]}`, "--disable-gpu"] },
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    locale: "en-US",
    timezoneId: "Asia/Seoul",
    serviceWorkers: "block",
    // Drawing motion without a GPU is most of a test's work, so only the tests that are about motion ask for it.
    reducedMotion: "reduce",
    actionTimeout: 15_000,
  },
});
