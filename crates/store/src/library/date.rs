//! Dates as records and people write them, turned into `YYYY`, `YYYY-MM` or `YYYY-MM-DD`, which sort as text.

use qiyuan_game::Message;
use qiyuan_game::typing::{fold, quoted};

use crate::WORDS;

/// As much of a record's date as is sure. Where the year does not come first, day and month cannot be told apart.
pub(super) fn of_tag(text: &str) -> Option<String> {
    let parts = parts(text);
    let year = parts.iter().position(|part| part.len() == 4 && part.parse().is_ok_and(|year: u32| year > 0))?;
    let sure = if year == 0 { &parts[..] } else { &parts[year..=year] };
    Some(valid(sure).join("-"))
}

/// A date to search by, or nothing for blank text.
pub(super) fn typed(text: &str) -> Result<String, Message> {
    let (parts, is_blank) = (parts(text), fold(text).is_empty());
    let has_words = fold(text).contains(|letter: char| letter.is_alphabetic() && !"年月日号".contains(letter));
    let known = parts.iter().take_while(|part| !part.contains('?')).count();
    match valid(&parts) {
        date if is_blank || (!date.is_empty() && date.len() == known && !has_words) => Ok(date.join("-")),
        _ => Err(WORDS.say("not-a-date").with("text", quoted(text))),
    }
}

/// The numbers in `text`, and PGN's `??` for an unknown one.
fn parts(text: &str) -> Vec<String> {
    let text = fold(text);
    let parts = text.split(|sign: char| !sign.is_ascii_digit() && sign != '?').filter(|part| !part.is_empty());
    let apart = |part: &str| match part.len() {
        8 => [0..4, 4..6, 6..8].map(|digits| part[digits].to_owned()).to_vec(),
        _ => vec![part.to_owned()],
    };
    parts.flat_map(apart).collect()
}

/// The year, the month and the day, as far as they can be those.
fn valid(parts: &[String]) -> Vec<String> {
    let pad = |(part, (most, width)): (&String, (u32, usize))| {
        let number = part.parse().ok().filter(|number| (1..=most).contains(number))?;
        (width == 2 || part.len() == width).then(|| format!("{number:0width$}"))
    };
    parts.iter().zip([(9999, 4), (12, 2), (31, 2)]).map_while(pad).collect()
}

#[cfg(test)]
mod tests {
    use super::{of_tag, typed};

    #[test]
    fn a_date_is_read_however_it_is_written() {
        for text in ["2024.03.09", "2024-3-9", "2024/03/09", "20240309", "２０２４年３月９日", " 2024 3 9 "] {
            assert_eq!(typed(text).unwrap(), "2024-03-09", "{text}");
            assert_eq!(of_tag(text).unwrap(), "2024-03-09", "{text}");
        }
        assert_eq!(typed("2024.??.??").unwrap(), "2024");
    }

    #[test]
    fn a_record_keeps_the_part_of_its_date_that_is_sure() {
        let dates =
            ["1997.05.??", "1997.??.11", "03/05/1997", "1997-13-01", "1997-05-11 14:30", "0000.00.00", "spring"];
        let sure = ["1997-05", "1997", "1997", "1997", "1997-05-11", "", ""];
        assert_eq!(dates.map(|text| of_tag(text).unwrap_or_default()), sure);
    }

    #[test]
    fn a_search_refuses_a_date_that_is_not_sure() {
        for text in ["03/05/1997", "97", "1997-13", "May 1997", "1997-05-11-1", "soon", "-"] {
            assert_eq!(typed(text).unwrap_err().key(), "not-a-date", "{text}");
        }
    }
}
