import { readFileSync } from "node:fs";

import { expect, test } from "./support/fixtures.js";
import { PREFIX, wrongGuesses } from "./support/player.js";

async function win(player, games = 1) {
  for (let game = 0; game < games; game++) {
    await player.keyIn(await player.peek());
    // A tab in the background draws too seldom for `tap`, which waits for frames.
    await player.id("new-game").dispatchEvent("click");
  }
}

async function exported(player) {
  await player.open("#/stats");
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.tap("export")]);
  return readFileSync(await download.path(), "utf8");
}

const importFile = (player, contents) => player.id("import").setInputFiles({ name: "records.json", mimeType: "application/json", buffer: Buffer.from(contents) });

test("a reload restores the game and the draft, and counts a finished game once", async ({ player }) => {
  await player.open("#/solo/classic");
  const secret = await player.peek();
  await player.keyIn(...wrongGuesses(secret, 2));
  await player.type(secret.slice(0, 2));
  const rows = await player.rows();
  await player.visit(player.site.url);
  expect(await player.rows()).toEqual(rows);
  await player.keyIn(secret.slice(2));
  await player.reload();
  await player.expectState("won", 3);
  await player.expectTotals(1, 1);
  await expect(player.id("summary")).toContainText("3.00Average pitches");
  await player.tap("game");
  await expect(player.id("grade")).toHaveCount(3);
});

test("two tabs playing at once lose no result and count none twice", async ({ player, newPlayer }) => {
  await player.open("#/solo/rookie");
  const other = await (await newPlayer(player.page.context())).open("#/solo/classic");
  await Promise.all([win(player, 25), win(other, 25)]);
  await player.expectTotals(50, 50);
  await other.expectTotals(50, 50);
  expect(Object.keys(await player.storage()).filter((key) => key.includes(":record:"))).toHaveLength(40);
});

test("a stale tab cannot take a guess back", async ({ player, newPlayer }) => {
  await player.open();
  const stale = await newPlayer(player.page.context());
  await stale.page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation(), true));
  await stale.open();
  const guesses = wrongGuesses(await player.peek(), 3);
  await player.keyIn(guesses[0], guesses[1]);
  const board = async (tab) => (await tab.storage())[`${PREFIX}board:solo/rookie`];
  await expect.poll(() => board(stale)).toBe(await board(player));
  await stale.keyIn(guesses[2]);
  for (const tab of [player, stale]) await tab.expectState("playing", 3);
});

for (const [state, sabotage] of Object.entries({
  blocked: () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("blocked", "SecurityError"); } }),
  full: () => (Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }),
})) {
  test(`with storage ${state} the game plays on and says so`, async ({ player }) => {
    await player.page.addInitScript(sabotage);
    await player.open("#/solo/pro");
    await expect(player.id("not-saved")).toBeVisible();
    await player.enter("0123");
    await player.giveUp();
    await player.expectTotals(1, 0);
    await expect(player.id("not-saved")).toBeVisible();
    await player.open("#/");
    await player.expectState("lost", 1);
  });
}

test("unreadable data is set aside for export, and later data is left untouched", async ({ player }) => {
  await player.open("#/stats");
  const later = '{"version":3,"entry":"from the future"}';
  await player.page.evaluate(([prefix, later]) => {
    localStorage.setItem(`${prefix}record:1`, "{precious but broken");
    localStorage.setItem(`${prefix}board:solo/pro`, later);
  }, [PREFIX, later]);
  await player.reload();
  await expect(player.id("set-aside")).toBeVisible();
  await player.open("#/solo/pro");
  await expect(player.id("later-data")).toBeVisible();
  await player.enter("0123");
  await player.expectState("playing", 1);
  expect((await player.storage())[`${PREFIX}board:solo/pro`]).toBe(later);
  expect(await exported(player)).toMatch(/from the future[^]*precious but broken/);
});

test("an export merges into another device, once, however it was reformatted", async ({ player, newPlayer }) => {
  await win(await player.open(), 3);
  const file = await exported(player);
  const phone = await (await newPlayer()).open();
  await phone.giveUp();
  await phone.open("#/stats");
  await importFile(phone, `\uFEFF${JSON.stringify(JSON.parse(file), null, 4).replaceAll("\n", "\r\n")}`);
  await expect(phone.id("prompt")).toHaveText("Imported 3 new games.");
  const stored = await phone.storage();
  await importFile(phone, Buffer.from(`\uFEFF${file}`, "utf16le"));
  await expect(phone.id("prompt")).toHaveText("Imported 0 new games.");
  for (const [contents, words] of [
    ["\x89PNG", "not a Number Baseball export"],
    [file.slice(0, -30), /cut off at line \d/],
    [file.replace(/"began":"[^"]*"/, '"began":"25.12.2026"'), /entry \d+ \(\w+\) has a bad “began”/],
    [file.replace('"version":2', '"version":3'), "newer version"],
    [file.padEnd(10_000_001), "over 10 MB"],
  ]) {
    await importFile(phone, contents);
    await phone.expectNotice(words);
  }
  expect(await phone.storage()).toEqual(stored);
  await phone.expectTotals(4, 3);
});

test("persistent storage is asked for once there is a record", async ({ player }) => {
  await player.page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await player.open();
  expect(await player.page.evaluate(() => window.asked)).toBeUndefined();
  await win(player);
  expect(await player.page.evaluate(() => window.asked)).toBe(true);
});

test("what version 1 stored opens, with its game under way", async ({ player }) => {
  await player.page.goto(`${player.site.url}relay.json`);
  const stored = JSON.parse(readFileSync(new URL("../fixtures/storage-v1.json", import.meta.url), "utf8"));
  await player.page.evaluate(([prefix, stored]) => Object.entries(stored).forEach(([key, text]) => localStorage.setItem(prefix + key, text)), [PREFIX, stored]);
  await player.open();
  await player.expectState("playing", 2);
  await player.expectDraft("7");
  await player.paste("2847");
  await player.tap("key-submit");
  await player.expectTotals(25, 24);
});

test("an import that storage has no room for changes nothing, and says so beside the button", async ({ player, newPlayer }) => {
  await win(await player.open(), 5);
  const file = await exported(player);
  const phone = await (await newPlayer()).open("#/stats");
  await phone.page.evaluate(() => {
    for (let size = 1 << 22, part = 0; size > 500; size >>= 1) {
      try {
        localStorage.setItem(`other-${part++}`, "x".repeat(size));
      } catch {
        // It is nearly full.
      }
    }
  });
  await importFile(phone, file);
  await phone.expectNotice("too full");
  await expect(phone.id("notice")).toBeInViewport();
  await phone.reload();
  await phone.expectTotals(0, 0);
});
