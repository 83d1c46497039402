//! Telling a text's encoding from its bytes: UTF-8, UTF-16, GBK, Big5 or Latin-1.
//!
//! A general detector needs more text than a pasted move list has. Records draw on few characters, so this one counts
//! those.

use std::borrow::Cow;

use encoding_rs::{BIG5, Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// What Chinese records are mostly made of, in both scripts.
const VOCABULARY: &str =
    "车車马馬炮砲兵卒士仕相象将將帅帥进進退平前后後一二三四五六七八九１２３４５６７８９红紅黑白胜勝负負和棋局赛賽";
/// The weights of the evidence for an encoding, against 1 for any common Chinese character.
const VOCABULARY_WORTH: i64 = 4;
const ACCENT_WORTH: i64 = 2;
const ERROR_COST: i64 = 4;
/// The lead at which more text is not worth weighing.
const DECISIVE: i64 = 2000;

/// `bytes` as text, in the likeliest encoding and without a byte-order mark.
pub fn decode(bytes: &[u8]) -> String {
    match unicode_form(bytes) {
        Some(encoding) => encoding.decode_with_bom_removal(bytes).0.into_owned(),
        None => Guesser::default().decode(bytes).into_owned(),
    }
}

/// The form of Unicode that a text's beginning shows it to be in, by a byte-order mark or by UTF-16's zero bytes.
pub(crate) fn unicode_form(head: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(head) {
        return Some(encoding);
    }
    memchr::memchr(0, head)?;
    let ascii_in = |unit_of: fn([u8; 2]) -> u16| {
        let units = || head.as_chunks().0.iter().map(move |&pair| unit_of(pair));
        let is_ascii = |unit: &u16| matches!(unit, 9 | 10 | 13 | 0x20..0x7f);
        let is_likely = |unit: &u16| is_ascii(unit) || matches!(unit, 0xa0..0x500 | 0x2000..0xa000 | 0xff00..0xfff0);
        if units().filter(is_likely).count() * 20 >= units().count() * 19 {
            units().filter(is_ascii).count()
        } else {
            0
        }
    };
    let (little, big) = (ascii_in(u16::from_le_bytes), ascii_in(u16::from_be_bytes));
    // Text of one byte a character, with a stray zero in it, also pairs up into Chinese characters.
    (little.max(big) * 40 >= head.len()).then_some(if little >= big { UTF_16LE } else { UTF_16BE })
}

/// Decodes a text that is not UTF-16 piece by piece, and learns its encoding as it goes.
#[derive(Default)]
pub(crate) struct Guesser {
    /// The evidence for each of [`Guesser::LEGACY`].
    scores: [i64; 3],
}

impl Guesser {
    const LEGACY: [&'static Encoding; 3] = [GB18030, BIG5, WINDOWS_1252];

    /// `piece` must not end within a character, unless the text does.
    pub fn decode<'a>(&mut self, piece: &'a [u8]) -> Cow<'a, str> {
        let is_utf8 = |bytes: &[u8]| str::from_utf8(bytes).err().is_none_or(|error| error.error_len().is_none());
        if let Ok(text) = str::from_utf8(piece) {
            return text.into();
        }
        // Archives are joined from files of many origins, so some lines may be UTF-8 among others that are not.
        let lines = || piece.split_inclusive(|&byte| byte == b'\n');
        let is_sound = |line: &[u8]| is_utf8(line) && line.utf8_chunks().any(|chunk| !chunk.valid().is_ascii());
        let (sound, unsound): (Vec<_>, Vec<_>) =
            lines().filter(|line| !line.is_ascii()).partition(|line| is_sound(line));
        unsound.iter().for_each(|line| self.weigh(line));
        let legacy = self.likeliest();
        // A short line of Chinese can be valid UTF-8 by chance.
        let is_mixed = legacy == WINDOWS_1252 || sound.len() * 3 >= unsound.len();
        let encoding_of = |line| if is_mixed && is_sound(line) { UTF_8 } else { legacy };
        lines().map(|line| encoding_of(line).decode_without_bom_handling(line).0).collect::<String>().into()
    }

    fn likeliest(&self) -> &'static Encoding {
        let [gbk, big5, latin] = self.scores;
        Self::LEGACY[if latin >= gbk.max(big5) { 2 } else { usize::from(big5 > gbk) }]
    }

    fn weigh(&mut self, line: &[u8]) {
        if self.scores.iter().any(|&score| score > DECISIVE) {
            return;
        }
        // Each standard keeps its punctuation and its commonest characters under these first bytes.
        self.scores[0] += chinese_score(line, GB18030, |pair| matches!(pair, [0xa1..=0xa3 | 0xb0..=0xd7, 0xa1..=0xfe]));
        self.scores[1] += chinese_score(line, BIG5, |pair| matches!(pair, [0xa1..=0xc6, _]));
        let is_accent = |at: &[u8]| at[1] >= 0xc0 && at[0].is_ascii() && at[2].is_ascii_lowercase() && at[3].is_ascii();
        self.scores[2] += ACCENT_WORTH * line.windows(4).filter(|at| is_accent(at)).count() as i64;
    }
}

fn chinese_score(line: &[u8], encoding: &'static Encoding, is_common: fn([u8; 2]) -> bool) -> i64 {
    let (mut score, mut bytes) = (0, line.iter().copied());
    while let Some(lead) = bytes.find(|byte| !byte.is_ascii()) {
        score += i64::from(bytes.next().is_some_and(|trail| is_common([lead, trail])));
    }
    let worth = |character| match character {
        char::REPLACEMENT_CHARACTER => -ERROR_COST,
        _ if VOCABULARY.contains(character) => VOCABULARY_WORTH,
        _ => 0,
    };
    score + encoding.decode_without_bom_handling(line).0.chars().filter(|each| !each.is_ascii()).map(worth).sum::<i64>()
}

#[cfg(test)]
mod tests {
    use encoding_rs::{BIG5, GBK, WINDOWS_1252};

    use super::decode;

    #[test]
    fn even_one_move_or_name_tells_its_encoding() {
        let cases = [
            (GBK, &["炮二平五", "馬８進７", "[Red \"许银川\"]", "周末对局"][..]),
            (BIG5, &["炮二平五", "馬８進７", "[Red \"胡榮華\"]", "[Site \"台北\"]"]),
            (WINDOWS_1252, &["[White \"Álvarez\"]", "[Black \"Hübner\"]", "½-½", "[Site \"Besançon, Cité\"]", "André"]),
        ];
        for (encoding, texts) in cases {
            for text in texts {
                assert_eq!(decode(&encoding.encode(text).0), *text, "{}", encoding.name());
            }
        }
    }

    #[test]
    fn utf16_needs_no_byte_order_mark() {
        for text in ["1. e4 e5", "1. 车一平二 马8进7\n"] {
            for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
                for mark in ["", "\u{feff}"] {
                    assert_eq!(
                        decode(&format!("{mark}{text}").encode_utf16().flat_map(bytes_of).collect::<Vec<_>>()),
                        text
                    );
                }
            }
        }
    }

    #[test]
    fn an_archive_may_mix_utf8_and_latin1() {
        assert_eq!(decode(b"R\xe9ti\nR\xc3\xa9ti\n"), "Réti\nRéti\n");
    }
}
