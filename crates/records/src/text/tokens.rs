//! Cutting the text of moves into brackets and words, and a word into its number, its move and its marks.

use std::borrow::Cow;

use qiyuan_game::typing::fold;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Open,
    Close,
    Brace,
    Semicolon,
    Bracket,
    Word(&'a str),
}

#[inline]
fn is_gap(sign: char) -> bool {
    matches!(sign, '\0'..=' ' | ',' | '|' | '"' | '}')
        || !sign.is_ascii() && (sign.is_whitespace() || matches!(sign, '，' | '、' | '｜' | '│' | '\u{feff}'))
}

#[inline]
fn punctuation(sign: char) -> Option<Token<'static>> {
    match sign {
        '(' | '（' => Some(Token::Open),
        ')' | '）' => Some(Token::Close),
        '{' | '｛' => Some(Token::Brace),
        ';' | '；' => Some(Token::Semicolon),
        '[' => Some(Token::Bracket),
        _ => None,
    }
}

/// Takes the next token off `rest`.
#[inline]
pub(super) fn next_token<'a>(rest: &mut &'a str) -> Option<Token<'a>> {
    let text = rest.trim_start_matches(is_gap);
    let first = text.chars().next()?;
    let token = punctuation(first);
    let (word, after) = text.split_at(if token.is_some() { first.len_utf8() } else { word_length(text) });
    *rest = after;
    token.or(Some(Token::Word(word)))
}

#[inline]
fn word_length(text: &str) -> usize {
    for (at, sign) in text.char_indices() {
        let after = || &text.as_bytes()[at + sign.len_utf8()..];
        match sign {
            'a'..='z' | '0'..='9' | 'A'..='Z' | '.' => {}
            // A colon ends a label, but not a capture such as `N:e4` or a score such as `1:0`.
            ':' if at <= 3
                && text[..at].is_ascii()
                && matches!(after(), [b'a'..=b'h', b'1'..=b'8', ..] | [b'0'..=b'9', ..]) => {}
            ':' | '：' => return at + sign.len_utf8(),
            '(' if matches!(after(), [b'Q' | b'R' | b'B' | b'N', b')', ..]) => return at + "(Q)".len(),
            '$' if at > 0 => return at,
            _ if is_gap(sign) || punctuation(sign).is_some() => return at,
            _ => {}
        }
    }
    text.len()
}

#[inline]
pub(super) fn folded(word: &str) -> Cow<'_, str> {
    if word.is_ascii() { word.into() } else { fold(word).replace('…', "...").into() }
}

/// The parts of a folded word, any of which may be missing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Word<'a> {
    pub number: Option<u32>,
    /// Whether dots stand for the first side's move, as in `12...`.
    pub has_ellipsis: bool,
    pub text: &'a str,
    /// Such as `!?` or `±`.
    pub marks: &'a str,
}

impl<'a> Word<'a> {
    /// With `has_numeric_moves`, a number with no dot is a move.
    #[inline]
    pub fn of(word: &'a str, has_numeric_moves: bool) -> Word<'a> {
        let (digits, after) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
        let is_number =
            after.starts_with('.') || after == ":" || after.is_empty() && !has_numeric_moves && word != "0000";
        let number = if is_number { digits.parse().ok() } else { None };
        let rest = if number.is_some() { after.trim_start_matches(':') } else { word };
        let body = rest.trim_start_matches('.').trim_end_matches('.');
        // Only a word with a letter or a digit in it is a move with marks.
        let text = body.trim_end_matches(['!', '?', '±', '∓', '⩲', '⩱', '∞', '□']);
        let text = ["+-", "-+", "+/-", "-/+", "+=", "=+", "="]
            .into_iter()
            .filter(|_| text.ends_with(['-', '+', '=']))
            .filter_map(|mark| text.strip_suffix(mark))
            .find(|played| played.ends_with(char::is_alphanumeric))
            .unwrap_or(text);
        Word { number, has_ellipsis: rest.starts_with(".."), text, marks: &body[text.len()..] }
    }
}

/// PGN's number for a mark.
pub(super) fn nag(mark: &str) -> Option<u8> {
    Some(match mark {
        "!" => 1,
        "?" => 2,
        "!!" | "!!!" | "‼" => 3,
        "??" | "???" | "⁇" => 4,
        "!?" | "⁉" => 5,
        "?!" | "⁈" => 6,
        "□" => 7,
        "=" => 10,
        "∞" | "~" => 13,
        "+=" | "+/=" | "⩲" => 14,
        "=+" | "=/+" | "⩱" => 15,
        "+/-" | "±" => 16,
        "-/+" | "∓" => 17,
        "+-" | "+--" => 18,
        "-+" | "--+" => 19,
        "N" | "TN" => 146,
        _ => return mark.strip_prefix('$')?.parse().ok(),
    })
}

/// Whether a word only introduces or decorates a move: `White:`, `第3回合`, `e.p.`, a bullet or a rule.
pub(super) fn is_filler(text: &str) -> bool {
    text.ends_with(':')
        || text.starts_with('第') && text.ends_with(['合', '步', '手', '着', '著'])
        || matches!(text, "e.p" | "ep" | "END" | "moves" | "startpos" | "position")
        || !text.contains(char::is_alphanumeric) && !matches!(text, "--" | "@@@@")
}
