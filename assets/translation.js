// A browser's translator swaps the page's text nodes for its own, while the app goes on writing to the old ones.
// So its changes are taken out for as long as the app draws, and put back wherever the text stayed the same.
{
  /** @type {MutationRecord[]} */
  let changes = [];
  const watcher = new MutationObserver((records) => changes.push(...records));
  /** @type {{ parent: Node, text: string | null, translated: Node[] }[]} */
  let lifted = [];

  const isWords = (/** @type {Node} */ node) => node instanceof Text || node.nodeName === "FONT";

  addEventListener("will-draw", () => {
    const foreign = [...changes, ...watcher.takeRecords()].filter((change) => [...change.addedNodes, ...change.removedNodes].some(isWords));
    watcher.disconnect();
    changes = [];
    const translations = new Map(foreign.map(({ target }) => [target, [...target.childNodes]]));
    for (const { target, addedNodes, removedNodes, nextSibling } of foreign.reverse()) {
      for (const node of addedNodes) if (node.parentNode === target) target.removeChild(node);
      for (const node of removedNodes) target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
    }
    lifted = [...translations].map(([parent, translated]) => ({ parent, text: parent.textContent, translated }));
  });

  addEventListener("did-draw", () => {
    watcher.observe(document.getElementById("app") ?? document.body, { childList: true, subtree: true });
    for (const { parent, text, translated } of lifted.splice(0)) {
      const isOnlyWords = [...parent.childNodes, ...translated].every((node) => isWords(node) && node.textContent);
      if (parent instanceof Element && parent.textContent === text && isOnlyWords) parent.replaceChildren(...translated);
    }
  });
}
