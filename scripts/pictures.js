// Draws the app icons, the link preview and the README's picture from the release in dist/.
// usage: scripts/build && node scripts/pictures.js
import { readFileSync } from "node:fs";
import path from "node:path";

import { chromium } from "@playwright/test";

import { PHONE, openGame } from "../bench/lib/measure.js";
import { CHROMIUM, DIST, ROOT } from "../bench/lib/processes.js";
import { serveFolder } from "../bench/lib/static-server.js";

/** @typedef {import("@playwright/test").Page} Page */

/** A daily never changes, so the pictures come out the same every time. */
const DAY = new Date("2026-12-25T19:00:00");

const CLASSIC = ["0123", "4567", "1086", "8216"];

const [browser, site] = await Promise.all([chromium.launch(CHROMIUM), serveFolder(DIST, "/")]);

/**
 * @param {string} route
 * @param {string[]} guesses
 * @param {import("@playwright/test").BrowserContextOptions} device
 */
async function play(route, guesses, device) {
  const page = await browser.newPage({ ...PHONE, reducedMotion: "reduce", ...device });
  await page.clock.install({ time: DAY });
  await openGame(page, `${site.url}#/${route}`);
  for (const guess of guesses) {
    await page.keyboard.type(guess);
    await page.clock.fastForward(19_000);
    await page.keyboard.press("Enter");
  }
  return page;
}

/**
 * @param {string} file
 * @param {{ width: number, height: number }} viewport
 * @param {string} body
 */
async function compose(file, viewport, body) {
  const page = await browser.newPage({ viewport });
  await page.setContent(`<body style="margin:0">${body}</body>`);
  await page.screenshot({ path: path.join(ROOT, file), omitBackground: true });
}

const icon = readFileSync(path.join(ROOT, "assets/icons/icon.svg"), "utf8").replace('rx="12"', "");
for (const size of [192, 512]) await compose(`assets/icons/icon-${size}.png`, { width: size, height: size }, icon);

const preview = await play("menu", [], { locale: "ko", colorScheme: "light", viewport: { width: 1200, height: 630 } });
await preview.addStyleTag({
  content: `#app .home { --park-height: 360px } #app .home :is(.top, .dugout) { display: none }
    #app .marquee { font-size: 34px } #app .marquee .wordmark { height: 150px }`,
});
await preview.screenshot({ path: path.join(ROOT, "assets/icons/preview.png") });

const noting = await play("daily", CLASSIC.slice(0, 3), { locale: "ko", colorScheme: "light" });
await noting.keyboard.type("m457m82");
let [link, table] = ["daily/classic", noting];
for (const [name, opening] of Object.entries({ 민지: ["2468", "1357", "0123"], Sam: ["9876", "5432", "1357", "0123"], Jo: [] })) {
  const guesses = opening.length > 0 ? [...opening, ...CLASSIC.slice(2)] : CLASSIC;
  table = await play(link, guesses, { locale: "en", colorScheme: "dark" });
  await table.getByTestId("share").click();
  await table.getByTestId("name").fill(name);
  await table.goBack();
  await table.getByTestId("ending").waitFor();
  link = (await table.getByTestId("share").getAttribute("data-value"))?.split("#/")[1] ?? "";
}
/** @type {Page[]} */
const phones = [
  await play("menu", [], { locale: "ko", colorScheme: "light" }),
  noting,
  await play("season", [], { locale: "en", colorScheme: "light" }),
  table,
];
const shots = await Promise.all(phones.map(async (page) => (await page.screenshot()).toString("base64")));
const images = shots.map((shot) => `<img style="border-radius:20px" src="data:image/png;base64,${shot}">`);
await compose("docs/screenshot.png", { width: 4 * 360 + 3 * 20, height: 640 }, `<div style="display:flex;gap:20px">${images.join("")}</div>`);

await browser.close();
site.close();
