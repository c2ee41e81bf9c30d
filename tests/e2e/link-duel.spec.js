import { expect, test } from "./support/fixtures.js";

async function setSecret(player, secret, name) {
  await player.expectState("waiting");
  await player.keyIn(secret);
  if (name) await player.id("name").fill(name);
  return player.value("send-link");
}

async function sendNumber(player) {
  await player.open("#/friends");
  await player.tap("send-number");
  await player.expectState("waiting");
  await player.keyIn("472");
  await player.tap("challenge");
  await player.id("name").fill("Ana");
  await player.tap("no-circle");
  return player.value("challenge");
}

test("a number that is sent back makes a duel, which is replayed and recorded on both sides, and its score carries on", async ({ player: ana, newPlayer }) => {
  const first = await sendNumber(ana);
  await ana.visit(first);
  await expect(ana.page.getByText("This is your challenge")).toBeVisible();
  await ana.open("#/games");
  await expect(ana.id("unfinished")).toHaveCount(0);

  const ben = await (await newPlayer()).visit(first);
  await ben.keyIn("123");
  await ben.visit(first);
  await ben.expectState("playing", 1);
  await ben.keyIn("456", "472");
  await ben.tap("send-back");
  const second = await setSecret(ben, "915", "Ben");
  await expect(ben.id("own-number")).toContainText("915");

  await ana.visit(second);
  await expect(ana.id("prompt")).toHaveText("Ben: 3 pitches");
  await ana.open("#/menu");
  await expect(ana.id("unfinished")).toContainText("Your turn");
  await ana.tap("unfinished");
  await ana.expectState("playing", 0);
  await ana.keyIn("123", "915");
  await ana.expectState("won");
  await ben.visit(await ana.value("send-link"));
  await ben.expectState("lost", "2,3");
  await expect(ben.id("comparison")).toContainText(/Ana: 2 pitches.*You: 3 pitches/);
  await expect(ben.id("status")).toContainText(/Ana.*1 : 0.*Ben/);
  await ben.tap("replay");
  await expect(ben.id("row")).toHaveCount(1);
  await expect(ben.id("row")).toHaveCount(3);

  await ben.tap("open-review");
  await expect(ben.id("own-row")).toHaveCount(3);
  await ben.page.goBack();

  await ana.visit(second);
  await ana.expectState("won");
  await ben.tap("new-game");
  await ben.expectState("waiting");
  await ana.visit(await setSecret(ben, "186"));
  await expect(ana.page.getByText("So far: you 1, Ben 0")).toBeVisible();
  await ana.open("#/stats");
  await expect(ana.id("game")).toContainText(/Won.*Ben/);
});

test("two friends can take up one secret, and a reply waits for its owner", async ({ player: ana, newPlayer }) => {
  const first = await sendNumber(ana);
  const replies = [];
  for (const name of ["Ben", "Cy"]) {
    const friend = await (await newPlayer()).visit(first);
    await friend.keyIn("472");
    await friend.tap("send-back");
    replies.push(await setSecret(friend, "915", name));
    await ana.visit(replies.at(-1));
  }
  await ana.open("#/games");
  await expect(ana.id("unfinished")).toHaveCount(2);

  const laptop = await (await newPlayer()).visit(replies[0]);
  await expect(laptop.page.getByText("This link is for Ana")).toBeVisible();
  await laptop.id("own-duel").locator("summary").tap();
  await laptop.tap("claim");
  await laptop.expectState("playing");
  await laptop.keyIn("915");
  await laptop.visit(replies[0]);
  await laptop.expectState("draw");
  await laptop.visit(replies[0].slice(0, -1));
  await expect(laptop.id("problem")).toContainText("cut off");
});
