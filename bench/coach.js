// Hints and reviews in Chromium, from the tap to the answer in the page, over seeded games.
// Each game is opened as a challenge from another browser, which is how a secret can be fixed.
// usage: node bench/coach.js [GAMES]
import { chromium } from "@playwright/test";

import { PHONE, openGame, report, seeded, timeUntil } from "./lib/measure.js";
import { CHROMIUM, DIST } from "./lib/processes.js";
import { serveFolder } from "./lib/static-server.js";

const GAMES = Number(process.argv[2] ?? 30);
const random = seeded(1);
const [browser, site] = await Promise.all([chromium.launch(CHROMIUM), serveFolder(DIST, "/")]);

/**
 * @typedef {{ rules: string, length: number, digits: string, repeats?: boolean, isExact?: boolean }} Setup
 * @param {Setup} setup
 */
function randomCode({ length, digits, repeats }) {
  let code = "";
  while (code.length < length) {
    const digit = digits[random(digits.length)];
    if (repeats || !code.includes(digit)) code += digit;
  }
  return code;
}

/**
 * Games take turns between three players: one follows the hints, one guesses any number that fits, and one
 * guesses any legal number.
 * @param {Setup} setup
 * @param {number} games
 */
async function measure(setup, games) {
  const page = await browser.newPage(PHONE);
  const id = (/** @type {string} */ name) => page.getByTestId(name);
  const click = (/** @type {string} */ name) => id(name).dispatchEvent("click");
  const [hints, reviews] = /** @type {number[][]} */ ([[], []]);
  const setter = await browser.newPage(PHONE);
  await openGame(setter, `${site.url}#/compose/${setup.rules}`);
  await openGame(page, site.url);

  for (let game = 0; game < games; game++) {
    for (const name of game > 0 ? ["new-game", "confirm"] : []) await setter.getByTestId(name).dispatchEvent("click");
    let secret = randomCode(setup);
    while (secret.startsWith("0")) secret = randomCode(setup);
    await setter.getByTestId("draft").waitFor();
    await setter.keyboard.type(`${secret}\n`);
    await page.goto((await setter.getByTestId("challenge").getAttribute("data-value")) ?? "");
    await id("hint").waitFor();
    for (let row = 0; row < 9 && (await id("hint").count()); row++) {
      hints.push(await timeUntil(page, "hint", setup.isExact ? "[data-step][data-exact=true]" : "[data-step]"));
      while (!(await id("candidates").count())) await click("hint-next");
      const fitting = (await id("candidates").innerText()).split(" ").filter((word) => word.length === setup.length && Number(word) >= 0);
      await click("hint-next");
      await click("hint-next");
      const guess = [null, fitting[random(fitting.length)], randomCode(setup)][game % 3];
      if (guess) {
        for (let slot = 0; slot < setup.length; slot++) await page.keyboard.press("Backspace");
        await page.keyboard.type(guess);
      }
      await page.keyboard.press("Enter");
    }
    if (await id("give-up").count()) await click("give-up").then(() => click("confirm"));
    reviews.push(await timeUntil(page, "open-review", setup.isExact ? "[data-testid=review][data-exact=true]" : "[data-testid=review]"));
  }
  console.log(`${setup.rules}: first hint, with the worker and book to load, ${hints.shift()?.toFixed(0)} ms`);
  report(`${setup.rules} hint`, hints);
  report(`${setup.rules} review`, reviews);
  // Leaving a proof unfinished replaces the worker.
  await page.waitForTimeout(1000);
  const memory = await page.workers()[0].evaluate("wasm_bindgen({}).then((exports) => exports.memory.buffer.byteLength)");
  console.log(`${setup.rules} worker memory: ${(Number(memory) / 1e6).toFixed(0)} MB`);
  await Promise.all([page.close(), setter.close()]);
}

const ALL = "0123456789";
await measure({ rules: "rookie", length: 3, digits: "123456789", isExact: true }, GAMES);
await measure({ rules: "classic", length: 4, digits: ALL, isExact: true }, 2 * GAMES);
await measure({ rules: "pro", length: 4, digits: ALL, isExact: true }, 2 * GAMES);
for (const rules of ["4of0-9.5", "4of0-9.6", "4of0-9.nolead.5", "4of0-9.nolead.6"]) await measure({ rules, length: 4, digits: ALL, isExact: true }, GAMES);
await measure({ rules: "4of1-6.repeats", length: 4, digits: "123456", repeats: true, isExact: true }, GAMES);
await measure({ rules: "5of0-9", length: 5, digits: ALL }, GAMES / 3);
await measure({ rules: "6of0-9", length: 6, digits: ALL }, GAMES / 3);
await measure({ rules: "6of0-9.repeats", length: 6, digits: ALL, repeats: true }, GAMES / 3);
await browser.close();
site.close();
