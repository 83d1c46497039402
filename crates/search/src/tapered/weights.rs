//! The file that holds an evaluation's weights.

use std::fmt::Write;

use super::{TaperedScore, Term};

/// An evaluation's terms and their weights.
#[derive(Clone, Debug)]
pub struct Weights {
    /// The terms.
    pub terms: &'static [Term],
    /// One for each weight of each term. An evaluation with several stages has them all again for each, and one
    /// stage's endgame values are the next one's middlegame values.
    pub pairs: Vec<TaperedScore>,
}

/// How every weights file begins.
pub const WEIGHTS_SIGNATURE: &str = "# Written by `qiyuan tune`.";
/// How many weights stand on a line of a weights file.
const PAIRS_PER_LINE: usize = 10;

/// How many weights `terms` have.
pub(super) fn count(terms: &[Term]) -> usize {
    terms.iter().map(|term| term.len).sum()
}

impl Weights {
    /// Reads a game's own weights file: each term's name, then its weights as `middlegame,endgame`.
    ///
    /// What the file lacks is 0, so that a new term can be fitted.
    pub fn parse(terms: &'static [Term], text: &str) -> Weights {
        let mut pairs = vec![TaperedScore::default(); count(terms)];
        let mut places = 0..0;
        for word in text.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace) {
            match word.split_once(',').and_then(|(middlegame, endgame)| {
                Some(TaperedScore::new(middlegame.parse().ok()?, endgame.parse().ok()?))
            }) {
                Some(pair) => places.next().into_iter().for_each(|place| pairs[place] = pair),
                None => {
                    let term = terms.iter().find(|term| term.name == word);
                    places = term.map_or(0..0, |term| term.start..term.start + term.len);
                }
            }
        }
        Weights { terms, pairs }
    }

    /// The weights as an array, which a [`Sum`](super::Sum) indexes without a bounds check.
    pub fn array<const COUNT: usize>(&self) -> [TaperedScore; COUNT] {
        std::array::from_fn(|index| self.pairs[index])
    }

    /// How many weights one stage has.
    pub fn per_stage(&self) -> usize {
        count(self.terms)
    }

    /// Their file: the text that [`parse`](Self::parse) reads, or with several stages what [`unpack`](Self::unpack) does.
    pub fn write(&self) -> Vec<u8> {
        if self.pairs.len() > self.per_stage() { self.packed() } else { self.text().into_bytes() }
    }

    fn text(&self) -> String {
        let mut text = format!("{WEIGHTS_SIGNATURE} Each weight is its value on a full board, then on a bare one.\n");
        for term in self.terms {
            text += term.name;
            for (index, pair) in self.pairs[term.start..][..term.len].iter().enumerate() {
                let [middlegame, endgame] = pair.values();
                let _ =
                    write!(text, "{}{middlegame},{endgame}", if index % PAIRS_PER_LINE == 0 { "\n  " } else { " " });
            }
            text.push('\n');
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::{TaperedScore, Weights};

    crate::terms! {
        TEMPO: 1,
        MOBILITY: 12,
    }

    #[test]
    fn weights_read_back_as_they_were_written() {
        let pairs = (0..WEIGHT_COUNT as i16).map(|index| TaperedScore::new(index - 5, -index)).collect();
        let weights = Weights { terms: TERMS, pairs };
        assert_eq!(Weights::parse(TERMS, &weights.text()).pairs, weights.pairs);
    }
}
