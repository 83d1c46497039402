//! A start and its moves as the formats hold them: pieces on numbered points, which no rule has checked.

use qiyuan_game::{Game, Message, Side};
use qiyuan_records::{NodeId, Tree};

use crate::board::{Piece, Role, Square};
use crate::{WORDS, Xiangqi, fen};

/// Where each of the 32 pieces stands, if it is on the board: Red's and then Black's, in the order of [`role_at`].
pub type LineUp = [Option<Square>; 32];

/// The back rank from end to end, then the cannons, then the soldiers.
fn role_at(place: usize) -> Role {
    match place % 16 {
        0 | 8 => Role::Chariot,
        1 | 7 => Role::Horse,
        2 | 6 => Role::Elephant,
        3 | 5 => Role::Advisor,
        4 => Role::General,
        9 | 10 => Role::Cannon,
        _ => Role::Soldier,
    }
}

fn piece_at(place: usize) -> Piece {
    Piece::new(Side::BOTH[place / 16], role_at(place))
}

/// The point with Red at the bottom and ranks counted from there, if it is on the board.
pub fn from_bottom(file: u8, rank: u8) -> Option<Square> {
    (file < 9 && rank < 10).then(|| Square::new(file, rank))
}

/// The same with rows counted from the top.
pub fn from_top(file: u8, row: u8) -> Option<Square> {
    from_bottom(file, 9_u8.checked_sub(row)?)
}

/// A move in ICCS. A point off the board is kept as something that the rules refuse.
pub fn move_text(from: Option<Square>, to: Option<Square>) -> String {
    [from, to].map(|point| point.map_or("z9".to_owned(), |square| square.to_string())).concat()
}

/// The two points of a move in ICCS.
pub fn move_points(text: &str) -> Option<[Square; 2]> {
    let point = |file: u8, rank: u8| from_bottom(file.checked_sub(b'a')?, rank.checked_sub(b'0')?);
    let [from_file, from_rank, to_file, to_rank] = text.as_bytes().try_into().ok()?;
    Some([point(from_file, from_rank)?, point(to_file, to_rank)?])
}

/// The same for a move that is to be written.
pub fn points_of(tree: &Tree, node: NodeId) -> Result<[Square; 2], Message> {
    move_points(tree.played(node)).ok_or_else(|| WORDS.say("move-not-held").with("move", tree.played(node)))
}

/// Pieces on points.
#[derive(Default)]
pub struct Diagram {
    pieces: Vec<(Square, Piece)>,
}

impl Diagram {
    pub fn usual() -> Diagram {
        Diagram { pieces: Xiangqi.start().pieces().collect() }
    }

    pub fn of_line_up(line_up: LineUp) -> Result<Diagram, Message> {
        let mut diagram = Diagram::default();
        for (place, square) in line_up.into_iter().enumerate() {
            square.map_or(Ok(()), |square| diagram.put(square, piece_at(place)))?;
        }
        Ok(diagram)
    }

    /// The pieces of a FEN, and the side to move.
    pub fn of_fen(text: &str) -> Result<(Diagram, Side), Message> {
        let mut fields = text.split(' ');
        let pieces = fen::read_pieces(fields.next().unwrap_or_default())?;
        Ok((Diagram { pieces }, if fields.next() == Some("b") { Side::Second } else { Side::First }))
    }

    pub fn put(&mut self, square: Square, piece: Piece) -> Result<(), Message> {
        if self.at(square).is_some() {
            return Err(WORDS.say("point-shared").with("point", square.to_string()));
        }
        self.pieces.push((square, piece));
        Ok(())
    }

    fn at(&self, square: Square) -> Option<Piece> {
        self.pieces.iter().find(|&&(place, _)| place == square).map(|&(_, piece)| piece)
    }

    /// Like pieces take their places from the left.
    pub fn line_up(mut self) -> LineUp {
        self.pieces.sort_by_key(|&(square, _)| square.cell());
        std::array::from_fn(|place| {
            let found = self.pieces.iter().position(|&(_, piece)| piece == piece_at(place))?;
            Some(self.pieces.remove(found).0)
        })
    }

    /// The start as FEN. Files often state the wrong side to move, so the first move's piece counts for more; where
    /// there is no move, so does a check that the stated side could not be giving.
    pub fn start(&self, tree: &Tree, stated: Side, move_number: u16) -> String {
        let with = |turn| format!("{} - - 0 {}", fen::write_pieces(|square| self.at(square), turn), move_number.max(1));
        let first_move = tree.next(NodeId::ROOT).and_then(|node| move_points(tree.played(node)));
        match first_move.and_then(|[from, _]| self.at(from)) {
            Some(piece) => with(piece.side()),
            None if fen::read(&with(stated)).is_err() && fen::read(&with(!stated)).is_ok() => with(!stated),
            None => with(stated),
        }
    }
}
