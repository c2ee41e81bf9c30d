import { expect, test } from "./support/fixtures.js";
import { guessScoring, wrongGuesses } from "./support/player.js";

// Taps that come in a hurry must be safe while things are still moving.
test.use({ reducedMotion: "no-preference" });

test("every refusal names its cause and costs no try", async ({ player }) => {
  await player.open();
  const [guess] = wrongGuesses(await player.peek(), 1);
  await expect(player.id("notice")).toBeEmpty();
  await player.type("0");
  await player.expectNotice("0 is not allowed");
  await player.type("11");
  await player.expectNotice("1 repeats");
  await expect(player.id("key-1")).toHaveAttribute("aria-disabled", "true");
  await player.tap("key-submit");
  await player.expectNotice("Too short");
  await player.page.keyboard.press("a");
  await player.expectNotice("not a digit");
  await player.type(`${guess.slice(1)}9`);
  await player.expectNotice("Too long");
  await player.expectState("playing", 0);
  await player.tap("key-submit");
  await expect(player.id("notice")).toBeEmpty();
  await player.enter(guess);
  await player.expectNotice("already guessed");
  await player.expectState("playing", 1);
});

test("Korean particles follow the digit", async ({ newPlayer }) => {
  const player = await (await newPlayer({ locale: "ko" })).open();
  await player.type("11");
  await player.expectNotice("1은 이미");
  await player.type("22");
  await player.expectNotice("2는 이미");
});

test("a paste fills the draft, and a refused one leaves it", async ({ player }) => {
  await player.open();
  await player.paste(" ３, 8-6\r\n");
  await player.expectDraft("386");
  for (const [text, cause] of [["112", "1 repeats"], ["삼팔육", "not a digit"], ["1".repeat(1e6), "Too long"]]) {
    await player.paste(text);
    await player.expectNotice(cause);
    await player.expectDraft("386");
  }
  await player.expectState("playing", 0);
});

test("after a click Enter submits, and on a key reached with Tab it presses that key", async ({ player }) => {
  await player.open("#/solo/pro");
  for (const digit of "0123") await player.id(`key-${digit}`).click();
  await player.page.keyboard.press("Enter");
  await player.expectState("playing", 1);
  await player.page.keyboard.press("Tab");
  await expect(player.id("key-4")).toBeFocused();
  await player.page.keyboard.press("Enter");
  await player.expectDraft("4");
});

test("digits work on AZERTY, the numpad and with an input method on, and shortcuts pass through", async ({ player }) => {
  await player.open();
  const wasTaken = (init) => player.page.evaluate((init) => !document.body.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true })), init);
  expect(await wasTaken({ key: "1", code: "Digit1", ctrlKey: true })).toBe(false);
  expect(await wasTaken({ key: "2", code: "Digit2", metaKey: true })).toBe(false);
  await player.expectDraft("");
  await wasTaken({ key: "é", code: "Digit2" });
  await wasTaken({ key: "Home", code: "Numpad7" });
  await wasTaken({ key: "Process", code: "Digit5" });
  await player.expectDraft("275");
  await wasTaken({ key: "Process", code: "Backspace" });
  await player.expectDraft("27");
});

test("fast taps do not zoom, pinching may, and the pad raises no keyboard", async ({ player }) => {
  await player.open();
  await expect(player.id("key-1")).toHaveCSS("touch-action", "manipulation");
  expect(await player.page.locator("meta[name=viewport]").getAttribute("content")).not.toMatch(/user-scalable|maximum-scale/);
  await expect(player.page.locator("input, textarea, [contenteditable]")).toHaveCount(0);
});

test("a double tap on the winning throw presses nothing on the result", async ({ player }) => {
  await player.open();
  await player.type(await player.peek());
  const { x, y } = await player.id("key-submit").boundingBox();
  const hitsButton = await player.id("key-submit").evaluate((key, [x, y]) => {
    key.click();
    return Boolean(document.elementFromPoint(x, y).closest("button, a"));
  }, [x + 40, y + 20]);
  await player.expectState("won");
  expect(hitsButton).toBe(false);
});

test("a slot can be filled out of order", async ({ player }) => {
  await player.open();
  await player.press("Slot 3: empty");
  await player.type("9");
  await player.reload();
  await player.type("12");
  await player.expectDraft("129");
  await player.press("Slot 2: 2");
  await player.type("5");
  await player.expectDraft("159");
});

test("notes show on the pad and in the rows, have undo, survive a reload and block nothing", async ({ player }) => {
  await player.open("#/solo/pro");
  await player.enter("0123");
  await player.tap("key-notes", "key-0", "key-1", "key-1", "key-2", "key-2", "key-2");
  await player.press("Slot 4: empty");
  await player.tap("key-3", "key-clear");
  await expect(player.id("key-0")).toHaveText("0");
  await player.reload();
  await player.tap("key-notes", "key-undo", "key-notes");
  await expect(player.page.locator(".digit").filter({ hasText: /[a-z]/ })).toHaveText(["1maybe", "2in", "0out"]);
  await expect(player.id("row").locator(".code > *")).toHaveClass(["out", "maybe", "in", "not-here"]);
  await expect(player.page.getByRole("button", { name: "Slot 4: empty, 3 out" })).toBeVisible();
  await player.enter("0453");
  await player.expectState("playing", 2);
});

test("a whole game is played by keyboard alone, with one spoken sentence for each guess", async ({ player }) => {
  await player.open();
  const secret = await player.peek();
  await player.keyIn(guessScoring(secret, 1, 2));
  await expect(player.id("announcer")).toHaveText(/^Row 1, \d \d \d: 1 strike, 2 balls, 9 tries left\.$/);
  await player.keyIn(secret);
  await expect(player.id("announcer")).toHaveText(/^Row 2, \d \d \d: 3 strikes, 0 balls\.Player wins!Strikeout in 2/);
  for (let presses = 0; presses < 12 && !(await player.id("new-game").evaluate((button) => button.matches(":focus"))); presses++) {
    await player.page.keyboard.press("Tab");
  }
  await player.page.keyboard.press("Enter");
  await player.expectState("playing", 0);
  await player.keyIn(await player.peek());
  await player.expectState("won", 1);
});

