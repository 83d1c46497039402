//! NNUE: small quantised networks whose first layer is updated incrementally, move by move.
//!
//! A game describes a position as [`Features`], planes of bits whose meaning is a [`Layout`]. Each side has an
//! accumulator: the sum of one row of weights for every feature that is set, from that side's perspective. Both go
//! through a squared clipped ReLU (SCReLU), the mover's first, into a value output and any policy outputs. A
//! game of lines may have a [point layer](points) as well, whose value is added.
//!
//! This crate is internal to qiyuan and may change in any release. Depend on `qiyuan` instead.

mod evaluator;
mod kernels;
mod layout;
mod network;
pub mod points;
pub mod sealed;

pub use evaluator::Evaluator;
pub use kernels::{BLOCK, Backend};
pub use layout::{Features, Layout, Shape, for_each_change};
pub use network::{MAX_NETWORK_BYTES, MAX_WIDTH, NETWORK_SIGNATURE, Network, Parameters};
use qiyuan_game::Phrasebook;

/// The evaluation at which the odds of winning are e to 1. Fixing it fixes the scale of every evaluation.
pub const CENTIPAWNS_PER_LOGIT: i32 = 200;

/// The sigmoid that turns an evaluation into a chance of winning.
pub fn win_probability(centipawns: f32) -> f32 {
    1.0 / (1.0 + (-centipawns / CENTIPAWNS_PER_LOGIT as f32).exp())
}

static WORDS: Phrasebook = Phrasebook::new(include_str!("../messages/en.ftl"), include_str!("../messages/zh-CN.ftl"));

#[cfg(test)]
#[test]
fn both_languages_have_the_same_words() {
    WORDS.assert_complete();
}
