import { expect } from "@playwright/test";

import { codes, wrongGuesses } from "./player.js";

const spread = ["123", "456", "789", "147", "258", "369", "159", "357"];
/** The Korean that a screen in another language may show. */
export const KOREAN_NAMES = /민지|선생님|한국어|\d+번 투수/g;

/** A question stays in the language that it was asked in. */
const askAgain = (player, control) => async () => {
  await player.id("cancel").tap();
  await control.tap();
};

/**
 * Walks through every screen, and calls `look(name, player, prepare)` at each. `prepare`, if given, runs before each device is
 * measured. Each part needs a fresh `Tourist`, and `newFriend` gives another in a separate browser.
 */
export const TOURS = {
  async solo(player, look) {
    await player.open();
    await look("first", player);
    const secret = await player.peek();
    const guesses = spread.filter((guess) => guess !== secret);
    await player.keyIn(guesses[0]);
    await look("taught", player);
    await player.keyIn(...guesses.slice(1, 7));
    await look("seven", player);
    await player.tap("key-notes", "key-1", "key-2", "key-2", "key-3", "key-3", "key-3");
    await player.id("draft").getByRole("button").first().tap();
    await player.tap("key-4", "key-7", "key-7");
    await look("notes", player);
    await player.tap("key-notes", "key-5", "key-5");
    await look("refusal", player);
    await player.tap("key-delete", "give-up");
    await look("question", player, askAgain(player, player.id("give-up")));
    await player.tap("cancel");
    await player.keyIn(secret);
    await player.awaitSkill();
    await look("won", player);
    await player.tap("open-review");
    await player.id("choices").waitFor();
    await look("review", player);
    await player.open("#/solo/pro");
    await look("pro-first", player);
    await player.keyIn("0123", "0456", "0789");
    await player.type("12");
    await player.id("draft").getByRole("button").first().tap();
    await look("hold", player);
    await player.tap("key-hold", "hint");
    await player.id("hint-next").waitFor();
    await look("hint", player);
    await player.stepHintTo("candidates");
    await look("candidates", player);
    await player.type("34");
    await player.stepHintTo("best");
    await look("advice", player);
    await player.giveUp();
    await look("lost", player);
    await player.open("#/solo/6of0-9.30");
    await player.keyIn(...wrongGuesses(await player.peek(), 29));
    await look("long", player);
  },

  async pages(player, look) {
    await player.page.clock.setFixedTime(Date.now());
    await player.open("#/daily");
    await player.keyIn(...wrongGuesses(await player.peek(), 3), await player.peek());
    await look("daily", player);
    for (const day of [1, 2, 3, 4, 5, 6]) {
      await player.page.clock.setFixedTime(Date.now() + day * 86_400_000);
      await player.open("#/daily");
      if (day === 1) await look("daily-first", player);
      await player.keyIn(await player.peek());
      await player.expectState("won");
    }
    await look("medal", player);
    await player.tap("skip");
    await look("daily-week", player);
    await player.open("#/solo/rookie");
    for (const misses of [3, 4, 4]) {
      await player.keyIn(...wrongGuesses(await player.peek(), misses), await player.peek());
      await player.awaitSkill();
      await player.tap("new-game");
    }
    await look("second-game", player);
    await player.keyIn(wrongGuesses(await player.peek(), 1)[0]);
    await player.open("#/rival/race/5of1-6.repeats.12");
    await player.keyIn("11223");
    for (const route of ["menu", "games", "friends", "more", "teachers", "rules/race", "calendar", "stats", "settings", "help", "c/broken", "online/race/showdown"]) {
      await player.open(`#/${route}`);
      if (route.startsWith("online")) await player.id("use-public").waitFor();
      await look(route.replace("/", "-"), player);
    }
    await player.open("#/backup");
    await player.tap("backup-qr");
    await look("backup", player);
    await player.visit(await player.value("backup"));
    await look("restore", player);
  },

  async training(player, look) {
    await player.open("#/puzzle");
    await look("puzzles", player);
    await player.open("#/lesson/8");
    await look("lesson", player);
    await player.open("#/puzzle/4/1");
    await player.expectState("playing");
    await look("puzzle", player);
    await expect(async () => {
      await player.id("hint").tap();
      await player.id("reason").first().waitFor({ timeout: 1000 });
    }).toPass();
    await look("puzzle-hint", player);
    await player.keyIn("9876");
    await player.page.locator(".steps button").nth(1).tap();
    await look("solution", player);
    await player.open("#/lesson/11");
    await look("save-lesson", player);
    await player.open("#/save/4/1");
    await player.expectState("playing");
    await player.keyIn((await player.fitting(codes(3)))[0]);
    await look("save-blown", player);
    await player.open("#/solve");
    await player.tap("paste");
    await look("paste", player);
    await player.open("#/rush");
    await look("rush-first", player);
    await player.tap("start");
    await player.expectState("playing");
    await look("rush", player);
    await player.open("#/puzzle/sheet/3/1");
    await player.id("answers").waitFor();
    await look("sheet", player);
    for (const [name, rows] of [["solver", "682-1S0B/614-0S1B"], ["lock", "682-1S0B/614-0S1B/206-0S2B/738-0S0B/780-0S1B"]]) {
      await player.open(`#/solve/3of0-9/${rows}`);
      await player.id("candidates").waitFor();
      await look(name, player);
    }
  },

  async rivals(player, look) {
    await player.open("#/race/showdown");
    await look("race-first", player);
    await player.keyIn(...wrongGuesses(await player.peek(), 3));
    await look("race", player);
    await player.open("#/duel/classic");
    await player.keyIn("1234");
    await player.type("56");
    await look("duel-secret", player);
    await player.keyIn("78", "5012", "9870", "5601", "1243");
    await player.tap("key-notes", "key-0", "key-notes");
    await look("duel", player);
    await player.keyIn("5678", "2134");
    await look("duel-won", player);
    await player.open("#/rival/race/rookie");
    await look("rival-first", player);
    await player.open("#/season");
    await look("season", player);
    await player.tap("next-stage");
    await player.expectState("playing");
    await look("stage", player);
    await player.solve(codes(3, "123456"));
    await look("stage-won", player);
    await player.open("#/season/1/7");
    await player.expectState("playing");
    await look("boss-first", player);
    const goldies = await player.peek("league/goldfish");
    await player.keyIn(...codes(3, "123456").filter((code) => code !== goldies).slice(0, 4));
    await look("boss-game", player);
    await player.keyIn(goldies);
    await look("boss-card", player);
    await player.tap("skip");
    await look("journey", player);
    await player.open("#/rival/duel/rookie");
    await player.keyIn("918");
    await player.giveUp();
    await look("rival-lost", player);
    await player.open("#/dodge/rookie");
    await look("dodge-first", player);
    await player.solve();
    await look("dodge-won", player);
    await player.open("#/referee/rookie");
    await player.id("pitch").waitFor();
    await look("referee-first", player);
    while (await player.id("pitch").or(player.id("contradiction")).waitFor().then(() => player.id("pitch").isVisible())) {
      await player.tap("strikes-0", "balls-0", "key-submit");
    }
    await player.tap("tell-real");
    await player.keyIn("386");
    await look("referee-wrong", player);
    await player.id("row").first().tap();
    await look("referee-correct", player);
  },

  async friends(host, look, newFriend) {
    const guest = await newFriend();
    await host.open("#/solo/classic");
    const secret = await host.peek();
    await host.keyIn(...wrongGuesses(secret, 5), secret);
    // A link names its sender in the sender's language, so this one is in English and the reply in Korean.
    const links = {};
    await host.onEachDevice(async ({ locale }) => (links[locale] = await host.value("challenge")));
    await guest.visit(links.en);
    await guest.keyIn(...wrongGuesses(secret, 3), secret);
    await look("challenge", guest);
    await host.visit(await guest.value("challenge"));
    await look("reply", host);
    await host.open("#/compose/classic");
    await look("compose", host);
    await host.keyIn("9075");
    await look("composed", host);

    await host.open("#/online/duel/classic");
    await host.id("qr").waitFor();
    await look("duel-lobby", host);
    await host.open("#/online/race/showdown");
    await host.id("qr").waitFor();
    await host.tap("room-options");
    await look("lobby", host);
    await guest.visit(await host.value("invite"));
    await guest.id("join").waitFor();
    await look("invited", guest);
    await guest.page.getByRole("textbox").fill("민지");
    await guest.tap("join");
    await guest.expectState("playing");
    await host.expectState("playing");
    await look("versus", guest);
    await host.open("#/menu");
    await look("summons", host);
    await host.page.goto("about:blank");
    await guest.keyIn("123");
    await guest.id("waiting").waitFor();
    await look("away", guest);
    await host.open("#/online/race/showdown");
    await expect(host.id("row")).toHaveCount(1);
    if ((await host.rows())[0].strikes < 3) await host.giveUp();
    await guest.expectState("won");
    await look("online-won", guest);
  },

  async chat(first, look, newFriend) {
    const [second, third] = [await newFriend(), await newFriend()];
    let link = `${first.site.url}#/daily`;
    for (const [player, name, misses] of [[first, "민지", 5], [second, "Alexandria W", 3], [third, "민지", 4]]) {
      await player.visit(link);
      const secret = await player.peek();
      if (player === third) await look("circle-unplayed", player);
      await player.keyIn(...["0123", "4567", "8901", "2468", "1357"].slice(0, misses), secret);
      await player.awaitSkill();
      await player.id("share").tap();
      await player.id("name").fill(name);
      await player.page.goBack();
      await player.id("ending").waitFor();
      if (player === third) await look("circle-played", player);
      link = await player.value("share");
    }
    await third.tap("share-ways");
    await look("picture", third);
    await third.tap("show-qr");
    await look("qr", third);
    await first.visit(link);
    await first.tap("circle");
    await first.tap("circle-options");
    await look("circle", first);
    await first.open("#/mail/rookie");
    await first.keyIn("472");
    await second.visit(await first.value("challenge"));
    await second.keyIn("123", "456", "472");
    await look("send-back", second);
    await second.tap("send-back");
    await look("mail-back", second);
    await second.keyIn("915");
    await look("mail-sent", second);
    await second.open("#/menu");
    await look("chat-home", second);
    await second.tap("unfinished");
    const reply = await second.value("send-link");
    await third.visit(reply);
    await look("mail-others", third);
    await first.visit(reply);
    await first.keyIn("123", "456", "789", "915");
    await look("mail-over", first);
  },

  async party(host, look, newFriend) {
    await host.open("#/party/rookie");
    await host.id("name").fill("선생님");
    const guests = [];
    for (const name of ["민지", "Alexandria W", "민지"]) {
      const guest = await (await newFriend()).visit(await host.value("invite"));
      await guest.id("name").fill(name);
      if (guests.push(guest) === 1) await look("party-invited", guest);
      await guest.tap("join");
      await expect(host.id("standing")).toHaveCount(guests.length + 1);
    }
    await look("party-lobby", host);
    await look("party-waiting", guests[0]);
    await host.id("remove").first().tap();
    await look("party-remove", host, askAgain(host, host.id("remove").first()));
    await host.tap("cancel");
    await host.id("innings").getByRole("button").first().tap();
    await host.tap("projector");
    await expect(host.id("standing")).toHaveCount(3);
    await look("projector-lobby", host);
    await host.tap("start");
    await guests[0].id("clock").waitFor();
    await guests[0].holdingStill(async () => {
      await look("party-countdown", guests[0]);
      await guests[0].expectState("waiting");
    });
    for (const guest of guests) await guest.expectState("playing");
    await guests[1].solve();
    await guests[0].keyIn("123");
    await look("party-playing", guests[2]);
    await look("party-projector", host);
    // A reaction shows for only a few seconds.
    await guests[1].id("react").first().tap();
    await guests[1].id("reaction").waitFor();
    await guests[1].holdingStill(() => look("party-solved", guests[1]));
    await guests[0].solve();
    await guests[2].solve();
    await host.id("podium").waitFor();
    await look("party-podium", guests[0]);
    await look("party-projector-end", host);
    await host.tap("open-sheet");
    await look("class-sheet", host);
    await guests[0].open("#/code");
    await guests[0].id("open-link").fill("뮻ㅇ");
    await guests[0].tap("open");
    // A refusal stays in the language that it was given in.
    await look("party-code", guests[0], () => guests[0].id("open").tap());
  },
};
