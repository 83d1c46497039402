//! What a game shows to its network: planes of bits, and the ways in which its board can be turned.

use qiyuan_game::Side;

use crate::kernels::differing_words;
use crate::points::PointFeatures;

/// The sizes of a game's features.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// How many planes each side has.
    pub planes: usize,
    /// How many 64-bit words hold one plane.
    pub words: usize,
    /// How many of a plane's bits stand for something.
    pub points: usize,
    /// In how many ways the board can be seen without changing the game, the plain one included.
    pub symmetries: usize,
    /// How many output buckets there are: each stage of the game has a value output of its own.
    pub buckets: usize,
    /// Whether there is also a policy: an output for a move to each point, and one for a move to none.
    pub has_policy: bool,
}

impl Shape {
    /// How many features there are: the planes of the side that looks, then those of the other.
    pub const fn rows(self) -> usize {
        2 * self.planes * self.points
    }

    /// How many outputs there are: the value's buckets, then the policy's.
    pub const fn outputs(self) -> usize {
        self.buckets + if self.has_policy { self.points + 1 } else { 0 }
    }

    /// How many words hold a position.
    pub const fn all_words(self) -> usize {
        2 * self.planes * self.words
    }
}

/// What the bits of a game's [`Features`] mean.
#[derive(Debug)]
pub struct Layout {
    /// The game, with those of its options that matter.
    pub game: String,
    /// The name of the features. It must change when their meaning does, so that older networks are refused.
    pub features: &'static str,
    /// Their sizes.
    pub shape: Shape,
    /// Every pattern of a [point](Features::points) is less than this. It is 0 for a game that has none.
    pub patterns: usize,
    /// For each symmetry and perspective, the row of each bit.
    rows: Vec<Box<[u16]>>,
}

impl Layout {
    /// The most bits that a position may have.
    pub const MAX_BITS: usize = 1 << 16;

    /// `point(bit, perspective, symmetry)` says which point a plane's bit is to a side that sees the board in one way.
    /// What it says of a bit that is never set does not matter.
    pub fn new(
        game: String,
        features: &'static str,
        shape: Shape,
        point: impl Fn(usize, Side, usize) -> usize,
    ) -> Layout {
        let bits = 64 * shape.words;
        debug_assert!(64 * shape.all_words() <= Layout::MAX_BITS);
        let table = |perspective: Side, symmetry| {
            let row = |bit: usize| {
                let plane = (bit / bits + perspective.index() * shape.planes) % (2 * shape.planes);
                (plane * shape.points + point(bit % bits, perspective, symmetry) % shape.points) as u16
            };
            (0..64 * shape.all_words()).map(row).collect()
        };
        let rows =
            (0..shape.symmetries).flat_map(|symmetry| Side::BOTH.map(|perspective| table(perspective, symmetry)));
        Layout { game, features, shape, patterns: 0, rows: rows.collect() }
    }

    /// The same, for a game whose points have so many patterns.
    #[must_use]
    pub fn with_patterns(self, patterns: usize) -> Layout {
        Layout { patterns, ..self }
    }

    /// The row of weights for each bit of a position.
    #[inline(always)]
    pub fn rows(&self, perspective: Side, symmetry: u8) -> &[u16] {
        &self.rows[2 * usize::from(symmetry) + perspective.index()]
    }

    /// The output for a move to the point of `bit`, or to no point.
    pub fn policy_output(&self, bit: Option<u16>, mover: Side, symmetry: u8) -> usize {
        let row = bit.and_then(|bit| self.rows(mover, symmetry).get(usize::from(bit)));
        self.shape.buckets + row.map_or(self.shape.points, |&row| usize::from(row) % self.shape.points)
    }
}

/// A position, as a network is told it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Features<Planes = Vec<u64>> {
    /// The first side's planes, then the second's.
    pub planes: Planes,
    /// The side to move.
    pub turn: Side,
    /// For each side, the symmetry that puts the board in its usual form, such as with its king on the right. Where any
    /// will do, training draws one and play takes the first.
    pub orientation: [Option<u8>; 2],
    /// The output bucket.
    pub bucket: u8,
    /// The hand-written evaluation for the mover. The network learns what to add to it.
    pub hand_written: i32,
    /// What the point layer is shown. A search that has taken that layer out leaves this empty.
    pub points: Vec<PointFeatures>,
}

impl<Planes: AsRef<[u64]>> Features<Planes> {
    /// The same, in the form that all games share.
    pub fn to_vec(&self) -> Features {
        let Features { turn, orientation, bucket, hand_written, .. } = *self;
        let (planes, points) = (self.planes.as_ref().to_vec(), self.points.clone());
        Features { planes, turn, orientation, bucket, hand_written, points }
    }
}

/// Calls `visit` with each bit in which two positions differ, and with whether `after` has it.
#[inline(always)]
pub fn for_each_change(before: &[u64], after: &[u64], mut visit: impl FnMut(usize, bool)) {
    for (chunk, (before, after)) in before.chunks(64).zip(after.chunks(64)).enumerate() {
        // A branch on each word would often be mispredicted.
        let mut words = differing_words(before, after);
        while words != 0 {
            let word = words.trailing_zeros() as usize;
            let mut bits = before[word] ^ after[word];
            while bits != 0 {
                let bit = bits.trailing_zeros() as usize;
                visit((chunk * 64 + word) * 64 + bit, after[word] >> bit & 1 == 1);
                bits &= bits - 1;
            }
            words &= words - 1;
        }
    }
}
