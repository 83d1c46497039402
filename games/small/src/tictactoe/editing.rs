//! Setting up a position mark by mark.

use qiyuan_game::view::Piece;
use qiyuan_game::{Arrangement, Editable, Message, Side};

use super::TicTacToe;
use super::rules::mark;

impl Editable for TicTacToe {
    fn palette(&self) -> Vec<Piece> {
        Side::BOTH.map(|side| mark(0, side)).to_vec()
    }

    fn write_arrangement(&self, arrangement: &Arrangement) -> Result<String, Message> {
        Ok(arrangement.write_stones(self.grid))
    }
}
