import { PREFIX, Player } from "./player.js";

export const PHONE = { width: 360, height: 640 };

/** The only rules of axe whose answer can change with the size of the window, or with the colours as well. */
const LAYOUT = ["target-size", "scrollable-region-focusable"];
const LOOKS = [...LAYOUT, "color-contrast", "link-in-text-block"];
const EVERY_RULE = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/**
 * A tour is walked on the first. A page that is zoomed to 200% has half the width. With large text or zoom, a board may scroll.
 * Each language's devices stand together, since a change of language costs the most.
 */
export const DEVICES = [
  { locale: "ko", colorScheme: "light", viewport: PHONE, fontSize: 16, axe: EVERY_RULE },
  { locale: "en", colorScheme: "light", viewport: PHONE, fontSize: 32, mayScroll: true },
  { locale: "en", colorScheme: "light", viewport: { width: 1280, height: 800 }, fontSize: 16, axe: LOOKS },
  { locale: "en", colorScheme: "dark", viewport: { width: 320, height: 568 }, fontSize: 16 },
  { locale: "ja", colorScheme: "dark", viewport: PHONE, fontSize: 16, axe: LOOKS },
  { locale: "zh-Hant", colorScheme: "dark", viewport: { width: 568, height: 260 }, fontSize: 16, axe: LAYOUT },
  { locale: "ko", colorScheme: "dark", viewport: { width: 180, height: 320 }, fontSize: 16, mayScroll: true },
];

export const describe = ({ locale, colorScheme, viewport, fontSize }) => `${viewport.width}x${viewport.height}, ${locale}, ${colorScheme}, ${fontSize} px`;

/** Runs in the page. Changes the language as another tab would. With `null`, it follows the browser's. */
function setLanguage([key, language]) {
  const stored = JSON.parse(localStorage.getItem(key)) ?? { version: 2, settings: {} };
  localStorage.setItem(key, JSON.stringify({ ...stored, settings: { ...stored.settings, language } }));
  dispatchEvent(new StorageEvent("storage", { key }));
}

/** Runs in the page. An em in a media query is the browser's own font size. */
const hasBecome = ({ locale, colorScheme, viewport, fontSize }) =>
  document.documentElement.lang === locale &&
  innerHeight === viewport.height &&
  matchMedia(`(prefers-color-scheme: ${colorScheme}) and (width: ${viewport.width / fontSize}em)`).matches;

/** A player whose page can turn into each of the devices, and stay on the screen that it shows. */
export class Tourist extends Player {
  #device = DEVICES[0];
  #session;

  static async create(newPlayer) {
    const { page, site } = await newPlayer(DEVICES[0]);
    const tourist = new Tourist(page, site);
    tourist.#session = await page.context().newCDPSession(page);
    return tourist;
  }

  async #become(device) {
    const [{ page }, before] = [this, this.#device];
    const { locale, colorScheme, viewport, fontSize } = (this.#device = device);
    await Promise.all([
      locale !== before.locale && page.evaluate(setLanguage, [`${PREFIX}settings`, locale === DEVICES[0].locale ? null : locale]),
      colorScheme !== before.colorScheme && page.emulateMedia({ colorScheme }),
      fontSize !== before.fontSize && this.#session.send("Page.setFontSizes", { fontSizes: { standard: fontSize } }),
      viewport !== before.viewport && page.setViewportSize(viewport),
    ]);
    await page.waitForFunction(hasBecome, device);
    // The page's own listeners for a change of theme run before the next frame.
    if (colorScheme !== before.colorScheme) await page.evaluate(() => new Promise(requestAnimationFrame));
  }

  async onEachDevice(check, devices = DEVICES) {
    for (const device of devices) {
      await this.#become(device);
      await check(device);
    }
    await this.#become(DEVICES[0]);
  }

  /** Keeps a room's screen as it is, such as in a countdown, by holding back what the page tells its workers. */
  async holdingStill(action) {
    const release = await this.page.evaluateHandle(() => {
      const [{ postMessage }, held] = [Worker.prototype, []];
      Worker.prototype.postMessage = function (...message) {
        held.push(() => postMessage.apply(this, message));
      };
      return () => {
        Worker.prototype.postMessage = postMessage;
        held.forEach((post) => post());
      };
    });
    await action();
    await release.evaluate((release) => release());
  }
}
