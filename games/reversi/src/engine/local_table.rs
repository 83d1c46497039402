//! One thread's latest proofs, in a transposition table that is small enough to stay in the processor's cache.

use std::cell::Cell;

const ENTRIES: usize = 1 << 14;

/// An entry is a key whose lowest byte, which its place implies, holds a bound on the margin. Margins are even, so the
/// lowest bit is free to mark a lower bound.
pub struct LocalTable(Box<[Cell<u64>]>);

impl Default for LocalTable {
    fn default() -> LocalTable {
        LocalTable(vec![Cell::default(); ENTRIES].into())
    }
}

impl LocalTable {
    /// A bound on the same side of `threshold` as the margin: the one remembered, or else what `prove` gives.
    #[inline(always)]
    pub fn get_or_prove(&self, key: u64, threshold: i32, prove: impl FnOnce() -> i32) -> i32 {
        let slot = &self.0[key as usize % ENTRIES];
        let (known, is_lower) = (i32::from(slot.get() as i8 & !1), slot.get() & 1 == 1);
        if (slot.get() ^ key) >> u8::BITS == 0 && is_lower == (known > threshold) {
            return known;
        }
        let bound = prove();
        slot.set(key & !0xff | u64::from(bound as u8) | u64::from(bound > threshold));
        bound
    }
}
