import { expect, test } from "./support/fixtures.js";
import { codes, judge } from "./support/player.js";

test("a save is blown by one of its numbers, and closed out by a pitch that tells them apart", async ({ player, newPlayer }) => {
  await player.open("#/save/2/5");
  await expect(player.id("status")).toHaveAttribute("data-left", "2");
  const numbers = await player.fitting(codes(3));
  await expect(player.id("numbers").locator("b")).toHaveText(numbers);
  await player.enter(numbers[0]);
  await player.expectState("lost");
  await expect(player.id("split")).toContainText(["cannot tell", "A sure pitch"]);

  const friend = await (await newPlayer()).visit(await player.value("share"));
  await friend.expectState("playing");
  expect(await friend.fitting(codes(3))).toEqual(numbers);

  await player.tap("try-again");
  await expect(player.page.locator(".shield")).toBeHidden();
  await player.enter(codes(3).find((pitch) => new Set(numbers.map((number) => JSON.stringify(judge(number, pitch)))).size === numbers.length));
  await player.reload();
  await expect(player.id("status")).toHaveAttribute("data-left", "1");
  await player.enter(...(await player.fitting(codes(3))));
  await player.expectState("won");
});

test("the solver reads a riddle from its field or from a paste, and a step lights its rows and the notes", async ({ player }) => {
  await player.open("#/solve");
  await player.tap("paste");
  await player.id("riddle").pressSequentially("295 1S\n486 1B\n360 1B\n249 2S\n177 out");
  await player.tap("read");
  await expect(player.id("secret")).toHaveAttribute("data-value", "243");
  await player.page.locator(".steps button").first().tap();
  await expect(player.page.locator(".row.pointed")).toBeInViewport();
  await expect(player.id("notes").locator(".cell.out").first()).toBeInViewport();

  await player.paste("５３１０ １Ａ２Ｂ\n9876 0A0B");
  await expect(player.page).toHaveURL(/#\/solve\/4of0-9\/5310-1S2B\/9876-0S0B$/);
});

test("the solver counts forty rows under the largest rules", async ({ player }) => {
  const guesses = Array.from({ length: 40 }, (_, place) => String((place + 3) * 104_729).slice(-6));
  const rows = guesses.map((guess) => [guess, judge("112358", guess)]).map(([guess, { strikes, balls }]) => `${guess}-${strikes}S${balls}B`);
  await player.open(`#/solve/6of0-9.repeats/${rows.join("/")}`);
  await expect(player.id("secret")).toHaveAttribute("data-value", "112358");
  await player.id("reason").first().waitFor();
});
