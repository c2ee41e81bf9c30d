import { expect, test } from "./support/fixtures.js";

test("friends who scan or type a table's code hunt one secret with no network, and go on to the same next one", async ({ newPlayer }) => {
  const [opener, scanner, typist] = [await newPlayer(), await newPlayer(), await newPlayer()];
  await opener.open("#/table/classic");
  const code = await opener.value("table-code");
  await scanner.visit(await opener.scanQr());
  await typist.open("#/code");
  await typist.id("open-link").fill(code.slice(0, 5) + (code.endsWith("2") ? "3" : "2"));
  await typist.page.context().setOffline(true);
  await typist.tap("open");
  await typist.expectNotice("No table has that code");
  await typist.id("open-link").fill(code.toLowerCase());
  await typist.tap("open");

  await opener.giveUp();
  const secret = await opener.value("secret");
  for (const friend of [scanner, typist]) {
    await friend.keyIn(secret);
    await expect(friend.id("table-result")).toHaveText(/^1 pitch 0:\d\d$/);
    await expect(friend.id("secret")).toHaveCSS("filter", /blur/);
    await friend.tap("show-digits");
    await expect(friend.id("secret")).toHaveCSS("filter", "none");
  }
  const next = [];
  for (const player of [opener, scanner, typist]) {
    await player.tap("new-game");
    await player.expectState("playing", 0);
    next.push(await player.value("table-code"));
  }
  expect(new Set([code, ...next]).size).toBe(2);
});
