// Turns the result card on screen into a PNG, for the share sheet or else as a download.
{
  const PIXELS = 1200;

  /**
   * The card with the drawings and the colours that it takes from the page.
   * @param {SVGElement} card
   */
  const standalone = (card) => {
    const copy = /** @type {SVGElement} */ (card.cloneNode(true));
    copy.append(...(document.querySelector(".sprite")?.cloneNode(true).childNodes ?? []));
    const style = getComputedStyle(card);
    for (const [name] of copy.outerHTML.matchAll(/--[a-z-]+/g)) copy.style.setProperty(name, style.getPropertyValue(name));
    for (const side of ["width", "height"]) copy.setAttribute(side, String(PIXELS));
    return new XMLSerializer().serializeToString(copy);
  };

  /** @param {SVGElement} card */
  const toFile = async (card) => {
    const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(standalone(card))}` });
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: PIXELS, height: PIXELS });
    canvas.getContext("2d")?.drawImage(image, 0, 0);
    const blob = await new Promise((resolve) => canvas.toBlob(resolve));
    return new File([blob], "number-baseball.png", { type: "image/png" });
  };

  addEventListener("share-picture", async () => {
    const card = document.querySelector("svg.picture");
    if (!(card instanceof SVGElement)) return;
    const file = await toFile(card);
    try {
      await navigator.share({ files: [file], text: card.dataset.text });
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
      Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name }).click();
    }
  });
}
