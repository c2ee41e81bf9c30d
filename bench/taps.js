// From a tap to the frame that shows it, with the processor slowed four times.
// usage: node bench/taps.js                       this game: fresh and with 10,000 games, and a page with one button
//        node bench/taps.js FOLDER,SUB_PATH KEY...   any static site, tapping those selectors in turn
import { chromium } from "@playwright/test";

import { importCareer } from "./lib/career.js";
import { PHONE, openGame, report, seeded, throttle } from "./lib/measure.js";
import { CHROMIUM, DIST } from "./lib/processes.js";
import { serveFolder } from "./lib/static-server.js";

/** @typedef {import("@playwright/test").Page} Page */

const TAPS = 400;

/**
 * Runs in the page. The middle of a control, once it takes taps: one that has just appeared may not.
 * @param {string} selector
 */
function spotOf(selector) {
  const control = document.querySelector(selector);
  const { x, y, width, height } = control?.getBoundingClientRect() ?? new DOMRect();
  const spot = [x + width / 2, y + height / 2];
  return Boolean(control?.contains(document.elementFromPoint(spot[0], spot[1]))) && spot;
}

/**
 * @param {Page} page
 * @param {string} label
 * @param {string[]} selectors tapped in turn
 * @param {number} taps
 */
async function measure(page, label, selectors, taps = TAPS) {
  await throttle(page, { network: false });
  await page.evaluate(() => {
    const times = /** @type {number[]} */ ([]);
    Object.assign(window, { times });
    // A task queued from a frame's callback runs once that frame has been painted.
    addEventListener("click", ({ timeStamp }) => requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - timeStamp))), true);
  });
  for (let tap = 0; tap < taps; tap++) {
    const spot = await page.waitForFunction(spotOf, selectors[tap % selectors.length], { polling: 50 });
    const [x, y] = /** @type {number[]} */ (await spot.jsonValue());
    await page.touchscreen.tap(x, y);
    await page.waitForTimeout(80);
  }
  report(label, await page.evaluate("times"));
}

/** @param {string[]} names */
const keys = (names) => names.map((name) => `[data-testid=key-${name}]`);

/** Games of eight guesses, each typed, thrown and then given up. Under `pro`, a leading 0 never wins. */
function wholeGames() {
  const random = seeded(1);
  const guess = (/** @type {number} */ index) => ["0", ...["123", "456", "789"].map((digits, slot) => digits[slot < 2 ? Math.floor(index / 3 ** slot) % 3 : random(3)]), "submit"];
  return [...keys([0, 1, 2, 3, 4, 5, 6, 7].flatMap(guess)), ...["give-up", "confirm", "new-game"].map((id) => `[data-testid=${id}]`)];
}

const [target = DIST, ...selectors] = process.argv.slice(2);
const [folder, base = "/"] = target.split(",");
const [browser, site] = await Promise.all([chromium.launch(CHROMIUM), serveFolder(folder, base)]);
let page = await browser.newPage(PHONE);
if (selectors.length > 0) {
  await page.route((url) => url.hostname !== "127.0.0.1", (route) => route.abort());
  await page.goto(site.url);
  await measure(page, folder, selectors);
} else {
  await openGame(page, `${site.url}#/solo/pro`);
  await measure(page, "fresh", wholeGames());

  await page.close();
  page = await browser.newPage(PHONE);
  await importCareer(page, site.url, { games: 10_000, dailies: 365 });
  await openGame(page, `${site.url}#/solo/pro`);
  await measure(page, "with 10,000 games", wholeGames());

  await page.close();
  page = await browser.newPage(PHONE);
  await page.setContent('<meta name="viewport" content="width=device-width"><button onclick="this.textContent++">0</button>');
  await measure(page, "a page with one button", ["button"]);
}
await browser.close();
site.close();
