import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";

import mqtt from "mqtt";

import { DIST, ROOT, freePort, startBroker, startListening } from "../../bench/lib/processes.js";
import { expect } from "./support/fixtures.js";
import { Player } from "./support/player.js";
import { MISSES, both, test } from "./support/rooms.js";

const listRelays = (site, list) => site.overrides.set("relay.json", JSON.stringify(list));
const connect = (broker) => mqtt.connectAsync(broker.url, { protocolVersion: 5, reconnectPeriod: 0, connectTimeout: 3000 }, false);

function socketsOf({ page }) {
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket));
  return sockets;
}

test("the release lists one public broker, and none of its own", () => {
  expect(JSON.parse(readFileSync(`${ROOT}/assets/relay.json`, "utf8"))).toEqual({ relays: [], public: [expect.stringMatching(/^wss:/)] });
});

test("a public broker is dialled only after a tap, by the host and by a guest", async ({ site, broker, player: host, newPlayer }) => {
  listRelays(site, { relays: [], public: [broker.url] });
  const guest = await newPlayer();
  const [hosts, guests] = [host, guest].map(socketsOf);
  for (const route of ["party/rookie", "code", "menu", "online/race/pro"]) await host.open(`#/${route}`);
  await expect(host.id("status")).toContainText(/someone else's, may be down, and sees your IP address but no names or moves/);
  await expect(host.id("use-relay")).toBeHidden();
  expect(hosts).toEqual([]);
  await host.tap("use-public");
  await guest.visit(await host.value("invite"));
  await expect(guest.id("unlisted")).toContainText("someone else's");
  expect(guests).toEqual([]);
  await guest.tap("join");
  await both([host, guest], "playing", "0,0");
});

test("of three brokers, one is down from the start and another goes down in mid-game", async ({ site, broker, race }) => {
  const spare = await startBroker();
  listRelays(site, { relays: [`ws://127.0.0.1:${await freePort()}`, broker.url, spare.url] });
  const { host, guest, players } = await race("pro");
  await guest.enter(MISSES[0]);
  await both(players, "playing", "0,1");
  await broker.stop();
  await Promise.all([host.enter(MISSES[1]), guest.enter(MISSES[2])]);
  await both(players, "playing", "1,2");
  await expect(guest.page.getByRole("main")).not.toContainText(/away|Cannot reach/);
  await spare.stop();
  await expect(guest.id("prompt")).toContainText("Cannot reach");
  await expect(guest.id("status")).not.toContainText("away");
});

test("a dead address gets no invite, offers other ways to play, and is not remembered", async ({ broker: _, player }) => {
  await player.open("#/online/race/pro");
  await player.page.getByText("Advanced").click();
  await player.page.getByLabel("Server address").fill(`ws://127.0.0.1:${await freePort()}`);
  await player.tap("use-relay");
  await expect(player.id("problem")).toContainText("Cannot reach the server");
  await expect(player.id("qr").or(player.id("invite"))).toHaveCount(0);
  await expect(player.id("by-link").or(player.id("one-device"))).toHaveCount(2);
  await player.reload();
  await player.open("#/party/rookie");
  await player.id("invite").waitFor();
});

test("a list of brokers that answers 503 is not taken for an empty one", async ({ player }) => {
  await player.page.route("**/relay.json", (route) => route.fulfill({ status: 503 }));
  await player.open("#/party/rookie");
  await expect(player.id("problem")).toContainText("could not be loaded");
});

test("a broker that keeps no messages is named as refusing, and is not hammered", async ({ site, player }) => {
  const broker = await startBroker("retain_available false");
  listRelays(site, { relays: [broker.url] });
  const sockets = socketsOf(player);
  await player.open("#/online/race/pro");
  await expect(player.id("problem")).toContainText("refuses");
  await expect.poll(() => sockets.length).toBe(2);
  await broker.stop();
});

test("play resumes after a flood of rubbish", async ({ race, broker }) => {
  const { guest, players } = await race("pro");
  const client = await connect(broker);
  const topics = new Set();
  client.on("message", (topic) => topics.add(topic));
  await client.subscribeAsync("#", { nl: true });
  await expect.poll(() => topics.size).toBe(2);
  for (let round = 0; round < 200; round++) for (const topic of topics) await client.publishAsync(topic, randomBytes(32_000));
  await client.endAsync();
  await guest.enter(MISSES[0]);
  await expect(guest.id("status")).toHaveAttribute("data-tries", "0,1", { timeout: 40_000 });
  await both(players, "playing", "0,1");
});

test("the shipped broker drops a message over 32 KiB, and takes fewer than 1,000 connections", async ({ broker }) => {
  const [sender, listener] = [await connect(broker), await connect(broker)];
  const sizes = [];
  listener.on("message", (_topic, payload) => sizes.push(payload.length));
  await listener.subscribeAsync("#");
  for (const size of [1_000_000, 32_769, 32_768]) await sender.publishAsync("number-baseball/room/host", Buffer.alloc(size)).catch(() => {});
  await (await connect(broker)).publishAsync("number-baseball/room/host", "end");
  await expect.poll(() => sizes.includes(3)).toBe(true);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(32_768);

  const clients = [sender, listener];
  for (let isFull = false; !isFull && clients.length < 1200; ) {
    const batch = await Promise.allSettled(Array.from({ length: 50 }, () => connect(broker)));
    clients.push(...batch.flatMap(({ value }) => value ?? []));
    isFull = batch.some(({ status }) => status === "rejected");
  }
  expect(clients.length).toBeGreaterThan(900);
  expect(clients.length).toBeLessThan(1000);
  for (const client of clients) client.end(true);
});

test("scripts/host serves the compressed site with a certificate, and a room is played over wss://", async ({ browser }, { outputDir }) => {
  const [HTTP_PORT, HTTPS_PORT, BROKER_PORT] = (await Promise.all([freePort(), freePort(), freePort()])).map(String);
  const settings = { HTTP_PORT, HTTPS_PORT, BROKER_PORT, LISTEN: "127.0.0.1", XDG_DATA_HOME: outputDir, XDG_CONFIG_HOME: outputDir };
  const stop = await startListening(Number(HTTPS_PORT), `${ROOT}/scripts/host`, ["127.0.0.1", DIST], settings);
  const site = { url: `https://127.0.0.1:${HTTPS_PORT}/` };
  const open = async () => new Player(await browser.newPage({ ignoreHTTPSErrors: true }), site);
  const [host, guest] = [await open(), await open()];
  try {
    // Caddy listens a moment before it has its certificate.
    await expect(() => host.page.request.get(site.url)).toPass();
    const [sockets, wasm] = [socketsOf(guest), host.page.waitForResponse(/app_bg\.wasm$/)];
    await host.open("#/online/race/pro");
    expect((await wasm).headers()).toMatchObject({ "content-encoding": "br", "content-type": "application/wasm", "cache-control": expect.stringContaining("immutable") });
    await (await guest.visit(await host.value("invite"))).id("join").waitFor();
    await expect(guest.id("unlisted")).toHaveCount(0);
    await guest.tap("join");
    await guest.expectState("playing");
    await guest.enter(MISSES[0]);
    await both([host, guest], "playing", "0,1");
    expect(sockets.map((socket) => socket.url())).toEqual([`wss://127.0.0.1:${HTTPS_PORT}/mqtt`]);

    await host.page.route("**/relay.json", (route) => route.fulfill({ json: { relays: [`ws://127.0.0.1:${HTTP_PORT}`] } }));
    await host.open("#/party/pro");
    await expect(host.id("problem")).toContainText("must start with wss://");
  } finally {
    await Promise.all([host.page.close(), guest.page.close()]);
    await stop();
  }
  await expect(connect({ url: `ws://127.0.0.1:${BROKER_PORT}` })).rejects.toThrow();
});
