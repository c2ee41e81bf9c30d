// From opening a puzzle's or a save's address until its rows are in the page, unthrottled.
// usage: node bench/puzzles.js [puzzle | save]
import { chromium } from "@playwright/test";

import { PHONE, openGame, report } from "./lib/measure.js";
import { CHROMIUM, DIST } from "./lib/processes.js";
import { serveFolder } from "./lib/static-server.js";

const PUZZLES = 200;
const [family = "puzzle"] = process.argv.slice(2);

/**
 * Runs in the page.
 * @param {string} hash
 * @returns {Promise<number>}
 */
const timeOpening = (hash) =>
  new Promise((resolve) => {
    const start = performance.now();
    new MutationObserver((_, observer) => {
      if (!document.querySelector("[data-testid=row]")) return;
      observer.disconnect();
      resolve(performance.now() - start);
    }).observe(document.body, { subtree: true, childList: true });
    location.hash = hash;
  });

const [browser, site] = await Promise.all([chromium.launch(CHROMIUM), serveFolder(DIST, "/")]);
for (const grade of [1, 2, 3, 4, 5]) {
  const page = await browser.newPage(PHONE);
  await openGame(page, `${site.url}#/puzzle`);
  const times = [];
  for (let number = 1; number <= PUZZLES + 1; number++) {
    times.push(await page.evaluate(timeOpening, `#/${family}/${grade}/${number}`));
    // A player does not leave before the solver has finished the solution.
    await page.waitForTimeout(family === "puzzle" && grade > 3 ? 100 : 0);
  }
  report(`grade ${grade} (the first, which starts the worker, ${times.shift()?.toFixed(0)} ms)`, times);
  await page.close();
}
await browser.close();
site.close();
