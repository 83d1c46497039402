//! The two loops that a network spends its time in, once for each kind of processor.
//!
//! All arithmetic wraps, so every backend gives the same result from any weights, and a row that is added and taken
//! away again leaves no trace.

mod backend;
mod portable;
mod scalar;
#[cfg(target_feature = "simd128")]
mod wasm;
#[cfg(target_arch = "x86_64")]
mod x86;

pub use backend::{BLOCK, Backend, Block, Changes, SCALE};
#[cfg(not(target_feature = "simd128"))]
pub(crate) use portable::differing_words;
#[cfg(target_feature = "simd128")]
pub(crate) use wasm::differing_words;

/// The integer that stands for a weight.
pub(crate) fn quantise(weight: f32) -> i16 {
    (weight * f32::from(SCALE)).round() as i16
}

/// The weight that an integer stands for.
pub(crate) fn dequantise(weight: i16) -> f32 {
    f32::from(weight) / f32::from(SCALE)
}

impl Backend {
    /// Every backend that can run here, from the plainest to the fastest.
    pub fn available() -> Vec<Backend> {
        #[cfg(target_arch = "x86_64")]
        let own = [x86::avx2::backend(), x86::avx512::backend()];
        #[cfg(target_feature = "simd128")]
        let own = [Some(wasm::BACKEND)];
        #[cfg(not(any(target_arch = "x86_64", target_feature = "simd128")))]
        let own = [];
        [Some(scalar::BACKEND), Some(portable::BACKEND)].into_iter().chain(own).flatten().collect()
    }

    /// The last of those.
    pub fn fastest() -> Backend {
        Backend::available().pop().unwrap_or(portable::BACKEND)
    }
}
