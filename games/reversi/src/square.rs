//! Squares, and sets of them as bits: eight to a row on every size of board, with a1 the lowest.

use std::fmt;

pub(crate) const COLUMN_A: u64 = 0x0101_0101_0101_0101;
pub(crate) const COLUMN_H: u64 = COLUMN_A << 7;
/// A disc in an outer column cannot be flanked across the board, and leaving them out stops rows from wrapping.
pub(crate) const INNER_COLUMNS: u64 = !(COLUMN_A | COLUMN_H);

/// A square. `Display` gives its name, such as `f5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square(u8);

impl Square {
    /// The square in `column` from the left and `row` from the top, each from 0 to 7.
    pub const fn new(column: u8, row: u8) -> Square {
        Square(row * 8 + column)
    }

    /// From 0 at the left.
    pub const fn column(self) -> u8 {
        self.0 % 8
    }

    /// From 0 at the top.
    pub const fn row(self) -> u8 {
        self.0 / 8
    }

    /// Its place in reading order on the full board.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % 64
    }

    /// The set of this square alone.
    #[inline]
    pub const fn bit(self) -> u64 {
        1 << self.0
    }

    /// The first square of a set that is not empty.
    #[inline]
    pub(crate) const fn lowest(set: u64) -> Square {
        Square(set.trailing_zeros() as u8 % 64)
    }

    /// The squares of a set, in reading order.
    #[inline]
    pub fn each(mut set: u64) -> impl Iterator<Item = Square> {
        std::iter::from_fn(move || {
            let lowest = (set != 0).then(|| Square::lowest(set))?;
            set &= set - 1;
            Some(lowest)
        })
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", char::from(b'a' + self.column()), self.row() + 1)
    }
}

/// `set` and every square that touches it.
#[inline]
pub(crate) const fn spread(set: u64) -> u64 {
    let wide = set | (set & !COLUMN_H) << 1 | (set & !COLUMN_A) >> 1;
    wide | wide << 8 | wide >> 8
}

/// How many squares a set has.
#[inline]
pub(crate) const fn count(set: u64) -> i32 {
    set.count_ones() as i32
}

/// The size of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    width: u8,
    squares: u64,
}

impl Size {
    pub(crate) fn new(width: u8) -> Size {
        let top_row = (1 << width) - 1;
        Size { width, squares: (0..width).fold(0, |squares, row| squares | top_row << (8 * row)) }
    }

    /// The squares along each side.
    pub const fn width(self) -> u8 {
        self.width
    }

    /// Every square of the board.
    #[inline]
    pub const fn squares(self) -> u64 {
        self.squares
    }

    /// The corners, in the order in which they are given as a handicap.
    pub(crate) const fn corners(self) -> [Square; 4] {
        let last = self.width - 1;
        [Square::new(0, 0), Square::new(last, last), Square::new(last, 0), Square::new(0, last)]
    }

    /// Black's and White's discs at the start.
    pub(crate) const fn centre(self) -> [u64; 2] {
        let (near, far) = (self.width / 2 - 1, self.width / 2);
        [
            Square::new(far, near).bit() | Square::new(near, far).bit(),
            Square::new(near, near).bit() | Square::new(far, far).bit(),
        ]
    }
}

/// The squares of `set` that touch no other of them.
#[inline]
pub(crate) const fn isolated(set: u64) -> u64 {
    let beside = (set & !COLUMN_H) << 1 | (set & !COLUMN_A) >> 1;
    set & !(beside | (set | beside) << 8 | (set | beside) >> 8)
}
