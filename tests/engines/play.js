// Plays a solo game with hints in Firefox and in WebKitGTK, over WebDriver. Run it with scripts/test-engines.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { DIST, ROOT, findProgram, freePort, startListening } from "../../bench/lib/processes.js";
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
  return {
    version: session.capabilities.browserVersion,
    send,
    find,
    click: async (id) => send("POST", `/element/${await find(`[data-testid=${id}]`)}/click`, {}),
    read: async (id, name) => send("GET", `/element/${await find(`[data-testid=${id}]`)}/attribute/${name}`),
  };
}

for (const [name, { driver, capabilities }] of Object.entries(ENGINES)) {
  test(`${name} wins a classic game by following hints, reloads, and reviews it`, async (context) => {
    const [port, site] = await Promise.all([freePort(), serveFolder(DIST, "/games/baseball/")]);
    context.after(site.close);
    const stop = await startListening(port, ...driver(port));
    let browser;
    try {
      browser = await startSession(port, capabilities);
      context.diagnostic(`${name} ${browser.version}`);
      await browser.send("POST", "/url", { url: `${site.url}#/solo/classic` });
      await browser.find("html[data-ready]");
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
    } finally {
      await browser?.send("DELETE", "");
      await stop();
    }
  });
}
