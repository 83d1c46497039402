//! Xiangqi's NNUE features: each side's pieces, what they reach, and which of them are attacked or loose.

use std::sync::{Arc, LazyLock};

use multiversion::multiversion;
use qiyuan_game::Side;
use qiyuan_nnue::{Features, Layout, Shape};
use qiyuan_search::tapered::TaperedScore;

use super::evaluation::{PSQT, evaluate_with_attacks};
use super::mobility::AttackMap;
use super::terms::{WEIGHT_COUNT, WEIGHTS};
use crate::board::{Bitboard, Position, Role, Square};

const SHAPE: Shape = Shape { planes: 18, words: 2, points: 90, symmetries: 2, buckets: 4, has_policy: false };
const MIRRORED: u8 = 1;

pub fn layout() -> Arc<Layout> {
    static LAYOUT: LazyLock<Arc<Layout>> = LazyLock::new(|| {
        Arc::new(Layout::new("xiangqi".to_owned(), "reach-1", SHAPE, |bit, perspective, symmetry| {
            let square = Square::of_bit(bit as u32);
            let file =
                if symmetry == usize::from(MIRRORED) { 8u8.saturating_sub(square.file()) } else { square.file() };
            if Bitboard::ALL.has(square) { usize::from(square.rank_for(perspective) * 9 + file) } else { 0 }
        }))
    });
    LAYOUT.clone()
}

pub fn of(position: &Position) -> Features {
    with(position, PSQT.sum(position), &WEIGHTS).to_vec()
}

/// The same, given the sum of the piece-square table.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub fn with(
    position: &Position,
    psqt: TaperedScore,
    weights: &[TaperedScore; WEIGHT_COUNT],
) -> Features<[u64; SHAPE.all_words()]> {
    let (hand_written, [red, black]) = evaluate_with_attacks(position, psqt, weights);
    let mut planes = [0; SHAPE.all_words()];
    let (first, second) = planes.split_at_mut(SHAPE.all_words() / 2);
    fill(first, position, Side::First, &red, &black);
    fill(second, position, Side::Second, &black, &red);
    let officers = position.role(Role::Chariot) | position.role(Role::Horse) | position.role(Role::Cannon);
    let bucket = (officers.len().saturating_sub(1) / 3).min(SHAPE.buckets - 1) as u8;
    let orientation = [orientation(position.general(Side::First)), orientation(position.general(Side::Second))];
    Features { planes, turn: position.turn(), orientation, bucket, hand_written, points: Vec::new() }
}

/// A side sees its general on the middle file or to one and the same hand of it.
#[inline(always)]
fn orientation(general: Square) -> Option<u8> {
    (general.file() != 4).then_some(MIRRORED * u8::from(general.file() < 4))
}

#[inline(always)]
fn fill(words: &mut [u64], position: &Position, us: Side, ours: &AttackMap, theirs: &AttackMap) {
    let [horses, cannons, chariots] =
        [position.of(us, Role::Horse), position.of(us, Role::Cannon), position.of(us, Role::Chariot)];
    let small = position.side(us) - horses - cannons - chariots;
    let planes: [Bitboard; SHAPE.planes] = [
        position.of(us, Role::Soldier),
        position.of(us, Role::Advisor),
        position.of(us, Role::Elephant),
        horses,
        cannons,
        chariots,
        position.of(us, Role::General),
        ours.by(Role::Horse),
        ours.by(Role::Cannon),
        ours.by(Role::Chariot),
        small & theirs.by_pieces,
        horses & theirs.by_pieces,
        cannons & theirs.by_pieces,
        chariots & theirs.by_pieces,
        small - ours.all(),
        horses - ours.all(),
        cannons - ours.all(),
        chariots - ours.all(),
    ];
    for (words, plane) in words.as_chunks_mut().0.iter_mut().zip(planes) {
        *words = (plane & Bitboard::ALL).halves().into();
    }
}
