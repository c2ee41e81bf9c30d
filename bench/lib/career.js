/** @typedef {import("@playwright/test").Page} Page */

import { openGame } from "./measure.js";

/** An import takes at most 10 MB. */
const PER_FILE = 10_000;
const DAY_SECONDS = 86_400;

/**
 * A won game that ended some days before 2026.
 * @param {"solo" | "daily"} kind
 * @param {number} number
 * @param {number} perDay
 */
function record(kind, number, perDay) {
  const sequence = Date.UTC(2026, 0, 1) / 1000 - Math.floor(number / perDay) * DAY_SECONDS + (number % perDay) * 200;
  const day = new Date(sequence * 1000).toISOString().slice(0, 10);
  const [id, rules] = kind === "daily" ? [`daily-classic-${day}`, "classic"] : [`game-${number}`, "pro"];
  const rows = ["0:0123:0S3B", "0:5678:0S0B", "0:1243:2S2B", "0:2134:2S2B", "0:1234:4S0B"];
  const card = { rules, format: "solo", starter: 0, rows, resigned: null };
  return { record: { id, kind, card, seat: 0, secrets: ["1234", "1234"], began: day, day, sequence, millis: 90_000, once: kind === "daily", skill: 82 } };
}

/**
 * Imports a long career: solo games of `pro`, fourteen a day, and a daily for each day.
 * @param {Page} page
 * @param {string} url the site's
 * @param {{ games: number, dailies: number }} career
 */
export async function importCareer(page, url, { games, dailies }) {
  const all = [
    ...Array.from({ length: dailies }, (_, number) => record("daily", number, 1)),
    ...Array.from({ length: games }, (_, number) => record("solo", games - number, 14)),
  ];
  for (let start = 0; start < all.length; start += PER_FILE) {
    const entries = all.slice(start, start + PER_FILE);
    const buffer = Buffer.from(JSON.stringify({ app: "number-baseball", version: 2, entries }));
    await openGame(page, `${url}#/stats`);
    await page.getByTestId("import").setInputFiles({ name: "career.json", mimeType: "application/json", buffer });
    await page.getByText(`Imported ${entries.length} new`).waitFor({ timeout: 120_000 });
  }
}
