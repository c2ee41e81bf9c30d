import { expect, test } from "./support/fixtures.js";
import { wrongGuesses } from "./support/player.js";

async function finishSolo(player) {
  await player.open("#/solo/classic");
  const secret = await player.peek();
  await player.keyIn(...wrongGuesses(secret, 2), secret);
  return { secret, link: await player.value("challenge") };
}

test("a challenge is played on another device and sent back, side by side", async ({ player, newPlayer }) => {
  const { secret, link } = await finishSolo(player);
  expect(new URL(link).hash.length).toBeLessThan(100);
  const friend = await (await newPlayer()).open("#/solo/classic");
  await friend.keyIn(wrongGuesses(await friend.peek(), 1)[0]);
  await friend.visit(link);
  await friend.keyIn(wrongGuesses(secret, 1)[0]);
  await expect(friend.id("friend-row")).toHaveCount(0);
  await friend.open("#/solo/classic");
  await friend.expectState("playing", 1);
  await friend.visit(link);
  await friend.keyIn(secret);
  await friend.expectTotals(0, 0);
  await friend.visit(link);
  await friend.expectState("won", 2);
  await expect(friend.id("friend-row")).toHaveCount(3);
  await player.visit(await friend.value("challenge"));
  await expect(player.id("comparison")).toContainText(/You: 3 pitches.*Pitcher \d+: 2 pitches/);
  await friend.visit(player.page.url());
  await expect(friend.id("comparison")).toContainText(/You: 2 pitches.*Pitcher \d+: 3 pitches/);
  const onlooker = await (await newPlayer()).visit(player.page.url());
  await expect(onlooker.id("comparison")).toHaveCount(0);
  await onlooker.tap("show-result");
  await expect(onlooker.id("comparison")).toContainText(/^Pitcher \d+: 3 pitches.*Pitcher \d+: 2 pitches/);
  await onlooker.reload();
  await onlooker.tap("play-first");
  await onlooker.expectState("playing", 0);
});

test("a secret of one's own choosing makes a challenge", async ({ player, newPlayer }) => {
  await player.open("#/compose/pro");
  await player.type("0");
  await player.expectNotice("cannot start with 0");
  await player.enter("9075");
  await player.tap("challenge");
  await player.id("name").fill("Sam");
  const link = await player.value("challenge");
  const friend = await (await newPlayer()).visit(link);
  await expect(friend.id("prompt")).toHaveText("Sam sent you this secret.");
  await friend.keyIn("9075");
  await friend.expectState("won", 1);

  await player.page.goBack();
  await player.tap("new-game", "confirm");
  await player.visit(link);
  await expect(player.page.getByText("This is your challenge")).toBeVisible();
  await player.visit(await friend.value("challenge"));
  await expect(player.id("comparison")).toContainText("1 pitch");
  await expect(player.id("play-first")).toHaveCount(0);

  await friend.open("#/stats");
  await friend.tap("game");
  await expect(friend.id("challenge")).toHaveText("Send my result");
});

test("a link survives messengers, and a damaged one says so", async ({ player, newPlayer }) => {
  const { link } = await finishSolo(player);
  const [address, fragment] = link.split("#");
  const friend = await newPlayer();
  for (const mangled of [`${link}).`, `${link}?utm_source=chat&x=1`, `${address}?fbclid=abc#${fragment}`, `${address}#${encodeURIComponent(fragment)}`, `${link}에서`]) {
    await friend.page.goto("about:blank");
    await friend.visit(mangled);
    await expect(friend.id("prompt")).toHaveText(/Pitcher \d+: 3 pitches/);
  }
  for (const [damaged, words] of [[link.slice(0, -2), "cut off"], [link + "a".repeat(20_000), "too long"]]) {
    await friend.visit(damaged);
    await expect(friend.id("problem")).toContainText(words);
  }
});

const BROWSERS = {
  sheet: () => (navigator.share = async ({ text }) => void (window.sent = text)),
  clipboard: () => (navigator.clipboard.writeText = async (text) => void (window.sent = text)),
  "clipboard, when the sheet refuses": () => {
    navigator.share = () => Promise.reject(new DOMException("", "NotAllowedError"));
    navigator.clipboard.writeText = async (text) => void (window.sent = text);
  },
};

for (const [way, equip] of Object.entries(BROWSERS)) {
  test(`a result with no spoiler is shared through the ${way}`, async ({ player }) => {
    await player.page.addInitScript(equip);
    await finishSolo(player);
    await player.tap("challenge");
    await expect(player.id("name")).toHaveValue(/Pitcher \d+/);
    const link = await player.value("challenge");
    await player.tap("challenge");
    await expect.poll(() => player.page.evaluate(() => window.sent)).toContain(link);
    const text = await player.page.evaluate(() => window.sent);
    expect(text.replace(link, "")).toMatch(/^⚾ Number Baseball Classic 3\/9\n((OUT|\dS \dB 🎯*🔀*)\n){3}S 🎯 right place · B 🔀 wrong place\n$/u);
    await expect(player.id("prompt")).toHaveText(way === "sheet" ? "" : /Copied/);
  });
}

for (const [state, equip] of Object.entries({
  missing: () => Object.defineProperty(navigator, "clipboard", { value: undefined }),
  failing: () => (navigator.clipboard.writeText = () => Promise.reject(new Error("denied"))),
})) {
  test(`with no sheet and a ${state} clipboard, the text is offered selected`, async ({ player }) => {
    await player.page.addInitScript(equip);
    await player.open("#/daily/rookie/2024-02-29");
    await player.giveUp();
    await player.tap("share", "share");
    await expect(player.id("share-text")).toHaveValue(/X\/10\n.*\n.*#\/g\/\w+$/);
    expect(await player.id("share-text").evaluate((area) => area.selectionEnd - area.selectionStart === area.value.length)).toBe(true);
  });
}
