import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import decodeQR from "qr/decode.js";

export const PREFIX = "number-baseball:";

/** Earlier releases, which the update test plays, come in one part. */
const LOADED = "html[data-ready]:is([data-complete], :not(:has(meta[name=parts])))";

export function judge(secret, guess) {
  const strikes = [...guess].filter((digit, slot) => secret[slot] === digit).length;
  const count = (code, digit) => code.split(digit).length - 1;
  const matches = [...new Set(guess)].reduce((sum, digit) => sum + Math.min(count(guess, digit), count(secret, digit)), 0);
  return { strikes, balls: matches - strikes };
}

/** Codes with no repeats, ascending. */
export function codes(length, digits = "123456789") {
  if (length === 0) return [""];
  return [...digits].flatMap((digit) => codes(length - 1, digits.replace(digit, "")).map((rest) => digit + rest));
}

export const wrongGuesses = (secret, count) => codes(secret.length).filter((code) => code !== secret).slice(0, count);

export const guessScoring = (secret, strikes, balls) =>
  codes(secret.length).find((code) => judge(secret, code).strikes === strikes && judge(secret, code).balls === balls);

/** One page, driven as a player would drive it. */
export class Player {
  constructor(page, site) {
    Object.assign(this, { page, site });
  }

  id(name) {
    return this.page.getByTestId(name);
  }

  async visit(url) {
    const isSamePage = url.includes("#") && this.page.url().split("#")[0] === url.split("#")[0];
    if (isSamePage && url !== this.page.url()) {
      // `goto` would return before the app has seen the new fragment.
      await this.page.evaluate((url) => new Promise((resolve) => {
        addEventListener("hashchange", () => setTimeout(resolve), { once: true });
        location.href = url;
      }), url);
    } else {
      await this.page.goto(url);
    }
    await this.page.locator(LOADED).waitFor();
    return this;
  }

  open(route = "") {
    return this.visit(this.site.url + route);
  }

  async reload() {
    await this.page.reload();
    await this.page.locator(LOADED).waitFor();
  }

  /** Forced, since a key that would be refused is `aria-disabled` and must still answer. */
  async tap(...names) {
    for (const name of names) await this.id(name).tap({ force: name.startsWith("key-") });
  }

  type(digits) {
    return this.tap(...[...digits].map((digit) => `key-${digit}`));
  }

  async enter(...numbers) {
    for (const digits of numbers) {
      await this.type(digits);
      await this.tap("key-submit");
    }
  }

  /** The same by keyboard, which is quicker where the pad is not the point. */
  async keyIn(...numbers) {
    for (const digits of numbers) await this.page.keyboard.type(`${digits}\n`);
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  paste(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, text);
  }

  giveUp() {
    return this.tap("give-up", "confirm");
  }

  async stepHintTo(step) {
    await this.id("hint-next").waitFor();
    while ((await this.id("hint-panel").getAttribute("data-step")) !== step) await this.tap("hint-next");
  }

  value(name) {
    return this.id(name).getAttribute("data-value");
  }

  async scanQr() {
    return decodeQR(PNG.sync.read(await this.id("qr").screenshot()));
  }

  storage() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** Looks at the secret in storage, to steer a game to the end that a test is about. */
  async peek(board = new URL(this.page.url()).hash.slice(2)) {
    const key = `${PREFIX}board:${board}`;
    const { state } = JSON.parse((await this.storage())[key]).board;
    return (state.game ?? state).secrets[0];
  }

  /** A finished game is graded in the background. */
  async awaitSkill() {
    const key = `${PREFIX}board:${new URL(this.page.url()).hash.slice(2)}`;
    const isGraded = ([prefix, key]) => JSON.parse(localStorage[`${prefix}record:${JSON.parse(localStorage[key]).board.id}`]).record.skill !== null;
    await this.page.waitForFunction(isGraded, [PREFIX, key]);
  }

  /** A first share asks for a name before it sends. */
  async shareAs(name) {
    await this.id("share").click();
    await this.id("name").fill(name);
    await this.id("share").click();
    await this.page.goBack();
    await this.id("ending").waitFor();
  }

  rows(locator = this.id("row")) {
    return locator.evaluateAll((rows) => rows.map(({ dataset }) => ({ guess: dataset.guess, strikes: +dataset.strikes, balls: +dataset.balls })));
  }

  /** The numbers that fit the rows on screen. */
  async fitting(all, locator) {
    const rows = (await this.rows(locator)).filter((row) => row.guess);
    const fits = (code, { guess, strikes, balls }) => judge(code, guess).strikes === strikes && judge(code, guess).balls === balls;
    return all.filter((code) => rows.every((row) => fits(code, row)));
  }

  /** Throws the first of `all` that fits the player's `own` rows, until the game is over. */
  async solve(all = codes(3), own = this.page.locator("[data-testid=row]:not([data-seat='1'])")) {
    while ((await this.id("status").getAttribute("data-state")) === "playing") {
      const before = await own.count();
      await this.keyIn((await this.fitting(all, own))[0]);
      await expect(own).toHaveCount(before + 1);
      await this.page.locator(".side.up[data-side='1']").waitFor({ state: "detached" });
    }
  }

  async expectState(state, tries) {
    if (tries !== undefined) await expect(this.id("status")).toHaveAttribute("data-tries", String(tries));
    await expect(this.id("status")).toHaveAttribute("data-state", state);
  }

  expectDraft(digits) {
    return expect(this.id("draft")).toHaveAttribute("data-value", digits);
  }

  expectNotice(words) {
    return expect(this.id("notice")).toContainText(words);
  }

  async expectTotals(played, won) {
    await this.open("#/stats");
    await expect(this.id("totals")).toHaveAttribute("data-played", String(played));
    await expect(this.id("totals")).toHaveAttribute("data-won", String(won));
  }
}
