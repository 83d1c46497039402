//! `solve`: the exact margin and a move that gets it.

use std::thread;

use qiyuan_game::History;
use qiyuan_search::{Budget, Limits, MAX_THREADS, Signal, Solution, Solver, Verdict};

use super::endgame::{ANY_MARGIN, WIN_LOSS_DRAW};
use super::lanes::Lanes;
use super::search::Search;
use crate::{Move, Position, Reversi, Size, Square};

/// The table has a megabyte up to so many empty squares, and doubles with each one more.
const SMALL_TABLE_EMPTIES: u32 = 21;
const MAX_TABLE_MEGABYTES: u64 = 128;
/// Every review that runs has a table of its own.
const MAX_PROOF_MEGABYTES: u64 = 32;
/// With more empty squares, a close game takes too long to prove while someone waits.
const MAX_PROOF_EMPTIES: u32 = 24;
/// A short search fills no large table, and has no time to clear one.
const MILLISECONDS_PER_MEGABYTE: u64 = 20;
const NODES_PER_MEGABYTE: u64 = 1 << 17;

/// Searches to the end of the game. Its threads all prove the same position, and the first to finish answers.
pub struct EndgameSolver<L> {
    search: Search<L>,
    megabytes: u64,
}

impl<L: Lanes> EndgameSolver<L> {
    pub fn new(lanes: L, size: Size) -> EndgameSolver<L> {
        EndgameSolver { search: Search::new(lanes, size), megabytes: 0 }
    }

    fn prepare(&mut self, position: &Position, limits: &Limits, max_megabytes: u64) {
        let by_time = limits.time_limit().map(|time| u64::try_from(time.as_millis()).unwrap_or(u64::MAX));
        let wanted = (1 << self.search.empties(position).saturating_sub(SMALL_TABLE_EMPTIES))
            .min(by_time.unwrap_or(u64::MAX) / MILLISECONDS_PER_MEGABYTE)
            .min(limits.nodes.unwrap_or(u64::MAX) / NODES_PER_MEGABYTE)
            .clamp(1, max_megabytes);
        if wanted > self.megabytes {
            self.megabytes = wanted;
            self.search.table.resize(wanted as usize);
        }
        self.search.table.begin_search();
        self.search.busy = None;
    }
}

impl<L: Lanes> Solver<Reversi> for EndgameSolver<L> {
    fn solve(&mut self, history: &History<Reversi>, limits: &Limits, signal: &Signal) -> Solution<Move> {
        let (position, mut budget) = (history.position(), Budget::start(limits, signal));
        let mut solution = Solution {
            verdict: Verdict::Unknown,
            plies: None,
            margin: None,
            best: Vec::new(),
            nodes: 0,
            elapsed: budget.elapsed(),
        };
        let size = self.search.masks.size;
        if position.is_over(size) {
            (solution.margin, solution.plies) = (Some(position.margin(size)), Some(0));
        } else {
            self.prepare(position, limits, MAX_TABLE_MEGABYTES);
            if let Some((margin, best)) = race(&mut self.search, position, limits.threads, &mut budget) {
                (solution.margin, solution.best) = (Some(margin), vec![best.map_or(Move::Pass, Move::Place)]);
            }
        }
        let verdict = solution.margin.map_or(Verdict::Unknown, verdict_of);
        Solution { verdict, nodes: budget.nodes(), elapsed: budget.elapsed(), ..solution }
    }

    fn prove(&mut self, history: &History<Reversi>, limits: &Limits, signal: &Signal) -> Option<(Verdict, Move)> {
        let (position, mut budget) = (history.position(), Budget::start(limits, signal));
        if self.search.empties(position) > MAX_PROOF_EMPTIES {
            return None;
        }
        self.prepare(position, limits, MAX_PROOF_MEGABYTES);
        let (margin, best) = self.search.solve(position, WIN_LOSS_DRAW, &mut budget);
        (!budget.is_spent()).then(|| (verdict_of(margin), best.map_or(Move::Pass, Move::Place)))
    }
}

fn verdict_of(margin: i32) -> Verdict {
    match margin {
        0 => Verdict::Draw,
        1.. => Verdict::Win,
        ..0 => Verdict::Loss,
    }
}

type Answer = Option<(i32, Option<Square>)>;

fn race<L: Lanes>(search: &mut Search<L>, position: &Position, threads: usize, budget: &mut Budget) -> Answer {
    let run = |search: &mut Search<L>, budget: &mut Budget| {
        let answer = search.solve(position, ANY_MARGIN, budget);
        budget.finish();
        (!budget.is_spent()).then_some(answer)
    };
    thread::scope(|scope| {
        // A thread that the system refuses only makes the search slower.
        let spawn = |_| {
            let (mut search, mut budget) = (search.fork(), budget.fork());
            thread::Builder::new().spawn_scoped(scope, move || run(&mut search, &mut budget)).ok()
        };
        let helpers: Vec<_> = (1..threads.min(MAX_THREADS)).filter_map(spawn).collect();
        run(search, budget).or_else(|| helpers.into_iter().find_map(|helper| helper.join().ok()?))
    })
}
