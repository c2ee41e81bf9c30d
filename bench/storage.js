// What a long career costs: room in storage, start-up, and the work of a second tab for each tap in the first.
// usage: node bench/storage.js
import { chromium } from "@playwright/test";

import { importCareer } from "./lib/career.js";
import { PHONE, openGame, percentile, throttle } from "./lib/measure.js";
import { CHROMIUM, DIST } from "./lib/processes.js";
import { serveFolder } from "./lib/static-server.js";

/** @typedef {import("@playwright/test").BrowserContext} Context */

const RUNS = 15;
const CAREERS = {
  "empty storage": { games: 0, dailies: 0 },
  "50,000 games": { games: 50_000, dailies: 0 },
  "ten years of dailies": { games: 0, dailies: 3_650 },
};

/**
 * Milliseconds from navigation until the app takes input, with the processor slowed four times.
 * @param {Context} context
 * @param {string} url
 */
async function startUp(context, url) {
  const page = await context.newPage();
  await page.addInitScript(() => {
    const note = () => document.documentElement?.hasAttribute("data-ready") && Object.assign(window, { readyAt: performance.now() });
    new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
  });
  await throttle(page, { network: false });
  await openGame(page, url);
  const time = await page.evaluate("readyAt");
  await page.close();
  return Number(time);
}

/**
 * Milliseconds that a tab on the records page spends on each tap in another tab.
 * @param {Context} context
 * @param {string} url
 */
async function secondTab(context, url) {
  const [watcher, player] = [await context.newPage(), await context.newPage()];
  await watcher.addInitScript(() => {
    const times = /** @type {number[]} */ ([]);
    Object.assign(window, { times });
    addEventListener("storage", () => {
      const start = performance.now();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => times.push(performance.now() - start);
      port2.postMessage(null);
    });
  });
  await openGame(watcher, `${url}#/calendar`);
  await openGame(player, `${url}#/solo/pro`);
  for (let tap = 0; tap < 100; tap++) await player.keyboard.press(tap % 2 ? "Backspace" : "1", { delay: 30 });
  const time = percentile(await watcher.evaluate("times"), 0.5);
  await Promise.all([watcher.close(), player.close()]);
  return time;
}

const [browser, site] = await Promise.all([chromium.launch(CHROMIUM), serveFolder(DIST, "/")]);
const subjects = [];
for (const [name, career] of Object.entries(CAREERS)) {
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  await importCareer(page, site.url, career);
  await openGame(page, `${site.url}#/solo/pro`);
  const characters = await page.evaluate(() => Object.entries(localStorage).flat().join("").length);
  await page.close();
  subjects.push({ name, context, characters, times: /** @type {number[]} */ ([]) });
}
// In turns, so that the machine's moods fall on all alike.
for (let run = 0; run < RUNS; run++) {
  for (const { context, times } of subjects) times.push(await startUp(context, `${site.url}#/solo/pro`));
}
for (const { name, context, characters, times } of subjects) {
  const [start, tap] = [percentile(times, 0.5), await secondTab(context, site.url)];
  console.log(`${name}: ${characters} characters, start-up ${start.toFixed(0)} ms, second tab ${tap.toFixed(1)} ms a tap`);
}
await browser.close();
site.close();
