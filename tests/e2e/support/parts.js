import { readFileSync } from "node:fs";
import path from "node:path";

import { DIST } from "../../../bench/lib/processes.js";

const { parts, routes } = JSON.parse(/name="parts" content='([^']*)'/.exec(readFileSync(path.join(DIST, "index.html"), "utf8"))[1]);

/** Matches the addresses of the files that only parts with such a name need. */
export function filesOf(name) {
  const files = (isWanted) => Object.keys(parts).filter((part) => name.test(part) === isWanted).flatMap((part) => parts[part]);
  const own = files(true).filter((file) => !files(false).includes(file));
  return (url) => own.includes(url.pathname.split("/").pop());
}

/** Everything that the first game can be played without. */
export const LATER_PART = filesOf(/^(?!texts)/);

/** All of that, but for what one route needs. */
export const otherThan = (route) => filesOf(new RegExp(`^(?!texts|${routes[route.split("/")[0]] ?? "texts"})`));

export const ROUTE_WORDS = Object.keys(routes);

/** Returns the function that lets it through. */
export async function holdLaterPart(page, files = LATER_PART) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(files, (route) => released.then(() => route.continue()));
  return release;
}
