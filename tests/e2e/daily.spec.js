import { readFileSync } from "node:fs";

import { expect, test } from "./support/fixtures.js";
import { wrongGuesses } from "./support/player.js";

const VECTORS = readFileSync(new URL("../vectors/dailies.tsv", import.meta.url), "utf8").trim().split("\n").slice(1).map((line) => line.split("\t"));
const secretOn = (date) => VECTORS.find(([preset, day]) => preset === "classic" && day === date)[2];

async function at(newPlayer, timezoneId, time) {
  const player = await newPlayer({ timezoneId });
  await player.page.clock.setFixedTime(new Date(time));
  return player;
}

async function winToday(player, date) {
  await player.open("#/daily");
  await expect(player.page).toHaveURL(new RegExp(`/daily/classic/${date}$`));
  await player.keyIn(secretOn(date));
  await player.expectState("won", 1);
}

async function expectStreak(player, days) {
  await player.open("#/calendar");
  await expect(player.id("streak")).toHaveText(`${days}Streak`);
}

test("the browser deals the golden vectors", async ({ newPlayer }) => {
  const player = await at(newPlayer, "UTC", "9999-12-31T12:00Z");
  for (const [preset, date, secret] of VECTORS) {
    await player.open(`#/daily/${preset}/${date}`);
    await player.keyIn(secret);
    await player.expectState("won", 1);
  }
});

test("one moment is three dates, and one date is one secret everywhere", async ({ newPlayer }) => {
  await winToday(await at(newPlayer, "Pacific/Kiritimati", "2026-12-25T10:30Z"), "2026-12-26");
  await winToday(await at(newPlayer, "Asia/Seoul", "2026-12-25T10:30Z"), "2026-12-25");
  const behind = await at(newPlayer, "America/Los_Angeles", "2026-12-25T07:30Z");
  await winToday(behind, "2026-12-24");
  await behind.open("#/daily/classic/2026-12-26");
  await expect(behind.id("problem")).toContainText("has not begun anywhere");
  await behind.open("#/daily/classic/2026-12-2");
  await expect(behind.id("problem")).toContainText("cut off");
  await behind.open("#/daily/classic/2026-12-25");
  await behind.keyIn(secretOn("2026-12-25"));
  await behind.page.clock.setFixedTime(new Date("2026-12-25T20:00Z"));
  await expectStreak(behind, 2);
});

test("a game begun before midnight counts for its own date, and does not block the next", async ({ newPlayer }) => {
  const player = await at(newPlayer, "Asia/Seoul", "2026-12-31T23:58+09:00");
  await player.open("#/daily");
  await player.keyIn(wrongGuesses(secretOn("2026-12-31"), 1)[0]);
  await player.page.clock.setFixedTime(new Date("2027-01-01T00:02+09:00"));
  await player.reload();
  await player.keyIn(secretOn("2026-12-31"));
  await player.expectState("won", 2);
  await winToday(player, "2027-01-01");
  await expect(player.id("countdown")).toContainText("23 h 58 min");
  await expectStreak(player, 2);
});

test("a clock change and a leap day move no midnight and break no streak", async ({ newPlayer }) => {
  const west = await at(newPlayer, "America/Los_Angeles", "2027-03-13T23:30-08:00");
  await winToday(west, "2027-03-13");
  await west.page.clock.setFixedTime(new Date("2027-03-14T00:30-08:00"));
  await winToday(west, "2027-03-14");
  await expect(west.id("countdown")).toContainText("22 h 30 min");
  await expectStreak(west, 2);
  await west.page.clock.setFixedTime(new Date("2027-03-15T00:10-07:00"));
  await winToday(west, "2027-03-15");
  await expectStreak(west, 3);

  const east = await newPlayer({ timezoneId: "Pacific/Kiritimati" });
  for (const date of ["2028-02-28", "2028-02-29", "2028-03-01"]) {
    await east.page.clock.setFixedTime(new Date(`${date}T00:01+14:00`));
    await winToday(east, date);
  }
  await expectStreak(east, 3);
});

test("past days can be played from the calendar, for no streak, and only once", async ({ newPlayer }) => {
  const player = await at(newPlayer, "Asia/Seoul", "2026-12-25T12:00+09:00");
  await player.open("#/calendar");
  await expect(player.id("day-2026-12-26")).toHaveCount(0);
  await player.tap("day-2026-12-24");
  await player.enter(secretOn("2026-12-24"));
  await player.tap("next-step");
  await player.giveUp();
  await expectStreak(player, 0);
  await expect(player.id("day-2026-12-24")).toHaveAccessibleName(/Won late/);
  await player.page.getByRole("link", { name: "Previous month" }).click();
  await expect(player.page.getByRole("heading", { name: "November 2026" })).toBeFocused();
  await player.tap("day-2026-11-30");
  await player.id("draft").waitFor();
  await player.page.goBack();
  await player.page.getByRole("link", { name: "Next month" }).click();
  await player.tap("day-2026-12-25");
  await player.expectState("lost");
  await player.expectTotals(0, 0);
  await expect(player.id("game")).toContainText(["Dec 25", "Dec 24"]);
});

test("the morning after, and across midnight, today's daily is on offer", async ({ newPlayer }) => {
  const player = await at(newPlayer, "Asia/Seoul", "2026-12-24T23:59+09:00");
  await winToday(player, "2026-12-24");
  await player.open("#/menu");
  await expect(player.id("today")).toContainText(/#358.*Strikeout in 1/);
  await player.page.clock.setFixedTime(new Date("2026-12-25T08:30+09:00"));
  await expect(player.id("today")).toContainText(/#359.*9 tries/);
  await player.page.goto("about:blank");
  await player.open();
  await expect(player.id("today")).toContainText("9 tries");
});

test("the assist stays out of a daily until the player lets it in", async ({ newPlayer }) => {
  const player = await at(newPlayer, "Asia/Seoul", "2026-12-24T12:00+09:00");
  await player.open("#/settings");
  await player.page.getByRole("group", { name: "Assist" }).getByRole("button", { name: "On" }).click();
  await player.open("#/daily");
  await player.keyIn(...wrongGuesses(secretOn("2026-12-24"), 2), secretOn("2026-12-24"));
  await expectStreak(player, 1);
  await player.open("#/daily/rookie");
  await player.tap("use-assist", "confirm");
  await expect(player.id("status")).toContainText("With help", { ignoreCase: true });
});

test("a missed day is a rain-out, and the player is told so", async ({ newPlayer }) => {
  const player = await at(newPlayer, "Asia/Seoul", "2026-12-24T12:00+09:00");
  await winToday(player, "2026-12-24");
  await player.page.clock.setFixedTime(new Date("2026-12-26T12:00+09:00"));
  await player.open("#/menu");
  await expect(player.id("today")).toContainText("rain-out");
  await winToday(player, "2026-12-26");
  await expectStreak(player, 2);
  await expect(player.id("day-2026-12-25")).toHaveAccessibleName(/Rain-out/);
});
