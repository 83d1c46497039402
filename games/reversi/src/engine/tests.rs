//! The engine and the solver, held to plain minimax and to the rules.

use qiyuan_game::{Game, History, Options, Random, Side, seeded};
use qiyuan_search::{AlphaBeta, Budget, Driver, Levelled, Limits, Score, Searcher, Signal, Task, Verdict};
use rand::RngExt;

use super::endgame::{ANY_MARGIN, MIN_SCOUTING_EMPTIES, MIN_SELECTIVE_EMPTIES};
use super::evaluation::{DISC, features};
use super::lanes::Scalar;
use super::search::Search;
use super::stability::BoardMasks;
use super::{EndgameSolver, LADDER, ReversiWorker, engine, solver};
use crate::{Move, Position, Reversi, Square};

fn reversi(width: u8) -> Reversi {
    Reversi::new(&Options::parse(Reversi::ABOUT.options, &format!("size={width}")).unwrap()).unwrap()
}

/// A random game, up to so many empty squares or its end.
fn random_game(game: &Reversi, empties: u32, random: &mut Random) -> History<Reversi> {
    let mut history = History::new(game.start());
    loop {
        let moves = history.legal_moves(game);
        if moves.is_empty() || history.position().empty(game.size()).count_ones() <= empties {
            return history;
        }
        history.play(game, moves[random.random_range(0..moves.len())]);
    }
}

fn minimax(game: &Reversi, position: &Position) -> i32 {
    let mut moves = Vec::new();
    game.moves(position, &mut moves);
    moves.into_iter().map(|each| -minimax(game, &game.play(position, each))).max().unwrap_or_else(|| {
        let [own, other] = [position.mover, position.opponent].map(|discs| discs.count_ones() as i32);
        (i32::from(game.size().width()).pow(2) - 2 * own.min(other)) * (own - other).signum()
    })
}

fn search(
    searcher: &mut dyn Searcher<Reversi>,
    history: &History<Reversi>,
    limits: &Limits,
) -> (u64, Score, Vec<Move>) {
    let mut analysis = searcher.search(&Task { history, limits, signal: &Signal::default(), among: &[] }, &mut |_| ());
    let line = analysis.lines.remove(0);
    (analysis.nodes, line.score, line.moves)
}

#[test]
fn the_solver_and_the_engine_find_the_margin_of_plain_minimax() {
    let mut random = seeded(5);
    for game in [4, 6, 8].map(reversi) {
        let mut solvers = [solver(&game), Box::new(EndgameSolver::new(Scalar, game.size()))];
        let mut engine = engine(&game);
        for empties in (0..=10).cycle().take(44) {
            let history = random_game(&game, empties, &mut random);
            let (position, margin) = (history.position(), minimax(&game, history.position()));
            let keeps_it = |best: Move| minimax(&game, &game.play(position, best)) == -margin;
            for solver in &mut solvers {
                let solution = solver.solve(&history, &Limits::default(), &Signal::default());
                assert_eq!(solution.margin, Some(margin), "{}", game.write_position(position));
                assert_eq!(solution.best.is_empty(), position.is_over(game.size()));
                assert!(solution.best.into_iter().all(keeps_it));
            }
            if !position.is_over(game.size()) {
                let (_, score, line) = search(&mut *engine, &history, &Limits::default());
                assert!(score == Score::Cp(DISC * margin) && keeps_it(line[0]), "{}", game.write_position(position));
            }
        }
    }
}

#[test]
fn threads_prove_the_same_margin_as_one() {
    let (game, mut random) = (reversi(8), seeded(6));
    for _ in 0..4 {
        let history = random_game(&game, 15, &mut random);
        let [one, three] = [1, 3].map(|threads| {
            let mut limits = Limits::default();
            limits.threads = threads;
            solver(&game).solve(&history, &limits, &Signal::default()).margin.unwrap()
        });
        assert_eq!(one, three);
    }
}

#[test]
fn a_solver_that_is_stopped_or_runs_out_claims_nothing() {
    let (game, stopped) = (reversi(8), Signal::default());
    stopped.stop();
    for (limits, signal) in [(Limits::nodes(5_000), Signal::default()), (Limits::default(), stopped)] {
        let solution = solver(&game).solve(&History::new(game.start()), &limits, &signal);
        assert_eq!((solution.verdict, solution.margin, solution.best), (Verdict::Unknown, None, Vec::new()));
        assert!(solution.nodes < 6_000);
    }
}

