//! The file that self-play writes. `docs/training.md` describes its bytes.

use qiyuan_anygame::Rules;
use qiyuan_game::typing::quoted;
use qiyuan_game::{Message, Side};
use qiyuan_nnue::sealed::{Seal, Unread, damaged, write_text};

use crate::WORDS;

/// The largest file that is read.
pub const MAX_SHARD_BYTES: u64 = 1 << 30;
/// The first bytes of a shard.
pub const SHARD_SIGNATURE: &[u8; 8] = b"QIYUANSP";
const VERSION: u8 = 2;
const SEAL: Seal = Seal { signature: SHARD_SIGNATURE, versions: VERSION..=VERSION, command: "selfplay" };
const NO_SCORE: i16 = i16::MIN;
const WINNERS: [Option<Side>; 3] = [None, Some(Side::First), Some(Side::Second)];

/// Games of self-play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shard {
    /// The game and its options.
    pub spec: String,
    /// The arguments that it depends on.
    pub recipe: String,
    /// The games.
    pub games: Vec<GameRecord>,
}

/// One game, from the usual start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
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
        SEAL.write(VERSION, |bytes| {
            write_text(bytes, &self.spec);
            write_text(bytes, &self.recipe);
            bytes.extend(self.games.iter().flat_map(GameRecord::packed));
        })
    }

    /// Reads a file's bytes.
    ///
    /// # Errors
    /// A file of another kind or version, or one that is cut or changed.
    pub fn read(bytes: &[u8]) -> Result<Shard, Message> {
        read_contents(&mut SEAL.open(bytes)?.1).ok_or_else(damaged)
    }
}

impl GameRecord {
    /// Its bytes in a shard.
    pub(crate) fn packed(&self) -> Vec<u8> {
        let mut bytes = vec![self.winner.map_or(0, |side| 1 + side.index() as u8)];
        bytes.extend((self.plies.len() as u16).to_le_bytes());
        for ply in &self.plies {
            write_text(&mut bytes, &ply.played);
            bytes.extend(ply.score.unwrap_or(NO_SCORE).to_le_bytes());
        }
        bytes
    }

    /// The game of such bytes.
    pub(crate) fn unpacked(bytes: &[u8]) -> Option<GameRecord> {
        read_game(&mut Unread(bytes))
    }
}

fn read_contents(unread: &mut Unread<'_>) -> Option<Shard> {
    let (spec, recipe) = (unread.text()?, unread.text()?);
    let mut shard = Shard { spec: spec.to_owned(), recipe: recipe.to_owned(), games: Vec::new() };
    while !unread.is_empty() {
        shard.games.push(read_game(unread)?);
    }
    Some(shard)
}

fn read_game(unread: &mut Unread<'_>) -> Option<GameRecord> {
    let [winner] = unread.bytes()?;
    let plies = (0..u16::from_le_bytes(unread.bytes()?)).map(|_| read_ply(unread)).collect::<Option<_>>()?;
    Some(GameRecord { winner: *WINNERS.get(usize::from(winner))?, plies })
}

fn read_ply(unread: &mut Unread<'_>) -> Option<Ply> {
    let (played, score) = (unread.text()?.to_owned(), i16::from_le_bytes(unread.bytes()?));
    Some(Ply { played, score: (score != NO_SCORE).then_some(score) })
}

#[cfg(test)]
mod tests {
    use qiyuan_game::Side;

    use super::{GameRecord, Ply, Shard};

    fn sample() -> Shard {
        let plies = vec![Ply { played: "a1".into(), score: None }, Ply { played: "b2".into(), score: Some(-2) }];
        Shard { spec: "g".into(), recipe: "r".into(), games: vec![GameRecord { winner: Some(Side::Second), plies }] }
    }

    #[test]
    fn it_is_laid_out_as_documented() {
        let bytes = sample().write();
        assert_eq!(bytes[..bytes.len() - 4], *b"QIYUANSP\x02g\0r\0\x02\x02\0a1\0\0\x80b2\0\xfe\xff");
        assert_eq!(Shard::read(&bytes), Ok(sample()));
    }

    #[test]
    fn another_version_is_refused_by_its_number() {
        let bytes = b"QIYUANSP\x01g\0\x02\x02\0a1\0\0\x80b2\0\xfe\xff\x4c\x6d\xf0\x5b";
        assert!(Shard::read(bytes).unwrap_err().to_string().contains("version 1"));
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
