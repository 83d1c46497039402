//! A rectangular board with lettered columns and row 1 at the bottom, and the text of stones on it.

use crate::typing::quoted;
use crate::view::{Edge, Point, PointId, Ruler, Surface};
use crate::{BoardView, Message, Side, WORDS};

/// A rectangular board, at most 26 columns wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    /// The number of columns.
    pub width: u8,
    /// The number of rows.
    pub height: u8,
}

/// A place on a [`Grid`]. `Display` gives its name, such as `h8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// From 0 at the left.
    pub column: u8,
    /// From 0 at the bottom.
    pub row: u8,
}

impl std::fmt::Display for Cell {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{}{}", column_letter(self.column), u32::from(self.row) + 1)
    }
}

fn column_letter(column: u8) -> char {
    char::from(b'a'.saturating_add(column))
}

impl Grid {
    /// Every cell in the order of its [point](Self::point): along the bottom row, then upward.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |column| Cell { column, row }))
    }

    /// The cell's point in the [view](Self::view).
    #[inline]
    pub const fn point(self, cell: Cell) -> PointId {
        cell.row as usize * self.width as usize + cell.column as usize
    }

    /// The cell that is `across` columns to the right and `up` rows higher, if that is on the board.
    #[inline]
    pub fn step(self, cell: Cell, across: i8, up: i8) -> Option<Cell> {
        let (column, row) = (cell.column.checked_add_signed(across)?, cell.row.checked_add_signed(up)?);
        (column < self.width && row < self.height).then_some(Cell { column, row })
    }

    /// Reads `h8`, or `row column` counted from 1 and split by a space or a comma.
    ///
    /// # Errors
    /// Text that names no cell, or a cell off the board.
    pub fn parse_cell(self, text: &str) -> Result<Cell, Message> {
        let number = |digits: &str| {
            let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
            is_number.then(|| digits.parse::<u32>().unwrap_or(u32::MAX))
        };
        let bare = text.trim_start_matches('(').trim_end_matches(')');
        let counted = match bare.bytes().next() {
            Some(letter) if letter.is_ascii_alphabetic() => {
                Some(u32::from(letter.to_ascii_lowercase() - b'a') + 1).zip(number(bare[1..].trim_start()))
            }
            _ => bare
                .split_once([',', ' '])
                .and_then(|(row, column)| number(column.trim_start_matches([',', ' '])).zip(number(row))),
        };
        let middle = Cell { column: self.width / 2, row: self.height / 2 };
        let (column, row) = counted.ok_or_else(|| {
            let pair = format!("{} {}", middle.row + 1, middle.column + 1);
            WORDS.say("not-a-cell").with("text", quoted(text)).with("name", middle.to_string()).with("pair", pair)
        })?;
        if !(1..=self.width.into()).contains(&column) || !(1..=self.height.into()).contains(&row) {
            let last = Cell { column: self.width - 1, row: self.height - 1 };
            return Err(WORDS.say("off-board").with("text", quoted(text)).with("last", last.to_string()));
        }
        Ok(Cell { column: column as u8 - 1, row: row as u8 - 1 })
    }

    /// Writes rows from the top split by `/`, with `x`, `o` and numbers for gaps, and then the side to move.
    pub fn write_stones(self, stone_at: impl Fn(Cell) -> Option<Side>, turn: Side) -> String {
        let letter = |side: Side| ['x', 'o'][side.index()];
        format!("{} {}", self.write_rows(|cell| stone_at(cell).map(letter)), letter(turn))
    }

    /// Reads what [`write_stones`](Self::write_stones) writes: the stones, and the side to move.
    ///
    /// # Errors
    /// Text of another shape or size.
    pub fn parse_stones(self, text: &str) -> Result<(Vec<(Cell, Side)>, Side), Message> {
        let side_of = |letter: char| match letter.to_ascii_lowercase() {
            'x' => Some(Side::First),
            'o' => Some(Side::Second),
            _ => None,
        };
        let (rows, turn) = text.rsplit_once(' ').unwrap_or((text, ""));
        let turn = turn.parse().ok().and_then(side_of).ok_or_else(|| WORDS.say("stones-turn"))?;
        Ok((self.parse_rows(rows.trim(), side_of)?, turn))
    }

    /// Writes rows from the top split by `/`, with a letter for each piece and numbers for gaps, as FEN does.
    pub fn write_rows(self, letter_at: impl Fn(Cell) -> Option<char>) -> String {
        // The library writes every position that it stores, so this allocates once and formats nothing.
        let mut text = String::with_capacity((usize::from(self.width) + 1) * usize::from(self.height));
        for row in (0..self.height).rev() {
            let mut gap = 0;
            for column in 0..self.width {
                match letter_at(Cell { column, row }) {
                    Some(letter) => {
                        push_gap(&mut text, std::mem::take(&mut gap));
                        text.push(letter);
                    }
                    None => gap += 1,
                }
            }
            push_gap(&mut text, gap);
            text.extend((row > 0).then_some('/'));
        }
        text
    }

    /// Reads what [`write_rows`](Self::write_rows) writes.
    ///
    /// # Errors
    /// A letter that `piece_of` does not know, or rows of another size.
    pub fn parse_rows<P>(self, text: &str, piece_of: impl Fn(char) -> Option<P>) -> Result<Vec<(Cell, P)>, Message> {
        let rows: Vec<&str> = text.split('/').collect();
        if rows.len() != usize::from(self.height) {
            return Err(WORDS.say("row-count").with("expected", self.height).with("found", rows.len()));
        }
        let mut pieces = Vec::new();
        for (from_top, (letters, row)) in rows.into_iter().zip((0..self.height).rev()).enumerate() {
            let (mut filled, mut gap) = (0_u32, 0_u32);
            for letter in letters.chars() {
                if let Some(digit) = letter.to_digit(10) {
                    gap = gap.saturating_mul(10).saturating_add(digit);
                    continue;
                }
                let unknown = || WORDS.say("unknown-letter").with("letter", quoted(&letter.to_string()));
                let column = filled.saturating_add(std::mem::take(&mut gap));
                pieces.push((Cell { column: column as u8, row }, piece_of(letter).ok_or_else(unknown)?));
                filled = column.saturating_add(1);
            }
            let found = filled.saturating_add(gap);
            if found != u32::from(self.width) {
                let message = WORDS.say("row-length").with("row", from_top + 1).with("expected", self.width);
                return Err(message.with("found", found));
            }
        }
        Ok(pieces)
    }

    /// The empty board, with letters below it and numbers at its left. A lined one has every row and column drawn.
    pub fn view(self, surface: Surface) -> BoardView {
        let point = |cell: Cell| Point::new(cell.to_string(), cell.column.into(), (self.height - 1 - cell.row).into());
        let mut view = BoardView::new(surface, self.cells().map(point).collect());
        let letters = (0..self.width).map(|column| column_letter(column).to_string()).collect();
        let numbers = (1..=self.height).rev().map(|row| row.to_string()).collect();
        view.rulers.push(Ruler { edge: Edge::Bottom, labels: letters, language: None });
        view.rulers.push(Ruler { edge: Edge::Left, labels: numbers, language: None });
        if surface == Surface::Lined {
            let at = |column, row| self.point(Cell { column, row });
            view.lines.extend((0..self.height).map(|row| [at(0, row), at(self.width - 1, row)]));
            view.lines.extend((0..self.width).map(|column| [at(column, 0), at(column, self.height - 1)]));
        }
        view
    }

    /// Numbers above the columns, for games whose moves may be typed as `row column`.
    pub fn column_numbers(self) -> Ruler {
        Ruler { edge: Edge::Top, labels: (1..=self.width).map(|column| column.to_string()).collect(), language: None }
    }
}

