//! Dates as files write them, turned into PGN's.

use qiyuan_game::typing::fold;

use crate::Tags;

impl Tags {
    /// Sets `Date`, and `Time` if a time of day follows. Only a date that begins with its year in full can be read
    /// in just one way, so any other is kept as it is written.
    pub fn set_date(&mut self, text: &str) {
        match read(&fold(text)) {
            Some((date, time)) => {
                self.set("Date", &date);
                self.set("Time", time);
            }
            None => self.set("Date", text),
        }
    }
}

fn read(text: &str) -> Option<(String, &str)> {
    const SEPARATORS: [char; 7] = ['.', '-', '/', '年', '月', '日', ' '];
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let is_compact = digits(text) == 8;
    if !is_compact && digits(text) != 4 {
        return None;
    }
    let (year, mut rest) = text.split_at(4);
    let mut date = year.to_owned();
    for most in [12, 31] {
        rest = rest.trim_start_matches(SEPARATORS);
        let (part, after) = rest.split_at(if is_compact { 2 } else { digits(rest) });
        rest = after.trim_start_matches('?');
        match if part.is_empty() { 0 } else { part.parse::<u8>().ok().filter(|&number| number <= most)? } {
            0 => date += ".??",
            number => date += &format!(".{number:02}"),
        }
    }
    let time = rest.trim_start_matches(SEPARATORS).trim_start_matches(['_', 'T']);
    let is_time = matches!(digits(time), 1 | 2) && time[digits(time)..].starts_with(':');
    (time.is_empty() || is_time).then_some((date, time))
}

#[cfg(test)]
mod tests {
    use crate::Tags;

    fn dated(text: &str) -> Vec<String> {
        let mut tags = Tags::default();
        tags.set_date(text);
        tags.iter().map(|(_, value)| value.to_owned()).collect()
    }

    #[test]
    fn a_date_that_begins_with_its_year_becomes_pgns() {
        for text in ["1989年6月3日", "1989-6-3", "19890603", "1989/06/03", "１９８９．６．３", "1989.06.03"]
        {
            assert_eq!(dated(text), ["1989.06.03"], "{text}");
        }
        assert_eq!(dated("1989年6月"), ["1989.06.??"]);
        assert_eq!(dated("1989.??.??"), ["1989.??.??"]);
        assert_eq!(dated("2003.12.15_12:33:18.MST"), ["2003.12.15", "12:33:18.MST"]);
    }

    #[test]
    fn any_other_date_stays_as_it_is_written() {
        for text in ["01-02-03", "1989.13.01", "1989年春", "清代", "1989-1990"] {
            assert_eq!(dated(text), [text]);
        }
    }
}
