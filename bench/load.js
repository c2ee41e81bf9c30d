// A cold visit to any static site at 1.6 Mbit/s, 150 ms latency and a processor slowed four times.
// usage: node bench/load.js [FOLDER[,READY_SELECTOR[,SUB_PATH]] ...]
// A site is ready when its selector first matches: choose something that exists only once it takes input.
import { readFileSync } from "node:fs";
import path from "node:path";

import { chromium } from "@playwright/test";

import { PHONE, percentile, throttle } from "./lib/measure.js";
import { CHROMIUM, DIST, ROOT } from "./lib/processes.js";
import { serveFolder } from "./lib/static-server.js";

const RUNS = 7;
/** A friend's result in a daily, which every release since the one that made it opens. */
const [CIRCLE_LINK] = readFileSync(path.join(ROOT, "tests/fixtures/links-v2.txt"), "utf8").split("\n");
const READY = "html[data-ready]";
/** A player starts this long after the paint, and taps four keys this far apart. */
const [START_MS, TAP_MS] = [500, 250];

/**
 * Runs in the page before its own scripts.
 * @param {string} selector
 */
function watch(selector) {
  const seen = { ready: 0, paint: 0, shift: 0 };
  Object.assign(window, { seen });
  const options = { subtree: true, childList: true, attributes: true };
  new MutationObserver(() => (seen.ready ||= document.querySelector(selector) ? performance.now() : 0)).observe(document, options);
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) {
      if (entry.name === "first-contentful-paint") seen.paint = entry.startTime;
      if ("value" in entry) seen.shift += Number(entry.value);
    }
  }).observe({ entryTypes: ["paint", "layout-shift"] });
}

/**
 * Runs in the page. What had arrived, compressed, by a time.
 * @param {number} time
 */
function bytesUntil(time) {
  const files = /** @type {PerformanceResourceTiming[]} */ (["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type)));
  return files.filter((file) => file.responseEnd <= time).reduce((sum, file) => sum + file.encodedBodySize, 0);
}

const browser = await chromium.launch(CHROMIUM);

/**
 * The median time until the game takes input, once the service worker has it.
 * @param {string} url
 */
async function returningVisit(url) {
  const [context, times] = [await browser.newContext({ ...PHONE, serviceWorkers: "allow" }), /** @type {number[]} */ ([])];
  await context.addInitScript(watch, READY);
  for (let run = 0; run <= RUNS; run++) {
    const page = await context.newPage();
    if (run > 0) await throttle(page, { network: true });
    await page.goto(url);
    await page.waitForTimeout(1500);
    await page.waitForFunction("seen.ready && navigator.serviceWorker.controller");
    if (run > 0) times.push(await page.evaluate("seen.ready"));
    await page.close();
  }
  await context.close();
  return percentile(times, 0.5);
}

/**
 * The medians of first visits, in words.
 * @param {string} url
 * @param {string} selector
 */
async function firstVisit(url, selector) {
  /** @type {Record<string, number>[]} */
  const runs = [];
  // The first visit only warms the server's gzip cache.
  for (let run = 0; run <= RUNS; run++) {
    const page = await browser.newPage(PHONE);
    // Other sites' fonts and trackers are left out, which can only flatter a site that has them.
    await page.route((url) => url.hostname !== "127.0.0.1", (route) => route.abort());
    await page.addInitScript(watch, selector);
    await throttle(page, { network: true });
    await page.goto(url, { waitUntil: "commit" });
    while (!(await page.evaluate("window.seen?.ready && seen.paint").catch(() => false))) await page.waitForTimeout(50);
    await page.waitForTimeout(300);
    const seen = await page.evaluate("seen");
    const [bytes, judged] = [await page.evaluate(bytesUntil, seen.ready), Math.max(seen.ready, seen.paint + START_MS + 3 * TAP_MS)];
    if (run > 0) runs.push({ ...seen, bytes, judged });
    await page.close();
  }
  const median = (/** @type {string} */ name) => percentile(runs.map((run) => run[name]), 0.5);
  const [paint, ready, judged] = ["paint", "ready", "judged"].map((name) => `${median(name).toFixed(0)} ms`);
  return `paint ${paint}, ready ${ready}, first guess judged ${judged}, ${(median("bytes") / 1000).toFixed(1)} KB, layout shift ${median("shift").toFixed(3)}`;
}

for (const argument of process.argv.length > 2 ? process.argv.slice(2) : [DIST]) {
  const [folder, selector = READY, base = "/"] = argument.split(",");
  const site = await serveFolder(folder, base);
  console.log(`${folder}: ${await firstVisit(site.url, selector)}`);
  if (selector === READY) {
    console.log(`${folder}, by a circle's link: ${await firstVisit(`${site.url}#/${CIRCLE_LINK}`, selector)}`);
    console.log(`${folder}, returning: ready ${(await returningVisit(site.url)).toFixed(0)} ms`);
  }
  site.close();
}
await browser.close();
