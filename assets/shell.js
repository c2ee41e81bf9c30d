// What is on screen while the app is not: a first visit's screen, a neutral shell, or what went wrong.
{
  const root = document.documentElement;
  const app = document.getElementById("app") ?? document.body;
  /** @type {Record<string, Record<string, string>>} the `page` message of each file in `locales/` */
  const allWords = JSON.parse(document.getElementById("words")?.textContent ?? "{}");
  const words = () => allWords[root.lang] ?? allWords.en;

  const isNewVisitor = () => {
    try {
      return !Object.keys(localStorage).some((key) => key.startsWith("number-baseball:"));
    } catch {
      return true;
    }
  };

  // The styles need only know whether it is a night game, by the player's choice or else the system's.
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const followRoot = () => {
    const isNight = root.dataset.theme === "system" ? systemIsDark.matches : root.dataset.theme === "dark";
    root.toggleAttribute("data-night", isNight);
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", isNight ? "#070d24" : "#8fd0f7");
    document.querySelector("link[rel=manifest]")?.setAttribute("href", `manifest.${root.lang}.webmanifest`);
  };
  systemIsDark.addEventListener("change", followRoot);
  new MutationObserver(followRoot).observe(root, { attributeFilter: ["data-theme", "lang"] });
  followRoot();

  // Only a release build has first screens.
  const route = location.hash.replace(/^#\/?/, "");
  const screens = [...document.querySelectorAll(`script[lang=${root.lang}]`)];
  const first = isNewVisitor() && screens.find((screen) => new RegExp(`^${screen.getAttribute("data-route")}`).test(route));
  app.innerHTML = (first || document.getElementById("neutral-shell"))?.innerHTML ?? "";
  document.title = words().title;
  document.querySelector(".shell .wordmark use")?.setAttribute("href", `#wordmark-${root.lang}`);
  document.querySelector(".shell .spoken-only")?.replaceChildren(document.title);
  const shown = app.firstElementChild;

  /** Writes on the line where the screen speaks. */
  const say = (/** @type {string} */ text) => app.querySelector("[data-testid=prompt], .arrival .aside, .shell [role=status]")?.replaceChildren(text);

  /** @type {Record<string, string>} */
  const SIGNS = { delete: "<", Backspace: "<", submit: " ", Enter: " " };
  let typed = "";
  /** Keeps a key for the app, which alone knows what it does. */
  const keep = (/** @type {string} */ name) => {
    const sign = /^\d$/.test(name) ? name : SIGNS[name];
    if (!shown?.isConnected || typeof sign !== "string") return;
    root.dataset.earlyKeys = (root.dataset.earlyKeys ?? "") + sign;
    typed = sign === "<" ? typed.replace(/\d$/, "") : typed + sign;
    say(`${typed.trim()} · ${words().judging}`);
  };
  for (const key of app.querySelectorAll("[data-testid^=key-]")) {
    key.addEventListener("click", () => keep(key.getAttribute("data-testid")?.slice("key-".length) ?? ""));
  }
  addEventListener("keydown", (event) => event.ctrlKey || event.metaKey || keep(/^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1] ?? event.key));

  /** Replaces the screen with a message and a reload button. */
  const stop = (/** @type {string} */ message) => {
    if (!app.isConnected) return;
    const make = (/** @type {string} */ tag, /** @type {object} */ fields) => Object.assign(document.createElement(tag), fields);
    const reload = make("button", { className: "button main", textContent: words().reload, onclick: () => location.reload() });
    const page = make("main", { className: "content stopped" });
    page.append(make("h1", { textContent: words().title }), make("p", { role: "alert", textContent: message }), reload);
    delete root.dataset.ready;
    app.replaceWith(page);
    reload.focus();
  };

  const whyNotLoaded = () => (location.protocol === "file:" ? words().unserved : "WebAssembly" in window ? words().failed : words().missing);
  addEventListener("load-delayed", () => say(words().delayed));
  addEventListener("load-failed", () => stop(whyNotLoaded()));
  addEventListener("crashed", () => stop(words().crashed));
}
