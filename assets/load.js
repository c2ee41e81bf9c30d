// Loads the app, and fetches its parts. It stands first in the head, so that downloads start before anything is laid out.
// `src/platform/page.rs` has what these scripts and the app expect of each other.
{
  /** How long a part may take at first. Each failure doubles it, so that the slowest connection gets there. */
  const FIRST_PATIENCE_MS = 20_000;

  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const meta = (/** @type {string} */ name) => document.querySelector(`meta[name=${name}]`)?.getAttribute("content") ?? "";
  const script = new URL(meta("app"), location.href);
  /**
   * Each part's files, each file's hash, and the part that a route needs, by its first word.
   * @type {{ parts: Record<string, string[]>, hashes: Record<string, string>, routes: Record<string, string> }}
   */
  const { parts, hashes, routes } = JSON.parse(meta("parts"));
  const languages = Object.keys(JSON.parse(document.getElementById("words")?.textContent ?? "{}"));

  /**
   * The language and the theme that the app last drew, and the route that the bare address resumes.
   * @returns {{ language?: string, theme?: string, last?: string }}
   */
  const recall = () => {
    try {
      const [language, theme] = localStorage.getItem("number-baseball-look")?.split(" ") ?? [];
      return { language, theme, last: JSON.parse(localStorage.getItem("number-baseball:last") ?? "{}").last };
    } catch {
      return {};
    }
  };
  const recalled = recall();
  const route = location.hash.replace(/^#\/?/, "") || String(recalled.last);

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
      const records = recalled.language ? ["records"] : [];
      prefetch([`texts_${language.replace("-", "_").toLowerCase()}`, routes[route.split("/")[0]], ...records]);
      const [bindings, module] = await Promise.all([import(script.href), wasm, parsed]);
      await bindings.default({ module_or_path: module });
    } catch {
      await parsed;
      dispatchEvent(new Event("load-failed"));
    }
  };

  /** A language in its likely script, so that `zh-HK` is `zh-Hant` and a bare `zh` is `zh-Hans`. */
  const written = (/** @type {string} */ tag) => {
    try {
      const { language, script } = new Intl.Locale(tag).maximize();
      return `${language}-${script}`;
    } catch {
      return tag;
    }
  };
  const spoken = navigator.languages.map(written).flatMap((tag) => languages.filter((ours) => written(ours) === tag))[0] ?? "en";
  const language = languages.find((tag) => tag === recalled.language) ?? spoken;
  document.documentElement.dataset.browserLanguage = spoken;
  document.documentElement.lang = language;
  document.documentElement.dataset.theme = recalled.theme ?? "system";
  Object.assign(self, { fetchPart });
  run(language);
}
