//! The file that self-play writes. `docs/training.md` describes its bytes.

use qiyuan_game::typing::quoted;
use qiyuan_game::{Message, Side};
use qiyuan_kit::Rules;

use crate::WORDS;

/// The largest file that is read.
pub const MOST_SHARD_BYTES: u64 = 1 << 30;
const MAGIC: &[u8; 8] = b"QIYUANSP";
const VERSION: u8 = 1;
const NO_SCORE: i16 = i16::MIN;
const WINNERS: [Option<Side>; 3] = [None, Some(Side::First), Some(Side::Second)];

/// Games of self-play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shard {
    /// The game and its options.
    pub spec: String,
    /// The games.
    pub games: Vec<Transcript>,
}

/// One game, from the usual start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transcript {
    /// `None` is a draw.
    pub winner: Option<Side>,
    /// The moves.
    pub plies: Vec<Ply>,
}

/// One move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ply {
    /// Its canonical text.
    pub played: String,
    /// The mover's estimate; `None` for an opening move, and for a proven result.
    pub score: Option<i16>,
}

impl Shard {
    /// Checks that its games were played under `rules`.
    ///
    /// # Errors
    /// They were not.
    pub fn check(&self, rules: &dyn Rules) -> Result<(), Message> {
        let refusal = WORDS.say("shard-of-another-game").with("found", quoted(&self.spec));
        if self.spec == rules.spec() { Ok(()) } else { Err(refusal.with("wanted", rules.spec())) }
    }

    /// The file's bytes.
    pub fn write(&self) -> Vec<u8> {
        let mut bytes = [&MAGIC[..], &[VERSION]].concat();
        let write_text = |bytes: &mut Vec<u8>, text: &str| bytes.extend(text.bytes().chain([0]));
        write_text(&mut bytes, &self.spec);
        for game in &self.games {
            bytes.push(game.winner.map_or(0, |side| 1 + side.index() as u8));
            bytes.extend((game.plies.len() as u16).to_le_bytes());
            for ply in &game.plies {
                write_text(&mut bytes, &ply.played);
                bytes.extend(ply.score.unwrap_or(NO_SCORE).to_le_bytes());
            }
        }
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// Reads a file's bytes.
    ///
    /// # Errors
    /// A file of another kind or a later version, or one that is cut or changed.
    pub fn read(bytes: &[u8]) -> Result<Shard, Message> {
        let body = bytes.strip_prefix(MAGIC).ok_or_else(|| WORDS.say("shard-foreign"))?;
        let damaged = || WORDS.say("shard-damaged");
        let (&version, body) = body.split_first().ok_or_else(damaged)?;
        if version != VERSION {
            return Err(WORDS.say("shard-version").with("version", version));
        }
        let (body, checksum) = body.split_last_chunk::<4>().ok_or_else(damaged)?;
        if crc32fast::hash(&bytes[..bytes.len() - checksum.len()]) != u32::from_le_bytes(*checksum) {
            return Err(damaged());
        }
        Unread(body).shard().ok_or_else(damaged)
    }
}

struct Unread<'a>(&'a [u8]);

impl Unread<'_> {
    fn shard(&mut self) -> Option<Shard> {
        let mut shard = Shard { spec: self.text()?, games: Vec::new() };
        while let Some([winner]) = self.bytes() {
            let plies = (0..u16::from_le_bytes(self.bytes()?)).map(|_| self.ply()).collect::<Option<_>>()?;
            shard.games.push(Transcript { winner: *WINNERS.get(usize::from(winner))?, plies });
        }
        Some(shard)
    }

    fn ply(&mut self) -> Option<Ply> {
        let (played, score) = (self.text()?, i16::from_le_bytes(self.bytes()?));
        Some(Ply { played, score: (score != NO_SCORE).then_some(score) })
    }

    fn text(&mut self) -> Option<String> {
        let text = std::ffi::CStr::from_bytes_until_nul(self.0).ok()?.to_str().ok()?;
        self.0 = &self.0[text.len() + 1..];
        Some(text.to_owned())
    }

    fn bytes<const COUNT: usize>(&mut self) -> Option<[u8; COUNT]> {
        let (taken, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(*taken)
    }
}

#[cfg(test)]
mod tests {
    use qiyuan_game::Side;

    use super::{Ply, Shard, Transcript};

    fn sample() -> Shard {
        let plies = vec![Ply { played: "a1".into(), score: None }, Ply { played: "b2".into(), score: Some(-2) }];
        Shard { spec: "g".into(), games: vec![Transcript { winner: Some(Side::Second), plies }] }
    }

    #[test]
    fn version_1_is_laid_out_as_documented() {
        let bytes = sample().write();
        assert_eq!(bytes[..bytes.len() - 4], *b"QIYUANSP\x01g\0\x02\x02\0a1\0\0\x80b2\0\xfe\xff");
        assert_eq!(Shard::read(&bytes), Ok(sample()));
    }

    #[test]
    fn a_file_that_is_cut_or_changed_anywhere_is_refused() {
        let bytes = sample().write();
        for at in 0..bytes.len() {
            let mut changed = bytes.clone();
            changed[at] ^= 1;
            assert!(Shard::read(&bytes[..at]).is_err() && Shard::read(&changed).is_err(), "byte {at}");
        }
    }
}
