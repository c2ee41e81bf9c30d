/** @typedef {import("@playwright/test").Page} Page */

/**
 * @param {number[]} values
 * @param {number} fraction
 */
export function percentile(values, fraction) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * fraction) - 1];
}

/**
 * @param {string} label
 * @param {number[]} times in milliseconds
 */
export function report(label, times) {
  const [median, high, most] = [0.5, 0.99, 1].map((fraction) => percentile(times, fraction).toFixed(1));
  console.log(`${label}: median ${median} ms, 99th percentile ${high} ms, most ${most} ms (${times.length} samples)`);
}

/**
 * A repeatable stream of whole numbers below a bound (Lehmer's generator).
 * @param {number} seed
 */
export function seeded(seed) {
  return (/** @type {number} */ bound) => (seed = (seed * 48271) % 2147483647) % bound;
}

/**
 * @param {Page} page
 * @param {{ network: boolean }} options whether to add a slow network to the slow processor
 */
export async function throttle(page, { network }) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  if (!network) return;
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 });
}

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, locale: "en-US", serviceWorkers: /** @type {const} */ ("block") };

/**
 * @param {Page} page
 * @param {string} url
 */
export async function openGame(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
  await page.locator("html[data-complete]").waitFor();
}

/**
 * Clicks an element, and returns the milliseconds until another is in the page.
 * @param {Page} page
 * @param {string} control a test id
 * @param {string} result a selector
 * @returns {Promise<number>}
 */
export function timeUntil(page, control, result) {
  return page.getByTestId(control).evaluate((control, result) => new Promise((resolve) => {
    const start = performance.now();
    new MutationObserver((_, observer) => {
      if (!document.querySelector(result)) return;
      observer.disconnect();
      resolve(performance.now() - start);
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
    /** @type {HTMLElement} */ (control).click();
  }), result);
}
