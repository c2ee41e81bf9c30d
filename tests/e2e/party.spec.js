import { readFileSync } from "node:fs";


import { expect, test as base } from "./support/fixtures.js";
import { codes, judge, wrongGuesses } from "./support/player.js";
import { MISSES, both } from "./support/rooms.js";

const test = base.extend({
  /** Opens a party, and seats a guest for each name. */
  party: async ({ broker: _, newPlayer }, use) => {
    await use(async (rules, ...names) => {
      const host = await (await newPlayer()).open(`#/party/${rules}`);
      await host.id("name").fill("Host");
      const join = async (name) => {
        const guest = await (await newPlayer()).visit(invite);
        await guest.id("name").fill(name);
        await guest.tap("join");
        await expect(guest.page.locator("[data-me]")).toHaveCount(1);
        return guest;
      };
      await expect(host.id("standing")).toHaveAttribute("data-name", "Host");
      const [invite, guests] = [await host.value("invite"), []];
      for (const name of names) guests.push(await join(name));
      const start = async (players = [host, ...guests]) => {
        await host.tap("start");
        await both(players, "playing", 0);
      };
      return { host, guests, players: [host, ...guests], invite, join, start };
    });
  },
});

const table = (player) => player.id("standing").evaluateAll((rows) => rows.map(({ dataset }) => `${dataset.name}:${dataset.guesses ?? ""}`));
const expectTable = (players, rows) => Promise.all(players.map((player) => expect.poll(() => table(player)).toEqual(rows)));

