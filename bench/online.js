// From a guest's tap on Throw until its row is on both screens, through Mosquitto on loopback.
// usage: node bench/online.js
import { chromium } from "@playwright/test";

import { PHONE, openGame, report } from "./lib/measure.js";
import { CHROMIUM, DIST, startBroker } from "./lib/processes.js";
import { serveFolder } from "./lib/static-server.js";

const GUESSES = 100;

const [browser, site, broker] = await Promise.all([chromium.launch(CHROMIUM), serveFolder(DIST, "/"), startBroker()]);
site.overrides.set("relay.json", JSON.stringify({ relays: [broker.url] }));
const [host, guest] = await Promise.all([browser.newPage(PHONE), browser.newPage(PHONE)]);
// No secret starts with 0, so the game outlasts the guesses.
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
for (let guess = 0; guess < GUESSES; guess++) {
  await guest.keyboard.type(String(guess).padStart(4, "0"));
  await guest.waitForTimeout(100);
  await guest.getByTestId("key-submit").dispatchEvent("click");
  await guest.waitForTimeout(200);
}
const [thrown, onGuest, onHost] = /** @type {number[][]} */ (await Promise.all([guest.evaluate("thrown"), guest.evaluate("shown"), host.evaluate("shown")]));
report("a guest's guess on both screens", thrown.map((time, row) => Math.max(onGuest[row], onHost[row]) - time));
await Promise.all([browser.close(), broker.stop()]);
site.close();
