// A person at a terminal: the real program, in a tmux server of its own.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { QIYUAN } from "./server.js";

const PATIENCE_MS = 20_000;

export class Terminal {
  #home = mkdtempSync(join(tmpdir(), "qiyuan-"));

  /** Runs `qiyuan` with `args`, and with a data folder of its own. */
  constructor(args, { columns = 80, rows = 24, env = {} } = {}) {
    const variables = { QIYUAN_HOME: this.#home, TERM: "tmux-256color", COLORTERM: "truecolor", NO_COLOR: "", ...env };
    const command = ["env", ...Object.entries(variables).map((pair) => pair.join("=")), QIYUAN, ...args];
    this.#tmux("new-session", "-d", "-x", columns, "-y", rows, ...command, ";", "set", "remain-on-exit", "on");
  }

  #tmux(...args) {
    const server = ["-u", "-f", "/dev/null", "-S", join(this.#home, "tmux")];
    return execFileSync("tmux", [...server, ...args.map(String)], { encoding: "utf8" });
  }

  /** Presses keys by tmux's names for them, such as "Enter". */
  press(...keys) {
    this.#tmux("send-keys", ...keys);
  }

  /** Types a line, and Enter. */
  enter(text) {
    this.#tmux("send-keys", "-l", "--", text);
    this.press("Enter");
  }

  /** What is on the screen; with `styled`, with the escape sequences for its colours. */
  text(styled = false) {
    return this.#tmux("capture-pane", "-p", ...(styled ? ["-e", "-N"] : []));
  }

  async sees(text) {
    for (const end = Date.now() + PATIENCE_MS; !this.text().includes(text); await sleep(50)) {
      if (Date.now() > end) throw new Error(`"${text}" never showed on\n${this.text()}`);
    }
  }

  close() {
    this.#tmux("kill-server");
    rmSync(this.#home, { recursive: true, maxRetries: 5 });
  }
}
