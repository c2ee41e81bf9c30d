import { expect, test } from "./support/fixtures.js";
import { wrongGuesses } from "./support/player.js";

async function expectOneScreen({ page }) {
  expect(await page.locator("main :is(a, button):not(.banners *)").count()).toBeLessThanOrEqual(12);
  expect(await page.locator(".banners > *").count()).toBeLessThanOrEqual(1);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
}

test("the home screen leads with today's daily, which gives way to the next thing once it is done", async ({ player }) => {
  await player.open("#/menu");
  await expectOneScreen(player);
  await expect(player.page.locator(".leading")).toContainText("4 digits · 9 tries");
  await player.tap("today");
  await player.id("draft").waitFor();
  await player.keyIn(await player.peek());
  await expect(player.id("ending").locator(".main")).toHaveText("Share");
  await player.tap("menu");
  await expect(player.id("today")).toContainText(/1 day running.*Strikeout in 1/);
  await expect(player.page.locator(".leading").getByTestId("next-stage")).toBeVisible();
});

test("a quick game is one tap away, and never opens on an old ending", async ({ player }) => {
  for (const [length, rules] of [[4, "classic"], [3, "rookie"], [3, "rookie"]]) {
    await player.open("#/menu");
    await player.id("quick-game").getByText(`${length} digits`).tap();
    await expect(player.page).toHaveURL(new RegExp(`#/solo/${rules}$`));
    await player.expectState("playing", 0);
    await player.keyIn(await player.peek());
  }
  await player.open("#/solo/pro");
  await player.keyIn("0123");
  await player.tap("menu");
  await player.id("keep-safe").waitFor();
  await expectOneScreen(player);
});

test("an unfinished game is one tap away, and putting it away loses nothing", async ({ player }) => {
  await player.open("#/solo/5of1-9.12");
  await player.keyIn(...wrongGuesses(await player.peek(), 2));
  await player.tap("menu");
  await expect(player.id("unfinished")).toHaveText(/5 digits, 1-9 · 12 tries · 2 pitches so far/);
  await player.tap("dismiss");
  await expect(player.id("unfinished").or(player.id("unfinished-games"))).toHaveCount(0);
  await player.open("#/solo/5of1-9.12");
  await player.expectState("playing", 2);
  await player.tap("menu", "unfinished");
  await player.expectState("playing", 2);
});

test("every rule set is within five taps of home", async ({ player }) => {
  const more = "more other-rules more-rules";
  for (const [taps, route] of [["more other-rules rookie", "solo/rookie"], ["more other-rules classic", "solo/classic"], [`${more} pro`, "solo/pro"], ["friends race rules more-rules showdown", "race/showdown"], [`${more} play-custom`, "solo/classic"]]) {
    await player.open("#/menu");
    await player.tap(...taps.split(" "));
    await expect(player.page).toHaveURL(new RegExp(`#/${route}$`));
  }
});

test("Back returns to where a page was left, and a link to its top", async ({ player }) => {
  const scroll = () => player.page.evaluate(() => scrollY);
  await player.open("#/season");
  await player.id("friendly").first().evaluate((link) => link.scrollIntoView({ block: "center" }));
  const left = await scroll();
  expect(left).toBeGreaterThan(0);
  await player.id("friendly").first().tap();
  await player.id("draft").waitFor();
  await player.page.goBack();
  await player.id("rank").waitFor();
  await expect.poll(scroll).toBe(left);
  await player.id("friendly").first().tap();
  await player.tap("menu", "season");
  await player.id("rank").waitFor();
  expect(await scroll()).toBe(0);
});

test("the next morning, the bare address offers today's daily and not yesterday's blank board", async ({ player }) => {
  await player.page.clock.setFixedTime(new Date("2026-12-25T21:00+09:00"));
  await player.open("#/daily");
  await player.page.clock.setFixedTime(new Date("2026-12-26T08:00+09:00"));
  await player.open();
  await expect(player.id("today")).toHaveAttribute("href", "#/daily/classic/2026-12-26");
});

test("the records open on what this player plays, and fit in two screens", async ({ player }) => {
  for (const route of ["daily", "daily/classic/2026-01-01", "solo/rookie"]) {
    await player.open(`#/${route}`);
    await player.keyIn(await player.peek());
  }
  await player.open("#/stats");
  await expect(player.id("summary")).toContainText("Daily · Classic");
  await expect(player.id("game")).toHaveCount(3);
  expect(await player.page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(2 * 640);
});
