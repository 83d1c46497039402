//! The envelope of every file of training: a signature, a version, the contents and a checksum.

use std::ops::RangeInclusive;

use qiyuan_game::Message;

use crate::WORDS;

/// A kind of file.
pub struct Seal {
    /// Its first bytes.
    pub signature: &'static [u8; 8],
    /// The versions that are read.
    pub versions: RangeInclusive<u8>,
    /// The command that writes it.
    pub command: &'static str,
}

impl Seal {
    /// A whole file, with the contents that `fill` adds.
    pub fn write(&self, version: u8, fill: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
        let mut bytes = [&self.signature[..], &[version]].concat();
        fill(&mut bytes);
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// The version and the contents of a file.
    ///
    /// # Errors
    /// A file of another kind or version, or one that is cut or changed.
    pub fn open<'a>(&self, bytes: &'a [u8]) -> Result<(u8, Unread<'a>), Message> {
        let foreign = || WORDS.say("file-foreign").with("command", self.command);
        let (&version, body) =
            bytes.strip_prefix(self.signature).ok_or_else(foreign)?.split_first().ok_or_else(damaged)?;
        if !self.versions.contains(&version) {
            return Err(WORDS.say("file-version").with("version", version));
        }
        let (body, checksum) = body.split_last_chunk::<4>().ok_or_else(damaged)?;
        if crc32fast::hash(&bytes[..bytes.len() - checksum.len()]) != u32::from_le_bytes(*checksum) {
            return Err(damaged());
        }
        Ok((version, Unread(body)))
    }
}

/// What is said of contents that make no sense.
pub fn damaged() -> Message {
    WORDS.say("file-damaged")
}

/// Adds text, and the zero byte that ends it.
pub fn write_text(bytes: &mut Vec<u8>, text: &str) {
    bytes.extend(text.bytes().chain([0]));
}

/// What is left of a file's contents.
pub struct Unread<'a>(pub &'a [u8]);

impl<'a> Unread<'a> {
    /// Takes what [`write_text`] wrote.
    pub fn text(&mut self) -> Option<&'a str> {
        let text = std::ffi::CStr::from_bytes_until_nul(self.0).ok()?.to_str().ok()?;
        self.0 = &self.0[text.len() + 1..];
        Some(text)
    }

    /// Takes so many bytes.
    pub fn bytes<const COUNT: usize>(&mut self) -> Option<[u8; COUNT]> {
        let (taken, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(*taken)
    }

    /// Takes so many signed numbers of two bytes.
    pub fn weights<const COUNT: usize>(&mut self) -> Option<[i16; COUNT]> {
        let (taken, rest) = self.0.split_at_checked(2 * COUNT)?;
        self.0 = rest;
        Some(std::array::from_fn(|weight| i16::from_le_bytes(taken.as_chunks().0[weight])))
    }

    /// Whether all is read.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
