import { expect, test } from "./support/fixtures.js";
import { judge, wrongGuesses } from "./support/player.js";

test("a race against Ace has no hint, and its review gives the chance of winning", async ({ player }) => {
  await player.open("#/rival/race/showdown");
  await player.tap("opponent-ace");
  await expect(player.id("hint")).toHaveCount(0);
  await player.keyIn(await player.peek());
  await player.tap("open-review");
  await expect(player.id("chance")).toContainText("Chance to win");
});

test("the dodging batter says what he does, survives a reload, and shows a number that fits", async ({ player }) => {
  await player.open("#/dodge/rookie");
  await expect(player.page.getByText("Nobody can catch him in fewer than 6 pitches.")).toBeVisible();
  await player.keyIn("123");
  await expect(player.id("caption")).toContainText("180 numbers");
  await player.reload();
  await player.solve();
  const [rows, secret] = [await player.rows(), await player.value("secret")];
  expect(rows.length).toBeGreaterThanOrEqual(6);
  expect(rows).toEqual(rows.map(({ guess }) => ({ guess, ...judge(secret, guess) })));
  await player.open("#/dodge/5of0-9");
  await expect(player.page.getByText("he only estimates")).toBeVisible();
});

test("hard mode names the row, and the records list games and feats", async ({ player }) => {
  await player.open("#/settings");
  await player.page.getByRole("group", { name: "Hard mode" }).getByRole("button", { name: "On" }).click();
  await player.open("#/solo/rookie");
  const secret = await player.peek();
  const [nothing] = wrongGuesses(secret, 504).filter((guess) => ![...guess].some((digit) => secret.includes(digit)));
  await player.keyIn(nothing, [...nothing].reverse().join(""));
  await player.expectNotice("does not fit row 1");
  await player.paste(secret);
  await player.tap("key-submit");
  await player.expectState("won", 2);
  await player.awaitSkill();
  await player.tap("new-game");
  await player.giveUp();

  await player.open("#/stats");
  await expect(player.page.locator("[data-earned=true]")).toContainText(["First win", "Quick work", "No waste"]);
  await expect(player.id("game")).toHaveCount(2);
  await expect(player.id("game")).toContainText([/Lost.*Hard mode/, /Won · 2 pitches.*Hard mode/]);
});
