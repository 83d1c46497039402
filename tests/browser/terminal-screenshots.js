// Takes the pictures of the terminal app in docs/images. It needs tmux, pngquant, DejaVu Sans Mono and a Chinese font.

import { execFileSync } from "node:child_process";

import { paint } from "./terminal-painting.js";
import { Terminal } from "./terminal.js";
import { launchChromium } from "./visitor.js";

const XIANGQI = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7 h6h9 g7h9 e2e6 c7e6";
const CHESS = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 O-O-O Rd8";
const MATE = "Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#";

const SHOTS = [
  {
    name: "terminal",
    size: { columns: 80, rows: 24 },
    args: ["--lang", "zh", "play", "xiangqi", "--moves", XIANGQI, "--second", "level:5", "--clock", "15+10"],
    async act(terminal) {
      await terminal.sees("轮到你走");
      terminal.press("Down", "Left", "Left", "Left", "Enter", "Right", "Right", "Right");
      await terminal.sees("{炮}");
    },
  },
  {
    name: "terminal-review",
    size: { columns: 120, rows: 38 },
    args: ["--lang", "en", "play", "chess", "--moves", `${CHESS} ${MATE}`],
    async act(terminal) {
      await terminal.sees("checkmate");
      terminal.press("r");
      await terminal.sees("The review is done");
      terminal.press("End", "[");
      await terminal.sees("Best was");
    },
  },
];

const browser = await launchChromium();
try {
  for (const { name, size, args, act } of SHOTS) {
    const [terminal, page] = [new Terminal(args, size), await browser.newPage({ deviceScaleFactor: 2 })];
    try {
      await act(terminal);
      await page.evaluate(paint, { text: terminal.text(true), ...size, ink: "#dcd8d0", ground: "#1c1b1a" });
    } finally {
      terminal.close();
    }
    const input = await page.locator("canvas").screenshot();
    execFileSync("pngquant", ["--force", "--strip", "--nofs", "--output", `docs/images/${name}.png`, "-"], { input });
  }
} finally {
  await browser.close();
}
