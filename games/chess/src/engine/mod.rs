//! Chess's side of the shared search: its tree and its evaluation.

mod evaluation;
mod geometry;
mod king;
mod ordering;
mod pawns;
mod pieces;
mod terms;
mod threats;
mod tree;

pub(crate) use evaluation::evaluate;
use qiyuan_kit::{Equipment, Tuning};
use qiyuan_search::Ladder;
use qiyuan_search::pvs::Pvs;

use crate::Chess;

pub(crate) fn equipment() -> Equipment<Chess> {
    let tuning = Tuning { weights: terms::weights, features: |_, position, best| evaluation::features(position, best) };
    Equipment::default().with_engine(Pvs::<tree::ChessTree>::engine).with_ladder(Ladder::MATERIAL).with_tuning(tuning)
}
