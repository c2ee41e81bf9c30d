/** Runs in the page. Measures every word, and returns a line for each that a player could not read whole. */
export function findClipping(mayScroll) {
  const root = document.documentElement;
  const faults = [];
  if (root.scrollWidth > root.clientWidth) faults.push("the page scrolls sideways");
  if (!mayScroll && document.querySelector(".board") && root.scrollHeight > root.clientHeight) faults.push("the board scrolls");

  /** The boxes that a word must stay in: its control, and whatever cuts off what overflows it. */
  const bounds = (element) => {
    const boxes = [];
    let scrolls = false;
    for (let box = element; box !== root; box = box.parentElement) {
      const { overflowY, position } = getComputedStyle(box);
      scrolls ||= overflowY === "auto";
      // On a desktop, a row's remarks are a card of their own.
      const standsApart = position === "absolute" && box.matches(".remarks");
      const holdsIt = standsApart || overflowY !== "visible" || box.matches("button, .button, .tile, .card, .panel, .row, .side");
      if (holdsIt) boxes.push({ box, rect: box.getBoundingClientRect(), isSidewaysOnly: scrolls });
      if (standsApart) break;
    }
    return boxes;
  };

  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const { currentNode: text } = walker;
    // Names may be cut short, and the strip of standings and the class sheet scroll sideways.
    if (text.parentElement.closest(".spoken-only, .name, .thrower, .strip, .class-sheet, textarea") || !text.parentElement.checkVisibility()) continue;
    const boxes = bounds(text.parentElement);
    // Korean, Japanese and Chinese may break between characters.
    for (const { 0: word, index } of text.data.matchAll(/[A-Za-z]+|\d+|[가-힣\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const rects = [...range.getClientRects()].filter(({ width }) => width > 0);
      if (rects.length > 1) faults.push(`"${word}" in "${text.data}" breaks across lines`);
      for (const { left, right, top, bottom, height } of rects) {
        // A line's box is taller than its letters.
        const slack = height / 4;
        const isOutside = ({ rect, isSidewaysOnly }) =>
          left < rect.left - 1 || right > rect.right + 1 || (!isSidewaysOnly && (top + slack < rect.top || bottom - slack > rect.bottom));
        const cutter = boxes.find(isOutside)?.box.className ?? (left < -1 || right > root.clientWidth + 1 ? "page" : null);
        if (cutter !== null) faults.push(`"${text.data}" is outside its ${cutter}`);
      }
    }
  }

  for (const line of document.querySelectorAll(".field-area.anchored .line")) {
    if (line.closest(".field-area").clientHeight + 1 < line.offsetHeight) faults.push(`"${line.textContent}" is taller than the room for rows`);
  }
  return [...new Set(faults)];
}
