#!/usr/bin/env python3
"""Holds the program to tests/released/interface.txt: its flags, JSON fields, routes, wire types and Rust items.

Run `cargo doc --no-deps` first. A line that has gone is a broken promise. `--add` records new lines, and removes none.
"""

import argparse
import html
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SNAPSHOT = ROOT / "tests/released/interface.txt"
MATE = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0"
JSON_CALLS = [
    "rules gomoku",
    "show renju --moves h8",
    "show tictactoe --moves 'a1 b1 a2 b2 a3'",
    "perft tictactoe 1 --divide",
    "analyze chess --depth 1",
    "solve reversi:size=4",
    "play tictactoe --first perfect --second perfect",
    "convert mate.pgn --to json",
    "review mate.pgn --time 1",
    "library import mate.pgn",
    "library list",
    "library show 1",
    "library explore chess",
    "library delete 1",
    "library restore 1",
    "library purge",
    "match tictactoe perfect perfect --games 2 --opening-plies 0 --sprt 0,5 -o match.jsonl",
    "tally match.jsonl",
    "bench reversi:size=4",
    "selfplay chess --games 40 --nodes 10 --weights none -o chess.games",
    "train chess chess.games --epochs 1 -o chess.net",
    "tune chess chess.games --epochs 1 -o weights.txt",
    "curve chess chess.games",
    "puzzles list chess",
]
# Objects whose keys are data, such as moves.
MAPS = {"divide", "tags"}
# A program may build or match these whole, so a new member would break it.
CLOSED_ITEM = re.compile(r"pub (struct|enum) (?!.*(private fields|omitted))")
# What the compiler derives and few rely on, and what only the page's declarations need.
UNPROMISED_IMPL = re.compile(r"!|Freeze|Unwind|Unpin|Structural| TS for ")
# Traits that only qiyuan implements, and that may gain methods.
OWN_TRAITS = {"Board", "Rules"}


def flags(program: str, command: list[str]) -> Iterator[str]:
    text = subprocess.check_output([program, *command, "-h", "--lang=en"], text=True)
    name, _, rest = " ".join(["qiyuan", *command]), *text.partition("Usage: ")[1:]
    yield f"command {name}{''.join(re.findall(r' (?:--[a-z]+ )?<[A-Z]+>', rest.splitlines()[0]))}"
    own = rest.partition("Common options:")[0] if command else rest
    for short, flag, value in re.findall(r"^ {2}(?:(-\w), | {4})(--[\w-]+)( <|\[=)?", own, re.MULTILINE):
        yield from (f"flag {name} {each}{' VALUE' if value else ''}" for each in {short, flag} - {"", "-h", "--help"})
    for inner in re.findall(r"^ {2}([a-z]+) ", rest.partition("Commands:")[2].partition("\n\n")[0], re.MULTILINE):
        if inner != "help":
            yield from flags(program, [*command, inner])


def fields(value: object, path: str) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from fields(item, f"{path}[]")
    elif isinstance(value, dict):
        for key, item in value.items():
            yield f"{path}.{key}"
            # Which kind of score a search gives depends on how far it saw.
            if key not in MAPS and key != "score":
                yield from fields(item, f"{path}.{key}")


def json_fields(program: str) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as home:
        Path(home, "mate.pgn").write_text(MATE)
        for call in map(shlex.split, JSON_CALLS):
            text = subprocess.check_output(
                [program, *call, "--json", "--seed=1"],
                cwd=home,
                env={**os.environ, "QIYUAN_HOME": home},
                stdin=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                text=True,
            )
            name = " ".join(call[: 2 if call[0] in ("library", "puzzles") else 1])
            yield from fields(json.loads(text.splitlines()[-1]), f"json {name} ")


def routes() -> Iterator[str]:
    for path in (ROOT / "crates/server/src/http").glob("*.rs"):
        for route, handlers in re.findall(r'\.route\("([^"]+)", (.*)\)', path.read_text()):
            yield from (f"route {each.upper()} {route}" for each in re.findall(r"(get|post|put|delete)\(", handlers))


def wire_types() -> Iterator[str]:
    text = re.sub(r"/\*.*?\*/", "", (ROOT / "crates/server/web/wire.d.ts").read_text(), flags=re.DOTALL)
    for name, body in re.findall(r"export type (\w+)\S* =(.*?);\n", " ".join(text.split()).replace(";", ";\n")):
        for alternative in re.split(r"(?<=\}) \| (?=\{)", body):
            tag = re.search(r'"type": "([^"]+)"', alternative)
            members = re.findall(r'"?\w+"?\??: (?:\[[^]]*\]|Array<\[[^]]*\]>|[^,{}]*)|"[^"]+"', alternative)
            for member in members or [alternative]:
                yield f"wire {name}{f'({tag[1]})' if tag else ''} {member.strip()}"


def plain(markup: str) -> str:
    text = " ".join(
        html.unescape(re.sub(r"<summary.*?</summary>|<[^>]+>", "", markup.replace("<div", " <div"))).split()
    )
    return text.replace("( ", "(").replace(", )", ")").replace(" ⓘ", "")


def rust_items() -> Iterator[str]:
    docs = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"), "doc/qiyuan")
    for link in re.findall(r'<li><a href="([^"#]+\.html)"', (docs / "all.html").read_text()):
        name, page = re.sub(r"\w+\.(\w+)\.html", r"\1", link).replace("/", "::"), (docs / link).read_text()
        whole = plain(re.findall(r'<pre class="rust item-decl">(.*?)</pre>', page, re.DOTALL)[0])
        is_closed = CLOSED_ITEM.match(whole) is not None
        yield f"rust {name}: {whole if is_closed else whole.partition(' {')[0]}"
        for section, markup in re.findall(
            r'<h2 id="([^"]+)" class="[^"]*section-header">(.*?)(?=<h2 |\Z)', page, re.DOTALL
        ):
            members = re.findall(
                r'class="(?:code-header|structfield[^"]*)">(.*?)</(?:h[34]>|code></span>)', markup, re.DOTALL
            )
            members = [plain(member).lstrip("§") for member in members]
            if section.startswith("required") and name not in OWN_TRAITS:
                yield f"rust {name} {section}: {'; '.join(members)}"
            elif section in ("trait-implementations", "synthetic-implementations"):
                wanted = (each for each in members if each.startswith("impl"))
                yield from (f"rust {each}" for each in wanted if not UNPROMISED_IMPL.search(each))
            elif section in ("implementations", "required-methods", "provided-methods"):
                yield from (f"rust {name}: {each}" for each in members if not each.startswith("impl"))
            elif section in ("fields", "variants") and not is_closed:
                yield from (f"rust {name}: {each}" for each in members)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the qiyuan to try")
    parser.add_argument("--add", action="store_true", help="record what is new")
    arguments = parser.parse_args()
    program = str(Path(arguments.program).resolve())
    present = {*flags(program, []), *json_fields(program), *routes(), *wire_types(), *rust_items()}
    promised = set(SNAPSHOT.read_text().splitlines())
    if arguments.add:
        promised |= present
        SNAPSHOT.write_text("".join(f"{line}\n" for line in sorted(promised)))
    faults = [f"promised, but gone or changed: {line}" for line in sorted(promised - present)]
    faults += [f"new, and not yet recorded with --add: {line}" for line in sorted(present - promised)]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
