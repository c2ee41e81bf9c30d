import { expect, test } from "./support/fixtures.js";
import { wrongGuesses } from "./support/player.js";

const link = (player, name) => player.page.getByRole("link", { name });

test("the home screen offers today's daily, and then shows its result and streak", async ({ player }) => {
  await player.open("#/menu");
  await expect(player.id("today")).toContainText("are ready");
  await player.tap("today");
  await player.id("draft").waitFor();
  await player.keyIn(await player.peek());
  await expect(player.id("ending").locator(".main")).toHaveText("Share");
  await player.tap("menu");
  await expect(player.id("today")).toContainText(/1 day running.*Found in 1 guess/);
});

test("an unfinished game under custom rules is listed, and leads back to itself", async ({ player }) => {
  await player.open("#/solo/5of1-9.12");
  await player.keyIn(...wrongGuesses(await player.peek(), 2));
  await player.open("#/solo/classic");
  await player.tap("menu");
  await expect(player.id("unfinished")).toHaveText(/5 digits, 1-9 · 12 tries · 2 guesses so far/);
  await player.tap("unfinished");
  await player.expectState("playing", 2);
});

test("Back returns to where the home screen was left, and the home button to its top", async ({ player }) => {
  const scroll = () => player.page.evaluate(() => scrollY);
  await player.open("#/menu");
  await player.id("link-duel").evaluate((tile) => tile.scrollIntoView({ block: "center" }));
  const left = await scroll();
  expect(left).toBeGreaterThan(0);
  await player.tap("link-duel");
  await player.id("draft").waitFor();
  await player.page.goBack();
  await player.id("today").waitFor();
  await expect.poll(scroll).toBe(left);
  await player.tap("link-duel", "menu");
  await player.id("today").waitFor();
  expect(await scroll()).toBe(0);
});

test("versus asks who, and then how", async ({ player }) => {
  for (const [who, how, route] of [["Against the computer", "Duel", "rival/duel/classic"], ["Two players", /^Race/, "race/rookie"], ["Online", "Showdown", "online/race/showdown"]]) {
    await player.open("#/menu");
    await player.tap("versus");
    await link(player, who).tap();
    await link(player, how).tap();
    await expect(player.page).toHaveURL(new RegExp(`#/${route}$`));
  }
});

test("the next morning, the bare address offers today's daily and not yesterday's blank board", async ({ player }) => {
  await player.page.clock.setFixedTime(new Date("2026-12-25T21:00+09:00"));
  await player.open("#/daily");
  await player.page.clock.setFixedTime(new Date("2026-12-26T08:00+09:00"));
  await player.open();
  await expect(player.id("today")).toHaveAttribute("href", "#/daily/classic/2026-12-26");
  await link(player, "Back to the game").tap();
  await expect(link(player, "Today's daily")).toBeVisible();
});

test("Back from a record returns to its tab", async ({ player }) => {
  await player.open("#/daily");
  await player.keyIn(await player.peek());
  await player.open("#/stats");
  await player.press("Daily");
  await player.tap("game");
  await player.id("review").waitFor();
  await player.page.goBack();
  await expect(player.page.getByRole("button", { name: "Daily" })).toHaveAttribute("aria-pressed", "true");
});