test("two thumbs that overlap type both digits, in the order pressed", async ({ player }) => {
  await player.open("#/solo/pro");
  const session = await player.page.context().newCDPSession(player.page);
  const thumb = async (id, digit) => {
    const { x, y } = await player.id(`key-${digit}`).boundingBox();
    return { id, x: x + 20, y: y + 20 };
  };
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (const [digits, liftedFirst, draft] of [["10", 0, "10"], ["57", 1, "1057"]]) {
    const thumbs = [await thumb(0, digits[0]), await thumb(1, digits[1])];
    await touch("touchStart", thumbs[0]);
    await touch("touchStart", ...thumbs);
    await touch("touchEnd", thumbs[liftedFirst]);
    await touch("touchEnd");
    await player.expectDraft(draft);
  }
});

test("a double tap on Throw, Give up, Keep playing, New game or Rematch is one action", async ({ player }) => {
  const twice = async (name) => {
    await player.id(name).tap({ trial: true });
    // Its top edge is nearest to the digit keys.
    const { x, y, width } = await player.id(name).boundingBox();
    await player.page.touchscreen.tap(x + width / 2, y + 3);
    await player.page.touchscreen.tap(x + width / 2 + 4, y - 3);
  };
  const expectQuiet = async (state) => {
    await player.expectState(state);
    await expect(player.id("notice")).toBeEmpty();
    if (state === "playing") await player.expectDraft("");
  };
  for (const route of ["solo/pro", "race/pro"]) {
    await player.open(`#/${route}`);
    await player.type("0123");
    await player.id("key-submit").evaluate((key) => [key.click(), key.click()]);
    await expectQuiet("playing");
    await player.tap("give-up");
    await twice("cancel");
    await expectQuiet("playing");
    await player.tap("give-up");
    await twice("confirm");
    await expectQuiet(route === "solo/pro" ? "lost" : "won");
    await twice("new-game");
    await expectQuiet("playing");
  }
});

test("Enter throws after Notes was reached with Tab, and on an ending goes on with no refusal", async ({ player }) => {
  await player.open("#/solo/pro");
  const { keyboard } = player.page;
  await player.id("key-delete").focus();
  for (const key of ["Tab", "Enter", "7", "Escape"]) await keyboard.press(key);
  await expect(player.id("key-7")).toHaveText("7out");
  await player.keyIn("0123", await player.peek(), "");
  await player.expectState("won", 2);
  await expect(player.id("notice")).toBeEmpty();
  await player.page.waitForTimeout(700);
  await keyboard.press("Enter");
  await player.expectState("playing", 0);
});

test("a desktop lists its shortcuts, and they work with an input method on", async ({ newPlayer }) => {
  const player = await (await newPlayer({ hasTouch: false, viewport: { width: 1280, height: 800 } })).open("#/solo/pro");
  const { keyboard } = player.page;
  await expect(player.page.getByRole("complementary", { name: "Keyboard" })).toContainText(/MNotes.*HHint.*NNew game/);
  await expect(player.id("notes")).toBeVisible();
  await player.page.evaluate(() => document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ㅡ", code: "KeyM", bubbles: true })));
  await expect(player.id("key-notes")).toHaveAttribute("aria-pressed", "true");
  for (const key of "mh") await keyboard.press(key);
  await player.id("hint-next").waitFor();
  await keyboard.press("n");
  await player.id("confirm").click();
  await keyboard.press("n");
  await player.expectState("playing", 0);
  await keyboard.press("?");
  await expect(player.page).toHaveURL(/help$/);
  await player.page.getByRole("heading", { name: "How to play" }).waitFor();
  await keyboard.press("Escape");
  await expect(player.page).toHaveURL(/solo\/pro$/);
});

test("the grid and the pad share their notes, and a held digit stays for the next guess", async ({ player }) => {
  await player.open("#/solo/pro");
  await expect(player.id("notes")).toBeHidden();
  await player.enter("0123");
  await player.id("notes").getByText("7").first().tap();
  await expect(player.id("key-7")).toHaveText("7out");
  await player.tap("key-notes", "key-8", "key-8", "key-notes");
  await expect(player.id("notes-in-words")).toHaveText("Notes: 7 out, 8 maybe");
  await player.type("0456");
  await player.press("Slot 3: 5");
  await player.tap("key-hold", "key-submit");
  await player.reload();
  await player.type("019");
  await player.expectDraft("0159");
  await player.tap("key-delete", "key-delete", "key-delete");
  await player.expectDraft("5");
  await player.press("Slot 3: 5, held");
  await player.tap("key-hold");
  await player.enter("019");
  await player.expectDraft("");
});

test("a translator that swaps the page's text leaves no old score or prompt behind", async ({ player }) => {
  await player.open("#/duel/rookie");
  const translate = () => player.page.evaluate(() => {
    const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) if (walker.currentNode.data && !walker.currentNode.parentElement.closest("font")) texts.push(walker.currentNode);
    for (const text of texts) text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
  });
  for (const key of "123\n456\n789\n147\n") {
    await translate();
    await player.page.keyboard.type(key);
  }
  await expect(player.id("row").last().locator(".words")).toHaveText("1S 0B");
  await expect(player.id("prompt")).toHaveText("Player 1's turn");
  await expect(player.id("key-notes").locator("font")).toHaveText("Notes");
});
