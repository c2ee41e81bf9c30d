import mqtt from "mqtt";

import { expect } from "./support/fixtures.js";
import { codes } from "./support/player.js";
import { MISSES, both, test } from "./support/rooms.js";

const THREE_TRIES = "4of0-9.nolead.3";

test("each seat wins a race, with a rematch between, and both keep records", async ({ race }) => {
  const { host, guest, players } = await race("rookie");
  await guest.solve(codes(3), guest.id("row"));
  await Promise.all([guest.expectState("won"), host.expectState("lost")]);
  expect(await guest.value("secret")).toBe(await host.value("secret"));
  await expect(guest.id("audit")).toHaveAttribute("data-state", "fair");
  await guest.tap("new-game");
  await expect(host.id("room-news")).toContainText("wants a rematch");
  await guest.expectState("won");
  await host.tap("new-game");
  await both(players, "playing", "0,0");
  await host.solve();
  await Promise.all([host.expectState("won"), guest.expectState("lost")]);
  for (const player of players) {
    await expect(player.id("status")).toContainText("1 : 1");
    await player.reload();
    await player.expectTotals(0, 0);
    await expect(player.id("summary")).toContainText("2Played1Won");
    await expect(player.id("game").filter({ hasText: "Lost" })).toHaveCount(1);
  }
});

test("both screens count both players, refuse bad input, and end in a draw", async ({ race }) => {
  const { host, guest, players } = await race(THREE_TRIES);
  await Promise.all([host.enter(MISSES[0]), guest.enter(MISSES[1])]);
  await both(players, "playing", "1,1");
  await host.enter(MISSES[2]);
  for (const player of players) await expect(player.id("status")).toContainText(/2\/3.*1\/3/);
  await guest.enter(MISSES[0]);
  await guest.expectNotice("already guessed");
  await host.enter(MISSES[3]);
  await both(players, "playing", "3,1");
  await host.type("1");
  await host.expectNotice("no tries left");
  await expect(guest.id("hint").or(guest.id("secret"))).toHaveCount(0);
  await guest.paste(MISSES[4]);
  await guest.tap("key-submit");
  await guest.expectState("playing", "3,2");
  await guest.enter(MISSES[5]);
  await both(players, "draw", "3,3");
  expect(await guest.rows()).toEqual(await host.rows());
});

test("the same guess from both at the same moment is counted once", async ({ race }) => {
  const { players } = await race("pro");
  await Promise.all(players.map((player) => player.type(MISSES[0])));
  await Promise.all(players.map((player) => player.page.keyboard.press("Enter")));
  await expect.poll(async () => (await Promise.all(players.map((player) => player.id("notice").textContent()))).join("")).toMatch(/^That number was already guessed.$/);
  for (const player of players) await expect(player.id("row")).toHaveCount(1);
});

test("the host's options: more tries, turns, and hidden digits", async ({ room }) => {
  const { host, knock } = await room(`race/${THREE_TRIES}`);
  await host.tap("room-options");
  await host.press("One try more");
  await expect(host.id("status")).toContainText("0/4");
  for (const name of ["Take turns", "Hide each other's digits"]) {
    await host.page.getByRole("group", { name }).getByRole("button", { name: "On" }).click();
    await expect(host.page.getByRole("group", { name }).getByRole("button", { pressed: true })).toHaveText("On");
  }
  const guest = await knock();
  await both([host, guest], "playing", "0,0");
  await guest.enter(MISSES[0]);
  await guest.expectNotice("not your turn");
  await host.enter(MISSES[0]);
  await guest.expectState("playing", "1,0");
  await expect(guest.id("notice")).toBeEmpty();
  await expect(guest.id("prompt")).toHaveText("Your turn");
  await guest.tap("key-submit");
  await both([host, guest], "playing", "1,1");
  expect((await guest.rows()).map((row) => row.guess)).toEqual([undefined, MISSES[0]]);
  expect((await host.rows()).map((row) => row.guess)).toEqual([MISSES[0], undefined]);
  await guest.giveUp();
  await guest.expectState("lost");
  await expect.poll(async () => (await guest.rows()).map((row) => row.guess)).toEqual([MISSES[0], MISSES[0]]);
});

test("a host who is away when the guest joins, and reloads of each side, lose nothing", async ({ room }) => {
  const { host, knock } = await room("race/pro");
  await host.page.goto("about:blank");
  const guest = await knock();
  await expect(guest.id("prompt")).toContainText("you are in as soon as");
  await host.open("#/online/race/pro");
  await both([host, guest], "playing", "0,0");
  await host.page.goto("about:blank");
  await expect(guest.id("status")).toContainText("away");
  await guest.enter(MISSES[0]);
  await expect(guest.id("waiting")).toContainText(MISSES[0]);
  await guest.reload();
  await expect(guest.id("waiting")).toContainText(MISSES[0]);
  await host.open();
  await both([host, guest], "playing", "0,1");
  await expect(guest.id("status")).not.toContainText("away");
});

