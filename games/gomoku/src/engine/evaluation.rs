//! How well the mover stands: the worth of what each side could make on each empty point.

use qiyuan_game::Side;
use qiyuan_search::Score;
use qiyuan_search::tapered::{Features, GamePhase, Share, Tally, Trace};
use qiyuan_search::value::Value;

use super::forced_reply::ForcedReply;
use super::patterns::Patterns;
use super::point::Point;
use super::point_pattern::rank;
use super::terms::{GROUPS, MAX_COUNTED, RENJU_THREATS, TEMPO, THREATS, Total, WEIGHTS, evaluate_point, weights};
use super::threat::{LATENT, Threat};
use crate::{Gomoku, Move, Phase, Position, Rule};

/// No evaluation goes beyond this.
pub const MAX_EVALUATION: Value = 6000;
/// Weights are in these parts of a unit, since scores of points add up their rounding errors.
const GRAIN: i32 = 4;
const PHASE: GamePhase = GamePhase([GamePhase::WHOLE / GRAIN, 0]);

/// How well the side to move stands.
#[inline]
pub fn evaluate(patterns: &Patterns) -> Value {
    let sum = roles(patterns).iter().enumerate().map(|(role, &side)| patterns.summary(side).totals.worth[role]).sum();
    let mut total = Total { weights: &WEIGHTS, sum };
    evaluate_threats(patterns, &mut total);
    (total.sum / GRAIN).clamp(-MAX_EVALUATION, MAX_EVALUATION)
}

/// Whether a position is quiet enough to learn from, given its `best` move.
pub fn is_quiet(patterns: &Patterns, best: Point) -> bool {
    !matches!(patterns.forced_reply(), ForcedReply::Block(_))
        && patterns.immediate_result().is_none()
        && patterns.pattern(best, patterns.turn()).threat < Threat::Four
}

/// The terms of a position, for Texel tuning; or nothing if it is not quiet, as `best` shows.
pub fn features(game: &Gomoku, position: &Position, best: Move) -> Option<Features> {
    let (Move::Place(cell), Phase::Play | Phase::Swapped) = (best, position.phase) else { return None };
    let patterns = Patterns::new(game.rule, position);
    is_quiet(&patterns, Point::of(cell)).then(|| Features { trace: trace(&patterns), phase: PHASE })
}

/// What each term adds to the evaluation.
pub fn shares(game: &Gomoku, position: &Position) -> Vec<Share> {
    Features { trace: trace(&Patterns::new(game.rule, position)), phase: PHASE }.shares(&weights(), GROUPS)
}

fn trace(patterns: &Patterns) -> Trace {
    let mut trace = Trace::default();
    for (role, side) in roles(patterns).into_iter().enumerate() {
        for cell in patterns.board().vacant() {
            let (ranked, looks_forbidden) = rank(patterns.shapes(Point::of(cell), side), patterns.line_rule(side));
            evaluate_point(ranked, looks_forbidden, role, &mut trace);
        }
    }
    evaluate_threats(patterns, &mut trace);
    trace
}

/// The evaluation as the tuner sees it.
#[cfg(test)]
pub fn traced_value(patterns: &Patterns) -> Value {
    let sum: i32 = trace(patterns).0.iter().map(|&(weight, times)| WEIGHTS[weight as usize] * times).sum();
    (sum / GRAIN).clamp(-MAX_EVALUATION, MAX_EVALUATION)
}

#[inline(always)]
fn roles(patterns: &Patterns) -> [Side; 2] {
    [patterns.turn(), !patterns.turn()]
}

#[inline(always)]
fn evaluate_threats(patterns: &Patterns, tally: &mut impl Tally) {
    let is_renju = patterns.rule() == Rule::Renju;
    tally.add(TEMPO, if is_renju { 1 + patterns.turn().index() } else { 0 }, 1);
    for (role, side) in roles(patterns).into_iter().enumerate() {
        for (kind, threat) in LATENT.into_iter().enumerate() {
            let count = patterns.summary(side).points(threat).len().min(MAX_COUNTED);
            if count > 0 {
                tally.add(THREATS, (role * LATENT.len() + kind) * MAX_COUNTED + count - 1, 1);
                if is_renju {
                    tally.add(RENJU_THREATS, (role * 2 + side.index()) * LATENT.len() + kind, count as i32);
                }
            }
        }
    }
}

/// A score as a number that can be compared and negated.
pub fn lead(score: Score) -> i32 {
    match score {
        Score::Cp(lead) => lead,
        Score::WinIn(_) => MAX_EVALUATION,
        Score::LossIn(_) => -MAX_EVALUATION,
        Score::WinRate(_) => 0,
    }
}
