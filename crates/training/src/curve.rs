//! Fits the curve that turns a game's leads into winning chances, to what became of those leads in self-play.

use std::sync::Arc;

use qiyuan_game::Message;
use qiyuan_kit::{Curve, Rules};

use crate::{Shard, WORDS};

/// The factor by which the search first tries a wider and a narrower curve, and the one at which it stops.
const FIRST_STRIDE: f64 = 2.0;
const LAST_STRIDE: f64 = 1.002;
/// Keeps the search finite where the leads tell nothing, or everything.
const SCALES: std::ops::RangeInclusive<f64> = 1.0..=100_000.0;

/// The estimates made in some games, each with what became of it.
#[derive(Default)]
pub struct Forecasts(Vec<Forecast>);

struct Forecast {
    lead: f64,
    progress: f64,
    /// 1 if the mover won, ½ for a draw, 0 if it lost.
    result: f64,
}

impl Forecasts {
    /// Adds a shard's games. Positions that the solver answers need no curve.
    ///
    /// # Errors
    /// A shard of other rules, or one with an illegal move.
    pub fn add(&mut self, rules: &Arc<dyn Rules>, shard: &Shard) -> Result<(), Message> {
        shard.check(&**rules)?;
        for game in &shard.games {
            let mut board = rules.clone().start();
            for ply in &game.plies {
                if let Some(lead) = ply.score.filter(|_| !board.is_solved()) {
                    let result = game.winner.map_or(0.5, |winner| f64::from(winner == board.turn()));
                    self.0.push(Forecast { lead: lead.into(), progress: board.progress(), result });
                }
                board.play(&ply.played)?;
            }
        }
        Ok(())
    }

    /// How many there are.
    pub fn positions(&self) -> usize {
        self.0.len()
    }

    /// The mean squared error of the chances that `curve` gives.
    pub fn loss(&self, curve: Curve) -> f64 {
        let errors = self.0.iter().map(|each| (curve.chance(each.lead, each.progress) - each.result).powi(2));
        errors.sum::<f64>() / self.0.len() as f64
    }

    /// The curve with the least loss.
    ///
    /// # Errors
    /// There is nothing to fit it to.
    pub fn fit(&self) -> Result<Curve, Message> {
        if self.0.is_empty() {
            return Err(WORDS.say("too-few-games"));
        }
        let has_stages = self.0.iter().any(|each| each.progress > 0.0);
        let ways: &[(f64, f64)] = if has_stages { &[(1.0, 1.0), (1.0, -1.0)] } else { &[(1.0, 1.0)] };
        let (mut best, mut stride) = (Curve::even(200.0), FIRST_STRIDE);
        while stride > LAST_STRIDE {
            let moved =
                |by: f64, (early, late)| Curve { early: best.early * by.powf(early), late: best.late * by.powf(late) };
            let tries = ways.iter().flat_map(|&way| [moved(stride, way), moved(1.0 / stride, way)]);
            let least = self.loss(best);
            match tries.filter(is_sane).find(|&curve| self.loss(curve) < least) {
                Some(better) => best = better,
                None => stride = stride.sqrt(),
            }
        }
        Ok(best)
    }
}

fn is_sane(curve: &Curve) -> bool {
    SCALES.contains(&curve.early) && SCALES.contains(&curve.late)
}

#[cfg(test)]
mod tests {
    use qiyuan_kit::Curve;

    use super::{Forecast, Forecasts};

    #[test]
    fn the_fit_finds_the_curve_that_the_results_follow() {
        for (truth, stages) in [(Curve::even(330.0), 1), (Curve { early: 260.0, late: 40.0 }, 5)] {
            let forecast = |lead: i32, stage: i32| {
                let (lead, progress) = (f64::from(lead), f64::from(stage) / 5.0);
                Forecast { lead, progress, result: truth.chance(lead, progress) }
            };
            let leads = (-600..=600).step_by(50);
            let all = leads.flat_map(|lead| (0..stages).map(move |stage| forecast(lead, stage)));
            let fitted = Forecasts(all.collect()).fit().unwrap();
            assert!((fitted.early - truth.early).abs() < 4.0 && (fitted.late - truth.late).abs() < 4.0, "{fitted:?}");
        }
    }
}