#[test]
fn a_stable_disc_is_never_turned() {
    let (mut random, mut found) = (seeded(7), 0);
    for game in [4, 6, 8].map(reversi).iter().cycle().take(150) {
        let (masks, mut stable) = (BoardMasks::new(game.size()), [0; 2]);
        for position in random_game(game, 0, &mut random).positions() {
            for side in Side::BOTH {
                stable[side.index()] |= masks.safe_axes(position.empty(game.size())).stable(position.discs(side));
                assert_eq!(stable[side.index()] & !position.discs(side), 0);
            }
        }
        found += stable[0].count_ones();
    }
    assert!(found > 0);
}

#[test]
fn mirror_images_have_the_same_terms() {
    let (game, mut random) = (reversi(8), seeded(8));
    let terms = |position: &Position| {
        let mut terms = features(&game, position, Move::Place(Square::new(0, 0))).unwrap().trace.0;
        terms.sort_unstable();
        terms
    };
    let mirrors: [fn(Square) -> Square; 2] =
        [|at| Square::new(at.row(), at.column()), |at| Square::new(7 - at.column(), at.row())];
    for position in random_game(&game, 0, &mut random).positions() {
        for mirror in mirrors {
            let discs = Side::BOTH.map(|side| Square::each(position.discs(side)).map(|at| mirror(at).bit()).sum());
            assert_eq!(terms(&Position::new(discs, position.turn)), terms(position));
        }
    }
}

#[test]
fn a_search_of_so_many_nodes_repeats_on_any_lanes() {
    let (game, limits) = (reversi(8), Limits::nodes(20_000));
    for empties in [50, 30, 14] {
        let history = random_game(&game, empties, &mut seeded(9));
        let mut fastest = engine(&game);
        let first = search(&mut *fastest, &history, &limits);
        fastest.forget();
        assert_eq!(search(&mut *fastest, &history, &limits), first);
        assert_eq!(search(&mut Driver::new(game, ReversiWorker::new(Scalar, game)), &history, &limits), first);
    }
}

/// How many of ten games from paired openings the first player wins. Every line that either gives must be legal.
fn wins(game: &Reversi, mut players: [Box<dyn Searcher<Reversi>>; 2]) -> usize {
    let is_won = |&round: &usize| {
        let mut history = random_game(game, game.size().squares().count_ones() - 8, &mut seeded(round as u64 / 2));
        while game.outcome(&history).is_none() {
            let player = &mut *players[(history.position().turn.index() + round) % 2];
            let (line, mut ahead) = (search(player, &history, &Limits::nodes(1_000)).2, history.clone());
            for &each in &line {
                assert!(ahead.legal_moves(game).contains(&each));
                ahead.play(game, each);
            }
            history.play(game, line[0]);
        }
        game.outcome(&history).unwrap().winner == Some(Side::BOTH[round % 2])
    };
    (0..10).filter(is_won).count()
}

#[test]
fn the_engine_beats_plain_alpha_beta() {
    let game = reversi(8);
    assert!(wins(&game, [engine(&game), Box::new(Driver::new(game, AlphaBeta::new(game)))]) >= 7);
}

#[test]
fn a_middle_level_beats_the_lowest() {
    for game in [6, 8].map(reversi) {
        assert!(wins(&game, [5, 1].map(|level| Box::new(Levelled::new(game, engine(&game), LADDER, level)) as _)) >= 8);
    }
}

#[test]
fn selective_solves_leave_nothing_that_the_exact_one_takes_for_proven() {
    let (game, mut random) = (reversi(8), seeded(10));
    for _ in 0..2 {
        let history = random_game(&game, MIN_SELECTIVE_EMPTIES, &mut random);
        let mut plain = Search::new(Scalar, game.size());
        plain.table.begin_search();
        let margin = plain.mtdf(history.position(), ANY_MARGIN, 0, &mut Budget::default());
        let mut rash = engine(&game);
        ["selective_confidence", "selective_step"].into_iter().for_each(|name| rash.set_parameter(name, Some(1)));
        assert_eq!(search(&mut *rash, &history, &Limits::default()).1, Score::Cp(DISC * margin));
        assert_eq!(solver(&game).solve(&history, &Limits::default(), &Signal::default()).margin, Some(margin));
    }
}

#[test]
fn a_scouted_position_has_the_margin_of_its_best_move() {
    let (game, mut random) = (reversi(8), seeded(11));
    let margin = |position: &Position| {
        solver(&game).solve(&History::new(*position), &Limits::default(), &Signal::default()).margin.unwrap()
    };
    // Its moves lead to positions that are too small to be scouted.
    let position = *random_game(&game, MIN_SCOUTING_EMPTIES, &mut random).position();
    let margins = Square::each(position.placements(game.size())).map(|square| -margin(&position.placed(square)));
    assert_eq!(margins.max(), Some(margin(&position)));
}
