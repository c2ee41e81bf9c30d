import { DIST } from "../../bench/lib/processes.js";
import { serveFolder } from "../../bench/lib/static-server.js";
import { expect, test } from "../e2e/support/fixtures.js";
import { Player } from "../e2e/support/player.js";
import { both } from "../e2e/support/rooms.js";

const { OLD_DIST, OLD_COMMIT } = process.env;
const IS_VERSION_1 = OLD_COMMIT === "2fca6bd";
/** From it on, a duel by link begins as a challenge, and a room for two has today's messages. */
const IS_THIRD_RELEASE = OLD_COMMIT === "3a30183";

/** A route, and what is thrown there. None of it can end the game: no `pro` secret starts with 0. */
const GAMES = {
  "daily/classic/2026-12-24": ["0123"],
  "solo/pro": ["0123", "0456"],
  "race/pro": ["0123", "0456"],
  "duel/pro": ["1234", "5678", "0123"],
  "rival/duel/pro": ["1234", "0123"],
  ...(IS_VERSION_1 ? {} : { "dodge/classic": ["0123"], "league/goldfish": ["918"], "puzzle/2/5": [], "lesson/2": [], "rush": [] }),
};

async function openOldRelease(newPlayer, site) {
  site.folder = OLD_DIST;
  const player = await (await newPlayer()).open("#/solo/rookie");
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  return player;
}

async function update(player) {
  player.site.folder = DIST;
  await player.page.bringToFront();
  await player.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await Promise.all([player.page.waitForEvent("load"), player.tap("update")]);
  await player.page.locator("html[data-complete]").waitFor();
}

const boardOf = async (player) => ({ rows: await player.rows(), draft: await player.value("draft") });

test("every kind of game under way on one device goes on after the update", async ({ newPlayer, site }) => {
  const player = await openOldRelease(newPlayer, site);
  await player.solve();
  const boards = {};
  for (const [route, throws] of Object.entries(GAMES)) {
    await player.open(`#/${route}`);
    if (route === "rush") await player.page.getByRole("button", { name: /Start|Play/ }).click();
    for (const digits of throws) {
      await player.keyIn(digits);
      if (await player.id("continue").isVisible()) await player.tap("continue");
    }
    if (route.startsWith("rival")) await expect(player.id("row")).toHaveCount(2);
    await player.expectState("playing");
    await player.type("7");
    boards[route] = await boardOf(player);
  }
  await player.open("#/referee/classic");
  await player.tap("strikes-1", "balls-1", "key-submit");
  const refereed = await player.rows();

  await update(player);
  expect(await player.rows()).toEqual(refereed);
  for (const [route, board] of Object.entries(boards)) {
    await player.open(`#/${route}`);
    await expect.poll(() => boardOf(player), route).toEqual(board);
  }
  await player.expectTotals(1, 1);
});

test("a challenge and an online game go on once both friends have updated", async ({ newPlayer, site, broker: _ }) => {
  const [ana, ben] = [await openOldRelease(newPlayer, site), await openOldRelease(newPlayer, site)];
  await ana.open("#/solo/pro");
  await ana.giveUp();
  const challenge = await ana.value("challenge");
  await (await ben.visit(challenge)).keyIn("0123");
  await ana.open("#/online/race/pro");
  await (await ben.visit(await ana.value("invite"))).tap("join");
  await both([ana, ben], "playing", "0,0");
  await ben.keyIn("0123");
  await both([ana, ben], "playing", "0,1");

  for (const player of [ana, ben]) await update(player);
  await both([ana, ben], "playing", "0,1");
  await ana.keyIn("0456");
  await both([ana, ben], "playing", "1,1");
  await (await ben.visit(challenge)).expectState("playing", 1);
});

test("a duel by link, a circle and a party go on once both friends have updated", async ({ newPlayer, site, broker: _ }) => {
  test.skip(IS_VERSION_1, "version 1 had none of them");
  const [ana, ben] = [await openOldRelease(newPlayer, site), await openOldRelease(newPlayer, site)];
  await (await ana.open("#/mail/pro")).keyIn("1234");
  const duel = await ana.value(IS_THIRD_RELEASE ? "challenge" : "send-link");
  await (await ben.visit(duel)).keyIn("0123");
  await (await ana.open("#/daily")).keyIn("0123");
  await ana.giveUp();
  await ben.visit(await ana.value("share"));
  await ana.open("#/party/pro");
  await (await ben.visit(await ana.value("invite"))).tap("join");
  await expect(ana.id("standing")).toHaveCount(2);
  await ana.tap("start");
  await both([ana, ben], "playing", 0);
  await ben.keyIn("0123");

  for (const player of [ana, ben]) await update(player);
  await ben.expectState("playing", 1);
  await ana.giveUp();
  await ben.keyIn(await ana.value("secret"));
  await expect(ana.page.locator("[data-testid=standing][data-guesses='2']")).toHaveAttribute("data-points", "2");
  await (await ben.open("#/daily")).giveUp();
  await expect(ben.id("standing")).toHaveCount(2);
  await (await ben.visit(duel)).expectState("playing", 1);
  await ben.keyIn("1234");
  if (IS_THIRD_RELEASE) await ben.tap("send-back");
  await ben.expectState("waiting");
  await ben.keyIn("5678");
  await (await ana.visit(await ben.value("send-link"))).expectState("playing", 0);
});

test("a second tab plays on in the old release, and its game counts in the new one", async ({ newPlayer, site }) => {
  test.skip(IS_VERSION_1, "a tab of version 1 must be reloaded");
  const first = await openOldRelease(newPlayer, site);
  await first.solve();
  const second = await (await newPlayer(first.page.context())).open("#/solo/pro");
  await second.keyIn("0789");
  await update(first);

  await second.keyIn("0456");
  await second.tap("hint");
  await second.id("hint-next").waitFor();
  await second.giveUp();
  await second.reload();
  await second.expectState("lost", 2);
  await expect.poll(() => second.page.evaluate(async () => (await caches.keys()).length)).toBe(1);
  await first.expectTotals(2, 1);
});

test("two releases that meet online play each other only if their messages are the same", async ({ browser, newPlayer, broker }) => {
  const oldSite = await serveFolder(OLD_DIST, "/");
  oldSite.overrides.set("relay.json", JSON.stringify({ relays: [broker.url] }));
  const current = await newPlayer();
  const old = new Player(await browser.newPage({ hasTouch: true }), oldSite);
  const invite = async (host, guest) => {
    await host.open("#/online/duel/rookie");
    await guest.open(new URL(await host.value("invite")).hash);
  };
  await invite(current, old);
  if (IS_THIRD_RELEASE) {
    await old.tap("join");
    for (const player of [current, old]) await player.id("draft").waitFor().then(() => player.keyIn("123"));
    await both([current, old], "playing", "0,0");
  } else {
    await expect(old.page.getByText("another version of the game")).toBeVisible();
    await invite(old, current);
    await current.tap("join");
    await current.id("stop-waiting").waitFor();
    await old.expectState("waiting");
  }
  oldSite.close();
});
