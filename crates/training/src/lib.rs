//! Self-play, and fitting a game's evaluation to it.
//!
//! This crate is internal to qiyuan and may change in any release. Depend on `qiyuan` instead.

mod curve;
mod fitting;
mod samples;
mod selfplay;
mod shard;

pub use curve::Forecasts;
pub use fitting::{Fitting, Recipe};
use qiyuan_game::Phrasebook;
pub use samples::Samples;
pub use selfplay::SelfPlay;
pub use shard::{MOST_SHARD_BYTES, Ply, Shard, Transcript};

static WORDS: Phrasebook = Phrasebook::new(include_str!("../messages/en.ftl"), include_str!("../messages/zh-CN.ftl"));

#[cfg(test)]
#[test]
fn both_languages_have_the_same_words() {
    WORDS.assert_complete();
}
