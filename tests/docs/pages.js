// The README and the manual, as text.

import { readdirSync, readFileSync } from "node:fs";

const names = [...readdirSync("."), ...readdirSync("docs", { recursive: true }).map((name) => `docs/${name}`)];

export const PAGES = names
  .filter((name) => name.endsWith(".md"))
  .map((path) => ({ path, text: readFileSync(path, "utf8") }));

/** The lines of a page's `sh` blocks, without their comments. */
export function commandsOf({ text }) {
  const lines = [...text.matchAll(/```sh\n(.*?)```/gs)].flatMap(([, block]) => block.split("\n"));
  return lines.map((line) => line.replace(/(^|\s)#( .*)?$/, "").trim()).filter(Boolean);
}
