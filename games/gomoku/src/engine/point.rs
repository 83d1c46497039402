//! Points numbered on a board with a wide margin, so that a step along a line is one addition; and sets of them.

use qiyuan_game::Cell;
use qiyuan_search::pvs::MoveCode;

use crate::board::{DIRECTIONS, MAX_SIZE};
use crate::window::REACH;

const MARGIN: usize = REACH as usize;
const WIDTH: usize = MAX_SIZE + 2 * MARGIN;
/// How many points there are, with the margin.
pub const POINTS: usize = WIDTH * WIDTH;

/// A point on the board or within [`REACH`] of it. Its number is its [`MoveCode`] as a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point(pub MoveCode);

impl Point {
    #[inline(always)]
    pub fn of(cell: Cell) -> Point {
        Point(((usize::from(cell.row) + MARGIN) * WIDTH + usize::from(cell.column) + MARGIN) as MoveCode)
    }

    #[inline(always)]
    pub fn cell(self) -> Cell {
        Cell { column: (self.index() % WIDTH - MARGIN) as u8, row: (self.index() / WIDTH - MARGIN) as u8 }
    }

    /// The remainder changes nothing, but spares a check of the bounds.
    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0) % POINTS
    }

    /// The point so many `steps` along one of the [`DIRECTIONS`].
    #[inline(always)]
    pub fn step(self, direction: usize, steps: i16) -> Point {
        self.moved(steps * stride(direction))
    }

    /// The point whose number is greater by `offset`.
    #[inline(always)]
    pub fn moved(self, offset: i16) -> Point {
        Point(self.0.wrapping_add_signed(offset))
    }

    /// The direction and the steps to `other`, if it is another point that could share a five with this one.
    #[inline]
    pub fn way_to(self, other: Point) -> Option<(usize, i16)> {
        let [from, to] = [self, other].map(Point::cell);
        let (across, up) = (i16::from(to.column) - i16::from(from.column), i16::from(to.row) - i16::from(from.row));
        let way = match (across, up) {
            (_, 0) => (0, across),
            (0, _) => (1, up),
            _ if across == up => (2, across),
            _ if across == -up => (3, across),
            _ => return None,
        };
        (1..REACH as i16).contains(&way.1.abs()).then_some(way)
    }
}

/// What a step along one of the [`DIRECTIONS`] adds to a point's number.
#[inline(always)]
pub const fn stride(direction: usize) -> i16 {
    let (across, up) = DIRECTIONS[direction];
    up as i16 * WIDTH as i16 + across as i16
}

/// Some points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PointSet {
    words: [u64; POINTS / 64],
    /// A bit for each word that is not 0.
    used: u16,
    len: u16,
}

impl PointSet {
    /// Adds a point that is not in the set.
    #[inline(always)]
    pub fn insert(&mut self, point: Point) {
        self.words[point.index() / 64] |= 1 << (point.index() % 64);
        self.used |= 1 << (point.index() / 64);
        self.len += 1;
    }

    /// Takes out a point that is in the set.
    #[inline(always)]
    pub fn remove(&mut self, point: Point) {
        let word = &mut self.words[point.index() / 64];
        *word &= !(1 << (point.index() % 64));
        self.used &= !(u16::from(*word == 0) << (point.index() / 64));
        self.len -= 1;
    }

    #[inline(always)]
    pub fn contains(&self, point: Point) -> bool {
        self.words[point.index() / 64] >> (point.index() % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len.into()
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = Point> {
        let (mut used, mut place, mut word) = (self.used, 0, 0);
        std::iter::from_fn(move || {
            if word == 0 {
                place = used.trailing_zeros();
                word = *self.words.get(place as usize)?;
                used &= used - 1;
            }
            let point = Point((place * 64 + word.trailing_zeros()) as MoveCode);
            word &= word - 1;
            Some(point)
        })
    }
}
