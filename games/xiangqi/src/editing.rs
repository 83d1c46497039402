//! Setting up a position piece by piece.

use qiyuan_game::{Arrangement, Editable, Message};

use crate::board::{Piece, Role, Square};
use crate::{Xiangqi, fen, view};

impl Editable for Xiangqi {
    fn write_arrangement(&self, arrangement: &Arrangement) -> Result<String, Message> {
        let piece_at = |square: Square| {
            let shown = arrangement.board.piece_at(view::point(square))?;
            Some(Piece::new(shown.side?, Role::of_letter(shown.letter)?))
        };
        Ok(format!("{} - - 0 1", fen::write_pieces(piece_at, arrangement.turn)))
    }
}
