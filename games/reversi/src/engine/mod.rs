//! Reversi's own search under the shared driver, its evaluation and its endgame solver.

mod abdada;
#[cfg(target_arch = "x86_64")]
mod avx2;
mod endgame;
mod evaluation;
mod lanes;
mod last_squares;
mod local_table;
mod margins;
mod midgame;
mod ordering;
mod patterns;
mod probcut;
mod proof_ordering;
mod search;
mod shallow;
mod solver;
mod stability;
#[cfg(test)]
mod tests;
mod worker;

use qiyuan_anygame::{Equipment, Tuning};
use qiyuan_search::value::DECISIVE;
use qiyuan_search::{Child, Driver, Ladder, Level, MAX_DEPTH, Searcher, Solver};

use crate::Reversi;
pub(crate) use evaluation::DISC;
use lanes::Scalar;
use solver::EndgameSolver;
pub(crate) use stability::BoardMasks;
use worker::ReversiWorker;

/// Level 1 grabs discs, as a beginner does.
const LADDER: Ladder = Ladder {
    levels: [
        Level::new(1, 200, 8 * DISC).greedy(),
        Level::new(1, 200, 40 * DISC),
        Level::new(1, 200, 17 * DISC),
        Level::new(2, 500, 15 * DISC),
        Level::new(2, 1_000, 9 * DISC),
        Level::new(3, 2_000, 15 * DISC / 2),
        Level::new(3, 3_000, 5 * DISC / 2),
        Level::new(5, 8_000, 3 * DISC),
        Level::new(7, 10_000, DISC),
        Level::new(MAX_DEPTH, 15_000, 0),
    ],
    opening_variety: 2 * DISC,
    // The board fills whatever is played, so no level needs help to finish.
    easy_win: DECISIVE,
    finisher: Level::new(1, 0, 0),
};

/// `docs/strength.md` has their matches.
/// Level 1 is itself little better than random moves, so these lie close together.
const CHILDREN: [Child; 3] = [Child::new(100, 45, 4), Child::new(100, 50, 4), Child::new(100, 56, 4)];

pub fn equipment() -> Equipment<Reversi> {
    let tuning = Tuning { weights: evaluation::weights, features: evaluation::features };
    let equipment = Equipment::default().with_hand_written(evaluation::hand_written).with_terms(evaluation::shares);
    let equipment = equipment.with_data(evaluation::WEIGHTS_FILE).with_sharp_openings(3 * DISC as u32 / 2);
    equipment.with_engine(engine).with_solver(solver).with_ladder(LADDER).with_children(CHILDREN).with_tuning(tuning)
}

fn engine(game: &Reversi) -> Box<dyn Searcher<Reversi>> {
    #[cfg(target_arch = "x86_64")]
    if let Some(lanes) = avx2::Avx2::detect() {
        return Box::new(Driver::new(*game, ReversiWorker::new(lanes, *game)));
    }
    Box::new(Driver::new(*game, ReversiWorker::new(Scalar, *game)))
}

fn solver(game: &Reversi) -> Box<dyn Solver<Reversi>> {
    #[cfg(target_arch = "x86_64")]
    if let Some(lanes) = avx2::Avx2::detect() {
        return Box::new(EndgameSolver::new(lanes, game.size()));
    }
    Box::new(EndgameSolver::new(Scalar, game.size()))
}
