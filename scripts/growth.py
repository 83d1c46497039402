#!/usr/bin/env python3
"""Measures CPU time and peak memory of each job that grows with its input, at a usual size and at ten times that.

It makes its own inputs, prints the table of docs/limits.md, and fails if a job grows faster than its work. QIYUAN may
name the built program. It needs GNU time, since Linux counts a parent's memory in the peak of the child that it starts.
"""

import argparse
import itertools
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

PROGRAM = os.path.abspath(shutil.which(os.environ.get("QIYUAN", "target/release/qiyuan")) or "qiyuan")
FACTOR = 10
RUNS = 2
# Caches and a busy machine make equal work differ by up to this much.
SLACK = 1.6
PLIES = 80
# Moves that return to the start, so that a game of any length is legal.
SHUFFLES = {"chess": ["g1f3", "g8f6", "f3g1", "f6g8"], "xiangqi": ["b0c2", "b9c7", "c2b0", "c7b9"]}


@dataclass
class Call:
    arguments: list[str]
    typed: str = ""
    # A data folder to begin from, in place of an empty one.
    home: str | None = None


@dataclass
class Job:
    name: str
    unit: str
    usual: int
    prepare: Callable[[int], Call]
    # How many times the work grows when the size grows by FACTOR.
    work: int = FACTOR


def qiyuan(*arguments: str, home: str = "scratch") -> str:
    environment = {**os.environ, "QIYUAN_HOME": home}
    return subprocess.run([PROGRAM, *arguments], env=environment, check=True, capture_output=True, text=True).stdout


def written(text: str) -> str:
    descriptor, path = tempfile.mkstemp(dir=".")
    with open(descriptor, "w", encoding="utf-8") as file:
        file.write(text)
    return path


def shuffle(plies: int, game: str = "chess") -> list[str]:
    return list(itertools.islice(itertools.cycle(SHUFFLES[game]), plies))


@cache
def match_file(game: str, games: int) -> str:
    path = f"{game}-{games}.jsonl"
    terms = ["--opening-plies", "0", "--max-plies", str(PLIES), "--hash", "1", "--seed", "1"]
    qiyuan("match", game, "random", "random", "--games", str(games), *terms, "-o", path)
    return path


def lines_of_play(game: str, games: int) -> list[list[str]]:
    return [json.loads(line)["moves"] for line in Path(match_file(game, games)).read_text("utf-8").splitlines()]


def converted(records: Iterable[object], form: str) -> str:
    source = written("".join(json.dumps(record) + "\n" for record in records))
    qiyuan("convert", source, "--to", form, "-o", f"{source}.{form}")
    return f"{source}.{form}"


@cache
def archive(game: str, form: str, games: int) -> str:
    lines = enumerate(lines_of_play(game, games))
    return converted(({"game": game, "moves": moves, "tags": {"Black": f"Player {n}"}} for n, moves in lines), form)


def rewrite(path: str, form: str) -> Call:
    return Call(["convert", path, "--to", form])


def many_games(game: str, form: str, games: int) -> Call:
    return rewrite(archive(game, form, games), form)


def long_game(game: str, form: str, plies: int) -> Call:
    return rewrite(converted([{"game": game, "moves": shuffle(plies, game)}], form), form)


def variations(game: str, form: str, moves: int) -> Call:
    """A game, and then variations that leave it at each ply in turn and run to its end."""
    line = lines_of_play(game, 2)[0]
    tree: list[dict[str, object]] = [{}]
    for fork in itertools.chain([0], itertools.cycle(range(1, len(line)))):
        for ply in range(fork, len(line)):
            tree.append({"parent": fork if ply == fork else len(tree) - 1, "move": line[ply]})
        if len(tree) > moves:
            break
    return rewrite(converted([{"game": game, "tree": tree[: moves + 1]}], form), form)


def nesting(depth: int) -> Call:
    opened = "".join(f"({played} {reply} " for played, reply in itertools.pairwise(shuffle(depth + 1)))
    return rewrite(written(f'[Event "Deep"]\n\ng1f3 {opened}{")" * depth} *\n'), "pgn")


def comment(kilobytes: int) -> Call:
    prose = ("a remark " * 11 + "\n") * (kilobytes * 10)
    return rewrite(written(f'[Event "Long"]\n\n1. e4 {{{prose}}} e5 *\n'), "pgn")


def tags(count: int) -> Call:
    game = "".join(f'[Tag{number} "value"]\n' for number in range(count)) + "\n1. e4 e5 *\n\n"
    return rewrite(written(game * 200), "pgn")


def show(flags: list[str], plies: int) -> Call:
    return Call(["show", "chess", "--json", "--moves", " ".join(shuffle(plies)), *flags])


def position_lines(lines: int, plies: int) -> Call:
    return Call(["engine", "chess"], "uci\n" + f"position startpos moves {' '.join(shuffle(plies))}\n" * lines)


def library_import(games: int) -> Call:
    return Call(["library", "import", archive("xiangqi", "pgn", games)])


@cache
def library_home(games: int) -> str:
    qiyuan(*library_import(games).arguments, home=f"library-{games}")
    return f"library-{games}"


def library(arguments: list[str], games: int) -> Call:
    return Call(["library", *arguments], home=library_home(games))


def openings(count: int) -> Call:
    lines = itertools.islice(itertools.cycle(lines_of_play("xiangqi", 500)), count)
    path = written("".join(" ".join(moves[:4]) + "\n" for moves in lines))
    return Call(["match", "xiangqi", "random", "random", "--games", "2", "--hash", "1", "--openings", path])


