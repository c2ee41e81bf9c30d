// Plays a solo game with hints, and each newer mode, in Firefox and in WebKitGTK, over WebDriver. Run it with scripts/test-engines.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { DIST, ROOT, findProgram, freePort, startBroker, startListening } from "../../bench/lib/processes.js";
import { serveFolder } from "../../bench/lib/static-server.js";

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
  writeFileSync(path.join(ROOT, "target", `${name}-sharing.png`), await send("GET", "/screenshot"), "base64");
  await click("show-qr");
  await find("[data-testid=qr]");
  const link = await read("share", "data-value");
  await run("localStorage.clear()");
  await open(link.replace("#", "?friend#"), "[data-testid=standing]");

  await open("#/puzzle/2/1", "[data-state=playing]");
  await giveUp();
  await find("[data-testid=reason]");
  await open("#/league/goldfish", "[data-testid=key-random]");
  await enter("918");
  await enter("123");
  await find("[data-testid=row][data-seat='1']");
  writeFileSync(path.join(ROOT, "target", `${name}-league.png`), await send("GET", "/screenshot"), "base64");
  await open("#/dodge/classic", "[data-tries='0']");
  await enter("0123");
  assert.equal(await read("row", "data-balls"), "1");
  await open("#/mail/rookie", "[data-testid=key-random]");
  await enter("472");
  assert.match(await read("send-link", "data-value"), /#\/d\//);
  await open("#/party/pro", "[data-testid=standing]");
  await click("start");
  await find("[data-state=playing]");
  await enter("0123");
  assert.equal(await read("row", "data-guess"), "0123");
}

for (const [name, { driver, capabilities }] of Object.entries(ENGINES)) {
  test(`${name} wins by following hints, reviews the game, shares a daily, and plays the other modes with sound`, async (context) => {
    const [port, site] = await Promise.all([freePort(), serveFolder(DIST, "/games/baseball/")]);
    const broker = await startBroker();
    site.overrides.set("relay.json", JSON.stringify({ relays: [broker.url] }));
    context.after(() => (site.close(), broker.stop()));
    const stop = await startListening(port, ...driver(port));
    let browser;
    try {
      browser = await startSession(port, capabilities);
      context.diagnostic(`${name} ${browser.version}`);
      await browser.send("POST", "/url", { url: `${site.url}#/solo/classic` });
      await browser.find("html[data-ready]");
      const edges = "const box = (name) => document.querySelector(name).getBoundingClientRect(); return box('.stands').bottom - box('.diamond').top";
      assert.ok(Math.abs(await browser.run(edges)) < 2, "the stands end where the field begins");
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
