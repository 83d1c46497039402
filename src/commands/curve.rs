//! `curve`: fits a game's winning chances to its self-play.

use std::path::PathBuf;

use clap::Args;
use qiyuan_training::Forecasts;
use serde_json::json;

use super::context::{Context, Failure};
use super::files;
use super::selfplay::read_shard;
use crate::WORDS;

#[derive(Args)]
pub(super) struct Curve {
    /// The game
    game: String,
    /// Files that `selfplay` wrote, under any of the game's options
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Curve {
    pub fn run(&self, context: &Context) -> Result<(), Failure> {
        let (rules, mut forecasts) = (context.catalogue.open(&self.game)?, Forecasts::default());
        for path in &self.files {
            let shard = read_shard(path)?;
            let variant = context.catalogue.open(&shard.spec).ok();
            let played_under = variant.filter(|variant| variant.about().name == rules.about().name);
            let played_under = played_under.unwrap_or_else(|| rules.clone());
            forecasts.add(&played_under, &shard).map_err(|cause| files::about(path, cause))?;
        }
        let (curve, positions) = (forecasts.fit()?, forecasts.positions());
        let scale = curve.scale as u32;
        let (before, after) = (forecasts.loss(rules.lore().curve), forecasts.loss(curve));
        if context.json {
            let fit = json!({ "positions": positions, "scale": scale, "loss_before": before, "loss": after });
            return context.print(fit);
        }
        let summary = WORDS.say("curve-done").with("positions", positions).with("scale", scale);
        context.say(&summary.with("before", format!("{before:.6}")).with("after", format!("{after:.6}")))
    }
}
