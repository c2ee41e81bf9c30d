// What the solver's worker takes in Chromium: Ace's throws in races and duels, hints in duels, the dodging batter's scores,
// and hints with five digits, proofs included. Then what a throw costs late in a very long game.
// usage: node bench/worker.js
import { chromium } from "@playwright/test";

import { PHONE, openGame, report, seeded, timeUntil } from "./lib/measure.js";
import { CHROMIUM, DIST } from "./lib/processes.js";
import { serveFolder } from "./lib/static-server.js";

const GAMES = 12;
const random = seeded(1);
const [browser, site] = await Promise.all([chromium.launch(CHROMIUM), serveFolder(DIST, "/")]);
const page = await browser.newPage(PHONE);
const click = (/** @type {string} */ name) => page.getByTestId(name).dispatchEvent("click");
const isPlaying = async () => (await page.getByTestId("status").getAttribute("data-state")) === "playing";

/** Times the worker alone, from each question to its last reply. */
await page.addInitScript(() => {
  const [times, { postMessage }] = [/** @type {number[]} */ ([]), Worker.prototype];
  Object.assign(window, { times });
  Worker.prototype.postMessage = function (message) {
    const [place, start] = [times.push(0) - 1, performance.now()];
    this.onmessage = () => (times[place] = performance.now() - start);
    postMessage.call(this, message);
  };
});

async function followHint() {
  await timeUntil(page, "hint", "[data-step]");
  while ((await page.getByTestId("hint-panel").getAttribute("data-step")) !== "best") await click("hint-next");
  await page.getByTestId("hint-panel").filter({ hasNotText: "worked out" }).waitFor();
  await click("hint-next");
}

/** A race has no hints. */
async function typeAnyNumber() {
  const digits = [..."123456789"];
  const length = await page.getByTestId("draft").getByRole("button").count();
  for (let slot = 0; slot < length; slot++) await click("key-delete");
  for (let slot = 0; slot < length; slot++) await click(`key-${digits.splice(random(digits.length), 1)}`);
}

/**
 * The review that starts at the end is left out of the times.
 * @param {() => Promise<void>} fillDraft
 */
async function playOut(fillDraft) {
  for (;;) {
    await page.locator(".side.up[data-side='1']").waitFor({ state: "detached" });
    if (!(await isPlaying())) return;
    await fillDraft();
    await click("key-submit");
    await page.getByTestId("waiting").waitFor({ state: "detached" });
  }
}

const contests = ["race/showdown", "race/rookie", "race/classic", "race/pro", "duel/rookie", "duel/classic", "duel/pro"];
for (const route of [...contests.map((contest) => `rival/${contest}`), "dodge/classic", "solo/5of0-9"]) {
  await openGame(page, `${site.url}#/${route}`);
  if (route.startsWith("rival")) await click("opponent-ace");
  /** @type {number[]} */
  const times = [];
  for (let game = 0; game < (route.startsWith("rival") ? GAMES / 3 : GAMES); game++) {
    if (route.includes("duel")) await click("key-random").then(() => click("key-submit"));
    await page.evaluate("times.length = 0");
    await playOut(route.includes("race") ? typeAnyNumber : followHint);
    await page.getByTestId("ending").waitFor();
    times.push(.../** @type {number[]} */ (await page.evaluate("times.slice(0, -1)")).filter(Boolean).slice(game === 0 ? 1 : 0));
    await page.waitForTimeout(1500);
    await click("new-game");
  }
  report(route, times);
}

await openGame(page, `${site.url}#/solo/6of0-9.nolead.repeats`);
const guesses = new Set();
while (guesses.size < 1010) guesses.add(String(random(100_000)).padStart(6, "0"));
const throws = await page.evaluate((guesses) => guesses.map((guess) => {
  const press = (/** @type {string} */ key) => /** @type {HTMLElement} */ (document.querySelector(`[data-testid=key-${key}]`)).click();
  [...guess].forEach(press);
  const start = performance.now();
  press("submit");
  document.body.getBoundingClientRect();
  return performance.now() - start;
}), [...guesses]);
for (const rows of [6, 300, 1000]) report(`a throw after ${rows} guesses`, throws.slice(rows, rows + 10));
await browser.close();
site.close();
