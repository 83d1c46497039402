//! The endgame solver: null-window searches to the end of the game, in discs.
//!
//! Every margin is even, so it asks only whether one is above or below an odd `threshold`. The answer is a bound on the
//! margin, on the same side of the threshold. A selective solve also prunes by ProbCut, so its answer is only likely.

use qiyuan_search::Budget;
use qiyuan_search::transposition_table::{Bound, Entry};
use qiyuan_search::value::Value;

use super::evaluation::DISC;
use super::lanes::Lanes;
use super::last_squares::NO_MARGIN;
use super::ordering::{MoveList, ScoredMove};
use super::proof_ordering::POTENTIAL_MOBILITY;
use super::search::{Search, tt_move};
use super::shallow::MAX_SHALLOW_EMPTIES;
use crate::square::count;
use crate::{Position, Square};

/// The least empty squares at which moves are ordered by the evaluation, and threads keep out of each other's way.
const ORDERING_SEARCH_EMPTIES: u32 = 13;
/// The search that orders them is a ply deeper for each so many more.
const EMPTIES_PER_ORDERING_PLY: u32 = 3;
/// The window in which every margin is exact.
pub const ANY_MARGIN: (i32, i32) = (NO_MARGIN, -NO_MARGIN);
/// The window that only tells a win, a loss and a draw apart (WLD).
pub const WIN_LOSS_DRAW: (i32, i32) = (-2, 2);
/// The plies by which the search that guesses a margin stops short of the end.
const GUESS_SHORTFALL: u32 = 14;
/// The confidences of the selective solves that improve the guess, and leave their best moves for the exact one.
const PRESOLVES: [Value; 2] = [80, 160];
/// With fewer empty squares they cost more than they save.
pub const MIN_SELECTIVE_EMPTIES: u32 = 18;
/// From so many empty squares a wrong first move costs so much that a selective solve picks it, with this confidence.
pub const MIN_SCOUTING_EMPTIES: u32 = 20;
const SCOUTING_CONFIDENCE: Value = 180;
/// The discs by which the opponent must be clear of the threshold, besides two for each empty square, for its stable
/// ones to be worth counting.
const STABILITY_SLACK: i32 = 8;

impl<L: Lanes> Search<L> {
    /// The margin with best play and a placement that gets it, unless the mover has none or the budget runs out.
    /// Outside `window` the margin is only a bound.
    pub fn solve(&mut self, position: &Position, window: (i32, i32), budget: &mut Budget) -> (i32, Option<Square>) {
        let mut guess = 0;
        for depth in 0..=self.empties(position).saturating_sub(GUESS_SHORTFALL) {
            guess = self.pvs(position, depth, DISC * NO_MARGIN, -DISC * NO_MARGIN, budget) / DISC;
        }
        if self.empties(position) >= MIN_SELECTIVE_EMPTIES {
            for confidence in PRESOLVES {
                self.selectivity.set(Some(confidence));
                guess = self.mtdf(position, window, guess, budget);
            }
        }
        self.selectivity.set(None);
        let margin = self.mtdf(position, window, guess, budget);
        let (placements, first) = (self.placements(position), tt_move(self.table.probe(position.key(), 0)));
        let mut squares = Square::each(placements & first).chain(Square::each(placements & !first));
        let threshold = margin.min(window.1) - 1;
        let keeps = |&square: &Square| {
            margin <= window.0 || -self.null_window(&position.placed(square), -threshold, budget) > threshold
        };
        (margin, squares.find(keeps))
    }

    /// The margin, or a bound on it outside the window, by moving the threshold from `guess` until it is caught
    /// (MTD(f)).
    pub fn mtdf(&self, position: &Position, window: (i32, i32), guess: i32, budget: &mut Budget) -> i32 {
        let total = count(self.masks.size.squares());
        let (mut least, mut most, mut next) = (-total, total, guess);
        while least < most && least < window.1 && most > window.0 && !budget.is_spent() {
            let threshold = next.min(most.min(window.1) - 1).max(least.max(window.0)) | 1;
            let bound = self.null_window(position, threshold, budget);
            if bound > threshold {
                (least, next) = (bound, bound + 1);
            } else {
                (most, next) = (bound, bound - 1);
            }
        }
        if most <= window.0 { most } else { least }
    }

    fn null_window(&self, position: &Position, threshold: i32, budget: &mut Budget) -> i32 {
        self.lanes.within(
            #[inline(always)]
            || {
                if self.empties(position) <= MAX_SHALLOW_EMPTIES {
                    return self.solve_shallow(position, self.placements(position), threshold, budget);
                }
                if budget.count_node() {
                    return 0;
                }
                if let Some(most) = self.stability_cutoff(position, threshold) {
                    return most;
                }
                match self.placements(position) {
                    0 if self.placements(&position.passed()) == 0 => position.margin(self.masks.size),
                    0 => -self.null_window(&position.passed(), -threshold, budget),
                    placements => self.solve_with_table(position, placements, threshold, budget),
                }
            },
        )
    }