test("the game goes on after the broker restarts empty", async ({ race, broker }) => {
  const { host, guest, players } = await race("pro");
  await broker.stop();
  await expect(guest.id("prompt")).toContainText("Cannot reach the server 127.0.0.1");
  await Promise.all([host.enter(MISSES[0]), guest.enter(MISSES[1])]);
  await broker.start();
  await both(players, "playing", "1,1");
});

test("a socket that goes silent is replaced", async ({ room, newPlayer }) => {
  const { host, invite } = await room("race/pro");
  const guest = await newPlayer();
  const sockets = [];
  await guest.page.routeWebSocket(/./, (socket) => sockets.push([socket, socket.connectToServer()]));
  await (await guest.visit(invite)).tap("join");
  await guest.expectState("playing");
  for (const end of sockets[0]) end.onMessage(() => {});
  await guest.enter(MISSES[0]);
  await both([host, guest], "playing", "0,1");
  expect(sockets).toHaveLength(2);
});

test("a third visitor is turned away until the host frees the seat, and a closed room says so", async ({ race }) => {
  const { host, guest, knock } = await race("pro");
  const third = await knock();
  await expect(third.id("problem")).toHaveText("This room is full.");
  await host.tap("leave", "free-seat", "confirm");
  await expect(guest.id("problem")).toHaveText("The host freed your seat.");
  await third.tap("join");
  await both([host, third], "playing", "0,0");
  await host.tap("leave", "confirm");
  await expect(third.id("problem")).toHaveText("This room is closed.");
  await host.page.close();
  await expect((await knock()).id("problem")).toHaveText("This room is closed.");
});

test("leaving a game under way gives it up", async ({ race }) => {
  const { host, guest, players } = await race("pro");
  await guest.enter(MISSES[0]);
  await both(players, "playing", "0,1");
  await guest.tap("leave", "confirm");
  await Promise.all([host.expectState("won"), guest.expectState("lost")]);
  await host.tap("free-seat");
  await expect(host.id("invite")).toBeVisible();
});

test("a room closed while the broker is down is not forgotten until the guest can be told", async ({ race, broker }) => {
  const { host, guest, players, invite } = await race("pro");
  await guest.enter(MISSES[0]);
  await both(players, "playing", "0,1");
  await broker.stop();
  await host.giveUp();
  await host.tap("leave", "confirm");
  await host.expectState("lost");
  await guest.page.goto("about:blank");
  await host.reload();
  await broker.start();
  await expect(host.id("invite")).not.toHaveAttribute("data-value", invite);
  await guest.visit(invite);
  await guest.expectState("won");
});

test("a guest can give up while the host is away, and the host can then invite again", async ({ race }) => {
  const { host, guest, invite } = await race("pro");
  await host.page.goto("about:blank");
  await guest.giveUp();
  await guest.expectState("lost");
  await guest.page.close();
  await host.open();
  await host.expectState("won");
  await expect(host.id("invite")).toHaveAttribute("data-value", invite);
});

test("a list of brokers that cannot be fetched is not taken for an empty one", async ({ broker: _, player }) => {
  await player.page.route("**/relay.json", (route) => route.abort(), { times: 1 });
  await player.open("#/online/race/showdown");
  await expect(player.id("problem")).toContainText("Check your connection");
  await player.press("Try again");
  await expect(player.id("invite")).toBeVisible();
});

test("an unanswered invite does not become the home page", async ({ room }) => {
  const { host, knock } = await room("race/pro");
  await host.page.close();
  const guest = await knock();
  await guest.id("stop-waiting").waitFor();
  await guest.open();
  await expect(guest.page).toHaveURL(/solo\/rookie$/);
});

test("the newest tab takes the seat, and a host who opens the invite is still the host", async ({ race, newPlayer }) => {
  const { host, guest, invite } = await race("pro");
  const second = await (await newPlayer(host.page.context())).visit(invite);
  await expect(host.id("problem")).toContainText("another tab");
  await second.expectState("playing");
  await second.enter(MISSES[0]);
  await guest.expectState("playing", "1,0");
  await host.tap("play-here");
  await expect(second.id("problem")).toContainText("another tab");
  await host.expectState("playing", "1,0");
});

