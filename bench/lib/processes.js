import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { connect, createServer } from "node:net";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** `DIST` names another build to test or measure. */
export const DIST = process.env.DIST ?? path.join(ROOT, "dist");

/** @param {string[]} names */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

/** The installed Chromium, with its own calls home switched off. */
export const CHROMIUM = {
  executablePath: process.env.CHROMIUM ?? findProgram("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic", "--no-first-run"],
};

/** @returns {Promise<number>} */
export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * Starts a program, and waits until it listens on loopback.
 * @param {number} port
 * @param {string} command
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 * @returns {Promise<() => Promise<void>>} stops it
 */
export async function startListening(port, command, args, env = {}) {
  const child = spawn(command, args, { stdio: ["ignore", "ignore", "pipe"], env: { ...process.env, ...env } });
  let errors = "";
  child.stderr.on("data", (text) => (errors += text));
  const exited = once(child, "exit");
  for (let attempt = 0; attempt < 200 && child.exitCode === null; attempt++) {
    const socket = connect(port, "127.0.0.1");
    const isUp = await once(socket, "connect").then(() => true, () => false);
    socket.destroy();
    if (isUp) return async () => void (child.kill(), await exited);
    await sleep(50);
  }
  child.kill();
  throw new Error(`${command} did not start: ${errors}`);
}

/**
 * A real Mosquitto on loopback, which can be stopped and started again, empty, on the same port.
 * @param {string} [settings] more lines for its listener
 */
export async function startBroker(settings = "") {
  const port = await freePort();
  const launch = () => startListening(port, path.join(ROOT, "scripts/broker"), [String(port)], { BROKER_SETTINGS: settings });
  let stop = await launch();
  return { url: `ws://127.0.0.1:${port}`, stop: () => stop(), start: async () => void (stop = await launch()) };
}
