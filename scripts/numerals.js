// Makes styles/numerals.css from the digits drawn in assets/numerals.svg.
// usage: node scripts/numerals.js
import { readFileSync, writeFileSync } from "node:fs";
import svg2ttf from "svg2ttf";

const drawing = readFileSync(new URL("../assets/numerals.svg", import.meta.url), "utf8");
// With a fixed date, one drawing always gives the same file.
const font = Buffer.from(svg2ttf(drawing, { ts: 0, description: "Numerals", url: "-" }).buffer).toString("base64");

writeFileSync(new URL("../styles/numerals.css", import.meta.url), `/* Made by scripts/numerals.js. */
@font-face {
  font-family: Numerals;
  font-weight: 100 900;
  src: url("data:font/ttf;base64,${font}");
  unicode-range: U+30-39;
}
`);
