import axe from "axe-core";

import { findClipping } from "./support/clipping.js";
import { findCovering } from "./support/covering.js";
import { PHONE, Tourist, describe } from "./support/devices.js";
import { expect, test } from "./support/fixtures.js";
import { guessScoring, wrongGuesses } from "./support/player.js";
import { KOREAN_NAMES, TOURS } from "./support/tour.js";

async function expectAccessible(name, { page }, runOnly) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  // Only violations are described, which saves finding a selector for all that passes.
  const violations = await page.evaluate(async (runOnly) => (await window.axe.run({ runOnly, resultTypes: ["violations"] })).violations, runOnly);
  expect.soft(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`), name).toEqual([]);
}

async function expectNothingClipped(name, { page }, mayScroll) {
  expect.soft(await page.evaluate(findClipping, mayScroll), name).toEqual([]);
  expect.soft(await page.evaluate(findCovering), name).toEqual([]);
}

/** Words that outlast a change of language would leave their translation unmeasured. */
async function expectNoKorean(name, { page }) {
  const text = await page.getByRole("main").textContent();
  expect.soft(text.replace(KOREAN_NAMES, "").match(/[가-힣]+/g), `${name}: the stop needs a \`prepare\``).toBeNull();
}

for (const [part, tour] of Object.entries(TOURS)) {
  test(`the ${part} screens fit every device, and pass axe`, async ({ newPlayer, site, broker: _ }) => {
    test.slow();
    if (!["friends", "party"].includes(part)) site.overrides.clear();
    const open = () => Tourist.create(newPlayer);
    const look = (stop, player, prepare) => player.onEachDevice(async (device) => {
      const name = `${stop} at ${describe(device)}`;
      await prepare?.();
      await expectNothingClipped(name, player, device.mayScroll);
      if (device.locale !== "ko") await expectNoKorean(name, player);
      if (device.axe) await expectAccessible(name, player, device.axe);
    });
    await tour(await open(), look, open);
  });
}

const SIZES = [[16, { width: 360, height: 550 }], [32, PHONE], [24, PHONE]];
for (const [locale, sizes] of [["ko", SIZES], ["en", SIZES], ["ja", SIZES.slice(1, 2)], ["zh-TW", SIZES.slice(0, 1)]]) {
  for (const [fontSize, viewport] of sizes) {
    test(`in ${locale} at ${fontSize} px, every shape of rules shows its newest score and the whole pad at ${viewport.width}x${viewport.height}`, async ({ newPlayer }) => {
      const player = await newPlayer({ locale, fontSize, viewport });
      for (const route of ["solo/rookie", "solo/pro", "solo/classic", "solo/5of1-9", "solo/6of0-9", "race/6of0-9", "duel/6of0-9.repeats"]) {
        await player.open(`#/${route}`);
        if (route.startsWith("duel")) await player.keyIn("999999", "888888");
        await player.keyIn(...wrongGuesses(await player.peek(), 6));
        await expectNothingClipped(route, player, false);
        // All at once, since each waits for a frame.
        const parts = [player.id("row").last(), ...(await player.page.locator(".key").all())];
        await Promise.all(parts.map((part) => expect(part, route).toBeInViewport({ ratio: 0.95 })));
        await player.giveUp();
        await expectNothingClipped(`${route}, lost`, player, fontSize > 16);
      }
    });
  }
}

test("the measures find a label that is cut off, one that breaks within a word, and a key out of reach", async ({ player }) => {
  await player.open();
  await player.page.addStyleTag({ content: "#app .submit { font-size: 90px } #app .legend { width: 2em; overflow-wrap: anywhere }" });
  const faults = (await player.page.evaluate(findClipping, false)).join();
  expect(faults).toMatch(/Throw.*outside/);
  expect(faults).toMatch(/Strike.*breaks/);
  await player.page.addStyleTag({ content: "#app [data-testid=key-1] { position: fixed; top: -100px }" });
  expect(await player.page.evaluate(findCovering)).toContain("key-1 cannot be scrolled into view");
});

test("with the system's own colours, lit lamps and pressed keys still differ from the others", async ({ newPlayer }) => {
  const player = await (await newPlayer({ forcedColors: "active" })).open();
  await player.keyIn(guessScoring(await player.peek(), 1, 0));
  await player.tap("key-notes");
  const fill = (locator) => locator.first().evaluate((element) => getComputedStyle(element).backgroundColor);
  const lamps = player.id("row").locator(".strikes i");
  expect(await fill(lamps)).not.toBe(await fill(lamps.last()));
  expect(await fill(player.id("key-notes"))).not.toBe(await fill(player.id("key-clear")));
  await expect(player.page.locator(".ballpark")).toBeHidden();
});

test("the status, seven rows, the draft and the pad show together at 360x640", async ({ player }) => {
  await player.open("#/solo/pro");
  await player.keyIn(...wrongGuesses(await player.peek(), 7));
  for (const part of await player.page.locator("[data-testid=row], [data-testid=status], [data-testid=draft], .key").all()) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
});

for (const viewport of [{ width: 320, height: 568 }, { width: 360, height: 550 }, { width: 568, height: 260 }]) {
  test(`at ${viewport.width}x${viewport.height}, with six digits and 29 rows, the newest row shows and keys are 44 px`, async ({ newPlayer }) => {
    const player = await (await newPlayer({ viewport })).open("#/solo/6of0-9.30");
    await player.keyIn(...wrongGuesses(await player.peek(), 29));
    await expect(player.id("row").nth(28)).toBeInViewport({ ratio: 0.95 });
    for (const key of await player.page.locator(".key").all()) {
      await expect(key).toBeInViewport({ ratio: 0.95 });
      const { width, height } = await key.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }
  });
}

test("a referee's keys for six digits are 44 px wide", async ({ player }) => {
  await player.open("#/referee/6of0-9");
  for (const count of [0, 6]) expect((await player.id(`strikes-${count}`).boundingBox()).width).toBeGreaterThanOrEqual(44);
});

test("a new row comes into view even after the player has scrolled up", async ({ newPlayer }) => {
  const player = await (await newPlayer({ viewport: { width: 360, height: 480 } })).open("#/solo/pro");
  const guesses = wrongGuesses(await player.peek(), 9);
  await player.keyIn(...guesses.slice(0, 8));
  await player.id("row").first().scrollIntoViewIfNeeded();
  await expect(player.id("row").last()).not.toBeInViewport();
  await player.enter(guesses[8]);
  await expect(player.id("row").nth(8)).toBeInViewport({ ratio: 0.95 });
});
