/** Runs in the page. Hit-tests every text in view and every control, and returns a line for each that is covered, out of reach or too small. */
export function findCovering() {
  // A page that is asking a question is covered by it on purpose.
  const screen = document.querySelector(".page > .panel") ?? document.querySelector("main");
  const faults = [];
  const name = (element) => element.dataset.testid ?? `${element.localName}.${element.getAttribute("class")}`;

  /** The part of a rectangle that is in the window, and in every box around it that scrolls or clips. */
  const inView = (element, { left, top, right, bottom }) => {
    [left, top, right, bottom] = [Math.max(left, 0), Math.max(top, 0), Math.min(right, innerWidth), Math.min(bottom, innerHeight)];
    for (let box = element; box !== document.body; box = box.parentElement) {
      if (getComputedStyle(box).overflowY === "visible") continue;
      const rect = box.getBoundingClientRect();
      [left, top, right, bottom] = [Math.max(left, rect.left), Math.max(top, rect.top), Math.min(right, rect.right), Math.min(bottom, rect.bottom)];
    }
    return right - left > 6 && bottom - top > 6 && { left, top, right, bottom };
  };

  const hitTest = (element, rect, what) => {
    const seen = inView(element, rect);
    if (!seen) return;
    for (const [across, down] of [[0.5, 0.5], [0.25, 0.3], [0.75, 0.7]]) {
      const top = document.elementFromPoint(seen.left + across * (seen.right - seen.left), seen.top + down * (seen.bottom - seen.top));
      // The lines of one score are set closer than their letters' boxes.
      if (top?.closest(".words")?.contains(element)) continue;
      // One's own place stays in view while the strip of standings scrolls under it.
      if (top && !top.contains(element) && !element.contains(top) && !top.closest(".shield, .strip")) faults.push(`${what} is under ${name(top)}`);
    }
  };

  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".spoken-only, .picture");
  const controls = [...screen.querySelectorAll("a, button, input, textarea, summary")].filter(isShown);
  for (const control of controls) hitTest(control, control.getBoundingClientRect(), name(control));

  const [walker, range] = [document.createTreeWalker(screen, NodeFilter.SHOW_TEXT), document.createRange()];
  while (walker.nextNode()) {
    const { currentNode: text } = walker;
    if (!text.data.trim() || !isShown(text.parentElement)) continue;
    const size = parseFloat(getComputedStyle(text.parentElement).fontSize);
    if (size > 0 && size < 12) faults.push(`"${text.data}" is ${size} px`);
    range.selectNodeContents(text);
    for (const rect of range.getClientRects()) hitTest(text.parentElement, rect, `"${text.data}"`);
  }
  const scrolled = [document.documentElement, ...document.querySelectorAll("main, main *")].map((box) => [box, box.scrollLeft, box.scrollTop]);
  for (const control of controls.filter((control) => !inView(control, control.getBoundingClientRect()))) {
    control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    if (inView(control, control.getBoundingClientRect())) hitTest(control, control.getBoundingClientRect(), name(control));
    else faults.push(`${name(control)} cannot be scrolled into view`);
  }
  for (const [box, left, top] of scrolled) if (box.scrollLeft !== left || box.scrollTop !== top) box.scrollTo({ left, top, behavior: "instant" });
  return [...new Set(faults)];
}
