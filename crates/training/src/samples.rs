//! Positions of self-play as an evaluation sees them, with what became of each.

use std::ops::Range;
use std::sync::Arc;

use qiyuan_game::{Message, Side};
use qiyuan_kit::Rules;
use qiyuan_search::tapered::{Blend, Trace};

use crate::fitting::chance;
use crate::{Shard, Transcript};

/// One game in so many is kept out of the fitting, to measure it. Positions of one game are too alike to be split.
const HELD_OUT_EVERY: usize = 16;

/// The positions at rest of some games.
#[derive(Default)]
pub struct Samples {
    foresight: f32,
    pub(crate) learnt: Vec<Sample>,
    pub(crate) held_out: Vec<Sample>,
    /// The terms of every sample, end to end: a weight's place, and how often it counts.
    pub(crate) terms: Vec<(u16, i16)>,
    games: usize,
}

pub(crate) struct Sample {
    pub terms: Range<usize>,
    pub blend: [f32; 2],
    /// The mover's chance of winning, by the searches from here on.
    pub estimate: f32,
    /// 1 if the mover won, ½ for a draw, 0 if it lost.
    pub result: f32,
}

impl Samples {
    /// No positions yet. Each one's estimate will be its own search's, mixed with a `foresight` (from 0 to 1) of the
    /// next ply's estimate: temporal differences, which see further than one search with less noise than the result.
    pub fn new(foresight: f32) -> Samples {
        Samples { foresight, ..Samples::default() }
    }

    /// Adds a shard's games.
    ///
    /// # Errors
    /// A shard of another game, or one with an illegal move.
    pub fn add(&mut self, rules: &Arc<dyn Rules>, shard: &Shard) -> Result<(), Message> {
        shard.check(&**rules)?;
        shard.games.iter().try_for_each(|game| self.add_game(rules, game))
    }

    /// How many positions there are.
    pub fn positions(&self) -> usize {
        self.learnt.len() + self.held_out.len()
    }

    /// How many games they came from.
    pub fn games(&self) -> usize {
        self.games
    }

    fn add_game(&mut self, rules: &Arc<dyn Rules>, game: &Transcript) -> Result<(), Message> {
        self.games += 1;
        let samples = if self.games % HELD_OUT_EVERY == 2 { &mut self.held_out } else { &mut self.learnt };
        let (mut board, mut seen) = (rules.clone().start(), Vec::new());
        for ply in &game.plies {
            seen.extend(ply.score.map(|score| (board.turn(), chance(score.into()), board.features(&ply.played))));
            board.play(&ply.played)?;
        }
        // Both chances are the first side's.
        let result = game.winner.map_or(0.5, |winner| f32::from(winner == Side::First));
        let mut estimate = result;
        for (mover, searched, features) in seen.into_iter().rev() {
            let turned = |chance: f32| if mover == Side::First { chance } else { 1.0 - chance };
            estimate = self.foresight * estimate + (1.0 - self.foresight) * turned(searched);
            let Some(features) = features else { continue };
            let first = self.terms.len();
            self.terms.extend(merged(features.trace));
            samples.push(Sample {
                terms: first..self.terms.len(),
                blend: features.blend.0.map(|share| share as f32 / Blend::WHOLE as f32),
                estimate: turned(estimate),
                result: turned(result),
            });
        }
        Ok(())
    }
}

/// Each weight once, without those that the two sides cancel.
fn merged(mut trace: Trace) -> impl Iterator<Item = (u16, i16)> {
    trace.0.sort_unstable_by_key(|&(weight, _)| weight);
    trace.0.dedup_by(|later, first| {
        let is_same = later.0 == first.0;
        first.1 += if is_same { later.1 } else { 0 };
        is_same
    });
    trace.0.into_iter().filter(|&(_, times)| times != 0).map(|(weight, times)| (weight, times as i16))
}
