//! `train`: fits a game's evaluation to self-play.

use std::path::PathBuf;

use clap::Args;
use indicatif::ProgressBar;
use qiyuan_training::{Fitting, Recipe, Samples};
use serde_json::json;

use super::arguments::{number, within};
use super::context::{Context, Failure};
use super::files::{self, Draft};
use super::selfplay::read_shard;
use crate::WORDS;

const MOST_EPOCHS: u64 = 10_000;
/// A shrinkage of 100 on the command line.
const USUAL_SHRINKAGE: f32 = 0.5;

#[derive(Args)]
pub(super) struct Train {
    /// The game
    game: String,
    /// Files that `selfplay` wrote
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// How many times to go through the positions
    #[arg(long, value_name = "N", value_parser = number, default_value = "30")]
    epochs: u64,
    /// How much of the target is the game's result; the rest is the search's score
    #[arg(long, value_name = "PERCENT", value_parser = number, default_value = "30")]
    result_share: u64,
    /// How much of that score is the next ply's, and so on to the end of the game
    #[arg(long, value_name = "PERCENT", value_parser = number, default_value = "0")]
    foresight: u64,
    /// How strongly weights are pulled toward 0
    #[arg(long, value_name = "PERCENT", value_parser = number, default_value = "100")]
    shrinkage: u64,
    /// The weights file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl Train {
    pub fn run(&self, context: &Context) -> Result<(), Failure> {
        let rules = context.catalogue.open(&self.game)?;
        let start = rules.weights().ok_or_else(|| WORDS.say("nothing-to-train").with("game", rules.about().title()))?;
        let recipe = Recipe {
            epochs: within("--epochs", self.epochs, 1..=MOST_EPOCHS)? as u32,
            result_share: within("--result-share", self.result_share, 0..=100)? as f32 / 100.0,
            shrinkage: within("--shrinkage", self.shrinkage, 0..=100_000)? as f32 / 100.0 * USUAL_SHRINKAGE,
            seed: context.seed.unwrap_or_default(),
        };
        let draft = Draft::beside(&self.output)?;
        let mut samples = Samples::new(within("--foresight", self.foresight, 0..=100)? as f32 / 100.0);
        for path in &self.files {
            let shard = read_shard(path)?;
            // One evaluation serves a game under all its options.
            let variant = context.catalogue.open(&shard.spec).ok().filter(|own| own.about().name == rules.about().name);
            samples.add(variant.as_ref().unwrap_or(&rules), &shard).map_err(|cause| files::about(path, cause))?;
        }
        let (games, positions) = (samples.games(), samples.positions());
        let mut fitting = Fitting::new(samples, start, recipe)?;
        let (before, progress) = (fitting.held_out_loss(), ProgressBar::new(recipe.epochs.into()));
        progress.wrap_iter(0..recipe.epochs).for_each(|epoch| fitting.learn(epoch));
        progress.finish_and_clear();
        draft.commit(fitting.weights().write().as_bytes())?;
        let after = fitting.held_out_loss();
        if context.json {
            return context
                .print(json!({ "games": games, "positions": positions, "loss_before": before, "loss": after }));
        }
        let summary = WORDS.say("train-done").with("games", games).with("positions", positions);
        context.say(&summary.with("before", format!("{before:.6}")).with("after", format!("{after:.6}")))
    }
}
