//! The search that stops short of the end: principal variation search with ProbCut and late move reductions.

use qiyuan_search::Budget;
use qiyuan_search::transposition_table::Bound;
use qiyuan_search::value::{INFINITY, Value};

use super::evaluation::DISC;
use super::lanes::Lanes;
use super::ordering::MoveList;
use super::search::{Search, tt_move};
use crate::square::spread;
use crate::{Position, Square};

/// The least depth at which placements are ordered by the evaluation.
const MIN_ORDERING_DEPTH: u32 = 3;
/// A late move is searched so many plies shallower, which ends on the same side's move.
const REDUCTION: u32 = 2;

impl<L: Lanes> Search<L> {
    /// The value of a position `depth` placements ahead, or a bound on it outside the window.
    ///
    /// The depth is 0 or less than the empty squares.
    #[inline(always)]
    pub fn pvs(&self, position: &Position, depth: u32, alpha: Value, beta: Value, budget: &mut Budget) -> Value {
        if depth == 0 {
            self.evaluate(position, budget)
        } else {
            self.search_node(position, depth, alpha, beta, budget)
        }
    }

    fn search_node(&self, position: &Position, depth: u32, alpha: Value, beta: Value, budget: &mut Budget) -> Value {
        self.lanes.within(
            #[inline(always)]
            || match self.placements(position) {
                _ if budget.count_node() => 0,
                0 if self.placements(&position.passed()) == 0 => DISC * position.margin(self.masks.size),
                0 => -self.search_node(&position.passed(), depth, -beta, -alpha, budget),
                placements if depth == 1 => self.last_ply(position, placements, beta, budget),
                placements => self.deep_node(position, placements, depth, (alpha, beta), budget),
            },
        )
    }

    #[inline(always)]
    fn last_ply(&self, position: &Position, placements: u64, beta: Value, budget: &mut Budget) -> Value {
        let corners = self.masks.corners;
        let risky = spread(corners & position.empty(self.masks.size)) & !corners;
        let mut best = -INFINITY;
        for kind in [corners, !(corners | risky), risky] {
            for square in Square::each(placements & kind) {
                best = best.max(-self.evaluate(&self.placed(position, square), budget));
                if best >= beta {
                    return best;
                }
            }
        }
        best
    }

    #[inline(always)]
    fn deep_node(
        &self,
        position: &Position,
        placements: u64,
        depth: u32,
        window: (Value, Value),
        budget: &mut Budget,
    ) -> Value {
        let (alpha, beta) = window;
        let key = position.key();

        // 1. Off the principal variation, an earlier search or a shallow one may settle it.
        let entry = self.table.probe(key, 0);
        if beta - alpha == 1 {
            if let Some(entry) = entry.filter(|entry| u32::from(entry.depth) >= depth && entry.cuts_off(alpha, beta)) {
                return entry.value;
            }
            if let Some(is_high) = self.midgame_probcut(position, depth, beta, budget) {
                return if is_high { beta } else { alpha };
            }
        }

        // 2. The table's move often makes it needless to order the others.
        let (mut best, mut best_square) = (-INFINITY, Square::new(0, 0));
        let first = placements & tt_move(entry);
        if let Some(square) = Square::each(first).next() {
            (best, best_square) = (-self.pvs(&self.placed(position, square), depth - 1, -beta, -alpha, budget), square);
        }

        // 3. Each later move has only to be shown no better.
        if best < beta {
            let mut moves = MoveList::default();
            self.list(position, placements & !first, &mut moves);
            if depth >= MIN_ORDERING_DEPTH && moves.0.len() > 1 {
                self.order_by_search(
                    position,
                    &mut moves,
                    depth / self.margins.ordering_search_depth as u32 * 2,
                    budget,
                );
            }
            let (may_reduce, mut tried) = (beta - alpha == 1 && depth > REDUCTION + 1, i32::from(first != 0));
            while best < beta
                && let Some(scored) = moves.take()
            {
                let next = position.flipped(scored.square, scored.flips);
                let is_late = may_reduce && self.margins.late_moves.is_some_and(|early| tried >= early);
                tried += 1;
                if is_late {
                    let bar = alpha - self.margins.late_move_margin;
                    if -self.pvs(&next, depth - 1 - REDUCTION, -bar - 1, -bar, budget) <= bar {
                        continue;
                    }
                }
                let value = self.search_move(&next, depth - 1, (alpha.max(best), beta), best == -INFINITY, budget);
                if value > best {
                    (best, best_square) = (value, scored.square);
                }
            }
        }
        // The shallow searches that order and prune must not wipe out what deep ones found.
        if !budget.is_spent() && entry.is_none_or(|entry| u32::from(entry.depth) <= depth) {
            self.store(key, (depth, 0), best, Bound::of(best, alpha, beta), best_square);
        }
        best
    }

    /// The value of the move that led to `next`. Unless it is the first, a null window is tried before the whole one.
    #[inline(always)]
    pub fn search_move(
        &self,
        next: &Position,
        depth: u32,
        window: (Value, Value),
        is_first: bool,
        budget: &mut Budget,
    ) -> Value {
        let (alpha, beta) = window;
        if !is_first {
            let value = -self.pvs(next, depth, -alpha - 1, -alpha, budget);
            if value <= alpha || value >= beta {
                return value;
            }
        }
        -self.pvs(next, depth, -beta, -alpha, budget)
    }
}
