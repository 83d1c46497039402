//! The search as the shared driver sees it: root moves, and when to hand over to the endgame.

use qiyuan_game::{Game, History};
use qiyuan_search::value::Value;
use qiyuan_search::{Budget, Parameter, RootSearch, Skill, Worker};

use super::endgame::MIN_SELECTIVE_EMPTIES;
use super::evaluation::DISC;
use super::lanes::Lanes;
use super::local_table::LocalTable;
use super::search::Search;
use crate::square::count;
use crate::{Move, Position, Reversi};

/// Searching to the end costs about as much as stopping this many plies short of it, or half way if that is nearer.
const HANDOVER_PLIES: u32 = 8;

/// One thread of the engine.
pub struct ReversiWorker<L> {
    game: Reversi,
    search: Search<L>,
    root: Position,
    /// Whether it judges as a beginner does, by the discs that a move turns.
    is_greedy: bool,
    is_exact: bool,
}

impl<L: Lanes> ReversiWorker<L> {
    pub fn new(lanes: L, game: Reversi) -> ReversiWorker<L> {
        let search = Search::new(lanes, game.size());
        ReversiWorker { game, search, root: game.start(), is_greedy: false, is_exact: false }
    }

    /// The last iterations before the exact one are selective solves, each surer than the one before.
    fn selectivity(&self, empties: u32, shortfall: u32) -> Option<Value> {
        let margins = &self.search.margins;
        let steps = margins.selective_solves.filter(|_| empties >= MIN_SELECTIVE_EMPTIES && shortfall > 0)?;
        let step = steps - shortfall as i32;
        (step >= 0).then_some(margins.selective_confidence + step * margins.selective_step)
    }

    /// The final margin of the move that led to `next`, or a bound on it outside the window.
    fn prove(&self, next: &Position, root: RootSearch<Move>, budget: &mut Budget) -> Value {
        let window = ((-root.beta).div_euclid(DISC), -root.alpha.div_euclid(DISC));
        let known = self.search.table.probe(next.key(), 0).map_or(0, |entry| entry.value / DISC);
        let guess = if root.rank == 0 { known } else { window.1 };
        -DISC * self.search.mtdf(next, window, guess, budget)
    }
}

impl<L: Lanes> Worker<Reversi> for ReversiWorker<L> {
    fn aspiration_window(&self) -> Option<Value> {
        Some(self.search.margins.aspiration_window)
    }

    fn fork(&mut self) -> Option<Self> {
        Some(ReversiWorker { search: self.search.fork(), ..*self })
    }

    fn begin(&mut self, history: &History<Reversi>, skill: Skill) {
        (self.root, self.is_greedy, self.is_exact) = (*history.position(), !skill.has_quiescence, false);
        self.search.table.begin_search();
    }

    fn root_moves(&mut self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.game.candidates(&self.root, &mut moves);
        moves
    }

    fn search_root(&mut self, root: RootSearch<Move>, budget: &mut Budget, line: &mut Vec<Move>) -> Value {
        let (next, empties) = (self.game.play(&self.root, root.played), self.search.empties(&self.root));
        let shortfall = empties.saturating_sub(root.depth + root.depth.min(HANDOVER_PLIES));
        let selectivity = self.selectivity(empties, shortfall);
        self.search.selectivity.set(selectivity);
        self.is_exact = shortfall == 0;
        let reaches_the_end = self.is_exact || selectivity.is_some();
        let value = if reaches_the_end {
            self.prove(&next, root, budget)
        } else if self.is_greedy {
            budget.count_node();
            DISC * (count(next.opponent) - count(next.mover))
        } else {
            self.search.search_move(&next, root.depth - 1, (root.alpha, root.beta), root.rank == 0, budget)
        };
        if value > root.alpha {
            self.search.pv_from_table(next, if reaches_the_end { empties } else { root.depth - 1 }, line);
        }
        value
    }

    fn reached_the_end(&mut self) -> bool {
        self.is_exact
    }

    fn forget(&mut self) {
        self.search.forget();
    }

    fn set_memory(&mut self, megabytes: usize) {
        self.search.table.resize(megabytes);
        self.search.local_table = LocalTable::default();
    }

    fn parameters(&self) -> Vec<Parameter> {
        self.search.margins.list()
    }

    fn set_parameter(&mut self, name: &str, value: Option<i32>) {
        self.search.margins.set(name, value);
    }
}
