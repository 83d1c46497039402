//! Looking positions up during a search, in the tables that are at hand.

use std::sync::Arc;

use qiyuan_game::Side;
use qiyuan_search::value::{DRAW, Value, loss_at, win_at};

use crate::cache;
use crate::endgame::Endgame;
use crate::material::locate;
use crate::table::{ILLEGAL, LOST, Table, is_win};

/// A mate within so many plies is left to the search, which finds it at once and gives its whole line.
const SHORT_MATE_PLIES: usize = 8;

/// One search's tables. It makes none.
#[derive(Default)]
pub struct Probe {
    /// By their counts of men.
    tables: Vec<(u64, Option<Arc<Table>>)>,
}

/// What a table does not know of a position.
pub struct Situation {
    /// The side to move.
    pub turn: Side,
    /// The plies from the root.
    pub ply: usize,
    /// The plies until the move limit draws the game.
    pub plies_left: usize,
    /// Whether the move limit has just begun to count, as after a capture.
    pub is_fresh: bool,
}

impl Probe {
    /// The exact value of a position, if a table has it and the move limit cannot change it. `counts` are its men
    /// of each kind, always in the same order.
    ///
    /// A draw is given only as the ending is entered. Within it the search goes on, and still sets problems.
    pub fn value<G: Endgame>(
        &mut self,
        position: &G::Position,
        counts: impl Iterator<Item = usize>,
        situation: &Situation,
    ) -> Option<Value> {
        let &Situation { turn, ply, plies_left, is_fresh } = situation;
        let material_key = counts.fold(0, |key, count| key << 4 | count as u64);
        let known = self.tables.iter().position(|&(key, _)| key == material_key);
        if known.is_some_and(|place| self.tables[place].1.is_none()) {
            return None;
        }
        let (material, placement) = locate::<G>(position, turn)?;
        let place = known.unwrap_or_else(|| {
            self.tables.push((material_key, cache::at_hand::<G>(&material.kinds)));
            self.tables.len() - 1
        });
        let entry = Some(self.tables[place].1.as_ref()?.entry(&placement)).filter(|&entry| entry != ILLEGAL)?;
        let Some(plies) = entry.checked_sub(LOST).map(usize::from) else {
            return (is_fresh && G::endless_play_draws(&material.kinds)).then_some(DRAW);
        };
        let value = if is_win(entry) { win_at(ply + plies) } else { loss_at(ply + plies) };
        (SHORT_MATE_PLIES < plies && plies < plies_left).then_some(value)
    }
}
