// A full party through Mosquitto on loopback: a host and a guest in browsers, and 38 more who guess every 3 to 7 s.
// It times each of their guesses until it is painted on both screens, and counts each screen's bytes.
// usage: node bench/party.js
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

import { chromium } from "@playwright/test";

import { PHONE, openGame, report } from "./lib/measure.js";
import { CHROMIUM, DIST, ROOT, freePort, startBroker } from "./lib/processes.js";
import { serveFolder } from "./lib/static-server.js";

const [CROWD, SECONDS] = [38, 60];

execFileSync("cargo", ["build", "--quiet", "--package", "baseball-room", "--example", "crowd"], { cwd: ROOT, stdio: "inherit" });
const port = await freePort();
const [browser, site, broker] = await Promise.all([chromium.launch(CHROMIUM), serveFolder(DIST, "/"), startBroker(`listener ${port} 127.0.0.1`)]);
site.overrides.set("relay.json", JSON.stringify({ relays: [broker.url] }));
const screens = await Promise.all([browser.newPage(PHONE), browser.newPage(PHONE)]);
const [host, guest] = screens;
const bytes = [0, 0];
screens.forEach((page, place) => page.on("websocket", (socket) => {
  socket.on("framereceived", ({ payload }) => (bytes[place] += payload.length));
  socket.on("framesent", ({ payload }) => (bytes[place] += payload.length));
}));

await openGame(host, `${site.url}#/party/4of0-9.nolead.repeats`);
const invite = (await host.getByTestId("invite").getAttribute("data-value")) ?? "";
await openGame(guest, invite);
await guest.getByTestId("join").click();
const crowd = spawn(`${ROOT}/target/debug/examples/crowd`, [invite.split("/").at(-1) ?? "", `127.0.0.1:${port}`, String(CROWD)]);
/** @type {string[][]} */
const throws = [];
createInterface(crowd.stdout).on("line", (line) => throws.push(line.split(" ")));
await host.getByTestId("standing").nth(CROWD + 1).waitFor();

await host.getByTestId("start").click();
for (const page of screens) {
  await page.locator("[data-state=playing]").waitFor();
  await page.evaluate(() => {
    /** @type {Record<string, number>} */
    const shown = {};
    Object.assign(window, { shown });
    new MutationObserver(() => {
      const rows = [...document.querySelectorAll("[data-testid=standing]")];
      const seen = rows.map((row) => `${row.getAttribute("data-name")} ${parseInt(row.querySelector(".progress")?.textContent ?? "")}`);
      requestAnimationFrame(() => setTimeout(() => seen.forEach((key) => (shown[key] ??= Date.now()))));
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
}
bytes.fill(0);
await host.waitForTimeout(SECONDS * 1000);
const [counted, rates] = [[...throws], bytes.map((count) => (count / SECONDS / 1000).toFixed(2))];
await host.waitForTimeout(1000);
const shown = /** @type {Record<string, number>[]} */ (await Promise.all(screens.map((page) => page.evaluate("shown"))));
report("a guess on both screens", counted.map(([name, tries, at]) => Math.max(...shown.map((times) => times[`${name} ${tries}`] ?? Infinity)) - Number(at)));
console.log(`KB a second, both ways: ${rates[0]} for the host, ${rates[1]} for a guest`);
crowd.kill();
await Promise.all([once(crowd, "exit"), browser.close(), broker.stop()]);
site.close();
