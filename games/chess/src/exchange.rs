//! What attacks a square, and what a run of captures on it wins.

use cozy_chess::{
    BitBoard, Board, Color, Piece, Square, get_bishop_moves, get_king_moves, get_knight_moves, get_pawn_attacks,
    get_rook_moves,
};

/// Centipawns for each piece, in the order of [`Piece::ALL`]. No exchange is worth a king.
const WORTH: [i32; 6] = [100, 310, 325, 510, 950, 20_000];

#[inline]
pub(crate) fn worth(piece: Piece) -> i32 {
    WORTH[piece as usize]
}

/// The piece on `square`. The board's own `piece_on` tries the kinds in turn, and its branches are hard to predict.
#[inline(always)]
pub(crate) fn piece_on(board: &Board, square: Square) -> Option<Piece> {
    let mut kind = 0;
    for piece in Piece::ALL {
        kind += piece as usize * usize::from(board.pieces(piece).has(square));
    }
    Piece::try_index(kind).filter(|_| board.occupied().has(square))
}

/// The squares that a piece attacks when the squares in `occupied` block it.
#[inline(always)]
pub(crate) fn attacks(piece: Piece, colour: Color, from: Square, occupied: BitBoard) -> BitBoard {
    match piece {
        Piece::Pawn => get_pawn_attacks(from, colour),
        Piece::Knight => get_knight_moves(from),
        Piece::Bishop => get_bishop_moves(from, occupied),
        Piece::Rook => get_rook_moves(from, occupied),
        Piece::Queen => get_bishop_moves(from, occupied) | get_rook_moves(from, occupied),
        Piece::King => get_king_moves(from),
    }
}

/// The cheapest of `colour`'s pieces among `occupied` that attacks `target`.
pub(crate) fn attacker(board: &Board, colour: Color, target: Square, occupied: BitBoard) -> Option<(Piece, Square)> {
    let (diagonals, lines) = (get_bishop_moves(target, occupied), get_rook_moves(target, occupied));
    let (pawns, knights, kings) = (get_pawn_attacks(target, !colour), get_knight_moves(target), get_king_moves(target));
    let (reach, own) = ([pawns, knights, diagonals, lines, diagonals | lines, kings], board.colors(colour) & occupied);
    Piece::ALL
        .into_iter()
        .find_map(|piece| Some((piece, (reach[piece as usize] & board.pieces(piece) & own).next_square()?)))
}

/// The centipawns that `colour` wins by taking `victim` on `target`, if each side recaptures only while that pays.
pub(crate) fn gain(board: &Board, colour: Color, target: Square, victim: Piece, occupied: BitBoard) -> i32 {
    let Some((taker, from)) = attacker(board, colour, target, occupied) else { return 0 };
    if victim == Piece::King {
        return worth(victim);
    }
    (worth(victim) - gain(board, !colour, target, taker, occupied - from.bitboard())).max(0)
}
