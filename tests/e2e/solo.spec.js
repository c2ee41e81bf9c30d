import { expect, test } from "./support/fixtures.js";
import { codes, guessScoring, judge, wrongGuesses } from "./support/player.js";

const PRESETS = [
  { id: "rookie", secrets: codes(3), tries: 10 },
  { id: "classic", secrets: codes(4, "0123456789"), tries: 9 },
  { id: "pro", secrets: codes(4, "0123456789").filter((code) => code[0] !== "0"), tries: null },
];

for (const { id, secrets, tries } of PRESETS) {
  test(`${id} is won through the pad by reasoning from the rows`, async ({ player }) => {
    await player.open(`#/solo/${id}`);
    let guesses = 0;
    while ((await player.id("status").getAttribute("data-state")) === "playing") {
      await expect(player.id("secret")).toHaveCount(0);
      await player.enter((await player.fitting(secrets))[0]);
      await expect(player.id("row")).toHaveCount(++guesses);
    }
    await player.expectState("won", guesses);
    const secret = await player.value("secret");
    for (const row of await player.rows()) expect(row).toEqual({ guess: row.guess, ...judge(secret, row.guess) });
    await player.tap("new-game");
    await player.expectState("playing", 0);
    await player.expectTotals(1, 1);
  });

  if (tries) {
    test(`${id} is decided by its last try`, async ({ player }) => {
      await player.open(`#/solo/${id}`);
      await player.enter(...wrongGuesses(await player.peek(), tries));
      await player.expectState("lost", tries);
      await player.page.keyboard.press("1");
      await player.expectNotice("The game is over");
      await player.tap("new-game");
      await player.keyIn(...wrongGuesses(await player.peek(), tries - 1), await player.peek());
      await player.expectState("won", tries);
      await player.expectTotals(2, 1);
    });
  }
}

test("pro has no limit, takes a leading zero, and ends by giving up, which asks first", async ({ player }) => {
  await player.open("#/solo/pro");
  await player.keyIn("0123", ...wrongGuesses(await player.peek(), 31));
  await player.tap("give-up", "cancel");
  await player.expectState("playing", 32);
  await player.giveUp();
  await player.expectState("lost");
  await player.expectTotals(1, 0);
});

test("each preset has its own Korean wording, until a setting replaces it", async ({ newPlayer }) => {
  const player = await newPlayer({ locale: "ko-KR" });
  for (const [id, oneAndTwo, nothing] of [
    ["classic", "1S 2B", "OUT"],
    ["pro", "1 스트라이크, 2 볼, 1 아웃", "4 아웃"],
    ["rookie", "스트라이크 1, 볼 2", "안타!"],
  ]) {
    await player.open(`#/solo/${id}`);
    const secret = await player.peek();
    await player.keyIn(guessScoring(secret, 1, 2), guessScoring(secret, 0, 0));
    await expect(player.id("row")).toContainText([oneAndTwo, nothing]);
  }
  await expect(player.id("status")).toContainText("남은 기회8");
  await player.open("#/settings");
  await player.press("2볼 1스트라이크 / 낫싱");
  await player.open("#/");
  await expect(player.id("row")).toContainText(["2볼 1스트라이크", "낫싱"]);
  await player.keyIn(await player.peek());
  await expect(player.page.getByRole("heading", { name: "플레이어 승리!" })).toBeVisible();
});

test("language and theme can be switched, and are remembered", async ({ player }) => {
  await player.open("#/settings");
  await player.press("Dark");
  await player.press("한국어");
  await player.reload();
  await expect(player.page.locator("html[lang=ko][data-theme=dark] h1")).toHaveText("설정");
});

test("custom rules are built in the picker, and switching rules keeps each game", async ({ player }) => {
  await player.open();
  await player.enter(wrongGuesses(await player.peek(), 1)[0]);
  await player.tap("rules", "more-rules");
  await expect(player.id("pro")).toContainText("never starts with 0");
  await player.press("5");
  await player.press("1-6");
  await player.page.getByRole("group", { name: "Repeats" }).getByRole("button", { name: "On" }).click();
  await player.press("One try more");
  await expect(player.page.getByText("7776 secrets")).toBeVisible();
  await player.tap("play-custom");
  await expect(player.page).toHaveURL(/#\/solo\/5of1-6\.repeats\.10$/);
  await player.enter("11226");
  await expect(player.id("row")).toHaveCount(1);
  await player.open("#/solo/rookie");
  await player.expectState("playing", 1);
});

test("the secret is in neither the page nor the console before the end", async ({ player }) => {
  const logged = [];
  player.page.on("console", (message) => logged.push(message.text()));
  await player.open("#/solo/6of0-9");
  const secret = await player.peek();
  await player.keyIn(wrongGuesses(secret, 1)[0]);
  const page = await player.page.evaluate(() => document.body.innerHTML + document.body.textContent);
  expect(page + logged.join()).not.toContain(secret);
});

test("a wrong address says what is wrong with it", async ({ player }) => {
  for (const [route, words] of [["#/nowhere", "no such page"], ["#/solo/9of1-9", "3 to 6 digits"], ["#/daily/pro", "no daily at that address"], ["#/review/gone/0", "no longer kept"],
    ["#/puzzle/6/1", "grade “6”"], ["#/puzzle/1/0", "“0” is not"], ["#/lesson/14", "lesson “14”"], ["#/save/6/1", "grade “6”"], ["#/solve/rookie/123-1S0B/1124-0S1B", "“1124-0S1B”"]]) {
    await player.open(route);
    await expect(player.id("problem")).toContainText(words);
  }
});
