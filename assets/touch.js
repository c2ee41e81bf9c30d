// Thumbs: two that overlap both type, and a second tap does not land on what the first one brought up.
{
  /** Keys that are down, in the order pressed. */
  const held = /** @type {Map<number, HTMLElement>} */ (new Map());
  let isOverlapping = false;
  let typedAt = -Infinity;

  // A browser sends no click for either of two touches that overlap.
  addEventListener("pointerdown", ({ pointerId, pointerType, isPrimary, target }) => {
    if (isPrimary) held.clear();
    isOverlapping = !isPrimary;
    const key = pointerType === "touch" && target instanceof Element && target.closest(".key, .slot, .cell");
    if (key instanceof HTMLElement) held.set(pointerId, key);
  });
  addEventListener("pointercancel", ({ pointerId }) => held.delete(pointerId));
  addEventListener("pointerup", ({ pointerId, timeStamp }) => {
    if (!isOverlapping || !held.has(pointerId)) return;
    typedAt = timeStamp;
    for (const [id, key] of held) {
      held.delete(id);
      key.click();
      if (id === pointerId) break;
    }
  });
  // Some send one all the same, and it must not type twice.
  addEventListener("click", (event) => isOverlapping && event.isTrusted && event.timeStamp - typedAt < 100 && event.stopPropagation(), true);

  /** Covers the spot of a tap that changed the screen, for as long as a double tap takes. */
  const shield = Object.assign(document.createElement("div"), { className: "shield", hidden: true });
  document.body.append(shield);
  let timer = 0;
  addEventListener("click", (event) => {
    const control = event.composedPath().find((node) => node instanceof Element && node.matches("a[href^='#'], button"));
    const hasChangedScreen = control instanceof HTMLAnchorElement || (control instanceof Element && !control.isConnected);
    if (!hasChangedScreen || event.detail === 0) return;
    shield.style.translate = `${event.clientX}px ${event.clientY}px`;
    shield.hidden = false;
    clearTimeout(timer);
    timer = setTimeout(() => (shield.hidden = true), 350);
  });
}