test("a duel has a last guess, in which a player may guess their own secret", async ({ room }) => {
  const { host, knock } = await room("duel/classic");
  const guest = await knock();
  await host.id("draft").waitFor();
  await host.enter("1234");
  await guest.enter("5678");
  await both([host, guest], "playing", "0,0");
  await host.enter("5678");
  await both([host, guest], "playing", "1,0");
  await expect(guest.id("prompt")).toContainText("one last pitch");
  await guest.enter("5678");
  await Promise.all([host.expectState("won", "1,1"), guest.expectState("lost", "1,1")]);
  expect([await host.value("secret"), await guest.value("secret")]).toEqual(["5678", "1234"]);
  for (const player of [host, guest]) await expect(player.id("audit")).toHaveAttribute("data-state", "fair");
});

test("the QR code is the invite, and a cut-off invite says so", async ({ room, player }) => {
  const { host, invite } = await room("race/showdown");
  await host.page.setViewportSize({ width: 1280, height: 800 });
  expect(await host.scanQr()).toBe(invite);
  await player.visit(invite.slice(0, -5));
  await expect(player.id("problem")).toContainText("cut off or altered");
});

test("with no broker listed the host can enter one, and the guest is told its name before anything connects", async ({ broker, site, player, newPlayer }) => {
  site.overrides.clear();
  await player.open("#/online/race/showdown");
  await expect(player.id("one-device")).toHaveAttribute("href", "#/race/showdown");
  await player.page.getByText("Advanced").click();
  await player.page.getByLabel("Server address").fill("https://127.0.0.1");
  await player.tap("use-relay");
  await player.expectNotice("wss://");
  await player.page.getByLabel("Server address").fill(broker.url);
  await player.page.keyboard.press("Enter");
  const invite = await player.value("invite");

  const guest = await newPlayer({ userAgent: "Mozilla/5.0 (iPhone) KAKAOTALK 10.0" });
  const sockets = [];
  guest.page.on("websocket", (socket) => sockets.push(socket));
  await guest.visit(`${invite}?from=chat).`);
  await expect(guest.id("unlisted")).toContainText(new URL(broker.url).host);
  await expect(guest.id("open-browser")).toHaveAttribute("href", `kakaotalk://web/openExternal?url=${encodeURIComponent(invite)}`);
  expect(sockets).toEqual([]);
  await guest.tap("join");
  await both([player, guest], "playing", "0,0");
  await player.open("#/online/duel/classic");
  await expect(player.id("invite")).toBeVisible();
});

test("the broker sees only sealed, retained, expiring messages, and rubbish changes nothing", async ({ race, broker }) => {
  const { guest, players } = await race("pro");
  await guest.enter(MISSES[0]);
  await both(players, "playing", "0,1");
  const client = await mqtt.connectAsync(broker.url, { protocolVersion: 5 });
  const packets = [];
  client.on("message", (_topic, _payload, packet) => packets.push(packet));
  await client.subscribeAsync("#");
  await client.publishAsync("not-the-game", "kept out by the ACL");
  await expect.poll(() => packets.filter((packet) => packet.retain).length).toBe(2);
  for (const { topic, payload, properties } of packets.filter((packet) => packet.retain)) {
    expect(properties.messageExpiryInterval).toBeGreaterThan(80_000);
    expect(payload.includes(MISSES[0])).toBe(false);
    for (const rubbish of [payload, payload.subarray(1), Buffer.alloc(34_000), "x"]) await client.publishAsync(topic, rubbish);
  }
  await guest.enter(MISSES[1]);
  await both(players, "playing", "0,2");
  await client.endAsync();
  expect(packets.map((packet) => packet.topic)).not.toContain("not-the-game");
});

test("a tap that lands just after the opponent has given up offers no rematch", async ({ race }) => {
  const { host, guest } = await race("pro");
  const hitsButton = guest.page.evaluate(() => new Promise((resolve) => new MutationObserver(() => {
    const rematch = document.querySelector("[data-testid=new-game]")?.getBoundingClientRect();
    if (rematch) resolve(Boolean(document.elementFromPoint(rematch.x + 20, rematch.y + 20).closest("button, a")));
  }).observe(document.body, { childList: true, subtree: true })));
  await host.giveUp();
  expect(await hitsButton).toBe(false);
});

test("the home screen lists an online game, with whose turn it is", async ({ room }) => {
  const { host, knock } = await room("duel/classic");
  const guest = await knock();
  await host.id("draft").waitFor();
  await host.enter("1234");
  await guest.enter("5678");
  await both([host, guest], "playing", "0,0");
  await Promise.all([host.tap("menu"), guest.tap("menu")]);
  await expect(host.id("unfinished")).toContainText("Your turn");
  await expect(guest.id("unfinished")).toContainText("Opponent's turn");
  await guest.tap("unfinished");
  await guest.expectState("playing", "0,0");
});
