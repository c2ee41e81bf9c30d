import { readFileSync } from "node:fs";
import path from "node:path";

import { DIST, ROOT } from "../../bench/lib/processes.js";
import { expect, test } from "./support/fixtures.js";
import { wrongGuesses } from "./support/player.js";
import { nextRelease } from "./support/releases.js";

test.use({ serviceWorkers: "allow" });

const installed = (player) => player.page.waitForFunction(() => navigator.serviceWorker.controller);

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

test("caching that the network cut short resumes, and the settings say when it is done", async ({ player, site }) => {
  site.overrides.set("faces.svg", null);
  await player.open("#/settings");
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
