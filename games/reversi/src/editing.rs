//! Setting up a position disc by disc.

use qiyuan_game::{Arrangement, Editable, Message};

use crate::{Reversi, notation, view};

impl Editable for Reversi {
    fn write_arrangement(&self, arrangement: &Arrangement) -> Result<String, Message> {
        let disc_at = |square| arrangement.board.piece_at(view::point(self.size(), square))?.side;
        Ok(notation::write_discs(disc_at, arrangement.turn, self.size()))
    }
}
