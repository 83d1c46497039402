//! Positions of self-play as an evaluation sees them, with what became of each.

use std::ops::Range;
use std::sync::Arc;

use qiyuan_game::Message;
use qiyuan_kit::Rules;
use qiyuan_search::tapered::Blend;

use crate::{Shard, Transcript};

/// One game in so many is kept out of the fitting, to measure it. Positions of one game are too alike to be split.
const HELD_OUT_EVERY: usize = 16;

/// The positions at rest of some games.
#[derive(Default)]
pub struct Samples {
    pub(crate) learnt: Vec<Sample>,
    pub(crate) held_out: Vec<Sample>,
    /// The terms of every sample, end to end: a weight's place, and how often it counts.
    pub(crate) terms: Vec<(u16, i16)>,
    games: usize,
}

pub(crate) struct Sample {
    pub terms: Range<usize>,
    pub blend: [f32; 2],
    /// The search's estimate for the mover.
    pub score: f32,
    /// 1 if the mover won, ½ for a draw, 0 if it lost.
    pub result: f32,
}

impl Samples {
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
        let mut board = rules.clone().start();
        for ply in &game.plies {
            if let Some((score, features)) = ply.score.and_then(|score| Some((score, board.features(&ply.played)?))) {
                let first = self.terms.len();
                let counted = features.trace.0.into_iter().filter(|&(_, times)| times != 0);
                self.terms.extend(counted.map(|(weight, times)| (weight, times as i16)));
                samples.push(Sample {
                    terms: first..self.terms.len(),
                    blend: features.blend.0.map(|share| share as f32 / Blend::WHOLE as f32),
                    score: score.into(),
                    result: game.winner.map_or(0.5, |winner| f32::from(winner == board.turn())),
                });
            }
            board.play(&ply.played)?;
        }
        Ok(())
    }
}
