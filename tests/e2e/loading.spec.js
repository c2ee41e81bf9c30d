import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

import { DIST, ROOT } from "../../bench/lib/processes.js";
import { expect, test } from "./support/fixtures.js";
import { wrongGuesses } from "./support/player.js";

/** Gzipped bytes: what the app weighs, with room to grow. It catches a heavy dependency that slips in. */
const FIRST_GAME_BUDGET = 680_000;

const gzippedSize = (pattern) =>
  readdirSync(DIST, { recursive: true })
    .map((file) => path.join(DIST, file))
    .filter((file) => pattern.test(file) && statSync(file).isFile())
    .reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);

test("the first guess is judged within the size budget", async ({ player }) => {
  await player.open();
  await player.enter("123");
  await expect(player.id("row")).toHaveCount(1);
  expect(player.site.log.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThan(FIRST_GAME_BUDGET);
  expect(gzippedSize(/\.book$/)).toBeLessThan(1_000_000);
  expect(gzippedSize(/./)).toBeLessThan(2_000_000);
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
    await player.tap("key-3", "key-3", "key-0", "key-9", "key-delete");
    await player.page.keyboard.press("8");
    await player.expectDraft("38");
    const before = await layout();
    await release();
    await player.expectDraft("38");
    expect(await layout()).toEqual(before);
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

test("other visits get a neutral shell", async ({ player, newPlayer }) => {
  await player.open("#/solo/classic");
  for (const [visitor, route] of [[await newPlayer(player.page.context()), ""], [await newPlayer(), "#/stats"]]) {
    const release = await holdWasm(visitor.page);
    await visitor.page.goto(visitor.site.url + route, { waitUntil: "domcontentloaded" });
    await expect(visitor.page.getByRole("heading")).toHaveText("숫자야구 · Number Baseball");
    await expect(visitor.id("key-1")).toHaveCount(0);
    await release();
  }
});

for (const file of ["*.book", "solver-worker_bg.wasm"]) {
  test(`the computer throws though the download of ${file} hangs`, async ({ player }) => {
    await player.page.context().route(`**/${file}`, () => {});
    await player.open("#/rival/race/pro");
    await player.keyIn("0123");
    await expect(player.id("row")).toHaveCount(2);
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
  const { icons } = await (await get("manifest.webmanifest")).json();
  const preview = await player.page.locator("meta[property='og:image']").getAttribute("content");
  for (const file of [...icons.map((icon) => icon.src), preview]) expect((await get(file)).headers()["content-type"]).toBe("image/png");
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  const installed = (player) => player.page.waitForFunction(() => navigator.serviceWorker.controller);

  /** The same app, released again with a changed page and a changed worker. */
  function nextRelease(folder) {
    cpSync(DIST, folder, { recursive: true });
    const modules = readdirSync(folder).find((name) => name.startsWith("modules-"));
    renameSync(path.join(folder, modules), path.join(folder, "modules"));
    writeFileSync(path.join(folder, "modules/start.js"), "\n// second", { flag: "a" });
    const page = readFileSync(path.join(folder, "index.html"), "utf8")
      .replace(/<meta http-equiv[^>]*>/, '<meta content="policy"><meta name="release" content="second">')
      .replace(/<template lang.*<\/template>/s, '<meta content="first-boards">');
    writeFileSync(path.join(folder, "index.html"), page);
    execFileSync(path.join(process.env.CARGO_TARGET_DIR ?? path.join(ROOT, "target"), "tool/baseball-site"), [folder]);
    return folder;
  }

  test("after one visit every mode but online works with the server gone, hints included", async ({ player }) => {
    await installed(await player.open());
    player.site.close();
    await player.open("#/solo/pro");
    await player.tap("hint", "hint-next");
    await expect(player.id("hint-panel")).toHaveAttribute("data-exact", "true");
    for (const [route, part] of [["daily", "draft"], ["race/showdown", "draft"], ["rival/duel/classic", "draft"], ["league", "rank"], ["referee/classic", "pitch"], ["stats", "totals"]]) {
      await player.page.goto("about:blank");
      await player.open(`?from=home#/${route}`);
      await expect(player.id(part)).toBeVisible();
    }
  });

  test("caching that the network cut short resumes, and the home screen says when it is done", async ({ player, site }) => {
    site.overrides.set("faces.svg", null);
    await player.open("#/menu");
    await expect.poll(() => site.log.some(({ file }) => file.endsWith(".book"))).toBe(true);
    await player.page.waitForFunction(async () => !(await navigator.serviceWorker.getRegistration())?.installing);
    await expect(player.id("offline")).toContainText("Not saved");
    site.overrides.clear();
    await expect(async () => {
      await player.page.evaluate(() => dispatchEvent(new Event("online")));
      await expect(player.id("offline")).toContainText("Ready", { timeout: 2000 });
    }).toPass();
  });

  test("a release arrives though the host adds a script, and the old cache goes with the last old tab", async ({ player, newPlayer, site }, testInfo) => {
    await installed(await player.open());
    const other = await (await newPlayer(player.page.context())).open("#/solo/pro");
    const cacheCount = () => player.page.evaluate(async () => (await caches.keys()).length);
    site.folder = nextRelease(testInfo.outputPath("second"));
    site.overrides.set("index.html", `${readFileSync(path.join(site.folder, "index.html"), "utf8")}<script type="text/plain">added</script>`);
    await player.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await Promise.all([player.page.waitForEvent("load"), player.tap("update")]);
    await expect(player.page.locator("meta[name=release]")).toHaveCount(1);
    expect(await cacheCount()).toBe(2);
    await other.reload();
    await expect.poll(cacheCount).toBe(1);
  });

  test("the development worker clears a release that was cached at the same address", async ({ player, site }) => {
    await installed(await player.open());
    site.overrides.set("sw.js", readFileSync(path.join(ROOT, "assets/sw.js"), "utf8"));
    site.overrides.set("index.html", "<h1>in development</h1>");
    await player.page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
    await expect(player.page.getByText("in development")).toBeVisible();
    expect(await player.page.evaluate(() => caches.keys())).toEqual([]);
  });

  test("relay.json is never stale", async ({ player }) => {
    await installed(await player.open());
    player.site.overrides.set("relay.json", "edited");
    expect(await player.page.evaluate(async () => (await fetch("relay.json")).text())).toBe("edited");
  });

  test("a new release is cached whole or not at all, and is offered without interrupting a game", async ({ player, site }, testInfo) => {
    await installed(await player.open("#/solo/classic"));
    await player.keyIn(...wrongGuesses(await player.peek(), 2));
    await player.type("12");
    const isSecond = () => player.page.locator("meta[name=release]").count();

    site.folder = nextRelease(testInfo.outputPath("second"));
    site.overrides.set("index.html", readFileSync(path.join(DIST, "index.html"), "utf8"));
    const fate = await player.page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
      return [installing.state, (await caches.keys()).length];
    });
    expect(fate).toEqual(["redundant", 1]);

    site.overrides.clear();
    await player.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect(player.id("update")).toBeVisible();
    await player.type("3");
    await player.tap("hint");
    await player.id("hint-next").waitFor();
    expect(await isSecond()).toBe(0);

    site.close();
    await Promise.all([player.page.waitForEvent("load"), player.tap("update")]);
    await player.expectState("playing", 2);
    await player.expectDraft("123");
    expect(await isSecond()).toBe(1);
    await player.tap("hint");
    await expect(player.id("hint-next")).toBeVisible();
  });
});
