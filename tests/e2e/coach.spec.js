import { expect, test } from "./support/fixtures.js";
import { codes, guessScoring, judge, wrongGuesses } from "./support/player.js";

const CLASSIC = codes(4, "0123456789");

async function hintUntil(player, step) {
  await player.tap("hint");
  await player.stepHintTo(step);
}

test("a hint goes from rows to a fact to the numbers left to the best guess, and marks the game", async ({ player }) => {
  await player.open("#/daily/rookie/2024-02-29");
  const secret = await player.peek();
  const nothing = guessScoring(secret, 0, 0);
  expect(player.site.log.filter(({ file }) => /worker|book/.test(file))).toEqual([]);
  await player.keyIn(nothing);
  await player.tap("hint");
  await expect(player.id("hint-panel")).toContainText("Row 1 can tell you more");
  await expect(player.id("row")).toHaveClass(/pointed/);
  await player.tap("hint-next");
  await expect(player.id("hint-panel")).toContainText(`Nothing in row 1 matches, so ${nothing[0]}, ${nothing[1]} and ${nothing[2]} must be out.`);
  await expect(player.id("row").locator(".used")).toHaveCount(3);
  await expect(player.id("notes").locator(".cell.out")).toHaveText([...nothing]);
  await player.tap("hint-next");
  await expect(player.id("candidates")).toHaveText((await player.fitting(codes(3))).join(" "));
  await player.type(nothing);
  await player.tap("hint-next");
  await expect(player.id("hint-panel")).toContainText(/Best pitch: \d{3}Proven/);
  await expect(player.id("split")).toContainText([/The coach's: at most \d\d numbers/, "Yours: at most 120 numbers"]);
  await player.tap("hint-next");
  expect(await player.value("draft")).toHaveLength(3);
  await expect(player.id("status")).toContainText("With help");
});

test("the first hint in today's daily asks first, since it costs the streak", async ({ player }) => {
  await player.open("#/daily");
  await player.tap("hint", "cancel");
  await expect(player.id("status")).not.toContainText("With help");
  await player.tap("hint", "confirm");
  await expect(player.id("status")).toContainText("With help");
});

test("following the hints wins, the review finds no fault, and the win stays out of the means", async ({ player }) => {
  await player.open("#/solo/classic");
  await player.tap("hint", "hint-next");
  await expect(player.id("hint-panel")).toContainText("5040 numbers are still possible");
  await player.tap("hint-close");
  while ((await player.id("status").getAttribute("data-state")) === "playing") {
    await hintUntil(player, "best");
    await expect(player.id("hint-panel")).toHaveAttribute("data-exact", "true");
    await player.tap("hint-next", "key-submit");
  }
  await player.expectState("won");
  await player.awaitSkill();
  await player.tap("open-review");
  await expect(player.id("review")).toHaveAttribute("data-exact", "true");
  await expect(player.id("coach-row").last()).toHaveAttribute("data-strikes", "4");
  await expect(player.id("skill")).toHaveText("100Skill");
  await player.expectTotals(1, 1);
  await expect(player.id("game")).toContainText("With help");
  await expect(player.id("summary")).toContainText("1Won–Average pitches0Streak0Best streak");
});

test("a review counts the candidates, marks when the answer was certain, and can be replayed for no record", async ({ player }) => {
  await player.open("#/solo/pro");
  const secret = await player.peek();
  const counts = [4536];
  while (counts.at(-1) > 1) {
    await player.keyIn((await player.fitting(CLASSIC)).find((code) => code !== secret));
    counts.push((await player.fitting(CLASSIC.slice(504))).length);
  }
  await player.keyIn(secret);
  await player.tap("open-review");
  await expect(player.id("grade")).toContainText(counts.map((count, row) => `${count} → ${counts[row + 1] ?? 1}`));
  await expect(player.id("grade").nth(counts.length - 2).getByTestId("certain")).toBeVisible();
  await player.id("retry").nth(1).click();
  await player.expectState("playing", 1);
  await player.keyIn(secret);
  await player.expectState("won", 2);
  await expect(player.id("new-game")).toHaveAttribute("href", "#/solo/new/pro");
  await player.page.goBack();
  await expect(player.id("grade")).toHaveCount(counts.length);
  await player.expectTotals(1, 1);
});

test("under large rules, advice is labelled an estimate", async ({ player }) => {
  await player.open("#/solo/6of0-9.repeats");
  await hintUntil(player, "best");
  await expect(player.id("hint-panel")).toContainText(/Good pitch: \d{6}An estimate/);
});

test("a long proof shows an estimate at once, blocks nothing, and is cancelled by the next guess", async ({ player }) => {
  await player.page.context().route("**/*.book", (route) => route.fulfill({ body: "" }));
  await player.open("#/solo/4of0-9.6");
  await hintUntil(player, "best");
  await expect(player.id("hint-panel")).toContainText("while the proof is worked out");
  const [busy] = player.page.workers();
  await Promise.all([busy.waitForEvent("close"), player.enter(wrongGuesses(await player.peek(), 1)[0])]);
  await player.expectState("playing", 1);
});

test("the assist names the row that a draft or a note contradicts", async ({ player }) => {
  await player.open("#/settings");
  await player.page.getByRole("group", { name: "Assist" }).getByRole("button", { name: "On" }).click();
  await player.open("#/solo/rookie");
  const secret = await player.peek();
  const nothing = guessScoring(secret, 0, 0);
  await player.keyIn(nothing);
  await player.tap("key-notes", ...Array(3).fill(`key-${nothing[0]}`));
  await expect(player.id("prompt")).toHaveText(`A note contradicts row 1: ${nothing[0]} cannot be in the number.`);
  await player.paste([...nothing].reverse().join(""));
  await expect(player.id("prompt")).toHaveText("This cannot be the answer: see row 1.");
  await expect(player.id("status")).toContainText("With help");
});

test("the top rival finds a duel's secret within seven guesses", async ({ player }) => {
  await player.open("#/rival/duel/pro");
  await player.press("Ace");
  await player.enter("9075");
  await expect(player.id("prompt")).toHaveText("Your turn");
  await expect(player.id("my-secret")).toHaveText("Your secret: 9075");
  for (const guess of CLASSIC.slice(0, 7)) {
    if ((await player.id("status").getAttribute("data-state")) !== "playing") break;
    const rows = await player.id("row").count();
    await player.keyIn(guess);
    await expect(player.id("row")).toHaveCount(rows + 2);
  }
  await player.expectState("lost");
  await expect(player.id("row").last()).toHaveAttribute("data-guess", "9075");
  await player.tap("new-game", "opponent-easy");
  await expect(player.id("status")).toContainText("Easy");
  await player.expectTotals(0, 0);
});

test("while the worker fails, a hint and a puzzle wait for it, and the hint costs nothing", async ({ player }) => {
  const context = player.page.context();
  await context.route("**/solver-worker_bg.wasm", (route) => route.abort());
  await player.open("#/solo/pro");
  await player.tap("hint");
  await expect(player.id("missing")).toContainText("Trying again");
  await expect(player.id("status")).not.toContainText("With help");
  await player.open("#/puzzle/1/1");
  await expect(player.id("missing").getByTestId("reload")).toBeVisible();
  await context.unroute("**/solver-worker_bg.wasm");
  await player.expectState("playing");
});

test("a referee's false score is narrowed down, shown up by the real number, and corrected", async ({ player }) => {
  await player.open("#/referee/classic");
  const score = async (guess, { strikes, balls } = judge("9075", guess)) => player.tap(`strikes-${strikes}`, `balls-${balls}`, "key-submit");
  const playOn = async () => {
    for (;;) {
      await player.id("pitch").or(player.id("contradiction")).or(player.id("new-game")).waitFor();
      if (!(await player.id("pitch").isVisible())) return;
      await score(await player.value("pitch"));
    }
  };
  const first = await player.value("pitch");
  await score(first, { strikes: 3, balls: 1 });
  await player.expectNotice("No pitch can get that score");
  await score(first, { strikes: judge("9075", first).strikes === 3 ? 0 : 3, balls: 0 });
  await playOn();
  await expect(player.id("prompt")).toContainText(/Check rows? 1\b/);
  await player.tap("tell-real");
  await player.enter("9075");
  await expect(player.id("prompt")).toContainText("the score is wrong in row 1.");
  await player.id("row").first().tap();
  await score(first);
  await playOn();
  await expect(player.id("row").last()).toHaveAttribute("data-guess", "9075");
  await player.expectTotals(0, 0);
});

test("the rows of a paper game can be typed in and checked", async ({ player }) => {
  await player.open("#/solve/rookie");
  await player.keyIn("123", "00", "456", "10", "124", "20");
  await expect(player.id("prompt")).toHaveText("No number fits these scores. Check rows 1 and 3.");
  await player.id("row").last().tap();
  await player.tap("delete-row");
  await expect(player.id("prompt")).toHaveText("Type the pitch");
  await player.tap("undelete");
  await expect(player.id("row")).toHaveCount(3);
});

test("a paper game's real number can be told at any time, and it and a typed guess are kept", async ({ player }) => {
  await player.open("#/solve/rookie");
  await player.keyIn("123", "01", "456", "01", "789", "01");
  await expect(player.id("candidates")).toHaveAttribute("data-count", String((await player.fitting(codes(3))).length));
  await player.tap("tell-real");
  await player.keyIn("472");
  await player.id("row").first().tap();
  await player.tap("cancel");
  await player.keyIn("135");
  await player.reload();
  await expect(player.id("prompt")).toContainText("For 472, the score is wrong in row 2");
  expect(await player.value("pitch")).toBe("135");
});

test("on a desktop, the arrow keys step through a review, and in a narrow window they scroll it", async ({ newPlayer }) => {
  const player = await (await newPlayer({ viewport: { width: 1280, height: 800 } })).open("#/solo/rookie");
  await player.keyIn(...wrongGuesses(await player.peek(), 2), await player.peek());
  await player.id("open-review").click();
  await player.id("review").waitFor();
  for (const key of ["ArrowUp", "ArrowUp", "ArrowLeft", "ArrowDown"]) await player.page.keyboard.press(key);
  const [move, explanation] = [player.id("grade").nth(1), player.page.locator(".remarks:visible")];
  await expect(move.locator(".remarks")).toBeVisible();
  const { x, width } = await move.boundingBox();
  expect((await explanation.boundingBox()).x).toBeGreaterThan(x + width);
  await player.page.setViewportSize({ width: 640, height: 400 });
  await player.page.keyboard.press("ArrowDown");
  await expect.poll(() => player.page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expect(move).toHaveClass(/picked/);
});
