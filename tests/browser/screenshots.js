// Takes the screenshots in docs/images: those that are named, or all. It needs pngquant and a Chinese font.

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";

import { Server } from "./server.js";
import { DESKTOP, PHONE, Visitor, launchChromium } from "./visitor.js";

const FOLDER = "docs/images";
const COMPUTER = { type: "computer", level: 5 };
const XIANGQI = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7 h6h9 g7h9";
const CHESS = "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4 exd4 cxd4 Bb4+ Bd2 Bxd2+ Nbxd2 d5";
const GOMOKU = "h8 h9 i9 g7 i7 i8 j7 g10 j8 f11 e12 k7 j9 j10";
const REVIEWED =
  "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7 h6g6 h9h4 g6g7 h4c4 b0a2 b7g7 a0b0 a9b9 b2b6 c4c2 e2e6 c7e6";

const SHOTS = [
  { name: "home", device: { viewport: { width: 1280, height: 900 } } },
  { name: "xiangqi", device: { ...DESKTOP, locale: "zh-CN" }, table: { game: "xiangqi", moves: XIANGQI }, pick: "b2" },
  { name: "chess", device: { ...DESKTOP, colorScheme: "dark" }, table: { game: "chess", moves: CHESS }, pick: "e4" },
  { name: "phone", device: { ...PHONE, deviceScaleFactor: 2 }, table: { game: "gomoku", moves: GOMOKU } },
  { name: "review", device: { viewport: { width: 1360, height: 820 } }, review: { moves: REVIEWED, ply: 13 } },
];

/** Reviews a game of xiangqi, and stops at one of its moves until the engine has had its say. */
async function showReview(visitor, { moves, ply }) {
  await visitor.analyse(`game=xiangqi&moves=${moves}&review#${ply}`, { engine: true });
  await visitor.page.locator(".review[data-done]").waitFor();
  await visitor.button("Go deeper").waitFor();
}

mkdirSync(FOLDER, { recursive: true });
const wanted = process.argv.slice(2);
const [server, browser] = await Promise.all([Server.start(), launchChromium()]);
try {
  for (const { name, device, table, pick, review } of SHOTS) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    const visitor = await Visitor.arrive(browser, server, device);
    if (table) await visitor.sit({ ...table, opponent: COMPUTER, clock: "15+10" });
    else if (review) await showReview(visitor, review);
    else await visitor.page.goto("/");
    if (pick) await visitor.press(pick);
    await visitor.page.waitForLoadState("networkidle");
    const input = await visitor.page.screenshot();
    execFileSync("pngquant", ["--force", "--strip", "--nofs", "--output", `${FOLDER}/${name}.png`, "-"], { input });
    await visitor.leave();
  }
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
