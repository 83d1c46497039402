//! Sets of squares as one side faces them.

use cozy_chess::{BitBoard, Color, File, Square};

#[inline(always)]
pub fn forward(squares: BitBoard, colour: Color) -> BitBoard {
    BitBoard(if colour == Color::White { squares.0 << 8 } else { squares.0 >> 8 })
}

#[inline(always)]
pub fn beside(squares: BitBoard) -> BitBoard {
    BitBoard((squares - File::H.bitboard()).0 << 1 | (squares - File::A.bitboard()).0 >> 1)
}

/// The squares that are beside two of `squares`.
#[inline(always)]
pub fn between_two(squares: BitBoard) -> BitBoard {
    BitBoard((squares - File::H.bitboard()).0 << 1 & (squares - File::A.bitboard()).0 >> 1)
}

/// Every square in front of `squares`.
#[inline(always)]
pub fn ahead(squares: BitBoard, colour: Color) -> BitBoard {
    let spread = |bits: u64, by: u32| bits | if colour == Color::White { bits << by } else { bits >> by };
    BitBoard(spread(spread(spread(forward(squares, colour).0, 8), 16), 32))
}

/// The first `ranks` from `colour`'s side.
#[inline(always)]
pub fn home(ranks: u32, colour: Color) -> BitBoard {
    BitBoard(if colour == Color::White { !0 >> (64 - 8 * ranks) } else { !0 << (64 - 8 * ranks) })
}

/// From 0 at `colour`'s side.
#[inline(always)]
pub fn rank(square: Square, colour: Color) -> usize {
    square.rank().relative_to(colour) as usize
}

/// The rank of the nearest of `squares` to `colour`'s side.
#[inline(always)]
pub fn nearest_rank(squares: BitBoard, colour: Color) -> Option<usize> {
    let facing = if colour == Color::White { squares } else { squares.flip_ranks() };
    facing.next_square().map(|square| square.rank() as usize)
}

/// From 0 at the nearer edge.
#[inline(always)]
pub fn edge_distance(file: File) -> usize {
    (file as usize).min(7 - file as usize)
}

/// In king's moves.
#[inline(always)]
pub fn distance(one: Square, other: Square) -> i32 {
    (one.file() as i32 - other.file() as i32).abs().max((one.rank() as i32 - other.rank() as i32).abs())
}

#[inline(always)]
pub fn count(squares: BitBoard) -> i32 {
    squares.len() as i32
}

/// 1 for White, and -1 for Black.
#[inline(always)]
pub const fn sign(colour: Color) -> i32 {
    1 - 2 * colour as i32
}
