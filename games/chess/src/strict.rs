//! Reading a move quickly, where it is spelt exactly as SAN or UCI asks. Nearly every move of an archive is.

use cozy_chess::{BitBoard, File, Piece, Rank, Square};

use crate::{Move, Position};

/// The one legal move that `text` spells. Whatever this does not read is left to the reader that explains.
#[inline]
pub(crate) fn read(position: &Position, text: &str) -> Option<Move> {
    let (board, mover) = (position.board(), position.board().side_to_move());
    let text = text.as_bytes();
    let text = text.strip_suffix(b"+").or_else(|| text.strip_suffix(b"#")).unwrap_or(text);
    let (text, promotion) = match *text {
        [ref head @ .., b'=', letter] => (head, Some(officer(letter)?)),
        _ => (text, None),
    };
    let [ref head @ .., to_file, to_rank] = *text else { return None };
    let to = Square::new(file(to_file)?, rank(to_rank)?);
    let of = |piece| board.colored_pieces(mover, piece);
    let movers = match *head {
        [] => of(Piece::Pawn) & to.file().bitboard(),
        [from @ b'a'..=b'h', b'x'] if from != to_file => of(Piece::Pawn) & file(from)?.bitboard(),
        [from_file @ b'a'..=b'h', from_rank] => Square::new(file(from_file)?, rank(from_rank)?).bitboard(),
        [letter] | [letter, b'x'] => of(officer(letter)?),
        [letter, from] | [letter, from, b'x'] => {
            of(officer(letter)?) & file(from).map(File::bitboard).or_else(|| rank(from).map(Rank::bitboard))?
        }
        _ => return None,
    };
    // The board writes castling as the king taking its own rook, so that is left out here.
    let targets = to.bitboard() & !board.colors(mover);
    let mut origins = BitBoard::EMPTY;
    board.generate_moves_for(movers, |moves| {
        if !moves.to.is_disjoint(targets) {
            origins |= moves.from.bitboard();
        }
        false
    });
    let from = origins.next_square().filter(|_| origins.len() == 1)?;
    let promotes = board.pieces(Piece::Pawn).has(from) && to.rank() == Rank::Eighth.relative_to(mover);
    (promotes == promotion.is_some() && promotion != Some(Piece::King)).then_some(Move { from, to, promotion })
}

fn officer(letter: u8) -> Option<Piece> {
    match letter {
        b'N' => Some(Piece::Knight),
        b'B' => Some(Piece::Bishop),
        b'R' => Some(Piece::Rook),
        b'Q' => Some(Piece::Queen),
        b'K' => Some(Piece::King),
        _ => None,
    }
}

fn file(letter: u8) -> Option<File> {
    File::try_index(letter.wrapping_sub(b'a').into())
}

fn rank(digit: u8) -> Option<Rank> {
    Rank::try_index(digit.wrapping_sub(b'1').into())
}
