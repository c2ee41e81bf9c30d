import { expect, test } from "./support/fixtures.js";
import { codes } from "./support/player.js";

test.use({ reducedMotion: "no-preference" });

test("the first park is played from the home screen, its opponent's card is won, and the road leads on", async ({ player }) => {
  await player.open("#/menu");
  await player.tap("season");
  await expect(player.id("rank")).toHaveAttribute("data-step", "0");
  expect(await player.id("stage").evaluateAll((stages) => stages.map(({ dataset }) => dataset.kind).join())).toBe("game,lesson,lesson,game,lesson,game,boss");
  await player.tap("next-stage");
  for (let stage = 1; stage <= 6; stage++) {
    await player.expectState("playing");
    await player.solve([1, 4].includes(stage) ? codes(3, "123456") : codes(3));
    await expect(player.id("stars")).toHaveAttribute("data-stars", "3");
    if (stage === 2) await player.reload();
    await player.tap("next-stage");
  }
  await expect(player.id("rule")).toContainText("last three rows");
  await player.keyIn(await player.peek("league/goldfish"));
  await expect(player.id("moment")).toContainText(/You beat Goldie!.*Promoted to Major league!/);
  await player.tap("skip");
  await player.reload();
  await expect(player.id("moment")).toContainText("On to Shell Beach!");
  await player.tap("skip", "wear");
  await player.open("#/solo/rookie");
  await expect(player.page.locator("[data-scenery=pond]")).toBeVisible();
  await player.open("#/league");
  await expect(player.id("rank")).toHaveAttribute("data-step", "1");
  await expect(player.id("total-stars")).toHaveText("21");

  await player.open("#/season/1");
  await player.tap("own-rule");
  await player.expectState("playing", 0);
  await player.keyIn(await player.peek("league/goldfish"));
  await player.id("next-stage").waitFor();
  await expect(player.id("moment")).toHaveCount(0);
});

test("a lesson's batter points at digits, and a wrong throw gets another go", async ({ player }) => {
  await player.open("#/lesson/1");
  await player.tap("follow");
  await expect(player.id("row").nth(1)).toHaveClass(/pointed/);
  for (const digit of "437") await player.id("row").nth(1).getByRole("button", { name: digit }).tap();
  await expect(player.id("teaching")).toContainText("1 goes in slot 1");
  await player.enter("987");
  await expect(player.id("row").first()).toContainText("For 987 it would read");
  await player.enter("185");
  await player.expectState("won");
});
