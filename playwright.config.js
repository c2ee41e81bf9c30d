import { defineConfig } from "@playwright/test";

import { CHROMIUM } from "./bench/lib/processes.js";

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
    launchOptions: CHROMIUM,
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    locale: "en-US",
    timezoneId: "Asia/Seoul",
    serviceWorkers: "block",
    actionTimeout: 15_000,
  },
});
