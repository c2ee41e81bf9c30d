
import { expect, test } from "./support/fixtures.js";
import { wrongGuesses } from "./support/player.js";

const THREADS = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Barcelona 330.0";
const recordCopies = () => (navigator.clipboard.writeText = async (text) => void (window.copied = text));

async function win(player, games) {
  await player.open("#/solo/rookie");
  for (let game = 0; game < games; game++) {
    await player.keyIn(await player.peek());
    await player.tap("new-game");
  }
}

test("a new phone scans the backup's QR code, is told whose it is, and gets the whole player", async ({ player, newPlayer }) => {
  await player.open("#/settings");
  await player.id("name").fill("민지");
  await win(player, 3);
  await player.open("#/daily");
  await player.keyIn(...wrongGuesses(await player.peek(), 2));
  await player.open("#/menu");
  await player.tap("keep-safe", "backup-qr");
  await player.page.setViewportSize({ width: 900, height: 1200 });
  const link = await player.scanQr();
  expect(link).toBe(await player.value("backup"));

  const phone = await (await newPlayer()).visit(link);
  await expect(phone.id("backup-offer")).toContainText(/민지.*2 finished games are not in the link/);
  await phone.tap("restore");
  await expect(phone.id("summary")).toContainText("Solo · Rookie");
  await phone.open("#/daily");
  await phone.expectState("playing", 2);
});

test("after the site's data is cleared, the tab offers its own copy back, on whatever page it was left", async ({ player }) => {
  await win(player, 2);
  await player.open("#/menu");
  await player.tap("today");
  await player.expectState("playing", 0);
  await player.page.goBack();
  await player.id("today").waitFor();
  await player.page.evaluate(() => location.assign(location.hash));
  const browser = await player.page.context().newCDPSession(player.page);
  await player.page.goto(`${player.site.url}relay.json`);
  await browser.send("Storage.clearDataForOrigin", { origin: new URL(player.site.url).origin, storageTypes: "all" });
  await player.page.goBack();
  await player.reload();
  await player.tap("restore");
  await expect(player.id("totals")).toHaveAttribute("data-won", "2");
  await expect(player.id("restore")).toHaveCount(0);
});

test("only one entry of the tab's history has the copy, and a copy that is deleted stays deleted", async ({ player }) => {
  await win(player, 1);
  await player.tap("menu", "more");
  await player.id("settings").waitFor();
  await player.page.evaluate(() => localStorage.clear());
  await player.reload();
  await player.tap("drop-copy", "confirm");
  for (let step = 0; step < 2; step++) {
    await player.page.goBack();
    await player.reload();
    await expect(player.id("copy-offer")).toHaveCount(0);
  }
});

test("in a frame on another site, the game says that records may not last, and offers its own address", async ({ page, site }) => {
  await page.goto(`${site.url.replace("127.0.0.1", "localhost")}relay.json`);
  await page.setContent(`<iframe src="${site.url}" width="340" height="600"></iframe>`);
  const frame = page.frameLocator("iframe");
  await expect(frame.getByText("may not last")).toBeVisible();
  await expect(frame.getByTestId("open-browser")).toHaveAttribute("target", "_blank");
});

test("an in-app browser with no way to open another copies the link, which Open a link takes", async ({ newPlayer }) => {
  const inside = await newPlayer({ userAgent: THREADS });
  await inside.page.addInitScript(recordCopies);
  await inside.open("#/daily");
  await inside.keyIn(await inside.peek());
  await inside.tap("share-ways");
  await expect(inside.id("sharing")).toContainText("screenshot");
  await inside.tap("copy-way-out");
  await expect(inside.id("prompt")).toContainText("keep it somewhere safe");

  const outside = await (await newPlayer()).open("#/open");
  await outside.id("open-link").fill(`me, 3:05 PM\n${await inside.page.evaluate(() => window.copied)}\nsent`);
  await outside.page.keyboard.press("Enter");
  await outside.tap("restore");
  await expect(outside.id("sharing")).toBeVisible();
  await outside.open("#/daily");
  await outside.expectState("won", 1);
});

test("a desktop copies although it has a share sheet, and a phone can copy too", async ({ newPlayer }) => {
  for (const [hasTouch, taps] of [[false, ["share", "share"]], [true, ["share-ways", "copy-link"]]]) {
    const player = await newPlayer({ hasTouch });
    await player.page.addInitScript(recordCopies);
    await player.page.addInitScript(() => (navigator.share = async () => {}));
    await player.open("#/daily");
    await player.keyIn(await player.peek());
    for (const id of taps) await player.id(id).click();
    await expect.poll(() => player.page.evaluate(() => window.copied)).toContain("#/g/");
  }
});

test("the screen is kept awake in a room, again after being hidden, and not after it", async ({ player, broker: _ }) => {
  await player.page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async () => {
      const place = window.locks.push("held") - 1;
      return { release: () => (window.locks[place] = "released"), get released() { return window.locks[place] === "released"; } };
    };
  });
  const locks = () => expect.poll(() => player.page.evaluate(() => window.locks));
  await player.open("#/party/rookie");
  await locks().toEqual(["held"]);
  await player.page.evaluate(() => {
    window.locks[0] = "released";
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await locks().toEqual(["released", "held"]);
  await player.tap("leave", "confirm", "menu");
  await locks().not.toContain("held");
});

test("an unbroken word of 300 KB is refused with a message that does not repeat it", async ({ player }) => {
  await player.open("#/open");
  await player.id("open-link").evaluate((field) => (field.value = "x".repeat(300_000)));
  await player.tap("open");
  await expect(player.id("notice")).toHaveText(/^.{10,200}$/);
});
