//! Evaluations that add up weighted terms, each with one weight for a full board and one for a bare board.
//!
//! A game writes its evaluation once, against [`Tally`]. Play runs it with a [`Sum`]; fitting runs the same code
//! with a [`Trace`], so the two cannot drift apart.

use std::fmt::Write;
use std::ops::{Add, AddAssign, Mul, Neg, Sub};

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

/// An evaluation's terms and their weights.
#[derive(Clone, Debug)]
pub struct Weights {
    /// The terms.
    pub terms: &'static [Term],
    /// One for each weight of each term.
    pub pairs: Vec<Pair>,
}

/// How many weights stand on a line of a weights file.
const PAIRS_PER_LINE: usize = 10;

impl Weights {
    /// Reads a game's own weights file: each term's name, then its weights as `full,bare`.
    ///
    /// What the file lacks is 0, so that a new term can be fitted.
    pub fn parse(terms: &'static [Term], text: &str) -> Weights {
        let mut pairs = vec![Pair::default(); terms.iter().map(|term| term.len).sum()];
        let mut places = 0..0;
        for word in text.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace) {
            match word.split_once(',').and_then(|(full, bare)| Some(Pair::new(full.parse().ok()?, bare.parse().ok()?)))
            {
                Some(pair) => places.next().into_iter().for_each(|place| pairs[place] = pair),
                None => {
                    let term = terms.iter().find(|term| term.name == word);
                    places = term.map_or(0..0, |term| term.start..term.start + term.len);
                }
            }
        }
        Weights { terms, pairs }
    }

    /// The weights as an array, which a [`Sum`] indexes without a bounds check.
    pub fn array<const COUNT: usize>(&self) -> [Pair; COUNT] {
        std::array::from_fn(|index| self.pairs[index])
    }

    /// The text that [`parse`](Self::parse) reads.
    pub fn write(&self) -> String {
        let mut text =
            String::from("# Written by `qiyuan tune`. Each weight is its value on a full board, then on a bare one.\n");
        for term in self.terms {
            text += term.name;
            for (index, pair) in self.pairs[term.start..][..term.len].iter().enumerate() {
                let [full, bare] = pair.values();
                let _ = write!(text, "{}{full},{bare}", if index % PAIRS_PER_LINE == 0 { "\n  " } else { " " });
            }
            text.push('\n');
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::{Pair, Weights};

    crate::terms! {
        TEMPO: 1,
        MOBILITY: 12,
    }

    #[test]
    fn the_halves_of_a_pair_do_not_leak_into_each_other() {
        assert_eq!((Pair::new(-3, 5) * 4 - Pair::new(7, 30)).values(), [-19, -10]);
    }

    #[test]
    fn weights_read_back_as_they_were_written() {
        let pairs = (0..WEIGHT_COUNT as i16).map(|index| Pair::new(index - 5, -index)).collect();
        let weights = Weights { terms: TERMS, pairs };
        assert_eq!(Weights::parse(TERMS, &weights.write()).pairs, weights.pairs);
    }
}
