import { expect, test } from "./support/fixtures.js";
import { guessScoring } from "./support/player.js";

test.use({ reducedMotion: "no-preference" });

/** Counts the tones and the vibrations that the page starts. */
function listen() {
  Object.assign(window, { tones: 0, buzzes: 0 });
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    window.tones++;
    start.call(this, when);
  };
  navigator.vibrate = () => Boolean(++window.buzzes);
}

const running = (player) => player.page.evaluate(() => document.getAnimations().map(({ animationName, effect }) => [animationName, effect.getComputedTiming().endTime]));

test("sound starts off, the speaker turns it on for good, and vibration has a setting", async ({ player }) => {
  await player.page.addInitScript(listen);
  const counts = () => player.page.evaluate(() => [window.tones, window.buzzes]);
  const secret = await (await player.open()).peek();
  await player.enter(guessScoring(secret, 0, 1));
  expect(await counts()).toEqual([0, 1]);
  await player.tap("sound");
  await player.open("#/settings");
  await player.page.getByRole("group", { name: "Vibration" }).getByRole("button", { name: "Off" }).click();
  await player.open();
  await player.enter(guessScoring(secret, 1, 2));
  // Two tones make the mitt, and each lamp has one.
  await expect.poll(counts).toEqual([5, 0]);
  expect(player.site.log.filter(({ file }) => /\.(mp3|ogg|wav)$/.test(file))).toEqual([]);
});

test("a pitch is over within 600 ms, holds up no typing, and is not thrown again by a reload", async ({ player }) => {
  await player.open("#/solo/6of0-9");
  const secret = await player.peek();
  await (await player.page.context().newCDPSession(player.page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
  await player.keyIn(secret.slice(1) + secret[0]);
  const animations = await running(player);
  expect(animations.map(([name]) => name).sort()).toEqual(["fly", ...Array(6).fill("light"), ...Array(3).fill("swing")]);
  expect(Math.max(...animations.map(([, end]) => Math.round(end)))).toBeLessThanOrEqual(600);
  await expect(player.id("call")).toContainText("All balls");
  await player.type("12");
  await player.expectDraft("12");
  await expect(player.id("call")).toBeEmpty();
  await player.reload();
  expect(await running(player)).toEqual([]);
});

test("nothing moves if the system or the setting says so", async ({ player, newPlayer }) => {
  await player.open("#/settings");
  await player.page.getByRole("group", { name: "Animation" }).getByRole("button", { name: "Off" }).click();
  for (const still of [player, await newPlayer({ reducedMotion: "reduce" })]) {
    await still.open("#/solo/rookie");
    await still.keyIn(guessScoring(await still.peek(), 1, 2));
    expect(await running(still)).toEqual([]);
  }
});
