// What a screen reader is given: the accessibility tree, and the live regions.
import { expect, test } from "./support/fixtures.js";

/** Notes all that enters a live region from now on, and returns the function that reads it back. */
async function listen({ page }) {
  await page.evaluate(() => {
    const heard = (window.heard = []);
    new MutationObserver((changes) => {
      for (const { target } of changes) {
        const region = (target.closest ? target : target.parentElement)?.closest("[aria-live], [role=status], [role=alert]");
        if (region) heard.push(region.textContent);
      }
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  return () => page.evaluate(() => window.heard.join("\n"));
}

/** Presses controls by their names in the tree alone. */
async function press({ page }, ...names) {
  for (const name of names) await page.getByRole("group", { name: "Number pad" }).getByRole("button", { name: new RegExp(`^${name}`) }).dispatchEvent("click");
}

test("a lesson is played from the tree: its rows read as it names them, its digits can be reached, and its stars are said", async ({ player }) => {
  await player.open("#/season/1/1");
  await player.keyIn(await player.peek());
  await player.tap("next-stage");
  await player.id("follow").waitFor();
  const heard = await listen(player);
  const row = player.page.getByRole("listitem").filter({ hasText: "Row 2, 4 3 7: OUT" });
  await row.getByRole("button", { name: "4" }).dispatchEvent("click");
  await expect(row.getByRole("button", { name: "4, out" })).toHaveCount(1);

  const tree = await player.page.getByRole("main").ariaSnapshot();
  const between = tree.slice(tree.indexOf("Row 3,"), tree.indexOf("Your number"));
  expect(between).toContain("Notes: 4 out");
  expect(between.match(/button/g)).toHaveLength(4);

  await press(player, "1", "8");
  expect(await heard()).toMatch(/1 8$/);
  await press(player, "5", "Throw");
  await expect.poll(heard).toMatch(/Row 4, 1 8 5: 3 S 0 B.*3 stars/);
});

test("a duel says each row and the batter's words, and never the player's secret", async ({ player }) => {
  await player.open("#/rival/duel/pro");
  const heard = await listen(player);
  await press(player, "5", "5", "8", "2", "7", "OK", "0", "1", "3", "4", "Throw");
  await expect(player.id("row")).toHaveCount(2);
  await expect(player.id("my-secret")).toContainText("5827");
  expect(await heard()).toMatch(/3 of 4 digits[^]*You, Row 1, 0 1 3 4[^]*“.+”/);
  expect(await heard()).not.toMatch(/5 ?8 ?2 ?7|5 repeats/);
});

test("the map says which stages are locked, and every screen has a title of its own", async ({ player }) => {
  await player.open("#/season");
  const tree = await player.page.getByRole("main").ariaSnapshot();
  expect(tree).toMatch(/img "0 stars"[^]*link "Game[^]*Lesson[^]*Not reached yet/);
  const titles = new Set();
  const routes = ["menu", "solo/rookie", "daily", "season", "season/1/1", "lesson/2", "stats", "settings", "friends", "puzzle", "calendar"];
  for (const route of routes) titles.add(await (await player.open(`#/${route}`)).page.title());
  expect(titles.size).toBe(routes.length);
});