    /// Stability cutoff: the most that the opponent's stable discs leave the mover, if that is below the threshold.
    #[inline(always)]
    pub fn stability_cutoff(&self, position: &Position, threshold: i32) -> Option<i32> {
        let (total, empty) = (count(self.masks.size.squares()), position.empty(self.masks.size));
        if total - 2 * count(position.opponent) + 2 * count(empty) + STABILITY_SLACK > threshold {
            return None;
        }
        let most = total - 2 * count(self.masks.safe_axes(empty).stable(position.opponent));
        (most < threshold).then_some(most)
    }

    #[inline(always)]
    fn solve_with_table(&self, position: &Position, placements: u64, threshold: i32, budget: &mut Budget) -> i32 {
        let (key, empties) = (position.key(), self.empties(position));
        let mut entry = self.table.probe(key, 0);
        if let Some(bound) = self.known(entry, empties, threshold) {
            return bound;
        }
        if let Some(is_high) = self.endgame_probcut(position, DISC * threshold, budget) {
            return if is_high { threshold + 1 } else { threshold - 1 };
        }
        if empties >= MIN_SCOUTING_EMPTIES && self.selectivity.get().is_none() {
            entry = self.scout(position, threshold, budget);
        }
        let mut best = (NO_MARGIN, Square::new(0, 0));
        // A midgame search's move is good, but often not the quickest to prove.
        let first =
            placements & tt_move(entry.filter(|entry| u32::from(entry.depth) == empties || entry.static_eval > 0));
        if let Some(square) = Square::each(first).next() {
            best = (-self.null_window(&self.placed(position, square), -threshold, budget), square);
        }
        if best.0 < threshold && placements != first {
            let mut moves = MoveList::default();
            self.list_for_proof(position, placements & !first, POTENTIAL_MOBILITY, &mut moves);
            best = match self.enhanced_transposition_cutoff(position, &moves, threshold) {
                Some(known) => known,
                None => self.try_in_order(position, &mut moves, best, threshold, budget),
            };
        }
        if !budget.is_spent() {
            self.store(
                key,
                self.selectivity.get().map_or((empties, 0), |confidence| (empties - 1, confidence)),
                DISC * best.0,
                if best.0 > threshold { Bound::Lower } else { Bound::Upper },
                best.1,
            );
        }
        best.0
    }

    /// Internal iterative deepening: the entry that a selective solve leaves, with a move to try first.
    fn scout(&self, position: &Position, threshold: i32, budget: &mut Budget) -> Option<Entry> {
        self.selectivity.set(Some(SCOUTING_CONFIDENCE));
        self.null_window(position, threshold, budget);
        self.selectivity.set(None);
        self.table.probe(position.key(), 0)
    }

    /// Enhanced transposition cutoff: a move that the table already knows to clear the threshold.
    #[inline(always)]
    fn enhanced_transposition_cutoff(
        &self,
        position: &Position,
        moves: &MoveList,
        threshold: i32,
    ) -> Option<(i32, Square)> {
        let empties = self.empties(position);
        let key = |scored: &ScoredMove| position.flipped(scored.square, scored.flips).key();
        if empties - 1 <= MAX_SHALLOW_EMPTIES {
            return None;
        }
        for scored in &moves.0 {
            self.table.prefetch(key(scored));
        }
        for scored in &moves.0 {
            match self.known(self.table.probe(key(scored), 0), empties - 1, -threshold) {
                Some(bound) if -bound > threshold => return Some((-bound, scored.square)),
                _ => {}
            }
        }
        None
    }

    #[inline(always)]
    fn try_in_order(
        &self,
        position: &Position,
        moves: &mut MoveList,
        mut best: (i32, Square),
        threshold: i32,
        budget: &mut Budget,
    ) -> (i32, Square) {
        let spare = self.empties(position).checked_sub(ORDERING_SEARCH_EMPTIES);
        if let Some(spare) = spare.filter(|_| moves.0.len() > 1) {
            self.order_by_lead(position, moves, spare / EMPTIES_PER_ORDERING_PLY, DISC * threshold, budget);
        }
        const DEFERRED: Value = Value::MAX - 1;
        while best.0 < threshold
            && let Some(scored) = moves.take()
        {
            let next = position.flipped(scored.square, scored.flips);
            // The first move is likely to settle the node, so every thread helps with it.
            let busy = self.busy.as_ref().filter(|_| spare.is_some() && best.0 > NO_MARGIN && scored.cost != DEFERRED);
            if busy.is_some_and(|busy| !busy.enter(next.key())) {
                moves.0.push(ScoredMove { cost: DEFERRED, ..scored });
                continue;
            }
            let margin = -self.null_window(&next, -threshold, budget);
            busy.inspect(|busy| busy.leave(next.key()));
            if margin > best.0 {
                best = (margin, scored.square);
            }
        }
        best
    }

    /// The bound in an entry, if it decides the threshold and is as sure as this search needs.
    #[inline(always)]
    fn known(&self, entry: Option<Entry>, empties: u32, threshold: i32) -> Option<i32> {
        let is_sure = |entry: &Entry| {
            u32::from(entry.depth) == empties
                || self.selectivity.get().is_some_and(|confidence| entry.static_eval >= confidence)
        };
        Some(entry.filter(|entry| is_sure(entry) && entry.cuts_off(DISC * threshold, DISC * threshold))?.value / DISC)
    }
}
