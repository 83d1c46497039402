//! Exact proofs of a few empty squares, which cost less than fetching an entry of the shared table from memory.

use qiyuan_search::Budget;

use super::lanes::Lanes;
use super::last_squares::{LAST_SQUARES, NO_MARGIN};
use super::ordering::MoveList;
use super::search::Search;
use crate::square::isolated;
use crate::{Position, Square};

/// The most empty squares that are searched here.
pub const MAX_SHALLOW_EMPTIES: u32 = 9;
/// The least at which a proof is worth remembering.
const MIN_LOCAL_TABLE_EMPTIES: u32 = 7;
/// The least at which moves are ordered by the replies that they leave.
const MIN_ORDERING_EMPTIES: u32 = 6;

impl<L: Lanes> Search<L> {
    /// A bound on the margin, on the same side of the odd `threshold`. It is true even if the budget runs out.
    #[inline(always)]
    pub fn solve_shallow(&self, position: &Position, placements: u64, threshold: i32, budget: &mut Budget) -> i32 {
        match self.empties(position) {
            LAST_SQUARES => self.solve_last_squares(position, placements, threshold, budget),
            ..MIN_LOCAL_TABLE_EMPTIES => self.shallow_node(position, placements, threshold, budget),
            _ => self.local_table.get_or_prove(
                position.key(),
                threshold,
                #[inline(always)]
                || self.shallow_node(position, placements, threshold, budget),
            ),
        }
    }

    #[inline(always)]
    fn shallow_node(&self, position: &Position, placements: u64, threshold: i32, budget: &mut Budget) -> i32 {
        let &Position { mover, opponent, turn } = position;
        self.lanes.within(
            #[inline(always)]
            move || {
                let position = &Position { mover, opponent, turn };
                budget.count_node();
                if let Some(most) = self.stability_cutoff(position, threshold) {
                    most
                } else if placements == 0 {
                    match self.placements(&position.passed()) {
                        0 => position.margin(self.masks.size),
                        replies => -self.shallow_node(&position.passed(), replies, -threshold, budget),
                    }
                } else if self.empties(position) < MIN_ORDERING_EMPTIES || placements.is_power_of_two() {
                    self.try_by_parity(position, placements, threshold, budget)
                } else {
                    self.try_fastest_first(position, placements, threshold, budget)
                }
            },
        )
    }

    /// Tries first the squares that leave no reply beside them, then the rest of the odd quadrants.
    #[inline(always)]
    fn try_by_parity(&self, position: &Position, mut placements: u64, threshold: i32, budget: &mut Budget) -> i32 {
        let (empty, mut best) = (position.empty(self.masks.size), NO_MARGIN);
        let odd = self.masks.odd_quadrants(empty);
        let first = isolated(empty) | odd & self.masks.corners;
        while best < threshold && placements != 0 {
            let second = if placements & odd == 0 { placements } else { placements & odd };
            let square = Square::lowest(if placements & first == 0 { second } else { placements & first });
            placements ^= square.bit();
            let next = self.placed(position, square);
            best = best.max(-self.solve_shallow(&next, self.placements(&next), -threshold, budget));
        }
        best
    }

    #[inline(always)]
    fn try_fastest_first(&self, position: &Position, placements: u64, threshold: i32, budget: &mut Budget) -> i32 {
        let (mut moves, mut best) = (MoveList::default(), NO_MARGIN);
        self.list_for_proof(position, placements, 0, &mut moves);
        while best < threshold
            && let Some(scored) = moves.take()
        {
            let next = position.flipped(scored.square, scored.flips);
            best = best.max(-self.solve_shallow(&next, scored.replies, -threshold, budget));
        }
        best
    }
}
