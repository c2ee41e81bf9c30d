import { test as base, expect } from "@playwright/test";

import { DIST, startBroker } from "../../../bench/lib/processes.js";
import { serveFolder } from "../../../bench/lib/static-server.js";
import { Player } from "./player.js";

export { expect };

/** Every test runs on the release build under a sub-path, and fails on a crash, a policy violation or an outside request. */
export const test = base.extend({
  site: async ({ browserName: _ }, use) => {
    const site = await serveFolder(DIST, "/games/baseball/");
    await use(site);
    site.close();
  },

  broker: async ({ site }, use) => {
    const broker = await startBroker();
    site.overrides.set("relay.json", JSON.stringify({ relays: [broker.url] }));
    await use(broker);
    await broker.stop();
  },

  /** Opens a tab in a browser context, or with options in place of one, on a separate device. */
  newPlayer: async ({ browser, site }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (where = {}) => {
      const context = where.newPage ? where : await browser.newContext(where);
      contexts.push(context);
      const page = await context.newPage();
      if (where.fontSize) await (await context.newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: where.fontSize } });
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => /Content.Security.Policy|panicked/i.test(message.text()) && faults.push(message.text()));
      page.on("request", (request) => request.url().startsWith("http") && !request.url().startsWith(site.url) && faults.push(request.url()));
      page.on("websocket", (socket) => new URL(socket.url()).hostname !== "127.0.0.1" && faults.push(socket.url()));
      return new Player(page, site);
    });
    await Promise.all([...new Set(contexts)].map((context) => context.close()));
    expect(faults).toEqual([]);
  },

  player: async ({ newPlayer }, use) => use(await newPlayer()),
});
