//! The last four empty squares, where trying each is quicker than ordering or remembering moves.

use std::hint::select_unpredictable;

use qiyuan_search::Budget;

use super::lanes::Lanes;
use super::search::Search;
use crate::square::{COLUMN_A, count, isolated, spread};
use crate::{Position, Square};

/// The empty squares that are searched here.
pub const LAST_SQUARES: u32 = 4;
/// Below every margin.
pub const NO_MARGIN: i32 = -66;

/// For the last empty square's place in a line and one side's discs on that line, how many that side would turn.
static LAST_FLIPS: [[u8; 256]; 8] = {
    let (mut table, mut index) = ([[0; 256]; 8], 0);
    while index < 8 * 256 {
        let (place, discs) = (index / 256, index % 256);
        let (ahead, behind) = ((discs >> (place + 1)) as u8, (discs << (8 - place)) as u8);
        // A side with no disc that way counts 8, and turns none.
        table[place][discs] = (ahead.trailing_zeros() % 8 + behind.leading_zeros() % 8) as u8;
        index += 1;
    }
    table
};

/// The two diagonals through each square.
static DIAGONALS: [[u64; 2]; 64] = {
    let (mut table, mut index) = ([[0; 2]; 64], 0_usize);
    while index < 64 * 64 {
        let (square, other) = (index / 64, index % 64);
        if (square % 8).abs_diff(other % 8) == (square / 8).abs_diff(other / 8) {
            table[square][((square % 8 < other % 8) == (square < other)) as usize] |= 1 << other;
        }
        index += 1;
    }
    table
};

/// How many discs the owner of `discs` would turn from `square`, when no other is empty.
#[inline(always)]
fn count_last_flips(discs: u64, square: Square) -> i32 {
    let (column, row) = (square.index() % 8, square.index() / 8);
    // Each product gathers a line in its top byte.
    let along = |place: usize, product: u64| i32::from(LAST_FLIPS[place][(product >> 56) as usize]);
    let [rising, falling] = DIAGONALS[square.index()];
    along(column, discs << (56 - 8 * row))
        + along(row, (discs >> column & COLUMN_A).wrapping_mul(0x0102_0408_1020_4080))
        + along(column, (discs & rising).wrapping_mul(COLUMN_A))
        + along(column, (discs & falling).wrapping_mul(COLUMN_A))
}

/// The margin when only `square` is empty.
#[inline(always)]
fn last_square(position: &Position, square: Square) -> i32 {
    let lead = count(position.mover) - count(position.opponent);
    let (own, other) = (count_last_flips(position.mover, square), count_last_flips(position.opponent, square));
    // An odd number of discs cannot be level.
    let after_a_pass = select_unpredictable(other > 0, -2 * other - 1, lead >> 31 | 1);
    lead + select_unpredictable(own > 0, 2 * own + 1, after_a_pass)
}

impl<L: Lanes> Search<L> {
    /// A bound on the margin, on the same side of the odd `threshold`. The last three squares count as one node.
    #[inline(always)]
    pub fn solve_last_squares(&self, position: &Position, placements: u64, threshold: i32, budget: &mut Budget) -> i32 {
        let &Position { mover, opponent, turn } = position;
        self.lanes.within(
            #[inline(always)]
            move || {
                let position = Position { mover, opponent, turn };
                budget.count_node();
                if let Some(most) = self.stability_cutoff(&position, threshold) {
                    return most;
                }
                let empty = position.empty(self.masks.size);
                self.try_each(
                    position,
                    threshold,
                    (placements, empty, isolated(empty)),
                    #[inline(always)]
                    |next, empty, threshold| {
                        budget.count_node();
                        self.last_three(next, empty, threshold)
                    },
                )
            },
        )
    }

    #[inline(always)]
    fn last_three(&self, position: Position, empty: u64, threshold: i32) -> i32 {
        self.try_each(
            position,
            threshold,
            (empty & spread(position.opponent), empty, isolated(empty)),
            #[inline(always)]
            |next, empty, threshold| {
                self.try_each(
                    next,
                    threshold,
                    (empty & spread(next.opponent), empty, 0),
                    #[inline(always)]
                    |last, empty, _| last_square(&last, Square::lowest(empty)),
                )
            },
        )
    }

    /// Tries the `likely` ones of the `empty` squares, those in `first` before the others, and passes if none is legal.
    #[inline(always)]
    fn try_each(
        &self,
        mut position: Position,
        mut threshold: i32,
        (mut likely, empty, first): (u64, u64, u64),
        mut prove: impl FnMut(Position, u64, i32) -> i32,
    ) -> i32 {
        let mut sign = 1;
        loop {
            let mut best = NO_MARGIN;
            while likely != 0 {
                let square = Square::lowest(if likely & first == 0 { likely } else { likely & first });
                likely ^= square.bit();
                let flips = self.lanes.flips(&position, square);
                if flips != 0 {
                    best = best.max(-prove(position.flipped(square, flips), empty ^ square.bit(), -threshold));
                    if best > threshold {
                        return sign * best;
                    }
                }
            }
            if best > NO_MARGIN {
                return sign * best;
            }
            if sign < 0 {
                return -position.margin(self.masks.size);
            }
            (position, threshold, sign, likely) = (position.passed(), -threshold, -1, empty & spread(position.mover));
        }
    }
}

#[cfg(test)]
mod tests {
    use qiyuan_game::{Side, seeded};
    use rand::RngExt;

    use super::count_last_flips;
    use crate::square::count;
    use crate::{Position, Size, Square};

    #[test]
    fn the_last_flips_are_as_many_as_the_rules_turn() {
        let mut random = seeded(2);
        for size in [4, 6, 8].map(Size::new).into_iter().cycle().take(300) {
            for square in Square::each(size.squares()) {
                // Most discs are the opponent's, so that the longest runs occur.
                let (filled, own) = (size.squares() ^ square.bit(), random.random::<u64>() & random.random::<u64>());
                let position = Position::new([filled & own, filled & !own], Side::First);
                assert_eq!(count_last_flips(position.mover, square), count(position.flips(square)), "{position:?}");
            }
        }
    }
}
