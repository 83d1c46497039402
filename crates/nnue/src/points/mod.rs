//! The point layer: one small network that is applied at every empty point, for a game of lines such as gomoku.
//!
//! A point has a pattern along each of four lines, as each side sees it. The sum of those patterns' rows, through a
//! clipped ReLU, is the point's channels. The policy reads one point's channels. The value reads their sum over the
//! board, through a hidden layer. Since no weight belongs to a place, one network serves every size of board.

mod evaluator;

pub use evaluator::{PatternChange, PointEvaluator};
use qiyuan_game::Side;

use crate::kernels::{dequantise, quantise};
use crate::sealed::Unread;

/// How many channels a point has, and how many hidden units the value has.
pub const CHANNELS: usize = 64;
/// What the sum of the channels over the board is multiplied by.
pub const POOLING: f32 = 0.125;

/// The rows of the head. Before these comes one for each channel, with its weights to the hidden units.
pub mod head {
    /// The hidden units' biases.
    pub const BIASES: usize = super::CHANNELS;
    /// The hidden units' weights to the value.
    pub const VALUE: usize = BIASES + 1;
    /// The channels' weights to the policy.
    pub const POLICY: usize = VALUE + 1;
    /// How many rows there are.
    pub const ROWS: usize = POLICY + 1;
}

/// An empty point, as a network is told it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PointFeatures {
    /// Its number in the board's view.
    pub point: u16,
    /// By side, then by line. Pattern 0 stands for nothing, and has no weights.
    pub patterns: [[u16; 4]; 2],
    /// Whether the policy chooses among it and others.
    pub is_candidate: bool,
}

/// The first side's channels as `side` has them, or the reverse. Each side has its own half first, so the weights know
/// no colour.
#[inline(always)]
pub fn seen_by<T: Copy>(side: Side, channels: &[T; CHANNELS]) -> [T; CHANNELS] {
    let mut turned = *channels;
    if side == Side::Second {
        let (own, other) = turned.split_at_mut(CHANNELS / 2);
        own.swap_with_slice(other);
    }
    turned
}

/// The weights of a point layer, as real numbers in rows of [`CHANNELS`].
#[derive(Clone)]
pub struct PointParameters {
    /// A row for each pattern but the first.
    pub patterns: Vec<f32>,
    /// The [`head`].
    pub head: Vec<f32>,
}

#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Channels([i16; CHANNELS]);

impl Channels {
    const ZERO: Channels = Channels([0; CHANNELS]);

    fn real(&self) -> [f32; CHANNELS] {
        self.0.map(dequantise)
    }
}

/// A point layer that is ready to play.
pub(crate) struct PointLayer {
    /// What each of a side's patterns adds to the channels as that side has them.
    patterns: Vec<Channels>,
    head: Vec<Channels>,
    real_head: Vec<[f32; CHANNELS]>,
    /// By the side to move.
    policy: [Channels; 2],
}

impl PointLayer {
    fn new(patterns: &[Channels], head: Vec<Channels>) -> PointLayer {
        PointLayer {
            patterns: [&[Channels::ZERO], patterns].concat(),
            policy: Side::BOTH.map(|side| Channels(seen_by(side, &head[head::POLICY].0))),
            real_head: head.iter().map(Channels::real).collect(),
            head,
        }
    }

    pub fn quantised(parameters: &PointParameters) -> PointLayer {
        let rows = |weights: &[f32]| weights.as_chunks().0.iter().map(|row| Channels(row.map(quantise))).collect();
        let patterns: Vec<Channels> = rows(&parameters.patterns);
        PointLayer::new(&patterns, rows(&parameters.head))
    }

    pub fn parameters(&self) -> PointParameters {
        let [patterns, head] = self.parts().map(|rows| rows.iter().flat_map(Channels::real).collect());
        PointParameters { patterns, head }
    }

    pub fn write(&self, bytes: &mut Vec<u8>) {
        bytes.extend(self.parts().into_iter().flatten().flat_map(|row| row.0).flat_map(i16::to_le_bytes));
    }

    pub fn read(unread: &mut Unread<'_>, patterns: usize) -> Option<PointLayer> {
        let mut rows = |count: usize| (0..count).map(|_| unread.weights().map(Channels)).collect::<Option<Vec<_>>>();
        Some(PointLayer::new(&rows(patterns.checked_sub(1)?)?, rows(head::ROWS)?))
    }

    fn parts(&self) -> [&[Channels]; 2] {
        [&self.patterns[1..], &self.head]
    }
}
