// Runs the commands that the docs show, each page's in order, in a folder that holds the files they name.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { promisify } from "node:util";
import { CONNECT_FOUR, QIYUAN, Server } from "../browser/server.js";
import { commandsOf, PAGES } from "./pages.js";

/** What stands in for placeholders, for other people's engines, and for hours of work. */
const STAND_INS = [
  [/^cargo run --release -- /, "qiyuan "],
  [/^cargo run --example connect_four -- /, `${CONNECT_FOUR} `],
  [/^scripts\/learn .*/, "mkdir learnt && small_network learnt/8.net"],
  [/level:N level:N-1/, "level:2 level:1"],
  [/level:N/, "level:2"],
  [/\bGOMOKU\b/g, "gomoku"],
  [/weights OLD/, "weights none"],
  [/match GAME\b/, "match reversi"],
  [/ --openings OPENINGS/, ""],
  [/(match (\w+) best )(OPPONENT|'?uci:[^' ]*(?: [^']*')?)/, "$1'uci:qiyuan engine $2'"],
  [/(play (\w+) --second )'?uci:.*/, "$1'uci:qiyuan engine $2'"],
  [/RELEASED/, "qiyuan"],
  [/gomocup:OPPONENT|gomocup:\.\/pbrain-rapfi/, "'gomocup:qiyuan engine gomoku'"],
  [/uci:\.\/pikafish/, "'uci:qiyuan engine xiangqi'"],
  [/'gtp:[^']*'/, "'gtp:qiyuan engine reversi'"],
  [/\$\(seq \d+\)/, "1 2"],
  [/\{\}\/\d+/, "{}/2"],
  [/(selfplay .*--games )\d+/, "$1 100"],
  [/(spsa .*--games )\d+/, "$1 4"],
  [/--nodes \d+/, "--nodes 20"],
  [/--epochs \d+/, "--epochs 1"],
  [/go depth \d+/, "go depth 2"],
  [/playouts=\d+/g, "playouts=20"],
  [/^(.*qiyuan match .*?)( :::.*)?$/, (_, match, rest = "") => `${withoutEffort(match)} ${shortMatch(match)}${rest}`],
  [/^(qiyuan library review --game \w+) --time \d+/, "$1 --time 1"],
  [/^(qiyuan review [^#]*)/, "$1 --time 5"],
  [/(solve connectfour .*|analyze chess --moves .*)/, "$1 --time 200"],
  [/puzzles verify xiangqi/, "puzzles verify chess new.txt"],
  [/^qiyuan serve/, "qiyuan serve --no-open --port 0"],
];
/** GTP counts whole seconds. */
const shortMatch = (match) =>
  `${match.includes("gtp:") ? "--games 1 --time 5,1000" : "--games 4 --time 5"} --margin 60000 --max-plies 12`;
const withoutEffort = (match) => match.replace(/ --(games|time|nodes|margin|max-plies) [\w,]+/g, "");

const FUNCTIONS = `
  set -o pipefail
  parallel() {
    local words=() item
    while [ "$1" != ::: ]; do words+=("$1") && shift; done
    for item in "\${@:2}"; do "\${words[@]//\\{\\}/$item}" || return; done
  }
  small_network() {
    qiyuan selfplay tictactoe:size=6,line=4 --player puct --games 100 --nodes 4 --seed 1 -o small.games &&
      qiyuan train tictactoe:size=6,line=4 small.games --epochs 1 -o "$1"
  }
  curl() { command curl --fail --silent --show-error --noproxy '*' "$@"; }
`;
/** Commands that build, install or measure take minutes, so they are held only to naming things that exist. */
const DEVELOPERS = /^(\w+=\S+ )*(cargo|npm|scripts\/|\.ci\/|tar |man )/;

const scratch = mkdtempSync(join(tmpdir(), "qiyuan-docs-"));
const prepared = join(scratch, "prepared");
let server;

function shell(line, folder) {
  const env = {
    ...process.env,
    PATH: `${scratch}:${process.env.PATH}`,
    QIYUAN_HOME: join(folder, "home"),
    TERM: "dumb",
    QIYUAN_TOKEN: server?.token,
  };
  return ["bash", ["-c", `${FUNCTIONS}\n${line}`], { cwd: folder, env }];
}

async function run(line, folder) {
  const running = promisify(execFile)(...shell(line, folder));
  running.child.stdin.end();
  return (await running).stdout;
}

async function serve(line, folder) {
  const child = spawn(...shell(`exec ${line}`, folder));
  const [first] = await Promise.race([once(child.stdout, "data"), once(child, "exit")]);
  child.kill();
  assert.match(String(first), /^http:/, line);
}

function assertNamesWhatExists(line) {
  const scripts = JSON.parse(readFileSync("package.json", "utf8")).scripts;
  for (const [path] of line.matchAll(/(?<=^| )(scripts|\.ci|benches)\/\S+/g)) assert.ok(existsSync(path), line);
  for (const [, name] of line.matchAll(/npm run ([\w:]+)/g)) assert.ok(scripts[name], line);
  for (const [, name] of line.matchAll(/--test (\w+)/g)) {
    assert.ok(readFileSync("Cargo.toml", "utf8").includes(`"${name}"`) || existsSync(`tests/${name}`), line);
  }
}

before(async () => {
  symlinkSync(QIYUAN, join(scratch, "qiyuan"));
  const openings = ["h2e2", "b2e2", "b0c2", "h0g2", "c3c4", "g3g4", "c0e2", "g0e2"];
  const games = openings.flatMap((first) => ["h9g7", "b9c7", "c6c5", "g6g5"].map((reply) => `${first} ${reply}`));
  const pgn = games.map((moves) => `[Game "Chinese Chess"]\n\n${moves} *\n\n`).join("");
  // A file's format is told by its content, so one text serves under every name.
  const records = ["games.pgn", "lichess.pgn", "个人赛.cbl", "records/a.pgn", "棋谱/a.pgn"];
  const files = { "book.tsv": games.join("\n"), ...Object.fromEntries(records.map((name) => [name, pgn])) };
  files["old.txt"] = files["new.txt"] = "chess\twin\t6k1/5ppp/8/7q/8/8/r4PPP/1R4K1 w - - 0 1\tb1b8\n";
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(prepared, name)), { recursive: true });
    writeFileSync(join(prepared, name), text);
  }
  await run(
    `mkdir -p old games/xiangqi/src/{engine,coach} && qiyuan library import games.pgn &&
     for name in game.xqf 对局.xqf old/a.xqf; do qiyuan convert games.pgn --only 1 -o $name; done &&
     qiyuan selfplay xiangqi --games 2 --nodes 20 --seed 1 -o one.games`,
    prepared,
  );
  server = await Server.start();
});

after(async () => {
  await server?.stop();
  rmSync(scratch, { recursive: true });
});

for (const page of PAGES.filter((page) => commandsOf(page).length > 0)) {
  test(`the commands of ${page.path} run`, async () => {
    const folder = resolve(scratch, page.path.replaceAll("/", "-"));
    cpSync(prepared, folder, { recursive: true });
    let ticket = {};
    for (const shown of commandsOf(page)) {
      const line = STAND_INS.reduce((text, [pattern, standIn]) => text.replace(pattern, standIn), shown)
        .replace(/(http:\/\/[\d.]+|localhost):7361/, server.origin)
        .replace("TABLE", ticket.table)
        .replace("KEY", ticket.key);
      if (DEVELOPERS.test(line)) assertNamesWhatExists(line);
      else if (line.startsWith("qiyuan serve")) await serve(line, folder);
      // The call is right if it gets as far as wanting a terminal. terminal.test.js joins a game from a real one.
      else if (line.startsWith("qiyuan join")) await assert.rejects(run(line, folder), { code: 1 });
      else {
        const printed = await run(line, folder);
        if (printed.startsWith('{"table"') && printed.includes('"key"') && !ticket.key) ticket = JSON.parse(printed);
      }
    }
  });
}
