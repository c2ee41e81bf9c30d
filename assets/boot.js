// Runs before the wasm arrives: shows the first board, keeps early taps, loads the app, and sets up offline play.
{
  const root = document.documentElement;
  const app = () => document.getElementById("app") ?? document.body;

  /** @returns {{ isNew: boolean, language?: string, theme?: string }} */
  const recall = () => {
    try {
      const [language, theme] = localStorage.getItem("number-baseball-look")?.split(" ") ?? [];
      return { isNew: !Object.keys(localStorage).some((key) => key.startsWith("number-baseball:")), language, theme };
    } catch {
      return { isNew: true };
    }
  };

  /**
   * Plays the pad until the app takes over. The app replays `data-early-keys`, and alone judges them.
   * @param {HTMLElement} draft
   */
  const keepEarlyKeys = (draft) => {
    /** @param {string} key a digit, "<" to delete, or "!" to submit */
    const press = (key) => {
      const keys = root.dataset.earlyKeys ?? "";
      let digits = draft.dataset.value ?? "";
      const isFull = digits.length === draft.children.length;
      if (!draft.isConnected || keys.endsWith("!") || (key === "!" && !isFull)) return;
      if (key === "<") digits = digits.slice(0, -1);
      else if (!isFull && !`0!${digits}`.includes(key)) digits += key;
      root.dataset.earlyKeys = keys + key;
      draft.dataset.value = digits;
      [...draft.children].forEach((slot, index) => {
        slot.ariaPressed = String(index === digits.length);
        slot.children[0].textContent = digits[index] ?? "";
      });
    };
    /** @type {Record<string, string>} */
    const signs = { delete: "<", submit: "!", Backspace: "<", Enter: "!" };
    /** @param {string} name */
    const pressNamed = (name) => (signs[name] || /^\d$/.test(name)) && press(signs[name] ?? name);
    for (const key of document.querySelectorAll("[data-testid^=key-]")) {
      key.addEventListener("click", () => pressNamed(key.getAttribute("data-testid")?.slice(4) ?? ""));
    }
    addEventListener("keydown", (event) => {
      if (!event.ctrlKey && !event.metaKey) pressNamed(/^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1] ?? event.key);
    });
  };

  const showFailure = () => {
    const isKorean = root.lang === "ko";
    const missing = isKorean
      ? "이 브라우저에서는 WebAssembly를 쓸 수 없어 게임을 실행하지 못해요."
      : "This browser has no WebAssembly, which the game needs.";
    const failed = isKorean
      ? "게임을 내려받지 못했어요. 연결을 확인하고 새로 고침해 주세요."
      : "The game could not be downloaded. Check your connection, and reload.";
    const message = document.createElement("p");
    Object.assign(message, { className: "content", textContent: "WebAssembly" in window ? failed : missing });
    message.setAttribute("role", "alert");
    app().replaceChildren(message);
  };

  /** A new release waits until the player takes it, so that no game is interrupted. */
  const workOffline = async () => {
    const registration = await navigator.serviceWorker.register("sw.js");
    const offer = () => registration.active && registration.waiting && dispatchEvent(new Event("release-ready"));
    const watch = () => registration.installing?.addEventListener("statechange", offer);
    registration.addEventListener("updatefound", watch);
    watch();
    offer();
    addEventListener("apply-release", () => {
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      if (registration.waiting) registration.waiting.postMessage("take-over");
      else location.reload();
    });
    addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
  };

  /** @param {string} name */
  const meta = (name) => document.querySelector(`meta[name=${name}]`)?.getAttribute("content") ?? "";

  /** @param {string} script a wasm-bindgen module, which has its wasm beside it */
  const run = async (script) => {
    try {
      const [module, wasm] = await Promise.all([import(script), fetch(script.replace(/\.js$/, "_bg.wasm"))]);
      await module.default({ module_or_path: wasm });
    } catch {
      showFailure();
    }
  };

  const { isNew, language, theme } = recall();
  root.lang = language ?? (/^ko(-|$)/.test(navigator.language) ? "ko" : "en");
  root.dataset.theme = theme ?? "system";
  const neutralShell = app().cloneNode(true);

  // Only a release build has these templates.
  const firstBoard = document.querySelector(`template[lang=${root.lang === "ko" ? "ko" : "en"}]`);
  if (firstBoard instanceof HTMLTemplateElement && isNew && /^(#\/?(solo\/rookie)?)?$/.test(location.hash)) {
    app().replaceChildren(firstBoard.content);
    const draft = document.querySelector(".draft");
    if (draft instanceof HTMLElement) keepEarlyKeys(draft);
  }

  // Over the network, a solo game starts sooner from the smaller build. It asks for the whole app if need be.
  const startsSmall = firstBoard && !navigator.serviceWorker?.controller && /^(#\/?)?$|^#\/(solo|daily|c\/)/.test(location.hash);
  addEventListener("load-whole-app", () => {
    delete root.dataset.ready;
    app().replaceWith(neutralShell);
    run(meta("whole-app"));
  });
  run(startsSmall ? `./${meta("modules")}/first-game.js` : meta("whole-app"));

  if (firstBoard && "serviceWorker" in navigator) {
    // The rest of the site waits for the first board, and the game is whole without it.
    new MutationObserver((_, observer) => {
      observer.disconnect();
      workOffline().catch(() => {});
    }).observe(root, { attributeFilter: ["data-ready"] });
  }
}
