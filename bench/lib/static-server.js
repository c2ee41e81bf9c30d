import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** Served in place of the shipped list, so that no test or benchmark can reach a public broker. Nothing listens there. */
const STAND_IN_RELAYS = JSON.stringify({ relays: [], public: ["ws://127.0.0.1:2"] });

/**
 * By path and time of change. All sites share it, since each test starts a site of its own.
 * @type {Map<string, Buffer>}
 */
const gzipped = new Map();

/**
 * @typedef {object} Site
 * @property {string} url
 * @property {string} folder may be changed, to publish another build at the same address
 * @property {Map<string, string | null>} overrides text to serve in place of a file, or null for a 404
 * @property {Record<string, string>} headers more headers for every file
 * @property {boolean} hasIndex whether the folder's own address serves `index.html`
 * @property {{ file: string, bytes: number }[]} log what was sent, gzipped
 * @property {() => void} close
 */

/**
 * Serves a folder on loopback as a plain static host would: gzipped, with no rewrite rules.
 * @param {string} folder
 * @param {string} base the sub-path, with a slash at each end
 * @returns {Promise<Site>}
 */
export async function serveFolder(folder, base) {
  /** @param {string} file */
  const load = async (file) => {
    const [override, location] = [site.overrides.get(file), path.join(site.folder, file)];
    if (override === null) throw new Error("withheld");
    if (override !== undefined) return gzipSync(override);
    if (file === "relay.json") return gzipSync(STAND_IN_RELAYS);
    const key = `${location} ${(await stat(location)).ctimeMs}`;
    const body = gzipped.get(key) ?? gzipSync(await readFile(location), { level: 9 });
    gzipped.set(key, body);
    return body;
  };
  /** @type {import("node:http").RequestListener} */
  const answer = async (request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    const file = pathname.slice(base.length) || (site.hasIndex ? "index.html" : "");
    const body = pathname.startsWith(base) ? await load(file).catch(() => null) : null;
    if (!body) return void response.writeHead(404).end();
    site.log.push({ file, bytes: body.length });
    const type = TYPES[path.extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip", ...site.headers }).end(body);
  };
  const server = createServer(answer);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => server.close().closeAllConnections();
  /** @type {Site} */
  const site = { url: `http://127.0.0.1:${port}${base}`, folder, overrides: new Map(), headers: {}, hasIndex: true, log: [], close };
  return site;
}
