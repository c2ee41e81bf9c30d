import { readFile } from "node:fs/promises";

import { PNG } from "pngjs";

import { expect, test } from "./support/fixtures.js";
import { wrongGuesses } from "./support/player.js";

const KAKAO = "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/130.0 Mobile Safari/537.36 KAKAOTALK/11.0";

const table = (player, id = "standing") =>
  player.id(id).evaluateAll((rows) => rows.map(({ dataset }) => `${dataset.name} ${dataset.guesses ?? "-"}${"me" in dataset ? " me" : ""}`));

async function friend(newPlayer, options) {
  const player = await newPlayer(options);
  await player.page.addInitScript(() => (navigator.share = async ({ text }) => void (window.sent = text)));
  await player.page.clock.setFixedTime(new Date("2026-12-24T12:00+09:00"));
  return player;
}

/** Plays the open board, shares it, and returns the link that was sent. */
async function playAndShare(player, guesses, name) {
  const secret = await player.peek();
  await player.keyIn(...wrongGuesses(secret, guesses - 1), secret);
  await (name ? player.shareAs(name) : player.tap("share"));
  return (await player.page.evaluate(() => window.sent)).split("\n").at(-1);
}

test("links fill in one table, in any order, and it helps nobody who has yet to play", async ({ newPlayer }) => {
  const [minji, namesake, sam] = [await friend(newPlayer), await friend(newPlayer), await friend(newPlayer)];
  const first = await playAndShare(await minji.open("#/daily"), 5, "민지");
  expect(await minji.page.evaluate(() => window.sent)).toMatch(/^⚾ Number Baseball Daily #358 5\/9\n/);
  await minji.tap("share-ways");
  await expect(minji.id("name")).toHaveValue("민지");
  await minji.page.goBack();

  await namesake.visit(first);
  await expect.poll(() => table(namesake)).toEqual(["민지 5"]);
  await expect(namesake.id("standing").locator(".innings > *")).toHaveCount(0);
  const second = await playAndShare(namesake, 3, "민지");
  const third = await playAndShare(await sam.visit(first), 7, "<b>Sam</b>");

  for (const link of [third, second, first, third]) await minji.visit(link);
  await expect.poll(() => table(minji)).toEqual(["민지 3", "민지 5 me", "<b>Sam</b> 7"]);
  for (const standing of await minji.id("standing").all()) await expect(standing).toBeInViewport({ ratio: 0.95 });
  await expect(minji.id("circle")).toContainText("Today: #2 of 3");
  await expect(minji.id("standing").first().locator(".innings > *")).toHaveCount(3);
  const whole = await minji.value("share");
  expect(whole.length).toBeLessThan(300);

  await sam.visit(whole.slice(0, -3));
  await expect(sam.id("problem")).toContainText("cut off");
  await sam.open("#/menu");
  await expect(sam.id("today")).toContainText("Today: #2 of 2");

  await sam.page.clock.setFixedTime(new Date("2026-12-25T12:00+09:00"));
  const nextDay = await playAndShare(await sam.open("#/daily"), 2);
  await minji.page.clock.setFixedTime(new Date("2026-12-25T12:00+09:00"));
  await minji.visit(nextDay);
  await minji.open("#/calendar");
  await minji.tap("circles", "circle");
  await expect.poll(() => minji.id("week-row").evaluateAll((rows) => rows.map(({ dataset }) => dataset.marks))).toEqual(["1", "1", "0"]);
});

test("with two circles the player picks one, and a circle can be named, left and deleted", async ({ newPlayer }) => {
  const [mum, boss, me] = [await friend(newPlayer), await friend(newPlayer), await friend(newPlayer)];
  await me.visit(await playAndShare(await mum.open("#/daily"), 4, "Mum"));
  await me.visit(await playAndShare(await boss.open("#/daily"), 6, "Boss"));
  await me.keyIn(await me.peek());
  await me.tap("share");
  await me.id("name").fill("Me");
  await me.id("destinations").getByRole("button", { name: "Mum" }).click();
  await mum.visit(await me.value("share"));
  await expect.poll(() => table(mum)).toEqual(["Me 1", "Mum 4 me"]);

  await mum.id("circle").click();
  await mum.tap("circle-options");
  await mum.id("circle-name").fill("Family");
  await mum.tap("rename");
  await me.visit(await mum.value("share"));
  await me.open("#/circle");
  await expect(me.id("circle")).toContainText(["Family", "Boss"]);
  await me.id("circle").last().click();
  await me.tap("circle-options", "leave", "confirm");
  await me.open("#/circle");
  await expect(me.id("circle").last()).toContainText("left");
  await me.id("circle").first().click();
  await me.tap("circle-options", "delete", "confirm");
  await me.id("today").waitFor();
  await me.reload();
  await me.open("#/circle");
  await expect(me.id("circle")).toHaveCount(1);
});

test("a puzzle's link carries the circle that its sender chose", async ({ newPlayer }) => {
  const [one, other] = [await friend(newPlayer), await friend(newPlayer)];
  await one.open("#/puzzle/1/7");
  await one.expectState("playing");
  await one.giveUp();
  await one.tap("share-ways");
  await one.press("New circle");
  await other.visit(await one.value("share"));
  await expect(other.page).toHaveURL(/puzzle\/1\/7$/);
  await expect(other.id("standing")).toContainText("not found");
});

test("a picture with no digits goes to the share sheet, or is downloaded, and a link shows as a QR code", async ({ player }) => {
  await player.open("#/daily/classic/2026-12-01");
  const secret = await player.peek();
  await player.keyIn(...wrongGuesses(secret, 2), secret);
  await player.tap("share-ways");
  await expect(player.id("picture")).toContainText("Daily #335");
  await expect(player.id("picture")).not.toContainText(secret);

  const [download] = await Promise.all([player.page.waitForEvent("download"), player.tap("share-picture")]);
  const png = await readFile(await download.path());
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.length > 40_000]).toEqual(["PNG", 1200, true]);
  await player.page.evaluate(() => (navigator.share = async ({ files, text }) => void (window.sent = [files[0].type, text])));
  await player.tap("share-picture");
  await expect.poll(() => player.page.evaluate(() => window.sent)).toEqual(["image/png", expect.stringContaining("#/g/")]);
  await expect(player.id("picture")).toBeInViewport({ ratio: 0.99 });
  await player.id("name").fill("한글이름한글".normalize("NFD"));
  await expect(player.id("picture")).toContainText("한글이름한글");
  await player.tap("show-qr");
  await expect(player.id("qr")).toBeInViewport({ ratio: 0.99 });
  expect(await player.scanQr()).toBe(await player.value("share"));
});