/// Appends the number of empty cells, unless there are none.
fn push_gap(text: &mut String, gap: u8) {
    for unit in [100, 10, 1].into_iter().filter(|&unit| gap >= unit) {
        text.push(char::from(b'0' + gap / unit % 10));
    }
}

#[cfg(test)]
mod tests {
    use super::{Cell, Grid};
    use crate::Side;

    const GRID: Grid = Grid { width: 12, height: 3 };

    #[test]
    fn a_cell_is_read_by_name_or_as_row_and_column() {
        for text in ["k2", "K2", "2 11", "2,11", "2, 11", "(2,11)"] {
            assert_eq!(GRID.parse_cell(text), Ok(Cell { column: 10, row: 1 }), "{text}");
        }
    }

    #[test]
    fn a_cell_off_the_board_is_told_from_nonsense() {
        let key = |text| GRID.parse_cell(text).unwrap_err().key().to_owned();
        assert_eq!(["m1", "a0", "4 1", "1 99999999999999"].map(key), ["off-board"; 4]);
        assert_eq!(["", "a", "-1 -1", "象", "1 2 3"].map(key), ["not-a-cell"; 5]);
    }

    #[test]
    fn gaps_of_two_digits_are_read_and_written() {
        let text = "11x/12/o10x o";
        let (stones, turn) = GRID.parse_stones(text).unwrap();
        assert_eq!(stones[0], (Cell { column: 11, row: 2 }, Side::First));
        let stone_at = |cell| stones.iter().find(|stone| stone.0 == cell).map(|stone| stone.1);
        assert_eq!(GRID.write_stones(stone_at, turn), text);
    }

    #[test]
    fn rows_of_the_wrong_size_are_refused() {
        let key = |text| GRID.parse_stones(text).unwrap_err().key().to_owned();
        assert_eq!(key("12/12 x"), "row-count");
        assert_eq!(key("12/256x11/12 x"), "row-length");
        assert_eq!(key("12/12/q11 x"), "unknown-letter");
        assert_eq!(key("12/12/12"), "stones-turn");
    }
}
