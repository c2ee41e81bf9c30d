import { expect } from "./support/fixtures.js";
import { MISSES, both, test } from "./support/rooms.js";

test("a game stays live on other pages, calls its player back, and is recorded there", async ({ room }) => {
  const { host, knock } = await room("duel/pro");
  const guest = await knock();
  await host.id("draft").waitFor();
  await host.enter("1234");
  await guest.enter("5678");
  await both([host, guest], "playing", "0,0");
  await expect(guest.id("versus-intro")).toContainText("VS");
  await guest.open("#/solo/rookie");
  await expect(guest.page).toHaveTitle("Rookie · 3 digits · Number Baseball");
  await host.enter(MISSES[0]);
  await host.expectState("playing", "1,0");
  await expect(guest.page).toHaveTitle(/Your turn/);
  await expect(guest.id("summons")).toBeVisible();
  await guest.open("#/online/duel/pro");
  await guest.expectState("playing", "1,0");
  await guest.open("#/stats");
  await host.giveUp();
  await expect(guest.id("summary")).toContainText("1Played1Won");
});

test("a guest who was gone when the host gave up and freed the seat still gets the win", async ({ race }) => {
  const { host, guest, invite, players } = await race("pro");
  await guest.enter(MISSES[0]);
  await both(players, "playing", "0,1");
  await guest.page.goto("about:blank");
  await host.giveUp();
  await host.tap("free-seat", "confirm");
  await host.id("qr").waitFor();
  await (await guest.visit(invite)).expectState("won");
  await expect(guest.id("room-news")).toContainText("freed your seat");
});

test("an absent friend's seat goes to another only if the host frees it", async ({ race }) => {
  const { host, guest, knock } = await race("pro");
  await guest.giveUp();
  await host.expectState("won");
  await guest.page.close();
  await expect(host.id("status")).toContainText("away");
  const second = await knock();
  await expect(second.id("problem")).toHaveText("This room is full.");
  await host.tap("free-seat", "confirm");
  await second.tap("join");
  await both([host, second], "playing", "0,0");
  await second.enter(MISSES[0]);
  await expect((await knock()).id("problem")).toHaveText("This room is full.");
  await expect(host.id("caption")).toContainText("opened your link too");
});

test("of two who knocked while the host was away, the one who stayed is seated", async ({ room }) => {
  const { host, knock } = await room("race/pro");
  await host.page.goto("about:blank");
  const gone = await knock();
  await expect(gone.id("prompt")).toContainText("you are in as soon as");
  await gone.page.close();
  const present = await knock();
  await host.open("#/online/race/pro");
  await both([host, present], "playing", "0,0");
});

for (const leaver of ["host", "guest"]) {
  test(`a duel that the ${leaver} leaves shows both secrets, and the check`, async ({ room }) => {
    const { host, knock } = await room("duel/pro");
    const players = { host, guest: await knock() };
    await host.id("draft").waitFor();
    await host.enter("1234");
    await players.guest.enter("5678");
    await both(Object.values(players), "playing", "0,0");
    await host.enter(MISSES[0]);
    await both(Object.values(players), "playing", "1,0");
    await players[leaver].tap("leave", "confirm");
    for (const player of Object.values(players)) await expect(player.id("audit")).toHaveAttribute("data-state", "fair");
    expect([await host.value("secret"), await players.guest.value("secret")]).toEqual(["5678", "1234"]);
  });
}

test("a guest who leaves before a rematch's first guess is said to have left", async ({ race }) => {
  const { host, guest, players } = await race("pro");
  await guest.giveUp();
  for (const player of players) await player.tap("new-game");
  await both(players, "playing", "0,0");
  await guest.tap("leave", "confirm");
  await expect(host.id("status")).toContainText(/Your friend has left.*1 : 0/);
});

test("leaving after the host has vanished is no loss, even with a guess on its way", async ({ race }) => {
  const { host, guest } = await race("pro");
  await guest.enter(MISSES[1]);
  await both([host, guest], "playing", "0,1");
  await guest.tap("leave");
  await expect(guest.page.getByRole("alertdialog")).toContainText("count as a loss");
  await guest.tap("cancel");
  await host.page.close();
  await guest.keyIn(MISSES[0]);
  await guest.id("waiting").waitFor();
  await guest.tap("leave", "confirm");
  await expect(guest.id("problem")).toContainText("You left");
  await guest.open("#/stats");
  await expect(guest.id("game")).toHaveCount(0);
});

test("an invitation names the host, Enter joins, and the link follows a change of rules", async ({ room, player }) => {
  const { host } = await room("race/pro");
  const nameless = await host.value("invite");
  await host.id("name").fill("Mina");
  await expect(host.id("invite")).not.toHaveAttribute("data-value", nameless);
  await player.visit(await host.value("invite"));
  await expect(player.id("status")).toContainText("Mina invites you: Number Baseball");
  await host.tap("rules", "rookie");
  await expect(host.id("status")).toContainText("0/10");
  await player.id("name").fill("Sam");
  await player.page.keyboard.press("Enter");
  await expect(player.id("status")).toContainText(/Mina0\/10.*Sam0\/10/);
});

test("a room whose save is damaged says so", async ({ room }) => {
  const { host } = await room("race/pro");
  await host.open("#/help");
  await host.reload();
  await host.page.evaluate((key) => localStorage.setItem(key, localStorage.getItem(key).replace(/"saved":"\w+"/, '"saved":"01ff"')), "number-baseball:room:online/race/pro");
  await host.reload();
  await host.open("#/online/race/pro");
  await expect(host.id("problem")).toContainText("damaged");
  await host.press("Start over");
  await host.id("invite").waitFor();
});

test("a room for two is joined by its code, a reaction crosses it, and a guest who left joins again", async ({ room, player }) => {
  const { host } = await room("race/pro");
  await player.open("#/code");
  await player.id("open-link").fill(`come: ${(await host.id("room-code").textContent()).toLowerCase()}!`);
  await player.tap("open", "join");
  await both([host, player], "playing", "0,0");
  await player.tap("react");
  await expect(host.id("speech")).toHaveText("😱");
  await player.giveUp();
  await host.expectState("won");
  await player.tap("leave", "confirm");
  await host.tap("free-seat");
  await player.tap("join");
  await both([host, player], "playing", "0,0");
});
