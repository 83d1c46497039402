//! Keeping any text whole in PGN, which has no escape for a `}` in a comment or a line end in a tag.
//!
//! Such a character is written as in HTML, `&#125;`. Other programs show that as it stands, and are not misled by it.

use std::borrow::Cow;
use std::fmt::Write;

use qiyuan_game::typing::printable;

use crate::entities;

/// Appends a comment's text. No line of it begins like a tag or like a line to be skipped.
pub(crate) fn comment(text: &str, written: &mut String) {
    escape(text, written, |before, sign| match sign {
        '}' => true,
        '[' | '%' => before.ends_with('\n'),
        '\n' | '\t' => false,
        _ => is_steering(sign),
    });
}

/// Appends a tag's value.
pub(crate) fn value(text: &str, written: &mut String) {
    let quoted: Cow<str> =
        if text.contains(['\\', '"']) { text.replace('\\', "\\\\").replace('"', "\\\"").into() } else { text.into() };
    escape(&quoted, written, |_, sign| is_steering(sign));
}

fn escape(text: &str, written: &mut String, must_escape: impl Fn(&str, char) -> bool) {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'|') && byte != b'&') {
        return written.push_str(text);
    }
    for (at, sign) in text.char_indices() {
        if must_escape(&text[..at], sign) || entities::reference(&text[at..]).is_some() {
            let _ = write!(written, "&#{};", u32::from(sign));
        } else {
            written.push(sign);
        }
    }
}

/// Whether a terminal would obey `sign`.
pub(crate) fn is_steering(sign: char) -> bool {
    sign.is_control() || ('\u{2000}'..'\u{2100}').contains(&sign) && !printable(&sign.to_string()).starts_with(sign)
}

pub(crate) fn unescape(text: &str) -> Cow<'_, str> {
    if text.as_bytes().contains(&b'&') { entities::unescape(text).into() } else { text.into() }
}
