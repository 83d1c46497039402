// Every link between the docs leads to a file, and to a heading in it.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { PAGES } from "./pages.js";

const anchor = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} -]/gu, "")
    .replaceAll(" ", "-");

function leadsSomewhere(from, link) {
  const [file, place] = link.split("#");
  const path = file ? join(dirname(from), file) : from;
  const headings = [...(PAGES.find((page) => page.path === path)?.text ?? "").matchAll(/^#+ (.*)/gm)];
  return existsSync(path) && (!place || headings.some(([, heading]) => anchor(heading) === place));
}

test("no link is broken", () => {
  const links = PAGES.flatMap(({ path, text }) =>
    [...text.matchAll(/(?:\]\(|src=")(?!https?:)([^)"]+)/g)].map(([, link]) => [path, link]),
  );
  assert.ok(links.length > 50);
  assert.deepEqual(
    links.filter(([path, link]) => !leadsSomewhere(path, link)),
    [],
  );
});
