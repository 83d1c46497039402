//! Move ordering in the endgame, where the move to try first is the one whose proof is likely to be smallest.
//!
//! The weights were fitted to the nodes that each move's proof took, at positions sampled from solves of self-play
//! games. Those of the lead were then tuned on whole solves.

use qiyuan_search::Budget;
use qiyuan_search::value::{INFINITY, Value};

use super::evaluation::DISC;
use super::lanes::Lanes;
use super::ordering::MoveList;
use super::search::Search;
use crate::Position;
use crate::square::{count, isolated, spread};

/// What a placement costs by the replies that it leaves. They multiply the proof, so each further one adds less.
static MOBILITY: [Value; 64] = {
    let (mut costs, mut replies) = ([0; 64], 1);
    while replies < costs.len() {
        costs[replies] = costs[replies - 1] + 180 + 1400 / (2 * replies as Value + 1);
        replies += 1;
    }
    costs
};
/// What it costs besides for each reply in a corner.
const CORNER_REPLY: Value = 330;
/// The same for each reply on a square with no empty neighbour.
const ISOLATED_REPLY: Value = 210;
/// Potential mobility: what it costs for each empty square that then touches the mover's discs.
pub const POTENTIAL_MOBILITY: Value = 80;
/// What it gains by taking a corner.
const CORNER: Value = 150;
/// Parity: what it gains by lying in a quadrant with an odd number of holes.
const PARITY: Value = 60;
/// What it gains for each unit of its lead over the threshold, in tenths.
const LEAD: Value = 30;
/// What it gains besides, up to a clear lead. Past that, being better matters less than leaving few replies.
const NARROW_LEAD: Value = 25;
const CLEAR_LEAD: Value = 10 * DISC;
/// A move whose static evaluation falls so far short of the threshold is not searched to be ordered.
const HOPELESS: Value = 8 * DISC;

impl<L: Lanes> Search<L> {
    /// Adds `placements` to `moves`, priced by the freedom that they leave. `potential` weighs potential mobility.
    #[inline(always)]
    pub fn list_for_proof(&self, position: &Position, placements: u64, potential: Value, moves: &mut MoveList) {
        let (empty, corners) = (position.empty(self.masks.size), self.masks.corners);
        let (odd, isolated) = (self.masks.odd_quadrants(empty), isolated(empty));
        self.list_priced(
            position,
            placements,
            moves,
            #[inline(always)]
            |square, next, replies| {
                MOBILITY[count(replies) as usize % MOBILITY.len()]
                    + CORNER_REPLY * count(replies & corners)
                    + ISOLATED_REPLY * count(replies & isolated)
                    + potential * count(spread(next.opponent) & empty)
                    - CORNER * count(square.bit() & corners)
                    - PARITY * count(square.bit() & odd)
            },
        );
    }

    /// Takes from each cost what the move is worth by a search of `depth`, beside the `bar` that it must clear.
    pub fn order_by_lead(
        &self,
        position: &Position,
        moves: &mut MoveList,
        depth: u32,
        bar: Value,
        budget: &mut Budget,
    ) {
        for scored in &mut moves.0 {
            let next = position.flipped(scored.square, scored.flips);
            let mut lead = -self.evaluate(&next, budget) - bar;
            if depth > 0 && lead > -HOPELESS {
                lead = -self.pvs(&next, depth, -INFINITY, INFINITY, budget) - bar;
            }
            scored.cost -= (LEAD * lead + NARROW_LEAD * lead.min(CLEAR_LEAD)) / 10;
        }
    }
}