for (const [locale, name] of [["en", "WWWWWWWWWWWW"], ["zh-CN", "直角骨头直角骨头直角骨头"]]) {
  test(`in ${locale}, the picture that is sent is the one that was previewed, and a wide name stays on its plate`, async ({ newPlayer }) => {
    const player = await (await newPlayer({ locale, viewport: { width: 700, height: 900 } })).open("#/daily");
    await player.keyIn(...wrongGuesses(await player.peek(), 8), await player.peek());
    await player.tap("share-ways");
    await player.id("name").fill(name);
    await expect(player.id("picture")).toContainText(name);
    const [download] = await Promise.all([player.page.waitForEvent("download"), player.tap("share-picture")]);
    const sent = PNG.sync.read(await readFile(await download.path()));
    await player.id("picture").evaluate((picture) => (picture.style = "position: fixed; inset: 0; z-index: 9; width: 1200px; max-width: none; margin: 0; border-radius: 0"));
    await player.page.setViewportSize({ width: 1200, height: 1200 });
    const preview = PNG.sync.read(await player.page.screenshot());
    const differing = sent.data.filter((value, at) => Math.abs(value - preview.data[at]) > 96).length;
    expect(differing / sent.data.length).toBeLessThan(0.002);
    const plate = await player.id("picture").getByText(name).boundingBox();
    expect([plate.x > 80, plate.x + plate.width < 1120]).toEqual([true, true]);
  });
}

test("a messenger's browser offers the way out with the whole link, and its records leave as text", async ({ newPlayer }) => {
  const link = await playAndShare(await (await friend(newPlayer)).open("#/daily"), 4, "Sam");
  const inside = await (await friend(newPlayer, { userAgent: KAKAO })).visit(link);
  await expect(inside.id("open-browser")).toHaveAttribute("href", `kakaotalk://web/openExternal?url=${encodeURIComponent(link)}`);
  await expect(inside.page).toHaveURL(link);
  await inside.open("#/daily");
  await playAndShare(inside, 2, "Jo");
  await inside.open("#/stats");
  await inside.page.evaluate(() => (navigator.clipboard.writeText = async (text) => void (window.copied = text)));
  await inside.tap("export");
  const text = await inside.page.evaluate(() => window.copied);

  const outside = await (await friend(newPlayer)).open("#/stats");
  await outside.page.getByText("As text").click();
  await outside.id("pasted").fill(text.slice(0, 60));
  await outside.tap("import-text");
  await outside.expectNotice("cut off");
  await outside.id("pasted").fill(`[Jo] [3:05 PM] ${text} `);
  await outside.tap("import-text");
  await expect(outside.id("prompt")).toHaveText("Imported 1 new game.");
  await outside.visit(link);
  await expect.poll(() => table(outside)).toEqual(["Jo 2 me", "Sam 4"]);
});
