//! Gomoku's NNUE features: the line patterns of each empty point, and how many threats of each kind a side could make.
//!
//! Each plane is one count, as so many bits from the lowest. Patterns and counts are the same wherever on the board the
//! stones stand, so one network serves every size.

use std::sync::{Arc, LazyLock};

use qiyuan_anygame::Observation;
use qiyuan_game::{History, Side};
use qiyuan_nnue::points::PointFeatures;
use qiyuan_nnue::{Features, Layout, Shape};

use super::evaluation::{evaluate, is_quiet};
use super::line::LINE_PATTERNS;
use super::patterns::Patterns;
use super::point::{Point, PointSet};
use super::shape::LineRule;
use super::threat::{LATENT, Threat};
use crate::{Gomoku, Move, Phase};

const SHAPE: Shape = Shape { planes: 16, words: 1, points: 32, symmetries: 1, buckets: 4, has_policy: false };
/// How much of a side's worth counts as one.
const WORTH_STEP: i32 = 150;
const STONES_PER_STAGE: usize = 16;

pub fn layout() -> Arc<Layout> {
    static LAYOUT: LazyLock<Arc<Layout>> = LazyLock::new(|| {
        Arc::new(Layout::new("gomoku".to_owned(), "threats-1", SHAPE, |bit, _, _| bit).with_patterns(LINE_PATTERNS))
    });
    LAYOUT.clone()
}

/// The counts alone.
pub fn of(patterns: &Patterns) -> Features<[u64; SHAPE.all_words()]> {
    let mut planes = [0; SHAPE.all_words()];
    for (words, side) in planes.chunks_mut(SHAPE.planes).zip(Side::BOTH) {
        for (word, count) in words.iter_mut().zip(counts(patterns, side)) {
            *word = (1 << count.min(SHAPE.points)) - 1;
        }
    }
    let bucket = (patterns.stones() / STONES_PER_STAGE).min(SHAPE.buckets - 1) as u8;
    Features {
        planes,
        turn: patterns.turn(),
        orientation: [None; 2],
        bucket,
        hand_written: evaluate(patterns),
        points: Vec::new(),
    }
}

pub fn with_points(patterns: &Patterns) -> Features {
    Features { points: points(patterns, |point| number(patterns, point)), ..of(patterns).to_vec() }
}

/// The points that have a pattern, or that the search would try as a quiet move.
pub fn points(patterns: &Patterns, number: impl Fn(Point) -> u16) -> Vec<PointFeatures> {
    let mut candidates = PointSet::default();
    patterns.quiet_answers(patterns.forced_reply(), |point| candidates.insert(point));
    let all = patterns.board().vacant().map(Point::of).map(|point| PointFeatures {
        point: number(point),
        patterns: Side::BOTH.map(|side| patterns.line_patterns(point, side)),
        is_candidate: candidates.contains(point),
    });
    all.filter(|each| each.is_candidate || each.patterns != [[0; 4]; 2]).collect()
}

/// A point's number in the board's view.
fn number(patterns: &Patterns, point: Point) -> u16 {
    patterns.board().grid().point(point.cell()) as u16
}

/// Follows a game stone by stone, which is much quicker than scanning each position.
pub fn observe(game: &Gomoku, history: &History<Gomoku>) -> Vec<Option<Observation>> {
    let mut followed = None;
    let plies = history.positions().iter().zip(history.moves()).map(|(position, &played)| {
        let before = followed.take();
        let (Move::Place(cell), Phase::Play | Phase::Swapped) = (played, position.phase) else { return None };
        let patterns = followed.insert(before.unwrap_or_else(|| Patterns::new(game.rule, position)));
        let point = Point::of(cell);
        let observe = || Observation { features: with_points(patterns), played: Some(number(patterns, point)) };
        let observation = is_quiet(patterns, point).then(observe);
        patterns.play(Some(point));
        observation
    });
    plies.collect()
}

#[inline(always)]
fn counts(patterns: &Patterns, side: Side) -> [usize; SHAPE.planes] {
    const CONTESTED: usize = LATENT.len();
    const LINKED: usize = CONTESTED + 4;
    let (summary, mut counts) = (patterns.summary(side), [0; SHAPE.planes]);
    for (kind, threat) in LATENT.into_iter().enumerate() {
        counts[kind] = summary.points(threat).len();
        for point in summary.points(threat).iter() {
            // Where the other side would threaten too, it defends without losing the move.
            let (is_four, theirs) = (threat >= Threat::Four, patterns.pattern(point, !side).threat);
            counts[CONTESTED + 2 * usize::from(is_four) + usize::from(theirs >= Threat::Four)] +=
                usize::from(theirs != Threat::None);
        }
    }
    // One stone can answer threats that lie close together, and such threats also feed one another.
    let strong = || [Threat::ThreeAndMore, Threat::DoubleThree, Threat::FourAndMore].into_iter();
    for point in strong().flat_map(|threat| summary.points(threat).iter()) {
        let others = strong().flat_map(|threat| summary.points(threat).iter());
        counts[LINKED] +=
            others.take_while(|&other| other != point).filter(|&other| point.way_to(other).is_some()).count();
    }
    counts[LINKED + 1] = (summary.totals.worth[0] / WORTH_STEP).max(0) as usize;
    counts[LINKED + 2] = (-summary.totals.worth[1] / WORTH_STEP).max(0) as usize;
    counts[LINKED + 3] = summary.totals.forbidden_points.max(0) as usize;
    counts[LINKED + 4] = usize::from(patterns.line_rule(side) == LineRule::Restricted);
    counts
}
