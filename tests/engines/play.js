// Plays a solo game with hints, and each newer mode, in Firefox and in WebKitGTK, over WebDriver. Run it with scripts/test-engines.
import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { DIST, ROOT, findProgram, freePort, startBroker, startListening } from "../../bench/lib/processes.js";
import { serveFolder } from "../../bench/lib/static-server.js";
import { LATER_PART } from "../e2e/support/parts.js";

const ENGINES = {
  firefox: {
    driver: (port) => ["geckodriver", ["--port", String(port)]],
    capabilities: { "moz:firefoxOptions": { binary: findProgram("firefox", "firefox-esr"), args: ["-headless"] } },
  },
  webkit: { driver: (port) => ["WebKitWebDriver", [`--port=${port}`]], capabilities: {} },
};

async function startSession(port, capabilities) {
  const headers = { "content-type": "application/json" };
  const call = async (method, route, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/session${route}`, { method, headers, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${route}: ${value?.error} ${value?.message}`);
    return value;
  };
  const session = await call("POST", "", { capabilities: { alwaysMatch: { ...capabilities, timeouts: { implicit: 20_000 } } } });
  const send = (method, route, body) => call(method, `/${session.sessionId}${route}`, body);
  const find = async (value) => Object.values(await send("POST", "/element", { using: "css selector", value }))[0];
  const run = (script) => send("POST", "/execute/sync", { script, args: [] });
  // WebDriver refuses a click that the guard against double taps would take.
  const click = async (id) => {
    while (await run("return document.querySelector('.shield:not([hidden])') !== null")) await sleep(50);
    await send("POST", `/element/${await find(`[data-testid=${id}]`)}/click`, {});
  };
  return {
    version: session.capabilities.browserVersion,
    send,
    find,
    run,
    click,
    read: async (id, name) => send("GET", `/element/${await find(`[data-testid=${id}]`)}/attribute/${name}`),
  };
}

async function playTheOtherModes({ send, find, run, click, read }, site, name) {
  const open = async (route, part) => {
    await send("POST", "/url", { url: route.startsWith("http") ? route : site.url + route });
    await sleep(500);
    await find(part);
  };
  const enter = async (digits) => {
    for (const key of [...digits, "submit"]) await click(`key-${key}`);
  };
  const photograph = async (what) => writeFileSync(path.join(ROOT, "target", `${name}-${what}.png`), await send("GET", "/screenshot"), "base64");
  const giveUp = async () => {
    for (const id of ["give-up", "confirm"]) await click(id).then(() => sleep(700));
  };

  await open("#/daily/classic/2026-12-01", "[data-state=playing]");
  await run(`window.tones = 0;
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (...when) { start.apply(this, when); window.tones++; };
    HTMLAnchorElement.prototype.click = function () { this.dataset.testid = "saved"; document.body.append(this); };`);
  await click("sound");
  await enter("0123");
  await giveUp();
  const tones = await run("return window.tones");
  assert.ok(tones > 2, `${tones} tones were started`);
  await click("share-ways");
  await sleep(500);
  await click("share-picture");
  assert.equal(await read("saved", "download"), "number-baseball.png");
  await photograph("sharing");
  await click("show-qr");
  await find("[data-testid=qr]");
  const link = await read("share", "data-value");
  await run("localStorage.clear()");
  await open(link.replace("#", "?friend#"), "[data-testid=standing]");

  await open("#/puzzle/2/1", "[data-state=playing]");
  await giveUp();
  await find("[data-testid=reason]");
  await open("#/save/1/1", "[data-left='2']");
  await enter(await run("return document.querySelector('[data-testid=numbers] b').textContent"));
  await find("[data-testid=split]");
  await open("#/season", "[data-testid=stage]");
  await photograph("season");
  await click("next-stage");
  await find("[data-state=playing]");
  await open("#/lesson/1", "[data-testid=teaching]");
  await open("#/rival/duel/rookie", "[data-testid=key-random]");
  await enter("918");
  await enter("123");
  await find("[data-testid=row][data-seat='1']");
  await photograph("opponent");
  await open("#/dodge/classic", "[data-tries='0']");
  await enter("0123");
  assert.equal(await read("row", "data-balls"), "1");
  await open("#/compose/rookie", "[data-testid=key-random]");
  await enter("472");
  assert.match(await read("challenge", "data-value"), /#\/c\//);
  await open("#/party/pro", "[data-testid=standing]");
  await click("innings-puzzle");
  await click("start");
  await find("[data-state=playing]");
  await find("[data-testid=row]");
  await giveUp();
  await open("#/sheets", ".class-sheet");
}

/** The first part plays by itself, and a page of the later part opens once that has been fetched again. */
async function playWithoutTheLaterPart({ send, find, click, read }, site) {
  const files = readdirSync(DIST, { recursive: true }).filter((file) => LATER_PART(new URL(file, site.url)));
  for (const file of files) site.overrides.set(file, null);
  await send("POST", "/url", { url: `${site.url}#/solo/pro` });
  await find("html[data-ready]:not([data-complete])");
  for (const key of [..."0123", "submit"]) await click(`key-${key}`);
  assert.equal(await read("row", "data-guess"), "0123");
  await send("POST", "/url", { url: `${site.url}#/stats` });
  for (const file of files) site.overrides.delete(file);
  await find("html[data-complete] [data-testid=totals]");
}

for (const [name, { driver, capabilities }] of Object.entries(ENGINES)) {
  test(`${name} loads in parts, wins by following hints, reviews the game, shares a daily, and plays the other modes with sound`, async (context) => {
    const [port, site] = await Promise.all([freePort(), serveFolder(DIST, "/games/baseball/")]);
    const broker = await startBroker();
    site.overrides.set("relay.json", JSON.stringify({ relays: [broker.url] }));
    context.after(() => (site.close(), broker.stop()));
    const stop = await startListening(port, ...driver(port));
    let browser;
    try {
      browser = await startSession(port, capabilities);
      context.diagnostic(`${name} ${browser.version}`);
      await playWithoutTheLaterPart(browser, site);
      await browser.send("POST", "/url", { url: `${site.url}#/solo/classic` });
      await browser.find("[data-tries='0']");
      for (const key of ["9", "0", "7", "5", "submit"]) await browser.click(`key-${key}`);
      while ((await browser.read("status", "data-state")) === "playing") {
        await browser.click("hint");
        await browser.find("[data-step][data-exact=true]");
        while ((await browser.read("hint-panel", "data-step")) !== "best") await browser.click("hint-next");
        await browser.click("hint-next");
        await browser.click("key-submit");
      }
      await browser.send("POST", "/refresh", {});
      await browser.find("html[data-ready]");
      assert.equal(await browser.read("status", "data-state"), "won");
      await sleep(1_200);
      writeFileSync(path.join(ROOT, "target", `${name}.png`), await browser.send("GET", "/screenshot"), "base64");
      await browser.click("open-review");
      assert.equal(await browser.read("review", "data-exact"), "true");
      await playTheOtherModes(browser, site, name);
    } finally {
      await browser?.send("DELETE", "");
      await stop();
    }
  });
}
