// The main thread's CPU time for a tap, with all that follows it, against a page with one button in the same run.
// It is counted by the thread's own clock, so a busy machine barely changes it.
// usage: node bench/taps.js [FOLDER]
import { chromium } from "@playwright/test";

import { importCareer } from "./lib/career.js";
import { PHONE, openGame, percentile } from "./lib/measure.js";
import { CHROMIUM, DIST } from "./lib/processes.js";
import { serveFolder } from "./lib/static-server.js";

/** @typedef {import("@playwright/test").Page} Page */

/** Long enough for a throw's motion to end, and for a win's. */
const [MOTION_MS, WIN_MS] = [700, 2200];
/** Under `pro`, a leading 0 never wins. */
const MISSES = ["0123", "0456", "0789", "0147", "0258", "0369"];
const WINS = 5;

/**
 * Returns the function that taps a control, and gives the milliseconds of CPU time until `wait` is over.
 * @param {Page} page
 */
async function meter(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async () => 1000 * ((await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
  return async (/** @type {string} */ id, wait = MOTION_MS) => {
    const box = await page.getByTestId(id).boundingBox();
    if (!box) throw new Error(`${id} is not on screen`);
    const before = await spent();
    await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    await new Promise((resolve) => setTimeout(resolve, wait));
    return (await spent()) - before;
  };
}

/** @param {Page} page */
async function oneButton(page) {
  await page.setContent('<meta name="viewport" content="width=device-width"><button data-testid="one" onclick="this.textContent++">0</button>');
  const [tap, times] = [await meter(page), /** @type {number[]} */ ([])];
  for (let count = 0; count < 20; count++) times.push(await tap("one"));
  return percentile(times, 0.5);
}

/** @param {Page} page */
async function digitsAndThrows(page) {
  await openGame(page, `${site.url}#/solo/pro`);
  const [tap, digits, throws] = [await meter(page), /** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (const guess of MISSES) {
    for (const digit of guess) digits.push(await tap(`key-${digit}`));
    throws.push(await tap("key-submit"));
  }
  return [digits, throws].map((times) => percentile(times, 0.5));
}

/**
 * @param {Page} page
 * @param {number} games
 */
async function wins(page, games) {
  await importCareer(page, site.url, { games, dailies: 30 });
  await openGame(page, `${site.url}#/solo/classic`);
  const [tap, times] = [await meter(page), /** @type {number[]} */ ([])];
  for (let count = 0; count < WINS; count++) {
    await page.keyboard.type(await page.evaluate(() => JSON.parse(localStorage["number-baseball:board:solo/classic"]).board.state.secrets[0]));
    await page.waitForTimeout(MOTION_MS);
    times.push(await tap("key-submit", WIN_MS));
    await tap("new-game");
  }
  return percentile(times, 0.5);
}

const [browser, site] = await Promise.all([chromium.launch(CHROMIUM), serveFolder(process.argv[2] ?? DIST, "/")]);
const button = await oneButton(await browser.newPage(PHONE));
const report = (/** @type {string} */ label, /** @type {number} */ time) => console.log(`${label}: ${time.toFixed(1)} ms, ${(time / button).toFixed(1)}x`);
report("a page with one button", button);
const [digit, pitch] = await digitsAndThrows(await browser.newPage(PHONE));
report("a digit", digit);
report("a throw", pitch);
for (const games of [100, 10_000]) report(`a win with ${games} games on record`, await wins(await browser.newPage(PHONE), games));
await browser.close();
site.close();
