//! Multi-ProbCut: a shallow search that lands far to one side of a bound stands for the deep one.
//!
//! How far is a multiple of the standard deviation between the two, which depends on their depths and on the stage.
//! Both formulas were fitted to searches of 1 to 12 plies in 600 positions of self-play.

use qiyuan_search::Budget;
use qiyuan_search::value::Value;

use super::lanes::Lanes;
use super::search::Search;
use crate::Position;

const MIN_PROBCUT_DEPTH: u32 = 3;
/// Up to this depth the static evaluation may stand for a search.
const MAX_STATIC_DEPTH: u32 = 4;

/// The standard deviation between a search and one that is `skipped` plies deeper.
fn midgame_sigma(skipped: u32, empties: u32) -> Value {
    let (played, skipped) = ((60 - empties as Value).max(10), skipped.min(8) as Value);
    played * (skipped + 10) / 8
}

/// The standard deviation between a search of `depth` and the final margin.
fn endgame_sigma(depth: u32) -> Value {
    (170 - 8 * depth as Value).max(90)
}

impl<L: Lanes> Search<L> {
    /// Whether a search of `depth` would reach `beta`, if that is clear without it.
    #[inline(always)]
    pub fn midgame_probcut(&self, position: &Position, depth: u32, beta: Value, budget: &mut Budget) -> Option<bool> {
        let (margins, empties) = (&self.margins, self.empties(position));
        let static_confidence = margins.static_confidence.filter(|_| depth <= MAX_STATIC_DEPTH);
        if depth < MIN_PROBCUT_DEPTH && static_confidence.is_none() {
            return None;
        }
        let lead = self.evaluate(position, budget) - beta;
        if static_confidence.is_some_and(|confidence| lead.abs() > midgame_sigma(depth, empties) * confidence / 100) {
            return Some(lead > 0);
        } else if depth < MIN_PROBCUT_DEPTH {
            return None;
        }
        // It ends on the same side's move.
        let shallow = depth / 4 * 2 + depth % 2;
        let confidence = margins.probcut_confidence + margins.probcut_growth * depth as i32 / 10;
        self.probcut(
            position,
            shallow,
            (beta, lead),
            midgame_sigma(depth - shallow, empties) * confidence / 100,
            budget,
        )
    }

    /// In a selective solve, whether the final margin reaches `beta`, if that is clear without solving.
    /// A shallow proof never asks, since solving it is about as quick as guessing.
    #[inline(always)]
    pub fn endgame_probcut(&self, position: &Position, beta: Value, budget: &mut Budget) -> Option<bool> {
        let empties = self.empties(position);
        let confidence = self.selectivity.get()?;
        let (shallow, lead) = ((empties - 6) / 6 * 2 + empties % 2, self.evaluate(position, budget) - beta);
        self.probcut(position, shallow, (beta, lead), endgame_sigma(shallow) * confidence / 100, budget)
    }

    /// Whether a search of `depth` lands `margin` above `beta` or below it, on the side where the static `lead` lies.
    #[inline(always)]
    fn probcut(
        &self,
        position: &Position,
        depth: u32,
        (beta, lead): (Value, Value),
        margin: Value,
        budget: &mut Budget,
    ) -> Option<bool> {
        if lead.abs() * 100 < margin * self.margins.probcut_threshold {
            return None;
        }
        let bar = if lead >= 0 { beta + margin } else { beta - margin };
        let value = if depth == 0 { beta + lead } else { self.pvs(position, depth, bar - 1, bar, budget) };
        Some(value >= bar).filter(|&is_high| is_high == (lead >= 0))
    }
}
