//! The search's own hash of a position. Unlike the board's, it is known before a move is made, in time to fetch the
//! table's entry.

use cozy_chess::{Board, Color, File, Piece, Square};
use qiyuan_game::mix;

use crate::exchange::piece_on;
use crate::{Move, Position};

/// By colour, piece and square.
static PIECES: [u64; 2 * 6 * 64] = {
    let (mut keys, mut index) = ([0; 2 * 6 * 64], 0);
    while index < keys.len() {
        keys[index] = mix(1 << 32 | index as u64);
        index += 1;
    }
    keys
};
pub const TURN: u64 = mix(2 << 32);

#[inline(always)]
fn of_piece(colour: Color, piece: Piece, square: Square) -> u64 {
    PIECES[(colour as usize * 6 + piece as usize) * 64 + square as usize]
}

/// The key of the pieces and the side to move.
pub fn of_placement(board: &Board) -> u64 {
    let of_square = |square| Some(of_piece(board.color_on(square)?, piece_on(board, square)?, square));
    board.occupied().iter().filter_map(of_square).fold(TURN * board.side_to_move() as u64, |all, key| all ^ key)
}

/// The key of the rights to castle and to capture en passant.
#[inline(always)]
pub fn of_rights(position: &Position) -> u64 {
    let castling = Color::ALL.into_iter().fold(0, |bits, colour| {
        let rights = position.board().castle_rights(colour);
        bits << 2 | u64::from(rights.short.is_some()) << 1 | u64::from(rights.long.is_some())
    });
    mix(3 << 32 | position.en_passant().map_or(0, |square| square as u64) << 4 | castling)
}

/// What a legal move changes in the key of the placement.
#[inline(always)]
pub fn of_move(position: &Position, Move { from, to, promotion }: Move) -> u64 {
    let (board, us) = (position.board(), position.board().side_to_move());
    let mover = piece_on(board, from).unwrap_or(Piece::King);
    let rest = if let Some(victim) = piece_on(board, to) {
        of_piece(!us, victim, to)
    } else if mover == Piece::Pawn && from.file() != to.file() {
        of_piece(!us, Piece::Pawn, Square::new(to.file(), from.rank()))
    } else if let Some(corner) = position.castling_rook(from, to) {
        let passed = Square::new(if to > from { File::F } else { File::D }, to.rank());
        of_piece(us, Piece::Rook, corner) ^ of_piece(us, Piece::Rook, passed)
    } else {
        0
    };
    TURN ^ of_piece(us, mover, from) ^ of_piece(us, promotion.unwrap_or(mover), to) ^ rest
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::{of_move, of_placement, of_rights};
    use crate::Position;

    fn walk(position: &Position, depth: u32, visit: &mut impl FnMut(&Position)) {
        visit(position);
        position.each_move(|legal| {
            let after = position.after(legal);
            assert_eq!(
                of_placement(position.board()) ^ of_move(position, legal),
                of_placement(after.board()),
                "{legal}"
            );
            if depth > 0 {
                walk(&after, depth - 1, visit);
            }
        });
    }

    #[test]
    fn keys_follow_every_kind_of_move_and_tell_apart_what_the_rules_do() {
        let board = "r3k2r/1P3p2/8/4P3/3p4/8/2P3p1/R3K2R w KQkq - 0 1".parse().unwrap();
        let (mut ours, mut theirs) = (HashMap::new(), HashMap::new());
        walk(&Position::new(board, 0), 3, &mut |position| {
            let key = of_placement(position.board()) ^ of_rights(position);
            assert_eq!(*ours.entry(position.key()).or_insert(key), key);
            assert_eq!(*theirs.entry(key).or_insert(position.key()), position.key());
        });
    }
}
