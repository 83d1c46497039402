//! What a stone would make along all four of its lines together.

use std::cmp::Reverse;
use std::sync::OnceLock;

use super::line::{Line, Lines};
use super::shape::{LineRule, Shape};
use super::terms;
use super::threat::Threat;

/// How soon a point is tried for each [`Shape`] that it makes, and then for its [`Threat`], in units of its ordering
/// score.
const SHAPE_SCORE: [i16; Shape::ALL.len()] = [0, 40, 250, 800, 1000, 1000, 2200, 2600, 1800, 2600, 0, 2600];
const THREAT_SCORE: [i16; Threat::COUNT] = [0, 0, 600, 3000, 0, 600, 4000, 4000, 8000];

/// What a stone on an empty point would do for one side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PointPattern {
    pub threat: Threat,
    /// Whether the point looks forbidden. Only the rules can tell, since a three may be false.
    pub looks_forbidden: bool,
    pub ordering_score: i16,
    /// What it adds to the evaluation when the side is to move, and when it is waiting.
    pub worth: [i16; 2],
}

impl PointPattern {
    fn new(shapes: [Shape; 4], line_rule: LineRule) -> PointPattern {
        let (ranked, looks_forbidden) = rank(shapes, line_rule);
        let threat = match (ranked[0], ranked[1]) {
            (Shape::Five, _) => Threat::Five,
            (Shape::Foul, _) => Threat::None,
            (Shape::OpenFour, _) | (_, Shape::Four) => Threat::OpenFour,
            (Shape::Four, Shape::NarrowThree | Shape::OpenThree) => Threat::FourThree,
            (Shape::Four, Shape::OpenTwo | Shape::WideTwo | Shape::Three) => Threat::FourAndMore,
            (Shape::Four, _) => Threat::Four,
            (best, _) if !best.is_open_three() => Threat::None,
            (_, second) if second.is_open_three() && !looks_forbidden => Threat::DoubleThree,
            (_, second) if second >= Shape::OpenTwo => Threat::ThreeAndMore,
            _ => Threat::Three,
        };
        let for_shapes: i16 = shapes.iter().map(|&shape| SHAPE_SCORE[shape as usize]).sum();
        let ordering_score = if looks_forbidden { 0 } else { for_shapes + THREAT_SCORE[threat as usize] };
        PointPattern { threat, looks_forbidden, ordering_score, worth: terms::worth(ranked, looks_forbidden) }
    }
}

/// The shapes with the best first, two forbidden fours counting as a foul; and whether the point looks forbidden.
pub fn rank(mut shapes: [Shape; 4], line_rule: LineRule) -> ([Shape; 4], bool) {
    shapes.sort_unstable_by_key(|&shape| Reverse(shape));
    if line_rule != LineRule::Restricted || shapes[0] == Shape::Five {
        return (shapes, false);
    }
    if shapes[1] >= Shape::Four {
        shapes[0] = Shape::Foul;
    }
    (shapes, shapes[0] == Shape::Foul || shapes.iter().filter(|shape| shape.is_open_three()).count() >= 2)
}

const KINDS: usize = Shape::ALL.len();
const PAIRS: usize = KINDS * (KINDS + 1) / 2;

/// A number for each two shapes, whichever comes first. The order of a point's lines does not matter, and a table
/// that ignores it is small enough to stay in the processor's cache.
static PAIR_NUMBERS: [[u8; 16]; 16] = {
    let (mut numbers, mut entry) = ([[0; 16]; 16], 0);
    while entry < KINDS * KINDS {
        let (one, other) = (entry / KINDS, entry % KINDS);
        let greater = if one > other { one } else { other };
        numbers[one][other] = (greater * (greater + 1) / 2 + one + other - greater) as u8;
        entry += 1;
    }
    numbers
};

#[inline(always)]
fn place_in_table([first, second, third, fourth]: [usize; 4]) -> usize {
    let (one, other) = (PAIR_NUMBERS[first][second], PAIR_NUMBERS[third][fourth]);
    usize::from(one.min(other)) * PAIRS + usize::from(one.max(other))
}

/// Everything that is looked up for a side of one [`LineRule`].
pub struct Tables {
    pub line_rule: LineRule,
    pub lines: Box<Lines>,
    point_patterns: Box<[PointPattern]>,
}

impl Tables {
    /// The tables are made when an engine first needs them.
    pub fn of(line_rule: LineRule) -> &'static Tables {
        static TABLES: [OnceLock<Tables>; 3] = [const { OnceLock::new() }; 3];
        TABLES[line_rule as usize].get_or_init(|| {
            let mut point_patterns: Box<[_]> = vec![PointPattern::default(); PAIRS * PAIRS].into();
            let all = (0..KINDS.pow(4)).map(|index| [3, 2, 1, 0].map(|place| index / KINDS.pow(place) % KINDS));
            for shapes in all.filter(|shapes| shapes[0] >= shapes[1] && shapes[2] >= shapes[3]) {
                point_patterns[place_in_table(shapes)] =
                    PointPattern::new(shapes.map(|shape| Shape::ALL[shape]), line_rule);
            }
            Tables { line_rule, lines: Lines::new(line_rule), point_patterns }
        })
    }

    #[inline(always)]
    pub fn pattern(&self, lines: [Line; 4]) -> PointPattern {
        self.point_patterns[place_in_table(lines.map(Line::shape_index))]
    }
}
