// Keeps one release whole for offline play. `scripts/build` fills in RELEASE; left empty, as under
// `trunk serve`, this worker only removes whatever release was cached at the same address.

/** @typedef {{ id: string, files: Record<string, string> }} Release each file but the page, with its integrity hash */
const RELEASE = /** @type {Release | null} */ (null);

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Sites under one origin share their caches. */
const PREFIX = `number-baseball ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE?.id;
/** Where the cache keeps the ids of the tabs that were open when it took over. */
const OLDER_TABS = "older-tabs.json";
/** By name, since not every host has a directory index. */
const PAGE = "index.html";

/** @param {Release} release */
async function cacheWhole({ id, files }) {
  // A file from another release fails its hash, and then nothing is kept.
  const hashed = Object.entries(files).map(([path, integrity]) => new Request(path, { integrity, cache: "no-cache" }));
  const requests = [new Request(PAGE, { cache: "no-cache" }), ...hashed];
  const responses = await Promise.all(requests.map((request) => fetch(request)));
  const isItsPage = (await responses[0].clone().text()).includes(id);
  if (!isItsPage || !responses.every((response) => response.ok)) throw new Error("the release is incomplete");
  const cache = await caches.open(CACHE);
  // Copied, since a browser will not navigate to a response that was redirected.
  await Promise.all(responses.map((response, index) => cache.put(requests[index], new Response(response.body, response))));
}

const openTabs = () => worker.clients.matchAll({ type: "window" });

/** Caches are listed oldest first, so a release that is waiting to take over keeps its own. */
async function dropOlder() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(names.slice(0, RELEASE ? Math.max(0, names.indexOf(CACHE)) : undefined).map((name) => caches.delete(name)));
}

/** A tab that still runs an older release will want that release's workers. */
async function tidy() {
  const older = (await (await caches.match(OLDER_TABS, { cacheName: CACHE }))?.json()) ?? [];
  if (!(await openTabs()).some((tab) => older.includes(tab.id))) await dropOlder();
}

async function takeOver() {
  const tabs = await openTabs();
  if (RELEASE) {
    await (await caches.open(CACHE)).put(OLDER_TABS, new Response(JSON.stringify(tabs.map((tab) => tab.id))));
    return Promise.all([tidy(), worker.clients.claim()]);
  }
  await Promise.all([dropOlder(), worker.registration.unregister()]);
  // Those tabs came from the cache that has just gone.
  for (const tab of tabs) tab.navigate(tab.url.split("#")[0]).catch(() => {});
}

/** @param {Request} request */
async function respond(request) {
  const cache = await caches.open(CACHE);
  const isPage = ["", PAGE].includes(request.url.slice(worker.registration.scope.length).split(/[?#]/)[0]);
  // A release has one copy of each file, whatever the host says that it varies by.
  const options = { ignoreVary: true };
  const cached = isPage ? await cache.match(PAGE, options) : ((await cache.match(request, options)) ?? (await caches.match(request, options)));
  return cached ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(RELEASE ? cacheWhole(RELEASE) : worker.skipWaiting()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => event.waitUntil(event.data === "tidy" ? tidy() : worker.skipWaiting()));
worker.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  const isOurs = method === "GET" && url.startsWith(worker.registration.scope) && !url.endsWith("/relay.json");
  if (RELEASE && isOurs) event.respondWith(respond(event.request));
});
