//! Move lists, and their order in the midgame: by the mobility that a placement leaves, and by a shallow search.

use arrayvec::ArrayVec;
use qiyuan_search::Budget;
use qiyuan_search::value::{INFINITY, Value};

use super::lanes::Lanes;
use super::search::Search;
use crate::square::{count, spread};
use crate::{Position, Square};

/// What a placement costs for each reply that it leaves, in the evaluation's units. A corner counts twice.
const MOBILITY: Value = 32;
/// Potential mobility: what it costs for each empty square that then touches the mover's discs.
const POTENTIAL_MOBILITY: Value = 6;
/// What it gains by taking a corner.
const CORNER: Value = 32;
/// Parity: what it gains by lying in a quadrant with an odd number of holes.
const PARITY: Value = 12;

/// A placement that is still to be tried.
#[derive(Clone, Copy)]
pub struct ScoredMove {
    pub square: Square,
    pub flips: u64,
    /// The opponent's placements after it.
    pub replies: u64,
    pub cost: Value,
}

/// The placements of one position.
#[derive(Default)]
pub struct MoveList(pub ArrayVec<ScoredMove, 64>);

impl MoveList {
    /// Takes the cheapest. Most nodes need only the first, so nothing is sorted.
    #[inline(always)]
    pub fn take(&mut self) -> Option<ScoredMove> {
        let (mut cheapest, mut least) = (0, Value::MAX);
        for (index, scored) in self.0.iter().enumerate() {
            if scored.cost < least {
                (cheapest, least) = (index, scored.cost);
            }
        }
        self.0.swap_pop(cheapest)
    }
}

impl<L: Lanes> Search<L> {
    /// Adds `placements` to `moves`. `price` is given each one's square, the position after it, and the replies there.
    #[inline(always)]
    pub fn list_priced(
        &self,
        position: &Position,
        placements: u64,
        moves: &mut MoveList,
        price: impl Fn(Square, &Position, u64) -> Value,
    ) {
        for square in Square::each(placements) {
            let flips = self.lanes.flips(position, square);
            let next = position.flipped(square, flips);
            let replies = self.placements(&next);
            moves.0.push(ScoredMove { square, flips, replies, cost: price(square, &next, replies) });
        }
    }

    /// Adds `placements` to `moves`, priced by the freedom that they leave.
    #[inline(always)]
    pub fn list(&self, position: &Position, placements: u64, moves: &mut MoveList) {
        let (empty, corners) = (position.empty(self.masks.size), self.masks.corners);
        let odd = self.masks.odd_quadrants(empty);
        self.list_priced(
            position,
            placements,
            moves,
            #[inline(always)]
            |square, next, replies| {
                MOBILITY * (count(replies) + count(replies & corners))
                    + POTENTIAL_MOBILITY * count(spread(next.opponent) & empty)
                    - CORNER * count(square.bit() & corners)
                    - PARITY * count(square.bit() & odd)
            },
        );
    }

    /// Adds to each cost what a search of `depth` gives the opponent, after a part of the cost so far.
    pub fn order_by_search(&self, position: &Position, moves: &mut MoveList, depth: u32, budget: &mut Budget) {
        for scored in &mut moves.0 {
            let next = position.flipped(scored.square, scored.flips);
            scored.cost = scored.cost * self.margins.ordering_mobility / 100
                + self.pvs(&next, depth, -INFINITY, INFINITY, budget);
        }
    }
}
