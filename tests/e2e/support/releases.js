import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";

import { DIST } from "../../../bench/lib/processes.js";

/** The same app, released again: its page is marked, and its modules have moved as changed ones would. */
export function nextRelease(folder) {
  cpSync(DIST, folder, { recursive: true });
  const modules = readdirSync(folder).find((name) => name.startsWith("modules-"));
  renameSync(path.join(folder, modules), path.join(folder, "modules-second"));
  const id = /name="release-id" content="(\w+)"/.exec(readFileSync(path.join(folder, "index.html"), "utf8"))[1];
  for (const file of ["index.html", "sw.js"].map((name) => path.join(folder, name))) {
    const text = readFileSync(file, "utf8").replaceAll(modules, "modules-second").replaceAll(id, "second-release");
    writeFileSync(file, text.replace("<title>", '<meta name="release" content="second"><title>'));
  }
  return folder;
}
