import { expect, test } from "./support/fixtures.js";
import { guessScoring } from "./support/player.js";

for (const [locale, tag, title, score] of [
  ["ko-KR", "ko", "숫자야구", "스트라이크 1, 볼 1SB"],
  ["de-DE", "en", "Number Baseball", "1 strike, 1 ballSB"],
  ["ja-JP", "ja", "ヒット＆ブロー", "1H 1BHB"],
    ...["zh-TW", "zh-HK", "zh-Hant"].map((locale) => [locale, "zh-Hant", "1A2B 猜數字", "1A1BAB"]),
  ...["zh-CN", "zh-SG", "zh-Hans", "zh"].map((locale) => [locale, "zh-Hans", "1A2B 猜数字", "1A1BAB"]),
]) {
  test(`a browser in ${locale} gets its own title, wordmark, scoring and app, and no other language`, async ({ newPlayer }) => {
    const player = await newPlayer({ locale, serviceWorkers: "block" });
    const parts = [];
    player.page.on("request", (request) => parts.push(/texts_(\w+)\.wasm/.exec(request.url())?.[1]));
    await player.open();
    await player.keyIn(guessScoring(await player.peek(), 1, 1));
    await expect(player.page.locator(".row .score")).toHaveText(score);
    await expect(player.page).toHaveTitle(new RegExp(`. · ${title}$`));
    await expect(player.page.locator(".wordmark use")).toHaveAttribute("href", `#wordmark-${tag}`);
    const manifest = await player.page.evaluate(async () => (await fetch(document.querySelector("link[rel=manifest]").href)).json());
    expect([manifest.name, manifest.lang]).toEqual([title, tag]);
    expect([...new Set(parts.filter(Boolean))]).toEqual([tag.replace("-", "_").toLowerCase()]);
  });
}

test("the first of the browser's languages that the game has is chosen", async ({ player }) => {
  await player.page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["fr", "ja", "en"] }));
  await player.open();
  await expect(player.page.locator("html")).toHaveAttribute("lang", "ja");
});

test("the game of pegs gives each digit its own colour, on the pad and in the rows", async ({ player }) => {
  await player.open("#/rules/solo");
  await player.tap("more-rules", "pegs");
  await player.expectState("playing");
  const colours = (locator) => locator.evaluateAll((pegs) => pegs.map((peg) => getComputedStyle(peg).backgroundColor));
  const keys = (await colours(player.page.locator(".key.digit"))).slice(0, 6);
  expect(new Set(keys).size).toBe(6);
  await player.keyIn((await player.peek()) === "1123" ? "1132" : "1123");
  expect((await colours(player.id("row-digit"))).sort()).toEqual([keys[0], keys[0], keys[1], keys[2]].sort());
});
