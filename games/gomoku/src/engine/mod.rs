//! Gomoku's side of the shared search: its patterns, its threats, its evaluation and its solver.

mod evaluation;
mod forced_reply;
mod guide;
mod line;
mod nnue;
mod patterns;
mod point;
mod point_pattern;
mod renju_opening;
mod shape;
mod solver;
mod swap2;
mod terms;
mod threat;
mod threat_map;
mod threat_search;
mod tree;

use qiyuan_anygame::{Equipment, Learning, Tuning};
use qiyuan_nnue::Evaluator;
use qiyuan_search::pvs::Pvs;
use qiyuan_search::{Child, Ladder, Level, MAX_DEPTH, Searcher};

use crate::Gomoku;

/// Levels 1 and 2 block a four but may overlook an open three. Every other level answers both.
const LADDER: Ladder = Ladder {
    levels: [
        Level::new(1, 200, 450).greedy(),
        Level::new(1, 300, 600).careless(25),
        Level::new(1, 500, 350),
        Level::new(2, 1_000, 260),
        Level::new(3, 1_500, 150),
        Level::new(4, 2_500, 90),
        Level::new(5, 3_500, 55),
        Level::new(MAX_DEPTH, 6_000, 10),
        Level::new(MAX_DEPTH, 18_000, 0),
        Level::new(MAX_DEPTH, 70_000, 0),
    ],
    opening_variety: 50,
    // Stones never move, so no level can shuffle, and none needs help to finish.
    easy_win: evaluation::MAX_EVALUATION * 10,
    finisher: Level::new(1, 0, 0),
};

/// `docs/strength.md` has their matches.
/// Random stones never block, so very little thought beats them.
const CHILDREN: [Child; 3] = [Child::new(2, 50, 4), Child::new(15, 60, 4), Child::new(40, 70, 4)];

pub fn equipment() -> Equipment<Gomoku> {
    let learning = Learning::<Gomoku> {
        layout: nnue::layout,
        features: |game, position| nnue::with_points(&patterns::Patterns::new(game.rule, position)),
        observe: nnue::observe,
        engine: |game, network| engine(game, Some(network)),
        weights: qiyuan_game::bundled!("src/engine/network.bin"),
    };
    Equipment::default()
        .with_engine(|game| engine(game, None))
        .with_sharp_openings(100)
        .with_ladder(LADDER)
        .with_children(CHILDREN)
        .with_solver(|game| Box::new(solver::ThreatSolver::new(*game)))
        .with_hand_written(|game, position| evaluation::evaluate(&patterns::Patterns::new(game.rule, position)))
        .with_terms(evaluation::shares)
        .with_tuning(Tuning { weights: terms::weights, features: evaluation::features })
        .with_learning(learning)
}

fn engine(game: &Gomoku, network: Option<Evaluator>) -> Box<dyn Searcher<Gomoku>> {
    Box::new(swap2::Swap2Searcher::new(
        *game,
        Pvs::engine(game, tree::GomokuTree::new(game, network.map(guide::Guide::new))),
    ))
}
