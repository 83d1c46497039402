//! The hashes that are stored, and so must be the same in every release and on every platform.
//!
//! They are FNV-1a of canonical text, which scripts depend on too. `Game::key` would be quicker, but an engine may
//! change it, and its default depends on the width of a pointer.

use qiyuan_kit::Board;

const FNV_OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x0100_0000_01b3;
/// Among a million games, one search in three million meets another position's key.
const KEY_BITS: u32 = 48;

/// The hash of some lines of text, each with its line feed.
#[derive(Clone, Copy)]
pub(crate) struct Hash(u64);

impl Hash {
    pub fn of<'a>(lines: impl IntoIterator<Item = &'a str>) -> Hash {
        lines.into_iter().fold(Hash(FNV_OFFSET_BASIS), Hash::and)
    }

    pub fn and(self, line: &str) -> Hash {
        Hash(line.bytes().chain([b'\n']).fold(self.0, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME)))
    }

    pub fn as_column(self) -> i64 {
        self.0.cast_signed()
    }
}

/// Gives the positions under one choice of rules their keys.
pub(crate) struct Keys {
    rules: Hash,
    counters: usize,
}

impl Keys {
    pub fn for_rules_of(board: &dyn Board) -> Keys {
        Keys { rules: Hash::of([board.rules().spec().as_str()]), counters: board.about().counters }
    }

    /// The key of the position on `board`, however many moves it took to reach.
    pub fn of(&self, board: &dyn Board) -> u64 {
        let position = board.position();
        let uncounted = position.rsplitn(self.counters + 1, ' ').last().unwrap_or_default();
        self.rules.and(uncounted).0 >> (u64::BITS - KEY_BITS)
    }
}
