//! Setting up a position piece by piece: what a game adds to get the position editor.

use crate::view::Piece;
use crate::{BoardView, Cell, Game, Grid, Message, Side};

/// A game whose positions can be set up by putting pieces on its board.
pub trait Editable: Game {
    /// One of each piece that may be put down; their points mean nothing. By default, those of the usual start.
    fn palette(&self) -> Vec<Piece> {
        let start = self.view(&self.start()).pieces;
        let mut palette = start.clone();
        palette.sort_by_key(|piece| {
            (piece.side.map(Side::index), start.iter().position(|first| first.kind == piece.kind))
        });
        palette.dedup_by_key(|piece| (piece.side, piece.kind));
        palette
    }

    /// The text of an arrangement, possible or not: [`Game::parse_position`] judges it.
    ///
    /// # Errors
    /// An arrangement that the game's text has no way to write.
    fn write_arrangement(&self, arrangement: &Arrangement) -> Result<String, Message>;

    /// What the pieces leave open about a position, such as whether a side may still castle.
    fn rights(&self, _position: &Self::Position) -> Vec<Right> {
        Vec::new()
    }
}

/// Pieces on a board, which no rule has looked at yet.
#[derive(Clone, Debug)]
pub struct Arrangement {
    /// The board, with at most one piece of the [palette](Editable::palette) on each point.
    pub board: BoardView,
    /// The side to move.
    pub turn: Side,
    /// The [codes](Right::code) of the rights that are claimed. Those that the pieces rule out are ignored.
    pub rights: Vec<String>,
}

impl Arrangement {
    /// The text of stones on a grid, as [`Grid::write_stones`] gives it.
    pub fn write_stones(&self, grid: Grid) -> String {
        grid.write_stones(|cell: Cell| self.board.piece_at(grid.point(cell))?.side, self.turn)
    }
}

/// Something that a position may or may not allow, with the same pieces on the same points.
#[derive(Clone, Debug, PartialEq)]
pub struct Right {
    /// Its name in an [`Arrangement`].
    pub code: String,
    /// Its name for people.
    pub name: Message,
    /// Whether this position allows it.
    pub is_held: bool,
}
