//! How well the side to move stands: the sum of every term, blended by the stage of the game.

use std::sync::LazyLock;

use multiversion::multiversion;
use qiyuan_game::Side;
use qiyuan_search::tapered::{Blend, Features, Pair, Sum, Tally, Trace};
use qiyuan_search::value::Value;

use super::activity::{self, Control};
use super::material::{self, Forces};
use super::siege;
use super::terms::{FILE, MATERIAL, POINT, RANK, TEMPO, WEIGHT_COUNT, WEIGHTS};
use crate::board::{Bitboard, Move, Piece, Position, Role, Square};

/// What each piece is worth to Red on each square, whatever else is on the board. A search keeps the sum of these
/// up to date move by move.
pub struct Placements([[Pair; Square::SLOTS]; Piece::SLOTS]);

pub static PLACEMENTS: LazyLock<Placements> = LazyLock::new(|| {
    let mut table = [[Pair::default(); Square::SLOTS]; Piece::SLOTS];
    for piece in Side::BOTH.into_iter().flat_map(|side| Role::ALL.map(|role| Piece::new(side, role))) {
        for square in Bitboard::ALL {
            let mut sum = Sum { weights: &WEIGHTS, total: Pair::default() };
            weigh_placement(piece, square, &mut sum);
            table[piece.index()][square.index()] = sum.total;
        }
    }
    Placements(table)
});

impl Placements {
    #[inline(always)]
    pub fn of(&self, piece: Piece, square: Square) -> Pair {
        self.0[piece.index()][square.index()]
    }

    pub fn sum(&self, position: &Position) -> Pair {
        position.pieces().fold(Pair::default(), |sum, (square, piece)| sum + self.of(piece, square))
    }
}

#[inline(always)]
pub const fn sign(side: Side) -> i32 {
    1 - 2 * side.index() as i32
}

/// How well the side to move stands.
pub fn evaluate(position: &Position) -> Value {
    evaluate_with(position, PLACEMENTS.sum(position), &WEIGHTS)
}

/// The same, given the sum of the [`Placements`].
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub fn evaluate_with(position: &Position, placements: Pair, weights: &[Pair; WEIGHT_COUNT]) -> Value {
    survey(position, placements, weights).0
}

/// The same, with what each side controls.
#[inline(always)]
pub fn survey(position: &Position, placements: Pair, weights: &[Pair; WEIGHT_COUNT]) -> (Value, [Control; 2]) {
    let mut sum = Sum { weights, total: placements };
    let (forces, controls) = weigh_relations(position, &mut sum);
    (blend(forces, sum.total).of(sum.total) * sign(position.turn()), controls)
}

/// Whether an evaluation can be asked to foresee what a search found, given its `best` move.
pub fn is_at_rest(position: &Position, best: Move) -> bool {
    !position.is_check() && position.piece_at(best.to).is_none()
}

/// The terms of a position, for fitting their weights; or nothing if it is not at rest, as `best` shows.
pub fn features(position: &Position, best: Move) -> Option<Features> {
    if !is_at_rest(position, best) {
        return None;
    }
    let mut trace = Trace::default();
    position.pieces().for_each(|(square, piece)| weigh_placement(piece, square, &mut trace));
    let (forces, _) = weigh_relations(position, &mut trace);
    let blend = blend(forces, trace.total(&*WEIGHTS)).times(sign(position.turn()));
    Some(Features { trace, blend })
}

#[inline(always)]
fn blend([red, black]: [Forces; 2], total: Pair) -> Blend {
    if total.values()[1] >= 0 { material::blend(red, black) } else { material::blend(black, red) }
}

fn weigh_placement(piece: Piece, square: Square, tally: &mut impl Tally) {
    let (role, sign) = (piece.role().index(), sign(piece.side()));
    let (rank, file) = (usize::from(square.rank_for(piece.side())), usize::from(square.file().min(8 - square.file())));
    tally.add(MATERIAL, role, sign);
    tally.add(RANK, role * 10 + rank, sign);
    tally.add(FILE, role * 5 + file, sign);
    tally.add(POINT, role * 50 + rank * 5 + file, sign);
}

/// Weighs, for Red, all that depends on more than one piece.
#[inline(always)]
fn weigh_relations(position: &Position, tally: &mut impl Tally) -> ([Forces; 2], [Control; 2]) {
    const RED: Side = Side::First;
    const BLACK: Side = Side::Second;
    tally.add(TEMPO, 0, sign(position.turn()));

    let forces = [Forces::of(position, RED), Forces::of(position, BLACK)];
    material::weigh(forces[0], forces[1], 1, tally);
    material::weigh(forces[1], forces[0], -1, tally);

    let (mut red, mut black) = (Control::of_small_pieces(position, RED), Control::of_small_pieces(position, BLACK));
    let (red_guards, black_guards) = (red.by_pieces, black.by_pieces);
    activity::weigh_officers(position, RED, &mut red, black_guards, 1, tally);
    activity::weigh_officers(position, BLACK, &mut black, red_guards, -1, tally);
    activity::weigh_contacts(position, RED, &red, &black, 1, tally);
    activity::weigh_contacts(position, BLACK, &black, &red, -1, tally);
    siege::weigh(position, RED, &red, &black, 1, tally);
    siege::weigh(position, BLACK, &black, &red, -1, tally);
    (forces, [red, black])
}