test("three innings add up to one podium, with boards, reviews, records and again", async ({ party }) => {
  const { host, guests: [one, two], players, start } = await party("3of1-9", "Sam", "Sam");
  expect(new Set(await host.id("standing").allTextContents()).size).toBe(3);
  await expect(two.page.locator("[data-me]")).toContainText("Sam#3You");
  await expect(host.page.locator("[data-me]")).toHaveText("HostYou");
  await expect(host.id("start")).toContainText("3 players");
  for (const inning of [1, 2, 3]) {
    await start();
    await expect(one.id("clock")).toContainText(`Inning ${inning}/3`);
    await expect(one.id("secret")).toHaveCount(0);
    await host.solve();
    const secret = await host.value("secret");
    await expect(one.page.locator("[data-name=Host]")).toHaveAttribute("data-guesses", String((await host.rows()).length));
    await expect(one.page.locator("[data-name=Host]")).not.toContainText(secret);
    await two.keyIn(secret);
    await two.expectState("won", 1);
    await one.giveUp();
    await one.expectState("lost");
  }
  for (const player of players) await expect(player.id("podium")).toContainText(/Sam #3.*Host|Host.*Sam #3/);
  await expectTable(players, await table(host));
  await one.page.getByText("Inning 2: everyone's boards").click();
  await expect(one.id("their-row").filter({ visible: true }).last()).toHaveAttribute("data-strikes", "3");
  await host.page.getByRole("link", { name: "Review: Inning 1" }).click();
  await host.id("review").waitFor();
  await host.open("#/stats");
  await expect(host.id("summary")).toContainText("3Played3Won");
  await host.open("#/menu");
  await host.tap("unfinished", "new-game");
  await expectTable(players, ["Host:", "Sam:", "Sam:"]);
  await start();
});

test("on a phone, three players' standings are all in view during play", async ({ party }) => {
  const { guests: [one], players, start } = await party("3of1-9", "Alexandria W", "");
  await start();
  await one.solve();
  const secret = await one.value("secret");
  for (const player of [players[0], players[2]]) await player.keyIn(...wrongGuesses(secret, 1));
  const strip = players[0].page.locator(".strip .standings");
  await expect(strip).toContainText(/✓.*1 pitch.*1 pitch/);
  expect(await strip.evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
});

test("a guess is scored while the host is gone and the broker is down, and the standings catch up", async ({ party, broker }) => {
  const { host, guests: [guest], players, start } = await party("3of1-9", "Sam");
  await start();
  await host.page.goto("about:blank");
  await broker.stop();
  await expect(guest.id("prompt")).toContainText("the standings will catch up");
  await guest.keyIn("123");
  await guest.id("row").waitFor();
  await guest.reload();
  await expect(guest.id("row")).toHaveCount(1);
  await guest.solve();
  await broker.start();
  await host.open();
  await expectTable(players, [`Sam:${(await guest.rows()).length}`, "Host:"]);
  await host.expectState("playing", 0);
});

test("the host ends an inning that waits for an absent player, a late one plays the next inning, and the host can remove one", async ({ party }) => {
  const { host, guests: [absent, rude], join, start } = await party("pro", "Gone", "Rude");
  await start();
  await rude.keyIn(MISSES[0]);
  await expect(host.page.locator("[data-name=Rude] .innings")).toBeVisible();
  await expect(host.page.locator("[data-name=Rude]")).not.toContainText(MISSES[0]);
  await absent.page.close();
  const late = await join("Late");
  await expect(late.id("prompt")).toContainText("You play from the next inning");
  await host.giveUp();
  await host.page.getByRole("button", { name: "Remove Rude" }).click();
  await host.tap("confirm");
  await expect(rude.id("problem")).toContainText("removed you");
  await host.tap("readmit");
  await rude.expectState("playing", 1);
  await rude.giveUp();
  await late.id("react").first().click();
  await expect(host.id("reaction")).toHaveAttribute("aria-label", "Applause");
  await expect(host.id("room-news")).toHaveText("Waiting for Gone…");
  await host.tap("end-inning", "confirm");
  await start([host, late]);
  await late.tap("leave", "confirm");
  await expect(host.page.locator("[data-name=Late]")).toContainText("left");
  await late.tap("join");
  await late.expectState("lost");
  await host.tap("leave", "confirm");
  await late.tap("new-party");
  await rude.tap("follow-party");
  await expect(late.id("standing")).toHaveText([/Late/, /Rude/]);
  await late.tap("start");
  await rude.expectState("playing", 0);
});

test("a projector shows a code that can be typed and a QR that can be scanned, and never plays", async ({ party, player }) => {
  const { host, invite } = await party("rookie");
  await host.page.setViewportSize({ width: 1280, height: 800 });
  expect(await host.scanQr()).toBe(invite);
  await host.tap("projector", "innings-same");
  await host.tap("rules", "more-rules", "pro");

  await player.open("#/code");
  for (const [typed, words] of [["ABC", "8 or 9 letters"], ["ABCD-EFG0", "never 0"], ["뮻ㅇ", "Switch your keyboard"]]) {
    await player.id("open-link").fill(typed);
    await player.tap("open");
    await player.expectNotice(words);
  }
  for (const code of ["222-222-222", "2222-2222"]) {
    await player.id("open-link").fill(code.replaceAll("-", " "));
    await player.tap("open", "join");
    await expect(player.id("prompt")).toContainText("No room answers");
    await player.tap("stop-waiting");
    await expect(player.id("open-link")).toHaveValue(code);
  }
  await player.id("open-link").fill((await host.id("party-code").textContent()).toLowerCase());
  await player.page.keyboard.press("Enter");
  await player.tap("join");
  await expect(host.id("standing")).toHaveCount(1);
  await player.id("name").evaluate((field) => field.removeAttribute("maxlength"));
  await player.id("name").fill(`<b>${"x".repeat(500)}`);
  await expectTable([host], ["<b>xxxxxxxxx:"]);
  await host.tap("start");
  await (await player.visit(invite)).expectState("playing", 0);
  await expect(player.id("draft").getByRole("button")).toHaveCount(4);
  await expect(host.id("key-1").or(host.id("secret"))).toHaveCount(0);
  await host.tap("end-inning", "confirm");
  await expect(player.id("ending")).toContainText("The host ended the inning");
});

test("a projector keeps the secret while the last player reloads, and equal points share the win", async ({ party }) => {
  const { host, guests: [one, two], start } = await party("3of1-9", "Ana", "Bo");
  await host.tap("projector", "innings-same");
  for (const [winner, other] of [[one, two], [two, one]]) {
    await start([one, two]);
    await winner.solve();
    await other.page.goto("about:blank");
    await expect(host.id("prompt")).toHaveText("1 still thinking…");
    await expect(host.page.locator(".secret")).toHaveCount(0);
    await other.open();
    await other.giveUp();
    await expect(host.page.locator(".secret")).toBeVisible();
  }
  await start([one, two]);
  for (const guest of [one, two]) await guest.giveUp();
  for (const player of [host, one, two]) await expect(player.page.getByRole("heading", { name: /(Ana, Bo|Bo, Ana) share the win!/ })).toBeVisible();
});

test("the host who opens the invite is still the host, and a cut link says so", async ({ party }) => {
  const { host, invite } = await party("rookie");
  await host.visit(invite);
  await expect(host.id("start")).toBeVisible();
  await host.visit(invite.slice(0, -3));
  await expect(host.id("problem")).toContainText("cut off or altered");
});

test("a class solves one puzzle under different labels, walks through it, and leaves a sheet", async ({ party }) => {
  const { host, guests: [sum, minji], start } = await party("rookie", "=1+1", "민지");
  await host.page.setViewportSize({ width: 1280, height: 720 });
  await host.tap("projector", "innings-puzzle");
  await host.id("minutes").getByRole("button", { name: "Off" }).click();
  await start([sum, minji]);
  const [[answer, ...others], [hers]] = [await sum.fitting(codes(3)), await minji.fitting(codes(3))];
  expect([others, answer === hers]).toEqual([[], false]);
  await sum.keyIn(answer);
  await sum.expectState("won");
  await minji.giveUp();
  await expect(host.id("tally")).toHaveText("1 of 2 had it right");
  await expectTable([host], ["=1+1:1"]);
  await host.id("step-on").waitFor();
  while (await host.id("step-on").count()) {
    const words = await host.id("walk").textContent();
    await host.id("step-on").click();
    await expect(host.id("walk")).not.toHaveText(words);
  }
  await expect(host.page.locator(".secret")).toBeVisible();
  expect(await host.page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);

  await host.tap("open-sheet");
  const [download] = await Promise.all([host.page.waitForEvent("download"), host.tap("save-csv")]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(/^\ufeffName,Inning 1 · One row at a time,Points\r\n'=1\+1,✓ 1 pitch · 0:\d\d,2\r\n민지,Not solved,0\r\n$/);
});

test("a save in a party is won only by a sure pitch, and drawn nicknames ask for no name", async ({ party, newPlayer }) => {
  const { host, start } = await party("rookie");
  await host.tap("innings-save", "nicknames");
  await expect(host.id("standing")).toHaveAttribute("data-name", "1 🐼");
  const pupil = await (await newPlayer()).visit(await host.value("invite"));
  await pupil.id("join").waitFor();
  await expect(pupil.id("name")).toHaveCount(0);
  await pupil.tap("join");
  await expect(host.id("standing")).toHaveCount(2);
  await start([host, pupil]);
  const numbers = await pupil.fitting(codes(3));
  await pupil.keyIn(codes(3).find((pitch) => new Set(numbers.map((number) => JSON.stringify(judge(number, pitch)))).size === numbers.length));
  await expect(pupil.id("status")).toHaveAttribute("data-left", "1");
  await pupil.solve();
  await pupil.expectState("won");
  await host.keyIn((await host.fitting(codes(3)))[0]);
  await expect(host.page.locator("[data-points='2']")).toContainText("2 🐯");
});

test("while the room's worker cannot be had, a guest is told, and is in once it has come", async ({ party, player }) => {
  const { host, invite } = await party("rookie");
  await player.page.context().route("**/room-worker_bg.wasm", (route) => route.abort());
  await (await player.visit(invite)).tap("join");
  await expect(player.id("problem")).toContainText("Trying again");
  await player.page.context().unroute("**/room-worker_bg.wasm");
  await expect(host.id("standing")).toHaveCount(2);
});
