#!/usr/bin/env python3
"""Times `qiyuan convert` on chess PGN beside python-chess and pgn-extract, on games that it makes itself.

Each program reads every move, checks it, and writes the games again as PGN. QIYUAN may name the built program. Run it
on an idle machine.
"""

import argparse
import io
import os
import random
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import chess
import chess.pgn

PROGRAM = os.environ.get("QIYUAN", "target/release/qiyuan")
DISTINCT_GAMES = 400
PLIES = range(40, 121)
RUNS = 3


def make_game(number: int, dice: random.Random, has_clocks: bool) -> str:
    """A game of random moves, with the tags of an archive and, if asked, a clock after each move as lichess writes."""
    game = chess.pgn.Game()
    game.headers.update(Event=f"Open {number // 50}", Site="Here", Date="2024.03.09", Round=str(number % 9 + 1))
    game.headers.update(White=f"Player, {number}", Black=f"Player, {number + 1}", WhiteElo="2100", BlackElo="2050")
    board = chess.Board()
    node: chess.pgn.GameNode = game
    for ply in range(dice.choice(PLIES)):
        if not (legal := list(board.legal_moves)):
            break
        board.push(move := dice.choice(legal))
        node = node.add_variation(move)
        if has_clocks:
            node.set_clock(600 - 2 * ply)
    game.headers["Result"] = board.result()
    return f"{game.accept(chess.pgn.StringExporter())}\n\n"


def games_of(text: str) -> list[chess.pgn.Game]:
    source = io.StringIO(text)
    return list(iter(lambda: chess.pgn.read_game(source), None))


def python_chess_seconds(text: str) -> float:
    began = time.perf_counter()
    for game in games_of(text):
        game.accept(chess.pgn.StringExporter())
    return time.perf_counter() - began


def command_seconds(command: list[str]) -> float:
    def once() -> float:
        began = time.perf_counter()
        subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
        return time.perf_counter() - began

    return min(once() for _ in range(RUNS))


def check_agreement(text: str) -> None:
    """python-chess must read the same games from what qiyuan writes."""
    command = [PROGRAM, "convert", "-", "--to", "pgn"]
    written = subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout
    if [str(game) for game in games_of(written)] != [str(game) for game in games_of(text)]:
        raise SystemExit("qiyuan changed a game")


def measure(games: int, has_clocks: bool, folder: Path) -> None:
    dice = random.Random(1)
    text = "".join(make_game(number, dice, has_clocks) for number in range(DISTINCT_GAMES))
    check_agreement(text)
    copies = max(1, games // DISTINCT_GAMES)
    archive = folder / "games.pgn"
    archive.write_text(text * copies)
    commands = {f"qiyuan --to {to}": [PROGRAM, "convert", str(archive), "--to", to] for to in ("pgn", "json")}
    if shutil.which("taskset"):
        commands["qiyuan, one core"] = ["taskset", "--cpu-list", "0", *commands["qiyuan --to pgn"]]
    if extractor := shutil.which("pgn-extract") or shutil.which("pgn-extract", path="/usr/games"):
        commands["pgn-extract"] = [extractor, "--quiet", str(archive)]
    # python-chess is given one copy, since it would take minutes over them all.
    speeds = {"python-chess": DISTINCT_GAMES / min(python_chess_seconds(text) for _ in range(RUNS))}
    speeds |= {name: DISTINCT_GAMES * copies / command_seconds(command) for name, command in commands.items()}
    kind = "with clock comments" if has_clocks else "without comments"
    print(f"{DISTINCT_GAMES * copies:,} games {kind}, {archive.stat().st_size / 1e6:.0f} MB, best of {RUNS} runs")
    for name, speed in speeds.items():
        print(f"  {name:<18}{speed:>9,.0f} games/s{speed / speeds['python-chess']:>8.1f} x python-chess")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000, help="how many games the programs convert")
    games = parser.parse_args().games
    with tempfile.TemporaryDirectory() as folder:
        for has_clocks in (False, True):
            measure(games, has_clocks, Path(folder))


if __name__ == "__main__":
    main()
