//! Evaluations that add up weighted terms, each with one weight for a full board and one for a bare board.
//!
//! A game writes its evaluation once, against [`Tally`]. Play runs it with a [`Sum`]; fitting runs the same code
//! with a [`Trace`], so the two cannot drift apart.

mod weights;

use std::ops::{Add, AddAssign, Mul, Neg, Sub};

pub use weights::Weights;

use crate::value::Value;

/// A named run of weights. Declare a game's with [`terms!`](crate::terms).
#[derive(Clone, Copy, Debug)]
pub struct Term {
    /// Its name in the weights file.
    pub name: &'static str,
    /// The place of its first weight among all.
    pub start: usize,
    /// How many weights it has.
    pub len: usize,
}

/// Declares a constant [`Term`] for each `NAME: length`, their list `TERMS` and their total `WEIGHT_COUNT`.
#[macro_export]
macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident: $len:expr,)*) => {
        $crate::terms!(@place 0; $($(#[$doc])* $name: $len,)*);
        pub const TERMS: &[$crate::tapered::Term] = &[$($name),*];
        pub const WEIGHT_COUNT: usize = 0 $(+ $name.len)*;
    };
    (@place $start:expr; $(#[$doc:meta])* $name:ident: $len:expr, $($rest:tt)*) => {
        $(#[$doc])*
        pub const $name: $crate::tapered::Term = $crate::tapered::Term { name: stringify!($name), start: $start, len: $len };
        $crate::terms!(@place $name.start + $name.len; $($rest)*);
    };
    (@place $start:expr;) => {};
}

/// A value for a full board and one for a bare board, packed so that one addition adds both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pair(i32);

impl Pair {
    /// Packs the two values.
    pub const fn new(full: i16, bare: i16) -> Pair {
        Pair(((bare as i32) << 16) + full as i32)
    }

    /// The value for a full board, then for a bare one.
    #[inline(always)]
    pub const fn values(self) -> [Value; 2] {
        [self.0 as i16 as Value, self.0.wrapping_add(0x8000) >> 16]
    }
}

impl Add for Pair {
    type Output = Pair;

    #[inline(always)]
    fn add(self, other: Pair) -> Pair {
        Pair(self.0 + other.0)
    }
}

impl AddAssign for Pair {
    #[inline(always)]
    fn add_assign(&mut self, other: Pair) {
        self.0 += other.0;
    }
}

impl Sub for Pair {
    type Output = Pair;

    #[inline(always)]
    fn sub(self, other: Pair) -> Pair {
        Pair(self.0 - other.0)
    }
}

impl Neg for Pair {
    type Output = Pair;

    #[inline(always)]
    fn neg(self) -> Pair {
        Pair(-self.0)
    }
}

impl Mul<i32> for Pair {
    type Output = Pair;

    #[inline(always)]
    fn mul(self, times: i32) -> Pair {
        Pair(self.0 * times)
    }
}

/// How much each half of a [`Pair`] counts in one position, in parts of [`Blend::WHOLE`].
#[derive(Clone, Copy, Debug)]
pub struct Blend(pub [i32; 2]);

impl Blend {
    /// The share of a weight that counts in full.
    pub const WHOLE: i32 = 1 << 12;

    /// The same shares, each multiplied by `factor`.
    #[must_use]
    pub fn times(self, factor: i32) -> Blend {
        Blend(self.0.map(|share| share * factor))
    }

    /// The one value of a pair.
    #[inline(always)]
    pub fn of(self, pair: Pair) -> Value {
        let [full, bare] = pair.values();
        (full * self.0[0] + bare * self.0[1]) / Blend::WHOLE
    }
}

/// Takes an evaluation's terms.
pub trait Tally {
    /// Counts weight number `index` of `term`, `times` times.
    fn add(&mut self, term: Term, index: usize, times: i32);
}

/// Adds the terms up.
pub struct Sum<'a, const COUNT: usize> {
    /// The weights.
    pub weights: &'a [Pair; COUNT],
    /// The sum so far.
    pub total: Pair,
}

impl<const COUNT: usize> Tally for Sum<'_, COUNT> {
    #[inline(always)]
    fn add(&mut self, term: Term, index: usize, times: i32) {
        debug_assert!(index < term.len, "{} has no weight {index}", term.name);
        self.total += self.weights[term.start + index] * times;
    }
}

/// Notes which weights an evaluation uses, and how often. One weight may be noted several times.
#[derive(Clone, Debug, Default)]
pub struct Trace(pub Vec<(u16, i32)>);

impl Trace {
    /// What a [`Sum`] over `weights` would have come to.
    pub fn total(&self, weights: &[Pair]) -> Pair {
        self.0.iter().fold(Pair::default(), |sum, &(weight, times)| sum + weights[usize::from(weight)] * times)
    }
}

impl Tally for Trace {
    fn add(&mut self, term: Term, index: usize, times: i32) {
        if times != 0 {
            self.0.push(((term.start + index) as u16, times));
        }
    }
}

/// A position as its evaluation sees it, for the side to move.
#[derive(Clone, Debug)]
pub struct Features {
    /// The weights that count.
    pub trace: Trace,
    /// How their halves are blended.
    pub blend: Blend,
}

#[cfg(test)]
mod tests {
    use super::Pair;

    #[test]
    fn the_halves_of_a_pair_do_not_leak_into_each_other() {
        assert_eq!((Pair::new(-3, 5) * 4 - Pair::new(7, 30)).values(), [-19, -10]);
    }
}
