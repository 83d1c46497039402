//! How well the side to move stands: the sum of every term, blended by the stage of the game.

use cozy_chess::{Board, Color, Piece, Square};
use multiversion::multiversion;
use qiyuan_search::tapered::{Blend, Features, Pair, Sum, Tally, Trace};
use qiyuan_search::value::Value;

use super::geometry::{distance, sign};
use super::pieces::{self, Control};
use super::skeleton::{self, Skeleton, Weighed};
use super::terms::{For, TEMPO, WEIGHTS};
use super::{king, pawns, threats};
use crate::exchange::worth;
use crate::{Move, Position};

/// The [`strength`] of both sides at the start is a little more than this.
const FULL_STRENGTH: i32 = 32;
/// How much of a lead counts, in these parts.
const ALL: i32 = 16;
/// The lead of a side that can mate a bare king, before its pieces are counted.
const HUNTING_LEAD: Value = 1000;
/// For each step that the hunted king is nearer a corner, or the hunter's king nearer it.
const HUNTING_STEP: Value = 25;

/// How well the side to move stands.
pub fn evaluate(position: &Position) -> Value {
    evaluate_on(position, &skeleton::weighed(position.board()))
}

/// The same, where its pawns and kings have been weighed.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub fn evaluate_on(position: &Position, skeleton: &Weighed) -> Value {
    let (board, sign) = (position.board(), sign(position.board().side_to_move()));
    let value = if let Some(lead) = hunt(board) { lead * sign } else { survey(board, skeleton).0 };
    value.clamp(-10_000, 10_000)
}

/// The sum of the terms for the side to move, with what each side controls.
#[inline(always)]
pub fn survey(board: &Board, skeleton: &Weighed) -> (Value, [Control; 2]) {
    let mut sum = Sum { weights: &WEIGHTS, total: skeleton.total };
    let controls = weigh(board, &skeleton.sides, &mut sum);
    (blend(board, sum.total).of(sum.total) * sign(board.side_to_move()), controls)
}

/// Whether what was learnt from self-play holds here.
#[inline(always)]
pub fn is_learnt(board: &Board) -> bool {
    hunt(board).is_none()
}

/// Whether an evaluation can be asked to foresee what a search found, given its `best` move.
pub fn is_at_rest(position: &Position, best: Move) -> bool {
    !position.in_check() && position.victim(best).or(best.promotion).is_none() && is_learnt(position.board())
}

/// The terms of a position, for fitting their weights; or nothing if it is not at rest, as `best` shows.
pub fn features(position: &Position, best: Move) -> Option<Features> {
    let board = position.board();
    if !is_at_rest(position, best) {
        return None;
    }
    let mut trace = Trace::default();
    weigh(board, &skeleton::weigh(board, &mut trace), &mut trace);
    let blend = blend(board, trace.total(&*WEIGHTS)).times(sign(board.side_to_move()));
    Some(Features { trace, blend })
}

/// Weighs for White everything but the skeletons.
#[inline(always)]
fn weigh(board: &Board, skeletons: &[Skeleton; 2], tally: &mut impl Tally) -> [Control; 2] {
    tally.add(TEMPO, 0, sign(board.side_to_move()));
    let white = pieces::weigh(board, Color::White, &mut For(Color::White, tally));
    let black = pieces::weigh(board, Color::Black, &mut For(Color::Black, tally));
    weigh_side(board, Color::White, skeletons[0], [&white, &black], &mut For(Color::White, tally));
    weigh_side(board, Color::Black, skeletons[1], [&black, &white], &mut For(Color::Black, tally));
    [white, black]
}

#[inline(always)]
fn weigh_side(board: &Board, us: Color, skeleton: Skeleton, [ours, theirs]: [&Control; 2], tally: &mut impl Tally) {
    pawns::weigh_prospects(board, us, skeleton.passed, [ours, theirs], tally);
    threats::weigh(board, us, ours, theirs, tally);
    king::weigh(board, us, skeleton.gaps, [ours, theirs], tally);
}

/// A side's pieces other than pawns, where a minor piece counts 2, a rook 3 and a queen 6.
#[inline(always)]
fn strength(board: &Board, colour: Color) -> i32 {
    let count = |piece| board.colored_pieces(colour, piece).len() as i32;
    2 * (count(Piece::Knight) + count(Piece::Bishop)) + 3 * count(Piece::Rook) + 6 * count(Piece::Queen)
}

#[inline(always)]
fn blend(board: &Board, total: Pair) -> Blend {
    let leader = if total.values()[1] >= 0 { Color::White } else { Color::Black };
    let (ours, theirs) = (strength(board, leader), strength(board, !leader));
    let pawns = board.colored_pieces(leader, Piece::Pawn).len() as i32;
    let bishops = board.pieces(Piece::Bishop);
    let are_opposite = (ours, theirs) == (2, 2) && bishops.len() == 2 && (bishops & pieces::DARK).len() == 1;
    let only_knights = ours == 2 * board.colored_pieces(leader, Piece::Knight).len() as i32;
    let winnable = match pawns {
        // Without pawns, a minor piece ahead does not win, and nor do two knights.
        0 if ours - theirs <= 2 && !(ours >= 6 && ours - theirs == 2) || only_knights && ours <= 4 => 2,
        _ if are_opposite => ALL / 2,
        _ => (ALL - 4 + 2 * pawns).min(ALL),
    };
    let (full, unit) = ((ours + theirs).min(FULL_STRENGTH), winnable * (Blend::WHOLE / FULL_STRENGTH / ALL));
    Blend([full * unit, (FULL_STRENGTH - full) * unit])
}

/// White's lead when one side can mate a bare king by force. Self-play stops such games early, so no fitted term
/// learns the way: drive the king to a corner and walk up to it.
#[inline(always)]
fn hunt(board: &Board) -> Option<Value> {
    let hunter = Color::ALL.into_iter().find(|&colour| board.colors(!colour).len() == 1)?;
    let own = |piece| board.colored_pieces(hunter, piece);
    let (bishops, heavy) = (own(Piece::Bishop), own(Piece::Rook) | own(Piece::Queen));
    let has_both_colours = !bishops.is_disjoint(pieces::DARK) && !bishops.is_subset(pieces::DARK);
    let corners: &[Square] = if !heavy.is_empty() || has_both_colours {
        &[Square::A1, Square::H8, Square::A8, Square::H1]
    } else if bishops.is_empty() || own(Piece::Knight).is_empty() {
        return None;
    } else if bishops.is_subset(pieces::DARK) {
        &[Square::A1, Square::H8]
    } else {
        &[Square::A8, Square::H1]
    };
    let prey = board.king(!hunter);
    let steps =
        |to: &Square| (prey.file() as i32 - to.file() as i32).abs() + (prey.rank() as i32 - to.rank() as i32).abs();
    let to_go = 2 * corners.iter().map(steps).min()? + distance(prey, board.king(hunter));
    let material: Value = Piece::ALL[..5].iter().map(|&piece| worth(piece) * own(piece).len() as i32).sum();
    Some((HUNTING_LEAD + material - HUNTING_STEP * to_go) * sign(hunter))
}
