// Keeps one release whole for offline play. `scripts/build` fills in RELEASE; left empty, as under
// `trunk serve`, this worker only removes whatever release was cached at the same address.

/** @typedef {{ id: string, files: Record<string, string> }} Release each file with its integrity hash */
const RELEASE = /** @type {Release | null} */ (null);

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Sites under one origin share their caches. */
const PREFIX = `number-baseball ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE?.id;

/** @param {Record<string, string>} files */
async function cacheWhole(files) {
  // A file from another release fails its hash, and then nothing is kept.
  const requests = Object.entries(files).map(([path, integrity]) => new Request(path, { integrity, cache: "no-cache" }));
  const responses = await Promise.all(requests.map((request) => fetch(request)));
  if (!responses.every((response) => response.ok)) throw new Error("the release is incomplete");
  const cache = await caches.open(CACHE);
  // Copied, since a browser will not navigate to a response that was redirected.
  await Promise.all(responses.map((response, index) => cache.put(requests[index], new Response(response.body, response))));
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  // Another tab may still be running an older release, and will want that release's workers.
  const tabs = await worker.clients.matchAll({ type: "window" });
  if (!RELEASE || tabs.length <= 1) await Promise.all(older.map((name) => caches.delete(name)));
  if (RELEASE) return worker.clients.claim();
  await worker.registration.unregister();
  // Those tabs came from the cache that has just gone.
  for (const tab of tabs) tab.navigate(tab.url.split("#")[0]).catch(() => {});
}

/** @param {Request} request */
async function respond(request) {
  const cache = await caches.open(CACHE);
  const isPage = ["", "index.html"].includes(request.url.slice(worker.registration.scope.length).split(/[?#]/)[0]);
  const cached = (await cache.match(isPage ? "./" : request)) ?? (isPage ? undefined : await caches.match(request));
  return cached ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(RELEASE ? cacheWhole(RELEASE.files) : worker.skipWaiting()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  const isOurs = method === "GET" && url.startsWith(worker.registration.scope) && !url.endsWith("/relay.json");
  if (RELEASE && isOurs) event.respondWith(respond(event.request));
});
