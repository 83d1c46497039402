//! The file of an evaluation with several stages, whose weights are too many for text.
//!
//! After a line of text comes each term: its name, a zero byte and its count of weights, then all its weights at the
//! start of the game, and again at the end of each stage. A weight is written as its change since the stage before,
//! zigzag encoded in LEB128. A 0 is followed by how many more there are.

use std::iter::{once, repeat_n};

use super::{TaperedScore, Term, WEIGHTS_SIGNATURE, Weights};

impl Weights {
    /// Reads a game's own weights file. What the file lacks is 0, so that a new term can be fitted.
    pub fn unpack(terms: &'static [Term], stages: usize, file: &[u8]) -> Weights {
        let per_stage = super::weights::count(terms);
        let mut pairs = vec![TaperedScore::default(); stages * per_stage];
        let mut bytes = file.iter().copied().skip_while(|&byte| byte != b'\n').skip(1);
        loop {
            let name: Vec<u8> = bytes.by_ref().take_while(|&byte| byte != 0).collect();
            let Some(len) = read_number(&mut bytes) else { return Weights { terms, pairs } };
            let changes = read_changes(&mut bytes, (stages + 1) * len);
            let Some(term) = terms.iter().find(|term| term.name.as_bytes() == name && term.len == len) else {
                continue;
            };
            for index in 0..len {
                let mut value = changes[index];
                for stage in 0..stages {
                    let next = value + changes[(stage + 1) * len + index];
                    pairs[stage * per_stage + term.start + index] = TaperedScore::new(value, next);
                    value = next;
                }
            }
        }
    }

    pub(super) fn packed(&self) -> Vec<u8> {
        let mut file = format!("{WEIGHTS_SIGNATURE} The weights of each stage follow, packed.\n").into_bytes();
        for term in self.terms {
            file.extend(term.name.bytes().chain(once(0)));
            write_number(term.len, &mut file);
            let stages = self.pairs.chunks(self.per_stage()).flat_map(|stage| &stage[term.start..][..term.len]);
            let first = stages.clone().take(term.len).map(|pair| pair.values()[0]);
            let changes: Vec<_> = first.chain(stages.map(|pair| pair.values()[1] - pair.values()[0])).collect();
            for run in changes.chunk_by(|&one, &other| one == 0 && other == 0) {
                write_number(((run[0] << 1) ^ (run[0] >> 31)) as usize, &mut file);
                if run[0] == 0 {
                    write_number(run.len() - 1, &mut file);
                }
            }
        }
        file
    }
}

fn read_changes(bytes: &mut impl Iterator<Item = u8>, count: usize) -> Vec<i16> {
    let mut changes = Vec::with_capacity(count);
    while changes.len() < count {
        match read_number(bytes) {
            Some(0) => changes.extend(repeat_n(0, 1 + read_number(bytes).unwrap_or(0))),
            Some(zigzag) => changes.push((zigzag >> 1) as i16 ^ -((zigzag & 1) as i16)),
            None => changes.resize(count, 0),
        }
    }
    changes
}

fn read_number(bytes: &mut impl Iterator<Item = u8>) -> Option<usize> {
    let byte = usize::from(bytes.next()?);
    Some(if byte < 0x80 { byte } else { byte & 0x7f | read_number(bytes)? << 7 })
}

fn write_number(number: usize, file: &mut Vec<u8>) {
    if number < 0x80 {
        file.push(number as u8);
    } else {
        file.push(number as u8 | 0x80);
        write_number(number >> 7, file);
    }
}

#[cfg(test)]
mod tests {
    use super::{TaperedScore, Weights};

    crate::terms! {
        TEMPO: 1,
        PATTERN: 300,
    }

    #[test]
    fn staged_weights_read_back_as_they_were_written_and_a_new_term_is_zero() {
        let value =
            |stage: i16, index: i16| if (3..200).contains(&index) { 0 } else { (index - 250) * (stage - 1) * 3 };
        let pair = |stage, index| TaperedScore::new(value(stage, index), value(stage + 1, index));
        let pairs = (0..3).flat_map(|stage| (0..WEIGHT_COUNT as i16).map(move |index| pair(stage, index))).collect();
        let weights = Weights { terms: TERMS, pairs };
        assert_eq!(Weights::unpack(TERMS, 3, &weights.write()).pairs, weights.pairs);

        let fewer = Weights { terms: &TERMS[..1], pairs: (0..3).map(|stage| pair(stage, 0)).collect() };
        let read = Weights::unpack(TERMS, 3, &fewer.write()).pairs;
        assert_eq!((read[WEIGHT_COUNT], read[WEIGHT_COUNT + 1]), (pair(1, 0), TaperedScore::default()));
    }
}
