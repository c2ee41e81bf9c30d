// From a guest's tap on Throw until its row is on both screens, through Mosquitto on loopback.
// usage: node bench/online.js
import { chromium } from "@playwright/test";

import { PHONE, openGame, report } from "./lib/measure.js";
import { CHROMIUM, DIST, startBroker } from "./lib/processes.js";
import { serveFolder } from "./lib/static-server.js";

const [GAMES, GUESSES] = [10, 10];

const [browser, site, broker] = await Promise.all([chromium.launch(CHROMIUM), serveFolder(DIST, "/"), startBroker()]);
site.overrides.set("relay.json", JSON.stringify({ relays: [broker.url] }));
const [host, guest] = await Promise.all([browser.newPage(PHONE), browser.newPage(PHONE)]);
// No secret starts with 0, so no guess here wins.
await openGame(host, `${site.url}#/online/race/4of0-9.nolead.repeats`);
await openGame(guest, (await host.getByTestId("invite").getAttribute("data-value")) ?? "");
await guest.getByTestId("join").click();
for (const page of [host, guest]) {
  await page.locator("[data-state=playing]").waitFor();
  await page.evaluate(() => {
    const [thrown, shown] = /** @type {number[][]} */ ([[], []]);
    Object.assign(window, { thrown, shown });
    addEventListener("click", () => thrown.push(Date.now()), true);
    new MutationObserver(() => {
      const row = document.querySelectorAll("[data-testid=row]").length - 1;
      requestAnimationFrame(() => setTimeout(() => (shown[row] ??= Date.now())));
    }).observe(document.body, { subtree: true, childList: true });
  });
}
/** @type {number[]} */
const times = [];
for (let game = 0; game < GAMES; game++) {
  for (let guess = 0; guess < GUESSES; guess++) {
    await guest.keyboard.type(`000${guess}`);
    await guest.waitForTimeout(100);
    await guest.getByTestId("key-submit").dispatchEvent("click");
    await guest.waitForTimeout(200);
    const [thrown, ...shown] = await Promise.all([guest.evaluate("thrown.at(-1)"), ...[host, guest].map((page) => page.evaluate(`shown[${guess}]`))]);
    times.push(Math.max(...shown.map(Number)) - Number(thrown));
  }
  for (const control of ["give-up", "confirm", "new-game"]) await guest.getByTestId(control).click();
  await host.getByTestId("new-game").click();
  for (const page of [host, guest]) await page.locator("[data-state=playing]").waitFor().then(() => page.evaluate("shown.length = 0"));
}
report("a guest's guess on both screens", times);
await Promise.all([browser.close(), broker.stop()]);
site.close();
