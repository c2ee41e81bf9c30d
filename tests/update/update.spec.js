import { DIST } from "../../bench/lib/processes.js";
import { serveFolder } from "../../bench/lib/static-server.js";
import { expect, test } from "../e2e/support/fixtures.js";
import { Player } from "../e2e/support/player.js";

const { OLD_DIST } = process.env;

test("a player of the old release, with games under way and a second tab open, updates and loses nothing", async ({ newPlayer, site }) => {
  site.folder = OLD_DIST;
  const first = await (await newPlayer()).open("#/solo/rookie");
  await first.page.waitForFunction(() => navigator.serviceWorker.controller);
  await first.solve();
  await first.open("#/daily");
  await first.keyIn("0123");
  await first.open("#/solo/pro");
  await first.keyIn("0123", "0456");
  await first.type("98");
  const rows = await first.rows();
  const second = await (await newPlayer(first.page.context())).open("#/solo/4of0-9.nolead.12");
  await second.keyIn("0789");

  site.folder = DIST;
  await first.page.bringToFront();
  await first.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await Promise.all([first.page.waitForEvent("load"), first.tap("update")]);
  await first.page.locator(".ballpark").waitFor();
  await first.expectDraft("98");
  expect(await first.rows()).toEqual(rows);

  // The old tab plays on, with its own solver.
  await second.keyIn("0456");
  await second.tap("hint");
  await second.id("hint-next").waitFor();
  await second.giveUp();
  await second.reload();
  await second.expectState("lost", 2);
  await expect.poll(() => second.page.evaluate(async () => (await caches.keys()).length)).toBe(1);

  await first.open("#/daily");
  await first.expectState("playing", 1);
  await first.expectTotals(2, 1);
});

for (const host of ["old", "new"]) {
  test(`when the two releases meet online, with the ${host} one hosting, the old one's player is the one to reload`, async ({ browser, newPlayer, broker }) => {
    const oldSite = await serveFolder(OLD_DIST, "/");
    oldSite.overrides.set("relay.json", JSON.stringify({ relays: [broker.url] }));
    const current = await newPlayer();
    const old = new Player(await browser.newPage({ hasTouch: true }), oldSite);
    const [one, other] = host === "old" ? [old, current] : [current, old];
    await one.open("#/online/duel/rookie");
    await other.open(new URL(await one.value("invite")).hash);
    await other.tap("join");
    await expect(current.id("problem")).toContainText("reload");
    // In its lobby, the old release says nothing of a visitor that it cannot read.
    if (host === "new") await expect(old.page.getByText("another version of the game")).toBeVisible();
    await old.page.close();
    await expect(current.id("problem")).toBeHidden();
    oldSite.close();
  });
}
