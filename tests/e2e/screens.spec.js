import AxeBuilder from "@axe-core/playwright";

import { expect, test } from "./support/fixtures.js";
import { wrongGuesses } from "./support/player.js";
import { TOURS } from "./support/tour.js";

async function expectAccessible(name, { page }) {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const { violations } = await new AxeBuilder({ page }).withTags(tags).setLegacyMode().analyze();
  expect.soft(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`), name).toEqual([]);
}

async function expectNothingClipped(name, { page }) {
  const faults = await page.evaluate(() => {
    const root = document.documentElement;
    const isCut = (element) => element.scrollWidth > element.clientWidth + 1;
    const cut = [root, ...document.querySelectorAll(".field-area, .controls, .status, .row, .key, .button, .option, .tile, .card")].filter(isCut);
    const scrolls = document.querySelector(".board") && root.scrollHeight > root.clientHeight;
    return [...cut.map((element) => element.outerHTML.slice(0, 120)), ...(scrolls ? ["the page scrolls"] : [])];
  });
  expect.soft(faults, name).toEqual([]);
}

const DEVICES = [
  { locale: "ko", colorScheme: "light", viewport: { width: 360, height: 640 }, axe: true },
  { locale: "en", colorScheme: "dark", viewport: { width: 320, height: 568 }, axe: true },
  { locale: "ko", colorScheme: "dark", viewport: { width: 640, height: 360 } },
  { locale: "en", colorScheme: "light", viewport: { width: 1280, height: 800 } },
];

for (const { axe, ...device } of DEVICES) {
  for (const [part, tour] of Object.entries(TOURS)) {
    const { locale, colorScheme, viewport } = device;
    test(`the ${part} screens fit ${viewport.width}x${viewport.height} in ${locale}, ${colorScheme}${axe ? ", and pass axe" : ""}`, async ({ newPlayer, site, broker: _ }) => {
      test.slow();
      if (part !== "friends") site.overrides.clear();
      const open = () => newPlayer({ ...device, reducedMotion: "reduce" });
      const look = async (name, player) => {
        await expectNothingClipped(name, player);
        if (axe) await expectAccessible(name, player);
      };
      await tour(await open(), look, open);
    });
  }
}

test("the status, seven rows, the draft and the pad show together at 360x640", async ({ player }) => {
  await player.open("#/solo/pro");
  await player.keyIn(...wrongGuesses(await player.peek(), 7));
  for (const part of await player.page.locator("[data-testid=row], [data-testid=status], [data-testid=draft], .key").all()) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
});

for (const viewport of [{ width: 320, height: 568 }, { width: 360, height: 550 }, { width: 568, height: 320 }]) {
  test(`at ${viewport.width}x${viewport.height}, with six digits and 29 rows, the newest row shows and keys are 44 px`, async ({ newPlayer }) => {
    const player = await (await newPlayer({ viewport, reducedMotion: "reduce" })).open("#/solo/6of0-9.30");
    await player.keyIn(...wrongGuesses(await player.peek(), 29));
    await expect(player.id("row").nth(28)).toBeInViewport({ ratio: 0.95 });
    for (const key of await player.page.locator(".key").all()) {
      await expect(key).toBeInViewport({ ratio: 0.95 });
      const { width, height } = await key.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }
  });
}
