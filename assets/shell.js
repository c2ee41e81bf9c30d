// What is on screen while the app is not: a first visit's screen, a neutral shell, or what went wrong.
{
  const root = document.documentElement;
  const app = () => document.getElementById("app") ?? document.body;

  const isNewVisitor = () => {
    try {
      return !Object.keys(localStorage).some((key) => key.startsWith("number-baseball:"));
    } catch {
      return true;
    }
  };

  /** @typedef {Record<string, string>} Words one text, by language */
  const inLanguage = (/** @type {Words} */ words) => words[root.lang] ?? words.en;

  /** Says what is awaited, on the line where the screen speaks. */
  const say = (/** @type {string} */ text) => {
    const line = document.querySelector("[data-testid=prompt], .arrival .aside, .shell [role=status]");
    if (line) line.textContent = text;
  };

  /**
   * Plays the pad until the app takes over. The app replays `data-early-keys`, and alone judges them.
   * @param {HTMLElement} draft
   */
  const keepEarlyKeys = (draft) => {
    /** @type {string[]} */
    const thrown = [];
    /** @param {string} key a digit, "<" to delete, or "!" to submit */
    const press = (key) => {
      const keys = root.dataset.earlyKeys ?? "";
      let digits = draft.dataset.value ?? "";
      const isFull = digits.length === draft.children.length;
      if (!draft.isConnected || (key === "!" && (!isFull || thrown.includes(digits)))) return;
      if (key === "!") {
        thrown.push(digits);
        say(`${thrown.join(", ")} · ${inLanguage(WORDS.judging)}`);
        digits = "";
      } else if (key === "<") digits = digits.slice(0, -1);
      else if (!isFull && !digits.includes(key) && document.querySelector(`[data-testid="key-${key}"][aria-disabled=false]`)) digits += key;
      root.dataset.earlyKeys = keys + key;
      draft.dataset.value = digits;
      [...draft.children].forEach((slot, index) => {
        slot.ariaPressed = String(index === digits.length);
        slot.children[0].textContent = digits[index] ?? "";
      });
    };
    for (const key of document.querySelectorAll("[data-testid^=key-]")) {
      key.addEventListener("click", () => pressNamed(key.getAttribute("data-testid")?.slice(4) ?? "", press));
    }
    listenToKeyboard(press);
  };

  /** @type {Record<string, string>} */
  const SIGNS = { delete: "<", submit: "!", Backspace: "<", Enter: "!" };
  /** @typedef {(key: string) => void} Press */
  const pressNamed = (/** @type {string} */ name, /** @type {Press} */ press) => (SIGNS[name] || /^\d$/.test(name)) && press(SIGNS[name] ?? name);
  const listenToKeyboard = (/** @type {Press} */ press) =>
    addEventListener("keydown", (event) => {
      if (!event.ctrlKey && !event.metaKey) pressNamed(/^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1] ?? event.key, press);
    });

  /**
   * Replaces the screen with a message and a reload button.
   * @param {Words} words
   */
  const stop = (words) => {
    const make = (/** @type {string} */ tag, /** @type {object} */ fields) => Object.assign(document.createElement(tag), fields);
    const reload = make("button", { className: "button main", textContent: inLanguage(WORDS.reload) });
    reload.addEventListener("click", () => location.reload());
    const page = make("main", { className: "content stopped" });
    page.append(make("h1", { textContent: document.title }), make("p", { role: "alert", textContent: inLanguage(words) }), reload);
    delete root.dataset.ready;
    app().replaceWith(page);
    reload.focus();
  };

  const WORDS = {
    title: { ko: "숫자야구", en: "Number Baseball", ja: "ヒット＆ブロー", "zh-Hant": "1A2B 猜數字" },
    reload: { ko: "새로 고침", en: "Reload", ja: "再読み込み", "zh-Hant": "重新載入" },
    judging: { ko: "심판이 오는 중…", en: "The umpire is on the way…", ja: "審判が向かっています…", "zh-Hant": "裁判馬上就到…" },
    delayed: {
      ko: "게임의 일부를 받지 못했어요. 다시 받는 중…",
      en: "Part of the game has not arrived. Trying again…",
      ja: "一部を読み込めませんでした。再試行中…",
      "zh-Hant": "部分內容還沒下載完成，正在重試…",
    },
    missing: {
      ko: "이 브라우저에서는 WebAssembly를 쓸 수 없어 게임을 실행하지 못해요.",
      en: "This browser has no WebAssembly, which the game needs.",
      ja: "このブラウザはWebAssemblyが使えないため、遊べません。",
      "zh-Hant": "這個瀏覽器不支援 WebAssembly，無法執行遊戲。",
    },
    unserved: {
      ko: "파일을 바로 열면 실행되지 않아요. 이 폴더를 웹 서버에 올려 주세요.",
      en: "The game needs a web server, and does not run from a file. Put this folder on one.",
      ja: "ファイルを直接開いても動きません。このフォルダをウェブサーバーに置いてください。",
      "zh-Hant": "直接開啟檔案無法執行，請把這個資料夾放到網頁伺服器上。",
    },
    failed: {
      ko: "게임을 내려받지 못했어요. 연결을 확인하고 새로 고침해 주세요.",
      en: "The game could not be downloaded. Check your connection, and reload.",
      ja: "ゲームを読み込めませんでした。通信状況を確かめて、再読み込みしてください。",
      "zh-Hant": "遊戲下載失敗，請檢查網路後重新載入。",
    },
    crashed: {
      ko: "문제가 생겨 게임이 멈췄어요. 새로 고침하면 하던 데서 이어져요.",
      en: "Something went wrong, and the game stopped. Reload to go on where you were.",
      ja: "問題が起きて止まりました。再読み込みすると続きから遊べます。",
      "zh-Hant": "發生問題，遊戲停止了。重新載入就能接著玩。",
    },
  };

  // The styles need only know whether it is a night game, by the player's choice or else the system's.
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const light = () => {
    const isNight = root.dataset.theme === "system" ? systemIsDark.matches : root.dataset.theme === "dark";
    root.toggleAttribute("data-night", isNight);
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", isNight ? "#070d24" : "#8fd0f7");
  };
  systemIsDark.addEventListener("change", light);
  new MutationObserver(light).observe(root, { attributeFilter: ["data-theme"] });
  light();

  // Only a release build has first screens, and a manifest for each language.
  const screens = document.querySelectorAll(`script[lang=${root.lang}]`);
  const route = location.hash.replace(/^#\/?/, "");
  const first = isNewVisitor() && [...screens].find((screen) => new RegExp(`^${screen.getAttribute("data-route")}`).test(route));
  app().innerHTML = (first || document.getElementById("neutral-shell"))?.innerHTML ?? "";
  document.title = inLanguage(WORDS.title);
  document.querySelector(".shell .wordmark use")?.setAttribute("href", `#wordmark-${root.lang}`);
  document.querySelector(".shell .spoken-only")?.replaceChildren(document.title);
  const nameInstalledApp = () => document.querySelector("link[rel=manifest]")?.setAttribute("href", `manifest.${root.lang}.webmanifest`);
  if (screens.length > 0) {
    new MutationObserver(nameInstalledApp).observe(root, { attributeFilter: ["lang"] });
    nameInstalledApp();
  }

  const draft = document.querySelector(".draft");
  const shown = app().firstElementChild;
  if (draft instanceof HTMLElement) keepEarlyKeys(draft);
  else listenToKeyboard((key) => shown?.isConnected && (root.dataset.earlyKeys = (root.dataset.earlyKeys ?? "") + key));

  addEventListener("load-delayed", () => say(inLanguage(WORDS.delayed)));
  const whyNotLoaded = location.protocol === "file:" ? "unserved" : "WebAssembly" in window ? "failed" : "missing";
  for (const name of ["load-failed", "crashed"]) {
    const words = name === "crashed" ? WORDS.crashed : WORDS[whyNotLoaded];
    addEventListener(name, () => document.querySelector(".stopped") || stop(words));
  }
}
