//! What a stone would make along one line, worked out once for every way in which its ten neighbours can stand.

use qiyuan_game::Side;

use crate::Rule;
use crate::bits::bits;
use crate::window::{REACH, Window};

/// How a rule treats one side's lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineRule {
    /// Five or more win.
    Free,
    /// Exactly five win.
    Exact,
    /// Exactly five win, and some points are forbidden.
    Restricted,
}

impl LineRule {
    pub fn of(rule: Rule, side: Side) -> LineRule {
        match (rule, rule.is_exact(side)) {
            (_, false) => LineRule::Free,
            (Rule::Renju, true) => LineRule::Restricted,
            (_, true) => LineRule::Exact,
        }
    }
}

/// What a stone makes along one line, the least first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// It can be part of no five.
    #[default]
    Dead,
    One,
    /// One more stone makes a closed three.
    Two,
    /// One more stone makes an open three.
    OpenTwo,
    /// An open two with many ways on.
    WideTwo,
    /// One more stone makes a four.
    Three,
    /// An open three with one way to an open four.
    NarrowThree,
    /// An open three with two ways.
    OpenThree,
    /// One point completes a five.
    Four,
    /// Two points do.
    OpenFour,
    /// An overline, or two fours on one line, where these are forbidden.
    Foul,
    Five,
}

impl Shape {
    pub const ALL: [Shape; 12] = [
        Shape::Dead,
        Shape::One,
        Shape::Two,
        Shape::OpenTwo,
        Shape::WideTwo,
        Shape::Three,
        Shape::NarrowThree,
        Shape::OpenThree,
        Shape::Four,
        Shape::OpenFour,
        Shape::Foul,
        Shape::Five,
    ];

    pub fn is_open_three(self) -> bool {
        matches!(self, Shape::NarrowThree | Shape::OpenThree)
    }
}

/// The ten neighbours of a point along a line, as one side sees them: a digit in base three for each.
pub type Neighbours = u16;

/// The digit of the other side's stone, or of a point off the board.
pub const BLOCKED: Neighbours = 0;
pub const EMPTY: Neighbours = 1;
pub const OWN: Neighbours = 2;

/// The ways to an open three that make an open two wide.
const WIDE_WAYS: usize = 4;
const WINDOW: usize = 2 * REACH as usize + 1;

/// What the digit of each point of a [`Window`] counts for. The middle has none.
const PLACES: [Neighbours; WINDOW] = {
    let (mut places, mut point, mut place) = ([0; WINDOW], 0, 1);
    while point < WINDOW {
        if point != REACH as usize {
            places[point] = place;
            place *= 3;
        }
        point += 1;
    }
    places
};

/// What the digit of the neighbour so many `steps` away counts for.
#[inline(always)]
pub const fn place(steps: i16) -> Neighbours {
    PLACES[(steps + REACH as i16) as usize]
}

/// The shape for each value of [`Neighbours`].
pub struct Shapes([Shape; 1 << Neighbours::BITS]);

impl Shapes {
    /// A shape is named for what one more stone makes of it. That stone raises a digit, so the table fills downward.
    pub fn new(line_rule: LineRule) -> Box<Shapes> {
        let mut shapes = Box::new(Shapes([Shape::Dead; 1 << Neighbours::BITS]));
        for neighbours in (0..3 * place(REACH as i16)).rev() {
            shapes.0[usize::from(neighbours)] = shapes.work_out(neighbours, line_rule);
        }
        shapes
    }

    #[inline(always)]
    pub fn of(&self, neighbours: Neighbours) -> Shape {
        self.0[usize::from(neighbours)]
    }

    fn work_out(&self, neighbours: Neighbours, line_rule: LineRule) -> Shape {
        let (window, exact) = (window(neighbours), line_rule != LineRule::Free);
        match (window.run(), window.five_points(exact).count_ones(), line_rule) {
            (5, ..) | (6.., _, LineRule::Free) => return Shape::Five,
            (6.., _, LineRule::Restricted) | (..=3, 2.., LineRule::Restricted) => return Shape::Foul,
            (_, 2.., _) => return Shape::OpenFour,
            (_, 1, _) => return Shape::Four,
            _ => {}
        }
        let gaps = window.gaps(exact).fold(0, |all, gaps| all | gaps);
        let mut ways = [0; Shape::ALL.len()];
        bits(gaps).for_each(|gap| ways[self.of(neighbours + PLACES[gap as usize]) as usize] += 1);
        let to = |shape: Shape| ways[shape as usize];
        match (to(Shape::OpenFour), to(Shape::NarrowThree) + to(Shape::OpenThree)) {
            (2.., _) => Shape::OpenThree,
            (1, _) => Shape::NarrowThree,
            _ if to(Shape::Four) > 0 => Shape::Three,
            (_, WIDE_WAYS..) => Shape::WideTwo,
            (_, 1..) => Shape::OpenTwo,
            _ if to(Shape::Three) > 0 => Shape::Two,
            _ if gaps != 0 => Shape::One,
            _ => Shape::Dead,
        }
    }
}

fn window(mut neighbours: Neighbours) -> Window {
    let mut points = [0; 3];
    for point in (0..WINDOW).filter(|&point| PLACES[point] != 0) {
        points[usize::from(neighbours % 3)] |= 1 << point;
        neighbours /= 3;
    }
    Window::new(points[usize::from(OWN)], points[usize::from(EMPTY)])
}

#[cfg(test)]
mod tests {
    use super::{BLOCKED, EMPTY, LineRule, OWN, Shape, Shapes, place};

    /// The shape of the stone `X` among its own `x` and the other side's `o`.
    fn shape(shapes: &Shapes, line: &str) -> Shape {
        let middle = line.find('X').unwrap() as i16;
        let digit = |steps: i16| match line.as_bytes().get((middle + steps) as usize) {
            Some(b'x') => OWN,
            Some(b'o') => BLOCKED,
            _ => EMPTY,
        };
        shapes.of((-5..=5).map(|steps| digit(steps) * place(steps)).sum())
    }

    #[test]
    fn lines_have_the_names_that_players_give_them() {
        use Shape::{Dead, Five, Foul, Four, NarrowThree, OpenFour, OpenThree, Three, Two};
        let tables = [LineRule::Free, LineRule::Exact, LineRule::Restricted].map(Shapes::new);
        for (line, expected) in [
            ("xxXxx", [Five; 3]),
            ("xxXxxx", [Five, Dead, Foul]),
            ("xXxx", [OpenFour; 3]),
            ("x.xXxx", [OpenFour, Four, Four]),
            ("x.xXx.x", [OpenFour, OpenFour, Foul]),
            ("oxXxx", [Four; 3]),
            ("xXx", [OpenThree; 3]),
            ("x.Xx", [NarrowThree; 3]),
            ("o.xXx.o", [Three; 3]),
            ("x..xXx..x", [OpenThree, Three, Three]),
            ("oxX", [Two; 3]),
            ("oxXxxo", [Dead; 3]),
        ] {
            assert_eq!(tables.each_ref().map(|shapes| shape(shapes, line)), expected, "{line}");
        }
    }
}
