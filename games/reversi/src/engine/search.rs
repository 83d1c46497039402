//! One thread's search, and what its midgame and its endgame share.

use std::cell::Cell;

use qiyuan_search::Budget;
use qiyuan_search::transposition_table::{Bound, Entry, TranspositionTable};
use qiyuan_search::value::Value;

use super::abdada::BusyPositions;
use super::evaluation::{DISC, Evaluation};
use super::lanes::Lanes;
use super::local_table::LocalTable;
use super::margins::Margins;
use super::stability::BoardMasks;
use crate::square::count;
use crate::{Move, Position, Size, Square};

/// One thread's search. A pass costs it no depth, so a depth of all the empty squares reaches the end of the game.
pub struct Search<L> {
    pub lanes: L,
    pub masks: BoardMasks,
    /// An entry whose depth is its position's empty squares is proven. Every other is shallower.
    pub table: TranspositionTable,
    pub local_table: LocalTable,
    /// There is none while it searches alone.
    pub busy: Option<BusyPositions>,
    pub margins: Margins,
    /// The confidence with which the endgame is pruned, in percent of a standard deviation. With none it is exact.
    pub selectivity: Cell<Option<Value>>,
    evaluation: &'static Evaluation,
}

impl<L: Lanes> Search<L> {
    pub fn new(lanes: L, size: Size) -> Search<L> {
        let masks = BoardMasks::new(size);
        Search {
            lanes,
            masks,
            table: TranspositionTable::default(),
            local_table: LocalTable::default(),
            busy: None,
            margins: Margins::DEFAULT,
            selectivity: Cell::new(None),
            evaluation: Evaluation::shipped(),
        }
    }

    /// A search for another thread, which works with this one.
    pub fn fork(&mut self) -> Search<L> {
        let busy = Some(self.busy.get_or_insert_default().clone());
        Search {
            table: self.table.share(),
            local_table: LocalTable::default(),
            busy,
            selectivity: self.selectivity.clone(),
            ..*self
        }
    }

    /// Forgets every position.
    pub fn forget(&mut self) {
        self.table.clear();
        self.local_table = LocalTable::default();
    }

    #[inline(always)]
    pub fn empties(&self, position: &Position) -> u32 {
        position.empty(self.masks.size).count_ones()
    }

    #[inline(always)]
    pub fn placements(&self, position: &Position) -> u64 {
        self.lanes.placements(position, self.masks.size)
    }

    #[inline(always)]
    pub fn placed(&self, position: &Position, square: Square) -> Position {
        position.flipped(square, self.lanes.flips(position, square))
    }

    /// The value of a position without search.
    pub fn evaluate(&self, position: &Position, budget: &mut Budget) -> Value {
        self.lanes.within(
            #[inline(always)]
            || {
                budget.count_node();
                let (size, passed) = (self.masks.size, position.passed());
                let (sign, position, placements) = match [self.placements(position), self.placements(&passed)] {
                    [0, 0] => return DISC * position.margin(size),
                    [0, replies] => (-1, &passed, [replies, 0]),
                    placements => (1, position, placements),
                };
                if size.width() == 8 {
                    return sign * self.evaluation.of(position, &self.masks, placements);
                }
                // The patterns are those of the full board.
                let most = DISC * (count(size.squares()) - 1);
                sign * (crate::evaluation::evaluate(position, size) * DISC / 100).clamp(-most, most)
            },
        )
    }

    /// Stores what a search of `depth` found. The place of the static evaluation holds a selective solve's confidence.
    #[inline(always)]
    pub fn store(&self, key: u64, (depth, confidence): (u32, Value), value: Value, bound: Bound, best: Square) {
        let best = if bound == Bound::Upper { 0 } else { best.index() as u16 + 1 };
        self.table.store(
            key,
            0,
            Entry { best, value, bound, static_eval: confidence, depth: depth as u8, is_pv: false },
        );
    }

    /// Adds to `line` the principal variation that the table holds from `position`, for at most `depth` placements.
    pub fn pv_from_table(&self, mut position: Position, depth: u32, line: &mut Vec<Move>) {
        for _ in 0..depth {
            if self.placements(&position) == 0 && !position.is_over(self.masks.size) {
                line.push(Move::Pass);
                position = position.passed();
            }
            let (placements, entry) = (self.placements(&position), self.table.probe(position.key(), 0));
            let known = if count(placements) == 1 { placements } else { placements & tt_move(entry) };
            let Some(square) = Square::each(known).next() else { return };
            line.push(Move::Place(square));
            position = position.placed(square);
        }
    }
}

/// The set of an entry's best square, if it has one.
#[inline(always)]
pub fn tt_move(entry: Option<Entry>) -> u64 {
    entry.and_then(|entry| 1_u64.checked_shl(u32::from(entry.best).wrapping_sub(1))).unwrap_or(0)
}