def match(games: int) -> Call:
    return Call(["match", "chess", "random", "random", "--opening-plies", "0", "--hash", "1", "--games", str(games)])


def tally(games: int) -> Call:
    return Call(["tally", match_file("chess", games)])


def selfplay(games: int, path: str = "home/played.games") -> Call:
    return Call(["selfplay", "chess", "--games", str(games), "--nodes", "10", "--seed", "1", "-o", path])


@cache
def shard(games: int) -> str:
    qiyuan(*selfplay(games, f"{games}.games").arguments)
    return f"{games}.games"


def learn(command: str, games: int) -> Call:
    return Call([command, "chess", shard(games), "--epochs", "2", "-o", "home/learnt"])


def review(plies: int) -> Call:
    return Call(["review", converted([{"game": "chess", "moves": shuffle(plies)}], "pgn"), "--time", "1"])


ARCHIVES = [("chess", "pgn"), ("xiangqi", "pgn"), ("xiangqi", "list"), ("chess", "json"), ("xiangqi", "dhtmlxq")]
ARCHIVES += [("gomoku", "sgf"), ("reversi", "ggf")]
TREES = [("chess", "pgn"), ("chess", "json"), ("xiangqi", "xqf"), ("xiangqi", "dhtmlxq"), ("gomoku", "sgf")]
JOBS = [
    *(Job(f"`convert`, {game} as `{form}`", "games", 500, partial(many_games, game, form)) for game, form in ARCHIVES),
    *(Job(f"one line as `{form}`", "plies", 1000, partial(long_game, "xiangqi", form)) for form in ["pgn", "xqf"]),
    *(Job(f"variations as `{form}`", "moves", 20_000, partial(variations, game, form)) for game, form in TREES),
    Job("variations within variations", "deep", 100, nesting),
    Job("one comment", "kB", 2000, comment),
    Job("200 games with many tags", "tags", 20, tags),
    Job("`show --moves`", "plies", 1000, partial(show, [])),
    # Each position is printed with all the moves that led to it.
    Job("`show --each`", "plies", 100, partial(show, ["--each"]), work=FACTOR**2),
    Job("`engine`, `position` lines of 80 plies", "lines", 500, lambda lines: position_lines(lines, PLIES)),
    Job("`engine`, 20 `position` lines", "plies", 1000, partial(position_lines, 20)),
    Job("`review --time 1`", "plies", 100, review),
    Job("`library import`", "games", 500, library_import),
    Job("`library export`", "games", 500, partial(library, ["export"])),
    Job("`library list`", "games", 500, partial(library, ["list"])),
    Job("`match`, random players", "games", 200, match),
    Job("`match --openings`", "lines", 5000, openings),
    Job("`tally`", "games", 500, tally),
    Job("`selfplay --nodes 10`", "games", 20, selfplay),
    Job("`train --epochs 2`", "games", 20, partial(learn, "train")),
    Job("`tune --epochs 2`", "games", 20, partial(learn, "tune")),
]


def run_once(call: Call) -> tuple[float, float]:
    """Milliseconds of CPU, the system's share included, and megabytes at the peak."""
    shutil.rmtree("home", ignore_errors=True)
    os.mkdir("home")
    if call.home:
        shutil.copytree(call.home, "home", dirs_exist_ok=True)
    command = ["time", "--format", "%M", "--output", "peak", PROGRAM, *call.arguments]
    environment = {**os.environ, "QIYUAN_HOME": "home"}
    with open(written(call.typed), "rb") as typed, open("errors", "wb") as errors:
        child = subprocess.Popen(command, env=environment, stdin=typed, stdout=subprocess.DEVNULL, stderr=errors)
        _, child.returncode, usage = os.wait4(child.pid, 0)
    if child.returncode:
        sys.exit(f"qiyuan {call.arguments[0]} failed: {Path('errors').read_text('utf-8')}")
    return 1000 * (usage.ru_utime + usage.ru_stime), int(Path("peak").read_text("utf-8")) * 1024 / 1e6


def measure(call: Call) -> tuple[float, float]:
    times, peaks = zip(*(run_once(call) for _ in range(RUNS)), strict=True)
    return min(times), min(peaks)


def keeps_pace(job: Job) -> bool:
    """Prints the job's row."""
    (time, peak), (later_time, later_peak) = (measure(job.prepare(size)) for size in (job.usual, FACTOR * job.usual))
    figures = f"{time:,.0f} | {later_time:,.0f} | {later_time / time:.1f} | {peak:.0f} | {later_peak:.0f}"
    print(f"| {job.name} | {job.usual:,} {job.unit} | {figures} |", flush=True)
    return later_time <= SLACK * job.work * time and later_peak <= FACTOR * peak


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("word", nargs="?", default="", help="measure only the jobs with this in their name")
    word = parser.parse_args().word
    if not (shutil.which("time") and shutil.which(PROGRAM)):
        sys.exit("This needs GNU time, and the program: run `cargo build --release`, or name it in QIYUAN.")
    print("| job | usual size | CPU, ms | at ten times | ratio | peak, MB | at ten times |")
    print("|---|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        too_fast = [job.name for job in JOBS if word in job.name and not keeps_pace(job)]
    if too_fast:
        sys.exit(f"These grow faster than their work: {'; '.join(too_fast)}")


if __name__ == "__main__":
    main()
