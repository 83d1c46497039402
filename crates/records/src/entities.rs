//! Character references such as `&#93;`: those of web pages and XML, and a way out for formats that have no escapes.

/// The most bytes from `&` to `;`.
const LONGEST: usize = 10;
const NAMED: [(&str, char); 6] = [("amp", '&'), ("lt", '<'), ("gt", '>'), ("quot", '"'), ("apos", '\''), ("nbsp", ' ')];

/// `text` with references in place of control characters, of those among `special`, and of an `&` that would be
/// taken for the start of one.
pub fn escape(text: &str, special: &str) -> String {
    let mut escaped = String::new();
    for (at, character) in text.char_indices() {
        if character.is_control() || special.contains(character) || reference(&text[at..]).is_some() {
            escaped += &format!("&#{};", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    escaped
}

/// `text` with its references resolved. An `&` that begins none is itself.
pub fn unescape(mut text: &str) -> String {
    let mut plain = String::new();
    while let Some(at) = text.find('&') {
        let (character, length) = reference(&text[at..]).unwrap_or(('&', 1));
        plain += &text[..at];
        plain.push(character);
        text = &text[at + length..];
    }
    plain + text
}

/// The character that `text` begins by referring to, and the reference's length.
pub(crate) fn reference(text: &str) -> Option<(char, usize)> {
    let text = text.strip_prefix('&')?;
    let name = &text[..text.bytes().take(LONGEST).position(|byte| byte == b';')?];
    let character = match name.strip_prefix('#').map(|number| (number, number.strip_prefix(['x', 'X']))) {
        Some((_, Some(hexadecimal))) => char::from_u32(u32::from_str_radix(hexadecimal, 16).ok()?)?,
        Some((decimal, None)) => char::from_u32(decimal.parse().ok()?)?,
        None => NAMED.iter().find(|(known, _)| *known == name)?.1,
    };
    Some((character, name.len() + 2))
}

#[cfg(test)]
mod tests {
    use super::{escape, unescape};

    #[test]
    fn only_what_would_be_misread_is_escaped() {
        let text = "A & B [&amp;]\n";
        assert_eq!(escape(text, "]"), "A & B [&#38;amp;&#93;&#10;");
        assert_eq!(unescape(&escape(text, "]")), text);
    }

    #[test]
    fn a_broken_reference_is_text() {
        assert_eq!(unescape("&lt;&#x8c61;&copy;&#55296;&"), "<象&copy;&#55296;&");
    }
}
