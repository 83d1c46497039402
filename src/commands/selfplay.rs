//! `selfplay`: games of the engine against itself, for `train` to learn from.

use std::path::{Path, PathBuf};

use clap::Args;
use indicatif::ProgressBar;
use qiyuan_game::{Message, mix};
use qiyuan_training::{MOST_SHARD_BYTES, SelfPlay, Shard};
use serde_json::json;

use super::arguments::{number, within};
use super::context::{Context, Failure};
use super::files::{self, Draft};
use crate::WORDS;

/// Keeps a file well under the size that `train` reads.
const MOST_GAMES: u64 = 200_000;

#[derive(Args)]
pub(super) struct Selfplay {
    /// The game
    game: String,
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = number, default_value = "1000")]
    games: u64,
    /// How many positions to search for each move
    #[arg(long, value_name = "N", value_parser = number, default_value = "5000")]
    nodes: u64,
    /// The file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl Selfplay {
    pub fn run(&self, context: &Context) -> Result<(), Failure> {
        let rules = context.catalogue.open(&self.game)?;
        let games = within("--games", self.games, 1..=MOST_GAMES)?;
        let mut shard = Shard { spec: rules.spec(), games: Vec::new() };
        let mut selfplay = SelfPlay::new(rules, within("--nodes", self.nodes, 1..=u64::MAX)?)?;
        let draft = Draft::beside(&self.output)?;
        let (seed, progress) = (mix(context.seed()), ProgressBar::new(games));
        for game in progress.wrap_iter(0..games) {
            shard.games.push(selfplay.play(seed.wrapping_add(game))?);
        }
        progress.finish_and_clear();
        draft.commit(&shard.write())?;
        let plies: usize = shard.games.iter().map(|game| game.plies.len()).sum();
        if context.json {
            return context.print(json!({ "games": games, "plies": plies }));
        }
        context.say(&WORDS.say("selfplay-done").with("games", games).with("plies", plies))
    }
}

/// Reads a file that `selfplay` wrote.
pub(super) fn read_shard(path: &Path) -> Result<Shard, Message> {
    Shard::read(&files::read(path, MOST_SHARD_BYTES)?).map_err(|cause| files::about(path, cause))
}
