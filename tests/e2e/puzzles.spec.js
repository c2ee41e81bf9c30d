import { readFileSync } from "node:fs";

import { expect, test } from "./support/fixtures.js";
import { codes, judge } from "./support/player.js";

const VECTORS = readFileSync(new URL("../vectors/puzzles.tsv", import.meta.url), "utf8").trim().split("\n").slice(1).map((line) => line.split("\t"));

/** Every reason in the page is true of the secret, and together they place each digit. */
async function expectReasons(player, secret) {
  await player.id("reason").first().waitFor();
  const reasons = await player.id("reason").evaluateAll((all) => all.map(({ dataset }) => ({ ...dataset })));
  for (const { digit, slot, holds } of reasons) expect(String(slot ? secret[slot] === digit : secret.includes(digit))).toBe(holds);
  expect(new Set(reasons.filter(({ slot, holds }) => slot && holds === "true").map(({ slot }) => slot)).size).toBe(secret.length);
}

test("the browser makes the frozen puzzles, and explains each once it is solved", async ({ player }) => {
  for (const [grade, number, secret, rows] of VECTORS.filter((_, place) => [0, 9].includes(place % 10))) {
    await player.open(`#/puzzle/${grade}/${number}`);
    await player.expectState("playing", 0);
    expect((await player.rows()).map(({ guess, strikes, balls }) => `${guess}:${strikes}S${balls}B`).join(" ")).toBe(rows);
    await expect(player.id("reason").or(player.id("secret"))).toHaveCount(0);
    await player.keyIn(secret);
    await player.expectState("won", 1);
    await expectReasons(player, secret);
  }
  await player.expectTotals(0, 0);
});

test("a wrong throw shows the row that it breaks, and the puzzle cannot be thrown at again", async ({ player }) => {
  await player.open("#/puzzle/1/1");
  await player.expectState("playing");
  const [first] = await player.rows();
  await player.enter(codes(3).find((code) => judge(code, first.guess).strikes !== first.strikes && code !== first.guess));
  await player.expectState("lost");
  await expect(player.id("row").first()).toContainText("it would read");
  await player.tap("new-game");
  await expect(player.page).toHaveURL(/puzzle\/1\/2$/);
  await player.open("#/puzzle/1/1");
  await player.expectState("lost");
  await expectReasons(player, VECTORS[0][2]);
});

test("a rush counts what is solved in three minutes, and keeps the best score", async ({ player }) => {
  await player.page.clock.install();
  await player.open("#/rush");
  await player.tap("start");
  for (const solved of [1, 2]) {
    await player.expectState("playing");
    await player.keyIn((await player.fitting(codes(3)))[0]);
    await expect(player.id("solved")).toHaveText(`${solved}Solved`);
  }
  await player.page.clock.fastForward(181_000);
  await expect(player.id("ending")).toContainText(/2 solved.*A new best/);
  await player.tap("new-game", "rules");
  await expect(player.id("rush")).toContainText("Best 2");
});

test("a sheet prints its puzzles on one page and its answers on the next", async ({ player }) => {
  await player.open("#/puzzle/sheet/5/1");
  await expect(player.id("answers")).toContainText(`#1: ${VECTORS.find(([grade]) => grade === "5")[2]}`);
  await player.page.evaluate(() => (window.print = () => (window.printed = true)));
  await player.tap("print");
  await player.page.waitForFunction("window.printed");
  expect((await player.page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
});

test("the solver opens the 682 lock, keeps its rows in the address, and names rows that contradict", async ({ player }) => {
  await player.open("#/solve/3of0-9");
  await player.keyIn("682", "10", "614", "01", "206", "02");
  await expect(player.page).toHaveURL(/682-1S0B\/614-0S1B\/206-0S2B$/);
  await player.page.goBack();
  await expect(player.id("candidates")).toHaveAttribute("data-count", "30");
  await expect(player.id("secret")).toHaveCount(0);
  await player.open("#/solve/3of0-9/682-1S0B/614-0S1B/206-0S2B/738-0S0B/780-0S1B");
  await expect(player.id("candidates")).toHaveAttribute("data-count", "1");
  expect(await player.value("secret")).toBe("042");
  await expectReasons(player, "042");
  await player.open("#/solve/rookie/123-0S0B/456-1S0B/124-2S0B");
  await expect(player.id("candidates")).toHaveAttribute("data-count", "0");
  await expect(player.id("prompt")).toContainText("Check rows 1 and 3");
});
