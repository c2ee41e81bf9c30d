import { readFileSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

import { DIST } from "../../bench/lib/processes.js";
import { expect, test } from "./support/fixtures.js";
import { holdLaterPart, otherThan } from "./support/parts.js";
import { wrongGuesses } from "./support/player.js";

/** Gzipped bytes. It catches a mode or a heavy dependency that slips into the first part. */
const FIRST_GAME_BUDGET = 290_000;

const gzippedSize = (pattern) =>
  readdirSync(DIST, { recursive: true })
    .map((file) => path.join(DIST, file))
    .filter((file) => pattern.test(file) && statSync(file).isFile())
    .reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);

const bytesSent = ({ site }) => site.log.reduce((sum, { bytes }) => sum + bytes, 0);

test("a friend's link and the home screen take input within their budgets", async ({ player: friend, newPlayer, site, broker: _ }) => {
  await friend.open("#/party/rookie");
  const links = [[await friend.value("invite"), "join", 500_000], [`${site.url}#/menu`, "today", 400_000]];
  for (const [route, id] of [["solo/rookie", "challenge"], ["daily", "share"]]) {
    await friend.open(`#/${route}`);
    await friend.keyIn(await friend.peek());
    links.push([await friend.value(id), "key-submit", 350_000]);
  }
  for (const [link, control, budget] of links) {
    const [player, before] = [await newPlayer(), bytesSent(friend)];
    await holdLaterPart(player.page, otherThan(link.split("#/")[1]));
    await player.page.route("**/*-worker*", () => {});
    await player.page.goto(link);
    await player.page.locator("html[data-ready]").getByTestId(control).waitFor();
    expect.soft(bytesSent(player) - before, link).toBeLessThan(budget);
  }
});

test("the first guess is judged within the size budget, in one language", async ({ player }) => {
  await holdLaterPart(player.page);
  await player.page.goto(player.site.url);
  await player.page.locator("html[data-ready]").waitFor();
  await player.enter("123");
  await expect(player.id("row")).toHaveCount(1);
  expect(bytesSent(player)).toBeLessThan(FIRST_GAME_BUDGET);
  expect(player.site.log.filter(({ file }) => file.includes("_ko"))).toEqual([]);
  expect(gzippedSize(/\.book$/)).toBeLessThan(1_000_000);
  expect(gzippedSize(/(?<!\.br|\.gz)$/)).toBeLessThan(2_000_000);
});

async function holdWasm(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
  return async () => {
    release();
    await page.locator("html[data-ready]").waitFor();
  };
}

for (const locale of ["ko", "en"]) {
  test(`a first visit in ${locale} paints the board before the wasm, keeps early taps, and nothing moves`, async ({ newPlayer }) => {
    const player = await newPlayer({ locale });
    const release = await holdWasm(player.page);
    await player.page.goto(player.site.url, { waitUntil: "domcontentloaded" });
    const layout = () => player.page.locator("main :is(h1, h2, p, button, li, .status)").evaluateAll((all) => all.map((one) => [one.textContent, one.getBoundingClientRect().toJSON()]));
    const before = await layout();
    await player.tap("key-3", "key-9", "key-delete");
    await player.page.keyboard.press("8");
    await expect(player.id("prompt")).toContainText("38");
    await release();
    await player.expectDraft("38");
    await player.tap("key-delete", "key-delete");
    await expect.poll(layout).toEqual(before);
  });
}

test("a first visit to the daily can be typed on at once, and one by a link says what it is", async ({ newPlayer }) => {
  const player = await newPlayer();
  const release = await holdWasm(player.page);
  await player.page.goto(`${player.site.url}#/daily`, { waitUntil: "domcontentloaded" });
  await player.enter("0123");
  await release();
  await expect(player.id("row")).toHaveAttribute("data-guess", "0123");

  for (const [route, words] of [["g/x", "A friend sent you"], ["c/x", "A friend sent you"], ["p/x", "You are invited"]]) {
    const { page, site } = await newPlayer();
    await holdWasm(page);
    await page.goto(`${site.url}#/${route}`, { waitUntil: "domcontentloaded" });
    await expect(page.getByRole("main")).toContainText(new RegExp(`${words}.*Strike`));
  }
});

