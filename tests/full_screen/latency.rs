//! Times a key press to its drawn frame while the engine searches on every core, and an idle screen's CPU.
//!
//! `cargo test --release --test latency`, on Linux. `QIYUAN` names another build of the program to measure.

#[expect(dead_code, reason = "the tests use the rest")]
mod pty;

use std::process::ExitCode;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::pty::{QIYUAN, Seen, Setup, Terminal};

/// One frame at 60 a second.
const BUDGET: Duration = Duration::from_millis(16);
const PRESSES: usize = 200;
const BETWEEN_PRESSES: Duration = Duration::from_millis(15);
const STATUS_ROW: usize = 22;
const IDLE: Duration = Duration::from_secs(5);
const OPENING: &str = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O";

/// What is measured: its name, the window, the game, its moves, and the keys that are pressed by turns.
type Case = (&'static str, (u16, u16), &'static str, &'static str, &'static [&'static str]);

const CASES: [Case; 5] = [
    ("xiangqi, the cursor", (80, 24), "xiangqi", "h2e2 h9g7 h0g2", &["l", "h"]),
    ("gomoku, the cursor", (80, 24), "gomoku", "h8 i9 g9", &["l", "h"]),
    ("gomoku, the cursor", (200, 60), "gomoku", "h8 i9 g9", &["l", "h"]),
    ("chess, turning the board", (200, 60), "chess", "e4 e5 Nf3", &["v"]),
    ("chess, undoing, typing and saving a move", (80, 24), "chess", "e4 e5 Nf3", &["u", "d", "4", "\r"]),
];

fn main() -> ExitCode {
    let (home, program) = (tempfile::tempdir().unwrap(), std::env::var("QIYUAN").unwrap_or(QIYUAN.to_owned()));
    let open = |size, arguments: &[&str]| {
        Setup { size, variables: &[("COLORTERM", "truecolor")], ..Setup::at(home.path()) }.run(&program, arguments)
    };
    println!("{} cores, {PRESSES} presses each", std::thread::available_parallelism().unwrap());
    let mut worst = Duration::ZERO;
    for (name, size, game, moves, keys) in CASES {
        let terminal = open(size, &["play", game, "--moves", moves, "--second", "best", "--clock", "1440+0"]);
        worst = worst.max(time(&format!("{name}, {}x{}", size.0, size.1), terminal.sees("Thinking"), keys, 0));
    }
    let terminal = open((80, 24), &["play", "chess", "--moves", OPENING, "--second", "human"]);
    terminal.sees("to move").press("rya").sees("Engine");
    worst = worst.max(time("chess, stepping with live analysis, 80x24", &terminal, &[",", "."], STATUS_ROW));
    drop(terminal);

    let timed = ["play", "chess", "--clock", "10+0"];
    for (name, arguments) in [("the menu", &[][..]), ("a game", &timed[..2]), ("a game with a running clock", &timed)] {
        let terminal = open((80, 24), arguments);
        terminal.sees(" q ");
        sleep(Duration::from_millis(300));
        let before = cpu_time(&terminal);
        sleep(IDLE);
        println!("idle, {name}: {:?} of CPU in {IDLE:?}", cpu_time(&terminal) - before);
    }
    if worst < BUDGET { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Prints the times from a key to the frame that shows it, and gives the longest.
fn time(name: &str, terminal: &Terminal, keys: &[&str], first_row: usize) -> Duration {
    // Clocks and the engine's lines change by themselves, so only the left half counts, from `first_row` down.
    let board =
        |seen: &Seen| seen.screen().rows(0, seen.screen().size().1.get() / 2).skip(first_row).collect::<String>();
    let (begun, cpu_before) = (Instant::now(), cpu_time(terminal));
    let mut times: Vec<Duration> = Vec::new();
    for key in keys.iter().cycle().take(PRESSES) {
        sleep(BETWEEN_PRESSES);
        let before = board(&terminal.until(|_| true));
        let pressed = Instant::now();
        times.push(terminal.press(key).until(|seen| board(seen) != before).drawn - pressed);
    }
    times.sort();
    let [median, most_often, longest] =
        [PRESSES / 2, PRESSES * 99 / 100, PRESSES - 1].map(|at| times[at].as_secs_f64() * 1e3);
    let busy = cpu_time(terminal).saturating_sub(cpu_before).as_secs_f64() / begun.elapsed().as_secs_f64();
    println!("{name}: median {median:.1} ms, 99% {most_often:.1} ms, longest {longest:.1} ms; {busy:.1} cores busy");
    times[PRESSES - 1]
}

/// The time that the program has run on any core.
fn cpu_time(terminal: &Terminal) -> Duration {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", terminal.process())).unwrap();
    // User and system time are the 14th and 15th fields, in hundredths of a second.
    Duration::from_millis(stat.split(' ').skip(13).take(2).map(|ticks| 10 * ticks.parse::<u64>().unwrap()).sum())
}
