// Loads the app, and fetches its parts. It stands first in the head, so that downloads start before anything is laid out.
{
  /** How long a part may take at first. Each failure doubles it, so that the slowest connection gets there. */
  const FIRST_PATIENCE_MS = 20_000;
  const LANGUAGES = ["ko", "en", "ja", "zh-Hant"];
  const stem = (/** @type {string} */ tag) => tag.split("-")[0];
  /** What opens before the later part has come. */
  const FIRST_ROUTES = /^(solo|daily|g\/|$)/;

  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const meta = (/** @type {string} */ name) => document.querySelector(`meta[name=${name}]`)?.getAttribute("content") ?? "";
  const script = new URL(meta("app"), location.href);
  /** @type {{ parts: Record<string, string[]>, hashes: Record<string, string> }} each part's files, and each file's hash */
  const { parts, hashes } = JSON.parse(meta("parts"));

  /** The language and the theme that the app last drew, and the game that the bare address resumes. */
  const recall = () => {
    try {
      const look = localStorage.getItem("number-baseball-look")?.split(" ") ?? [];
      return { look, lastRoute: /"last":"(.*)"/.exec(localStorage.getItem("number-baseball:last") ?? "")?.[1] ?? "" };
    } catch {
      return { look: [], lastRoute: "" };
    }
  };
  const { look, lastRoute } = recall();
  const route = location.hash.replace(/^#\/?/, "") || lastRoute;

  /**
   * Streaming needs this type, and some hosts do not know it.
   * @param {Response} response
   */
  const asWasm = (response) => {
    const headers = { "content-type": "application/wasm" };
    return response.headers.get("content-type") === headers["content-type"] ? response : new Response(response.body, { headers });
  };

  /** @type {Map<string, Promise<Response>>} downloads that began before the app asked */
  const early = new Map();
  let patience = FIRST_PATIENCE_MS;

  /**
   * A file of another release fails its hash, and so is never linked with this one.
   * @param {string} file
   * @param {RequestCache} cache
   */
  const download = async (file, cache) => {
    const abort = new AbortController();
    const timer = setTimeout(() => ((patience *= 2), abort.abort()), patience);
    try {
      return asWasm(await fetch(new URL(file, script), { integrity: hashes[file], cache, signal: abort.signal }));
    } finally {
      clearTimeout(timer);
    }
  };

  /** @type {Set<string>} */
  const asked = new Set();

  /**
   * The app's loader fetches with this. It asks for a file again only after a failure, which a cache may have kept.
   * @param {URL} address
   */
  const fetchPart = (address) => {
    const file = address.pathname.split("/").pop() ?? "";
    const response = early.get(file) ?? download(file, asked.has(file) ? "reload" : "default");
    early.delete(file);
    asked.add(file);
    return response;
  };

  const prefetch = (/** @type {string[]} */ names) => {
    for (const file of new Set(names.flatMap((name) => parts[name] ?? []))) {
      early.set(file, download(file, "default"));
      // The app hears of a failure when it asks.
      early.get(file)?.catch(() => {});
    }
  };

  const run = async (/** @type {string} */ language) => {
    try {
      const wasm = WebAssembly.compileStreaming(fetch(script.href.replace(/\.js$/, "_bg.wasm")).then(asWasm));
      const forLink = route.startsWith("g/") ? ["circle_link"] : [];
      prefetch([`first_${language}`, ...forLink, ...(FIRST_ROUTES.test(route) ? [] : ["later", `later_${language}`])]);
      const [bindings, module] = await Promise.all([import(script.href), wasm, parsed]);
      await bindings.default({ module_or_path: module });
    } catch {
      await parsed;
      dispatchEvent(new Event("load-failed"));
    }
  };

  const spoken = navigator.languages.map((tag) => LANGUAGES.find((ours) => stem(ours) === stem(tag))).find(Boolean) ?? "en";
  const [language = spoken, theme = "system"] = look;
  document.documentElement.dataset.browserLanguage = spoken;
  document.documentElement.lang = language;
  document.documentElement.dataset.theme = theme;
  Object.assign(self, { fetchPart });
  run(stem(language));
}