test("guesses thrown before the app runs are shown as waiting, and all are judged", async ({ player }) => {
  const release = await holdWasm(player.page);
  await player.page.goto(`${player.site.url}#/daily`, { waitUntil: "domcontentloaded" });
  await player.enter("0123", "0456");
  await player.type("78");
  await expect(player.id("prompt")).toContainText(/0123 0456 78 · The umpire is on the way/);
  await release();
  expect((await player.rows()).map(({ guess }) => guess)).toEqual(["0123", "0456"]);
  await player.expectDraft("78");
});

test("other visits get a neutral shell", async ({ player, newPlayer }) => {
  await player.open("#/solo/classic");
  for (const [visitor, route] of [[await newPlayer(player.page.context()), ""], [await newPlayer(), "#/stats"]]) {
    const release = await holdWasm(visitor.page);
    await visitor.page.goto(visitor.site.url + route, { waitUntil: "domcontentloaded" });
    await expect(visitor.page.getByRole("heading")).toHaveText("Number Baseball");
    await expect(visitor.id("key-1")).toHaveCount(0);
    await release();
  }
});

for (const file of ["*.book", "solver-worker_bg.wasm"]) {
  test(`while ${file} cannot be had, the computer waits and says so, and throws once it has come`, async ({ player }) => {
    await player.page.context().route(`**/${file}`, (route) => route.abort());
    await player.open("#/rival/race/pro");
    await player.keyIn("0123");
    await expect(player.id("missing")).toContainText("Trying again");
    await expect(player.id("row")).toHaveCount(1);
    await player.page.context().unroute(`**/${file}`);
    await expect(player.id("row")).toHaveCount(2);
    await expect(player.id("missing")).toHaveCount(0);
  });
}

test("a very long game keeps every row, and draws only the last ones in full", async ({ player }) => {
  await player.open("#/solo/pro");
  const guesses = wrongGuesses(await player.peek(), 90);
  await player.keyIn(...guesses);
  expect((await player.rows()).map(({ guess }) => guess)).toEqual(guesses);
  await expect(player.id("row").locator(".lamps")).toHaveCount(30);
  await expect(player.id("row").last()).toBeInViewport();
});

test("with no WebAssembly, or a failed download, the page says so", async ({ player, newPlayer }) => {
  await player.page.addInitScript(() => delete window.WebAssembly);
  await player.page.goto(player.site.url);
  await expect(player.page.getByRole("alert")).toContainText("no WebAssembly");
  const cutOff = await newPlayer();
  await cutOff.page.route("**/*.wasm", (route) => route.abort());
  await cutOff.page.goto(cutOff.site.url);
  await expect(cutOff.page.getByRole("alert")).toContainText("could not be downloaded");
});

test("a panic shows a message and a reload button, and the game goes on after it", async ({ page, site }) => {
  await page.goto(`${site.url}#/solo/pro`);
  await page.locator("html[data-ready]").waitFor();
  await page.keyboard.type("0123\n");
  // Yew panics if an element cannot be made.
  await page.evaluate(() => {
    const make = document.createElement.bind(document);
    document.createElement = (tag) => make(tag === "li" ? "not a tag" : tag);
    Node.prototype.cloneNode = () => make("not a tag");
  });
  await page.keyboard.type("0456\n");
  await expect(page.getByRole("alert")).toContainText("the game stopped");
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(page.getByTestId("row")).toHaveCount(2);
});

test("the policy blocks an unhashed inline script", async ({ page, site }) => {
  await page.goto(site.url);
  await page.evaluate(() => document.head.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" })));
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  expect(await page.locator("meta[http-equiv]").getAttribute("content")).not.toContain("'unsafe-eval'");
});

test("the manifest's icons and the preview image exist", async ({ player }) => {
  await player.open();
  const get = (file) => player.page.request.get(player.site.url + file);
  const { icons } = await (await get("manifest.en.webmanifest")).json();
  const preview = await player.page.locator("meta[property='og:image']").getAttribute("content");
  for (const file of [...icons.map((icon) => icon.src), preview]) expect((await get(file)).headers()["content-type"]).toBe("image/png");
});
