//! All that is looked up about one line through a point: its shape, and the pattern by which the network knows it.
//!
//! A side's pattern is its own stones among the four points each way, as far as the first point that is blocked. A
//! pattern and its mirror image have one number. Black's have other numbers in renju, where they mean other things.

use super::shape::{BLOCKED, LineRule, Neighbours, OWN, Shape, Shapes, place};

/// The points each way that could share a five with the middle one.
const ARM: i16 = 4;
/// The ways in which one arm can stand: up to four open points, each with a stone or without.
const ARMS: u16 = (2 << ARM) - 1;
const PAIRS_OF_ARMS: u16 = ARMS * (ARMS + 1) / 2;
/// Every pattern is less than this.
pub const LINE_PATTERNS: usize = 2 * PAIRS_OF_ARMS as usize;

const SHAPE_BITS: u32 = 4;

/// A pattern above a shape, so that one read of memory gives both.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Line(u16);

impl Line {
    /// Its shape's place in [`Shape::ALL`].
    #[inline(always)]
    pub fn shape_index(self) -> usize {
        usize::from(self.0) % (1 << SHAPE_BITS)
    }

    #[inline(always)]
    pub fn shape(self) -> Shape {
        Shape::ALL[self.shape_index().min(Shape::ALL.len() - 1)]
    }

    /// It is 0 for a line with no stone, or with no room for a five.
    #[inline(always)]
    pub fn pattern(self) -> u16 {
        self.0 >> SHAPE_BITS
    }
}

/// The line for each value of [`Neighbours`].
pub struct Lines([Line; 1 << Neighbours::BITS]);

impl Lines {
    pub fn new(line_rule: LineRule) -> Box<Lines> {
        let (shapes, mut lines) = (Shapes::new(line_rule), Box::new(Lines([Line(0); 1 << Neighbours::BITS])));
        for neighbours in 0..3 * place(ARM + 1) {
            let line = pattern(neighbours, line_rule) << SHAPE_BITS | shapes.of(neighbours) as u16;
            lines.0[usize::from(neighbours)] = Line(line);
        }
        lines
    }

    #[inline(always)]
    pub fn of(&self, neighbours: Neighbours) -> Line {
        self.0[usize::from(neighbours)]
    }
}

fn pattern(neighbours: Neighbours, line_rule: LineRule) -> u16 {
    let [one, other] = [-1, 1].map(|way| Arm::of(neighbours, way));
    if one.stones | other.stones == 0 || one.room + other.room < ARM as u32 {
        return 0;
    }
    let (lesser, greater) = (one.number().min(other.number()), one.number().max(other.number()));
    PAIRS_OF_ARMS * u16::from(line_rule == LineRule::Restricted) + greater * (greater + 1) / 2 + lesser
}

/// The points to one side of the middle.
struct Arm {
    /// How many are open.
    room: u32,
    /// A bit for each of those that has a stone.
    stones: u16,
}

impl Arm {
    fn of(neighbours: Neighbours, way: i16) -> Arm {
        let open = (1..=ARM).map(|steps| neighbours / place(way * steps) % 3).take_while(|&digit| digit != BLOCKED);
        let longer = |arm: Arm, digit| Arm { room: arm.room + 1, stones: arm.stones << 1 | u16::from(digit == OWN) };
        open.fold(Arm { room: 0, stones: 0 }, longer)
    }

    fn number(&self) -> u16 {
        (1 << self.room) + self.stones - 1
    }
}
