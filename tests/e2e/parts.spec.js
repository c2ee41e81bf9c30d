import { expect, test } from "./support/fixtures.js";
import { LATER_PART, ROUTE_WORDS, filesOf, holdLaterPart, otherThan } from "./support/parts.js";
import { nextRelease } from "./support/releases.js";

async function openFirstPart(player, route = "") {
  await player.page.goto(player.site.url + route);
  await player.page.locator("html[data-ready]").waitFor();
}

test("while the later part is late, the daily is played to its end, and a hint and the share button follow", async ({ player }) => {
  const release = await holdLaterPart(player.page);
  await openFirstPart(player, "#/daily");
  await player.keyIn(await player.peek());
  await player.expectState("won", 1);
  await expect(player.id("awaited")).toContainText("share");

  await player.page.evaluate(() => (location.hash = "#/solo/pro"));
  await player.tap("hint");
  await expect(player.id("awaited")).toContainText("coach");
  release();
  await expect(player.id("hint-next")).toBeVisible();
  await player.page.goBack();
  await expect(player.id("share")).toBeVisible();
});

test("a circle's link opens its daily with one small part, and the friend's result follows", async ({ player, newPlayer }) => {
  const friend = await (await newPlayer()).open("#/daily");
  await friend.keyIn(await friend.peek());
  await friend.shareAs("Sam");
  const release = await holdLaterPart(player.page, otherThan("g"));
  await openFirstPart(player, new URL(await friend.value("share")).hash);
  await player.keyIn(await player.peek());
  await player.expectState("won", 1);
  release();
  await expect(player.id("standing")).toHaveCount(2);
});

test("a route of the later part fetches both parts together, and keeps what is typed meanwhile", async ({ player }) => {
  const release = await holdLaterPart(player.page);
  const asked = player.page.waitForRequest((request) => LATER_PART(new URL(request.url())));
  await player.page.route("**/app_bg.wasm", (route) => asked.then(() => route.continue()));
  await player.page.goto(`${player.site.url}#/race/pro`);
  await expect(player.id("awaited")).toBeVisible();
  await player.page.keyboard.type("0123\n04");
  release();
  await expect(player.id("row")).toHaveAttribute("data-guess", "0123");
  await player.expectDraft("04");
});

test("every route opens from a cold start with the other parts held back", async ({ newPlayer }) => {
  test.slow();
  for (const word of ROUTE_WORDS) {
    const player = await newPlayer();
    await holdLaterPart(player.page, otherThan(word));
    await player.page.goto(`${player.site.url}#/${word}`);
    // Some only lead to a route of another part.
    await player.page.waitForFunction((word) => "ready" in document.documentElement.dataset || !location.hash.startsWith(`#/${word}`), word);
    await player.page.close();
  }
});

const FAILURES = {
  "is cut off": (route) => route.abort(),
  "is answered with a page": (route) => route.fulfill({ contentType: "text/html", body: "<h1>Sign in to the Wi-Fi</h1>" }),
  // A valid module, with one more section than this release's.
  "is another release's": async (route) => route.fulfill({ contentType: "application/wasm", body: Buffer.concat([await (await route.fetch()).body(), Buffer.of(0, 2, 1, 120)]) }),
};

for (const [failure, answer] of Object.entries(FAILURES)) {
  test(`when the later part ${failure}, the player is told, plays on, and gets it on a later try`, async ({ player }) => {
    await player.page.route(LATER_PART, answer);
    await openFirstPart(player, "#/solo/pro");
    await player.keyIn("0123");
    await player.page.evaluate(() => (location.hash = "#/stats"));
    await expect(player.id("awaited")).toContainText("Trying again");
    await player.page.goBack();
    await player.expectState("playing", 1);
    await player.keyIn("0456");
    await player.page.goForward();
    await player.page.unrouteAll({ behavior: "wait" });
    await expect(player.id("totals")).toBeVisible({ timeout: 20_000 });
    await player.open("#/solo/pro");
    await player.expectState("playing", 2);
  });
}

test("when a release replaces the site between two parts, Reload goes on with the same game", async ({ player, site }, testInfo) => {
  const release = await holdLaterPart(player.page);
  await openFirstPart(player, "#/solo/pro");
  await player.keyIn("0123");
  site.folder = nextRelease(testInfo.outputPath("second"));
  release();
  await player.tap("hint");
  await Promise.all([player.page.waitForEvent("load"), player.tap("reload")]);
  await player.page.locator("html[data-complete]").waitFor();
  await player.expectState("playing", 1);
});

test("when the first texts fail, the page says so, tries again, and keeps the taps", async ({ player }) => {
  const english = filesOf(/_en$/);
  await player.page.route(english, (route) => route.abort());
  await player.page.goto(player.site.url);
  await player.type("12");
  await expect(player.id("prompt")).toContainText("Trying again");
  await player.page.unroute(english);
  await player.page.locator("html[data-complete]").waitFor();
  await player.expectDraft("12");
});

test("another language is fetched only when it is picked", async ({ player }) => {
  await player.open("#/settings");
  const hasKorean = () => player.site.log.some(({ file }) => file.includes("_ko"));
  expect(hasKorean()).toBe(false);
  await player.press("한국어");
  await expect(player.page.getByRole("heading", { level: 1 })).toHaveText("설정");
  expect(hasKorean()).toBe(true);
});

test("a reload while the picked language cannot be fetched goes on in the last one, and keeps what is typed meanwhile", async ({ player }) => {
  await player.open("#/settings");
  await player.page.route(filesOf(/_ko$/), (route) => route.abort());
  await player.press("한국어");
  await player.open("#/solo/pro");
  await player.page.reload({ waitUntil: "domcontentloaded" });
  await player.page.keyboard.type("12");
  await player.expectDraft("12");
  await expect(player.id("missing")).toBeVisible();
});
