//! Chess's NNUE features: each side's pieces, and which of them are passed, attacked or loose.

use std::sync::{Arc, LazyLock};

use cozy_chess::{BitBoard, Board, Color, File, Piece};
use multiversion::multiversion;
use qiyuan_nnue::{Features, Layout, Shape};

use super::attack_map::AttackMap;
use super::evaluation::evaluate_with_attacks;
use super::geometry::ahead;
use super::pawn_hash::{PawnEntry, compute};
use crate::Position;
use crate::names::side;

const SHAPE: Shape = Shape { planes: 15, words: 1, points: 64, symmetries: 2, buckets: 4, has_policy: false };
/// What to flip in a square's number, to reverse its rank and its file.
const RANK_BITS: usize = 0o70;
const FILE_BITS: usize = 0o07;

pub fn layout() -> Arc<Layout> {
    static LAYOUT: LazyLock<Arc<Layout>> = LazyLock::new(|| {
        Arc::new(Layout::new("chess".to_owned(), "contacts-1", SHAPE, |square, perspective, symmetry| {
            square ^ (perspective.index() * RANK_BITS) ^ (symmetry * FILE_BITS)
        }))
    });
    LAYOUT.clone()
}

pub fn of(position: &Position) -> Features {
    on(position, &compute(position.board())).to_vec()
}

/// The same, given its entry in the pawn hash table.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub fn on(position: &Position, pawn_entry: &PawnEntry) -> Features<[u64; SHAPE.all_words()]> {
    let board = position.board();
    let (hand_written, [white, black]) = evaluate_with_attacks(board, pawn_entry);
    let mut planes = [0; SHAPE.all_words()];
    let (first, second) = planes.split_at_mut(SHAPE.planes);
    fill(first, board, Color::White, &white, &black);
    fill(second, board, Color::Black, &black, &white);
    let pieces = board.occupied() - board.pieces(Piece::Pawn) - board.pieces(Piece::King);
    let bucket = (pieces.len().saturating_sub(1) / 3).min(SHAPE.buckets as u32 - 1) as u8;
    let orientation = [orientation(board, Color::White), orientation(board, Color::Black)];
    Features { planes, turn: side(board.side_to_move()), orientation, bucket, hand_written, points: Vec::new() }
}

/// A side sees its king on the king's side.
#[inline(always)]
fn orientation(board: &Board, us: Color) -> Option<u8> {
    Some(u8::from(board.king(us).file() < File::E))
}

#[inline(always)]
fn fill(words: &mut [u64], board: &Board, us: Color, ours: &AttackMap, theirs: &AttackMap) {
    let (pawns, kings) = (board.colored_pieces(us, Piece::Pawn), board.colored_pieces(us, Piece::King));
    let (knights, bishops) = (board.colored_pieces(us, Piece::Knight), board.colored_pieces(us, Piece::Bishop));
    let (rooks, queens) = (board.colored_pieces(us, Piece::Rook), board.colored_pieces(us, Piece::Queen));
    let stopped = theirs.by_pawns | ahead(theirs.by_pawns | board.colored_pieces(!us, Piece::Pawn), !us);
    let planes: [BitBoard; SHAPE.planes] = [
        pawns,
        knights,
        bishops,
        rooks,
        queens,
        kings,
        pawns - stopped,
        pawns & theirs.all,
        (knights | bishops) & theirs.all,
        rooks & theirs.all,
        queens & theirs.all,
        pawns - ours.all,
        (knights | bishops) - ours.all,
        rooks - ours.all,
        queens - ours.all,
    ];
    for (word, plane) in words.iter_mut().zip(planes) {
        *word = plane.0;
    }
}
