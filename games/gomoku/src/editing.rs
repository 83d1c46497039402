//! Setting up a position stone by stone.

use qiyuan_game::view::{Piece, Shape};
use qiyuan_game::{Arrangement, Editable, Message, Side};

use crate::Gomoku;

impl Editable for Gomoku {
    fn palette(&self) -> Vec<Piece> {
        Side::BOTH.map(|side| Piece::plain(0, side, Shape::Stone)).to_vec()
    }

    fn write_arrangement(&self, arrangement: &Arrangement) -> Result<String, Message> {
        Ok(arrangement.write_stones(self.grid()))
    }
}
