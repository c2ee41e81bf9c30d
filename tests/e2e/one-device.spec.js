import { expect, test } from "./support/fixtures.js";
import { wrongGuesses } from "./support/player.js";

test("a race has names, turns, a running score and a rematch that swaps the starter", async ({ player }) => {
  await player.open("#/race/showdown");
  await player.page.getByLabel("Player 2").fill("<b>민지</b>");
  await player.id("key-delete").focus();
  const secret = await player.peek();
  await player.enter(...wrongGuesses(secret, 3));
  await player.reload();
  await expect(player.id("status")).toContainText(/2\/3.*1\/3/);
  await expect(player.id("prompt")).toHaveText("<b>민지</b>'s turn");
  await expect(player.id("hint")).toHaveCount(0);
  await player.enter(secret);
  await player.expectState("lost", "2,2");
  await expect(player.page.getByRole("heading", { name: "<b>민지</b> wins!" })).toBeVisible();
  await player.tap("new-game");
  await expect(player.id("status")).toContainText("0 : 1");
  await player.tap("reset-series");
  await expect(player.id("status")).toContainText("0 : 0");
  await player.keyIn(...wrongGuesses(await player.peek(), 6));
  await expect(player.id("row").first()).toHaveAttribute("data-seat", "1");
  await player.expectState("draw", "3,3");
  await player.expectTotals(0, 0);
  await expect(player.id("summary")).toContainText("2Played0Won");
  await expect(player.id("game")).toContainText(["Draw", "Lost"]);
});

test("more tries are one tap away from showdown", async ({ player }) => {
  await player.open("#/race/showdown");
  await expect(player.page.getByText("about one game in ten")).toBeVisible();
  await player.tap("more-tries");
  await expect(player.id("status")).toContainText("0/7");
});

test("a duel gives nothing away as secrets are typed, and owes a last guess", async ({ player }) => {
  await player.open("#/duel/classic");
  await player.expectState("waiting", "0,0");
  await player.type("1233");
  await player.expectDraft("•••");
  await expect(player.id("notice")).toHaveText(/^\D+$/);
  await expect(player.id("key-3")).toHaveAttribute("aria-disabled", "false");
  await player.id("key-peek").dispatchEvent("pointerdown");
  await player.expectDraft("123");
  await player.id("key-peek").dispatchEvent("pointerup");
  await player.enter("4", "5678", "5678");
  await player.expectState("playing", "1,0");
  await expect(player.id("prompt")).toContainText("one last pitch");
  await player.enter("5678");
  await player.expectState("won", "1,1");
  expect(await player.value("secret")).toBe("5678");
});

test("each player's notes stay hidden until the phone is passed", async ({ player }) => {
  await player.open("#/duel/classic");
  await player.keyIn("1234", "5678");
  await player.tap("key-notes", "key-9", "key-notes");
  await player.enter("0123");
  await expect(player.id("key-9")).toHaveText("9");
  await player.enter("0123");
  await player.reload();
  await expect(player.page.locator(".code .out, .cell.out")).toHaveCount(0);
  await player.tap("give-up");
  await expect(player.page.getByRole("alertdialog")).toContainText("Give up the game for Player 1");
  await player.tap("cancel", "continue");
  await expect(player.id("key-9")).toHaveText("9out");
});

test("a duel can be started over once one secret is set", async ({ player }) => {
  await player.open("#/duel/rookie");
  await player.enter("123");
  await player.tap("start-over", "confirm");
  await expect(player.id("prompt")).toContainText("Player 1, choose");
});
