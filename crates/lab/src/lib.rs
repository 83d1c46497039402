//! Matches between any two computer players of any game, and their statistics.
//!
//! This crate is internal to qiyuan and may change in any release. Depend on `qiyuan` instead.

mod adjudication;
mod contestant;
mod opening_file;
mod openings;
mod referee;
mod runner;
mod standing;
mod statistics;

pub use adjudication::{Adjudicator, Agreement};
pub use contestant::{Contestant, Entrant};
pub use opening_file::{Opening, read_openings};
pub use openings::{OpeningMaker, Openings};
use qiyuan_game::Phrasebook;
pub use referee::{Conditions, Played, SavedGame, play_game};
pub use runner::Match;
pub use standing::{Conduct, Standing};
pub use statistics::{Elo, Hypothesis, Sprt, Tally};

static WORDS: Phrasebook = Phrasebook::new(include_str!("../messages/en.ftl"), include_str!("../messages/zh-CN.ftl"));

#[cfg(test)]
#[test]
fn both_languages_have_the_same_words() {
    WORDS.assert_complete();
}
