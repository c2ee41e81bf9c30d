import { findClipping } from "./support/clipping.js";
import { findCovering } from "./support/covering.js";
import { PHONE, Tourist, describe } from "./support/devices.js";
import { expect, test } from "./support/fixtures.js";
import { guessScoring, wrongGuesses } from "./support/player.js";

const SCREENS = [
  { locale: "ko", viewport: PHONE, fontSize: 16 },
  { locale: "ko", viewport: { width: 390, height: 844 }, fontSize: 16 },
  { locale: "ko", viewport: PHONE, fontSize: 32 },
  { locale: "en", viewport: PHONE, fontSize: 32 },
  { locale: "en", viewport: PHONE, fontSize: 24 },
  { locale: "en", viewport: { width: 360, height: 550 }, fontSize: 16 },
  { locale: "en", viewport: { width: 768, height: 1024 }, fontSize: 16 },
].map((screen) => ({ colorScheme: "light", ...screen }));

for (const rules of ["rookie", "classic", "pro", "6of0-9"]) {
  test(`under ${rules} nothing covers anything, whatever the rows, notes, hint, language and screen`, async ({ newPlayer }) => {
    const player = await (await Tourist.create(newPlayer)).open(`#/solo/${rules}`);
    const guesses = wrongGuesses(await player.peek(), 8);
    const look = (state) => player.onEachDevice(async (device) => {
      const where = `${state} at ${describe(device)}`;
      // With large text, the notes and a hint together may push the pad below the fold.
      expect.soft(await player.page.evaluate(findClipping, state.endsWith("both") && device.fontSize > 16), where).toEqual([]);
      expect.soft(await player.page.evaluate(findCovering), where).toEqual([]);
    }, SCREENS);
    for (const [from, to] of [[0, 3], [3, 8]]) {
      await player.keyIn(...guesses.slice(from, to));
      await look(`${to} rows`);
      await player.page.keyboard.press("h");
      await player.id("hint-next").waitFor();
      await look(`${to} rows and a hint`);
      await player.page.keyboard.press("m");
      await look(`${to} rows and both`);
      await player.id("hint-close").tap();
      await player.page.keyboard.press("m");
      await look(`${to} rows and notes`);
      await player.page.keyboard.press("m");
    }
  });
}

test("the hit test finds a covered key and a small text", async ({ player }) => {
  await player.open();
  await player.page.addStyleTag({ content: "#app .scoreboard { translate: 0 300px } #app .legend { font-size: 11px }" });
  expect((await player.page.evaluate(findCovering)).join()).toMatch(/key-1 is under.*11 px/);
});

test("a tap on a digit marks it in every row and in the grid, and outlasts a reload", async ({ player }) => {
  await player.open("#/solo/pro");
  await player.keyIn("0123", "0314");
  const ones = player.id("row-digit").filter({ hasText: "1" });
  const marks = () => ones.evaluateAll((all) => all.map((one) => one.dataset.mark));
  for (const mark of ["out", "maybe", "in"]) {
    await ones.first().tap();
    expect(await marks()).toEqual([mark, mark]);
    await expect(player.id("notes").locator(`.cell.${mark}`)).toHaveText("1");
  }
  await player.reload();
  expect(await marks()).toEqual(["in", "in"]);
  await player.expectDraft("");
});

test("the batter answers each pitch and the ending, after which Tab stays on the ending", async ({ player }) => {
  const secret = await (await player.open()).peek();
  for (const [strikes, balls, pose] of [[0, 0, "hitting"], [0, 2, "leaning"], [1, 1, "swinging"], [3, 0, "struck-out"]]) {
    await player.keyIn(guessScoring(secret, strikes, balls));
    await expect(player.id("batter")).toHaveAttribute("data-pose", pose);
  }
  await player.page.keyboard.press("Tab");
  await expect(player.id("ending").locator(":focus")).toHaveCount(1);
});

test("rows and their numerals grow with the phone and with the text", async ({ newPlayer }) => {
  const sizes = [];
  for (const device of [{}, { viewport: { width: 390, height: 844 } }, { fontSize: 32 }]) {
    const player = await (await newPlayer(device)).open("#/solo/pro");
    await player.keyIn("0123");
    sizes.push((await player.id("row-digit").first().boundingBox()).height);
    expect(await player.page.evaluate(async () => (await document.fonts.load("20px Numerals", "7")).length)).toBe(1);
  }
  expect(Math.min(sizes[1], sizes[2])).toBeGreaterThan(1.25 * sizes[0]);
});

test("a first win with large text has its main button on the screen", async ({ newPlayer }) => {
  const player = await (await newPlayer({ fontSize: 32 })).open("");
  await player.keyIn(await player.peek("solo/rookie"));
  await expect(player.id("next-stage")).toBeInViewport({ ratio: 1 });
});
