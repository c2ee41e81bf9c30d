import { expect, test } from "./support/fixtures.js";
import { codes } from "./support/player.js";

test("the first park is played from the home screen, a stage at a time, and its prize is worn", async ({ player }) => {
  await player.open("#/menu");
  await player.tap("season");
  await expect(player.id("rank")).toHaveAttribute("data-step", "0");
  expect(await player.id("stage").evaluateAll((stages) => stages.map(({ dataset }) => dataset.kind).join())).toBe("lesson,puzzle,lesson,puzzle,puzzle,game,boss");
  await player.tap("next-stage");
  await expect(player.id("teaching")).toContainText("S counts right digits");
  for (let stage = 1; stage <= 6; stage++) {
    await player.expectState("playing");
    await player.solve(stage === 6 ? codes(3, "123456") : codes(3));
    await expect(player.id("stars")).toHaveAttribute("data-stars", "3");
    if (stage === 2) await player.reload();
    await player.tap("next-stage");
  }
  await expect(player.id("speech")).toHaveText("Hi! Have we met?");
  await player.keyIn("918");
  await player.solve();
  await expect(player.id("earned")).toHaveText("Promoted: Call-up");
  await player.tap("wear");
  await player.open("#/solo/rookie");
  await expect(player.page.locator("[data-scenery=pond]")).toBeVisible();
  await player.open("#/league");
  await expect(player.id("rank")).toHaveAttribute("data-step", "1");
  await expect(player.id("total-stars")).toHaveText("21");

  await player.open("#/season/1/7/new");
  await player.expectState("waiting");
  await player.keyIn("918");
  await expect(player.id("row")).toHaveCount(1);
  await player.solve();
  await player.id("next-stage").waitFor();
  await expect(player.page.getByText("Promoted")).toHaveCount(0);
});

test("a failed stage says what went wrong, and offers another at once", async ({ player }) => {
  await player.open("#/season/1/1");
  const rows = await player.rows();
  await player.keyIn("987");
  await expect(player.id("row").first()).toContainText("For 987 it would read");
  await player.tap("new-game");
  await player.expectState("playing");
  expect(await player.rows()).not.toEqual(rows);
});
