import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { brotliDecompressSync, gunzipSync } from "node:zlib";

import { DIST } from "../../bench/lib/processes.js";
import { serveFolder } from "../../bench/lib/static-server.js";
import { expect, test } from "./support/fixtures.js";

const read = (file) => readFileSync(path.join(DIST, file));

test.describe("offline play", () => {
  test.use({ serviceWorkers: "allow" });

  const HOSTS = {
    "sends Vary: Origin": (site) => (site.headers = { vary: "Origin" }),
    "has no directory index": (site) => (site.hasIndex = false),
    "was given the preview's address by hand": (site) =>
      site.overrides.set("index.html", String(read("index.html")).replace("icons/preview.png", `${site.url}icons/preview.png`)),
  };
  for (const [quirk, apply] of Object.entries(HOSTS)) {
    test(`works on a host that ${quirk}`, async ({ player, site }) => {
      apply(site);
      await player.open("index.html#/solo/classic");
      await player.page.waitForFunction(() => navigator.serviceWorker.controller);
      site.close();
      await player.reload();
      await player.tap("hint");
      await expect(player.id("hint-next")).toBeVisible();
    });
  }
});

test("the preview's address stands once in the page, so one edit sets it", () => {
  expect(String(read("index.html")).split("icons/preview.png")).toHaveLength(2);
});

test("no file has a name that a host would drop", () => {
  expect(readdirSync(DIST, { recursive: true }).filter((file) => /(^|\/)[_.]/.test(file))).toEqual([]);
});

test("every file but the relay list and the pictures has true brotli and gzip copies", () => {
  const files = readdirSync(DIST, { recursive: true }).filter((file) => /\.\w+$/.test(file));
  const copied = files.filter((file) => !/\.(br|gz|png)$|^relay\.json$/.test(file));
  expect(files.filter((file) => /\.(br|gz)$/.test(file))).toHaveLength(2 * copied.length);
  for (const file of copied) {
    expect(brotliDecompressSync(read(`${file}.br`)).equals(read(file)), file).toBe(true);
    expect(gunzipSync(read(`${file}.gz`)).equals(read(file)), file).toBe(true);
  }
});

test("the game plays in a frame on another site's page", async ({ page, site }) => {
  const blog = await serveFolder(DIST, "/");
  blog.overrides.set("index.html", `<iframe src="${site.url}#/daily" width="340" height="600" allow="clipboard-write; web-share"></iframe>`);
  await page.goto(blog.url);
  const game = page.frameLocator("iframe");
  await game.locator("html[data-ready]").waitFor();
  for (const key of [0, 1, 2, 3, "submit"]) await game.getByTestId(`key-${key}`).tap();
  await page.reload();
  await expect(game.getByTestId("row")).toHaveAttribute("data-guess", "0123");
  blog.close();
});

test("the game plays in a sandbox that has no storage and no service worker", async ({ page, site }) => {
  await page.route(`${site.url}**`, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), "access-control-allow-origin": "*" } });
  });
  await page.goto(`${site.url}relay.json`);
  await page.setContent(`<iframe src="${site.url}" sandbox="allow-scripts" width="340" height="600"></iframe>`);
  const game = page.frameLocator("iframe");
  await game.locator("html[data-complete]").waitFor();
  for (const key of [1, 2, 3, "submit"]) await game.getByTestId(`key-${key}`).tap();
  await expect(game.getByTestId("row")).toHaveAttribute("data-guess", "123");
});

test("opened from disk, the page says that it needs a web server", async ({ page }) => {
  await page.goto(pathToFileURL(path.join(DIST, "index.html")).href);
  await expect(page.getByText(/web server/)).toBeVisible();
});
