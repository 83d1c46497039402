//! What a stone of either side would make on each empty point, updated by difference as stones come and go.

use arrayvec::ArrayVec;
use qiyuan_game::Side;
use qiyuan_nnue::points::PatternChange;

use super::line::Line;
use super::point::{POINTS, Point, PointSet, stride};
use super::point_pattern::{PointPattern, Tables};
use super::shape::{BLOCKED, EMPTY, LineRule, Neighbours, OWN, place};
use super::threat::Threat;
use crate::window::REACH;
use crate::{Board, Rule};

/// The points whose lines one stone is in.
const TOUCHED: usize = 8 * REACH as usize;
/// Those that could share a five with it. The others matter only where they could spoil one.
const NEAR: usize = TOUCHED - 8;

/// One point as one side sees it. While a stone covers the point it is left alone: stones are lifted in the reverse
/// order, so it is right again by the time that it is uncovered.
#[derive(Clone, Copy, Default)]
pub struct PointState {
    pub neighbours: [Neighbours; 4],
    pub lines: [Line; 4],
    pub pattern: PointPattern,
}

/// By point, then by side.
type States = [[PointState; 2]; POINTS];

/// The sum of one side's patterns on the empty points.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ThreatSummary {
    /// By [`Threat`].
    threats: [PointSet; Threat::COUNT],
    pub totals: Totals,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// When the side is to move, and when it is waiting.
    pub worth: [i32; 2],
    /// How many points look forbidden.
    pub forbidden_points: i32,
}

impl ThreatSummary {
    /// The points at which the side would make `threat`, forbidden or not.
    #[inline(always)]
    pub fn points(&self, threat: Threat) -> &PointSet {
        &self.threats[threat as usize]
    }

    #[inline(always)]
    fn transfer(&mut self, point: Point, from: Threat, to: Threat) {
        self.threats[from as usize].remove(point);
        self.threats[to as usize].insert(point);
    }
}

impl Totals {
    /// Counts an empty point in, or with a `sign` of -1 out again.
    #[inline(always)]
    fn count(&mut self, pattern: PointPattern, sign: i32) {
        for role in 0..2 {
            self.worth[role] += sign * i32::from(pattern.worth[role]);
        }
        self.forbidden_points += sign * i32::from(pattern.looks_forbidden);
    }
}

/// A point on one of a stone's lines.
#[derive(Clone, Copy)]
struct Neighbour {
    offset: i16,
    /// What the stone's digit counts for in that point's line.
    place: i16,
}

/// The nearest first, each direction in turn.
static NEIGHBOURS: [Neighbour; TOUCHED] = {
    let (mut all, mut index) = ([Neighbour { offset: 0, place: 0 }; TOUCHED], 0);
    while index < TOUCHED {
        let steps = (index / 8 + 1) as i16 * if index % 8 < 4 { 1 } else { -1 };
        all[index] = Neighbour { offset: steps * stride(index % 4), place: place(-steps) as i16 };
        index += 1;
    }
    all
};

/// What a move has changed. Putting that back is quicker than working it out again.
#[derive(Clone, Default)]
struct Undo {
    changes: ArrayVec<LineChange, TOUCHED>,
    /// A bit for each of those that changed a shape or a pattern.
    new_lines: u64,
    /// For each side, a bit for each that changed its point's threat.
    new_threats: [u64; 2],
    totals: [Totals; 2],
}

/// One line of an empty point, by side. All but `after` is as it was before the move.
#[derive(Clone, Copy)]
struct LineChange {
    point: Point,
    direction: u16,
    neighbours: [Neighbours; 2],
    lines: [Line; 2],
    after: [Line; 2],
    patterns: [PointPattern; 2],
}

pub struct ThreatMap {
    is_vacant: [bool; POINTS],
    /// These are by side.
    tables: [&'static Tables; 2],
    summaries: [ThreatSummary; 2],
    states: States,
    /// By ply. Those past the last move are spare.
    undos: Vec<Undo>,
}

impl ThreatMap {
    pub fn new(rule: Rule, board: &Board) -> Box<ThreatMap> {
        let mut map = Box::new(ThreatMap {
            is_vacant: [false; POINTS],
            tables: Side::BOTH.map(|side| Tables::of(LineRule::of(rule, side))),
            summaries: Default::default(),
            states: [[PointState::default(); 2]; POINTS],
            undos: Vec::new(),
        });
        board.vacant().for_each(|cell| map.is_vacant[Point::of(cell).index()] = true);
        Side::BOTH.into_iter().for_each(|side| map.scan(board, side));
        map
    }

    #[inline(always)]
    pub fn is_vacant(&self, point: Point) -> bool {
        self.is_vacant[point.index()]
    }

    #[inline(always)]
    pub fn tables(&self, side: Side) -> &'static Tables {
        self.tables[side.index()]
    }

    #[inline(always)]
    pub fn summary(&self, side: Side) -> &ThreatSummary {
        &self.summaries[side.index()]
    }

    #[inline(always)]
    pub fn state(&self, point: Point, side: Side) -> &PointState {
        &self.states[point.index()][side.index()]
    }

    /// What the stone of `ply` did to the patterns that the network knows.
    #[inline(always)]
    pub fn pattern_changes(&self, ply: usize) -> impl Iterator<Item = PatternChange> {
        marked(&self.undos[ply].changes, self.undos[ply].new_lines).map(|(_, change)| PatternChange {
            point: change.point.0,
            before: change.lines.map(Line::pattern),
            after: change.after.map(Line::pattern),
        })
    }

    /// Each pass marks the work of the next, since branches on what has changed would often be mispredicted.
    pub fn cover(&mut self, stone: Point, owner: Side, ply: usize) {
        if self.undos.len() <= ply {
            self.undos.resize_with(ply + 1, Undo::default);
        }
        let new_shapes = self.shift_lines(stone, owner, ply);
        let undo = &mut self.undos[ply];
        for (side, summary) in self.summaries.iter_mut().enumerate() {
            let (mut totals, mut new_threats, covered) = (summary.totals, 0, self.states[stone.index()][side].pattern);
            totals.count(covered, -1);
            for (index, change) in marked(&undo.changes, new_shapes[side]) {
                let state = &mut self.states[change.point.index()][side];
                let (before, after) = (state.pattern, self.tables[side].pattern(state.lines));
                state.pattern = after;
                totals.count(before, -1);
                totals.count(after, 1);
                new_threats |= u64::from(before.threat != after.threat) << index;
            }
            (undo.totals[side], undo.new_threats[side]) = (std::mem::replace(&mut summary.totals, totals), new_threats);
            summary.threats[covered.threat as usize].remove(stone);
            for (_, LineChange { point, patterns, .. }) in marked(&undo.changes, new_threats) {
                summary.transfer(*point, patterns[side].threat, self.states[point.index()][side].pattern.threat);
            }
        }
    }

    pub fn uncover(&mut self, stone: Point, ply: usize) {
        let undo = &self.undos[ply];
        self.is_vacant[stone.index()] = true;
        for (side, summary) in self.summaries.iter_mut().enumerate() {
            for (_, LineChange { point, patterns, .. }) in marked(&undo.changes, undo.new_threats[side]) {
                summary.transfer(*point, self.states[point.index()][side].pattern.threat, patterns[side].threat);
            }
            summary.threats[self.states[stone.index()][side].pattern.threat as usize].insert(stone);
            summary.totals = undo.totals[side];
        }
        for change in &undo.changes {
            let direction = usize::from(change.direction) % 4;
            for (side, state) in self.states[change.point.index()].iter_mut().enumerate() {
                (state.neighbours[direction], state.lines[direction]) = (change.neighbours[side], change.lines[side]);
                state.pattern = change.patterns[side];
            }
        }
    }

    /// Puts a stone into the lines of its empty neighbours, and marks for each side the changes that alter a shape.
    #[inline(always)]
    fn shift_lines(&mut self, stone: Point, owner: Side, ply: usize) -> [u64; 2] {
        self.is_vacant[stone.index()] = false;
        let bit = |index: usize| u64::from(self.is_vacant(stone.moved(NEIGHBOURS[index].offset))) << index;
        let mut open: u64 = (0..NEAR).map(bit).sum();
        if self.tables[0].line_rule != LineRule::Free {
            open |= (NEAR..TOUCHED).map(bit).sum::<u64>();
        }
        // An empty point's digit lies midway between the others, so it rises for one side as it falls for the other.
        let sign = if owner == Side::First { 1 } else { -1 };
        let (changes, tables) = (&mut self.undos[ply].changes, self.tables.map(|tables| &*tables.lines));
        let (mut new_shapes, mut new_lines) = ([0; 2], 0);
        changes.clear();
        for (count, (index, neighbour)) in marked(&NEIGHBOURS, open).enumerate() {
            let (point, direction, shift) = (stone.moved(neighbour.offset), index % 4, sign * neighbour.place);
            let [first, second] = &mut self.states[point.index()];
            let neighbours = [first.neighbours[direction], second.neighbours[direction]];
            let shifted = [neighbours[0].wrapping_add_signed(shift), neighbours[1].wrapping_add_signed(-shift)];
            let (lines, patterns) =
                ([first.lines[direction], second.lines[direction]], [first.pattern, second.pattern]);
            let after = [tables[0].of(shifted[0]), tables[1].of(shifted[1])];
            for (side, state) in [first, second].into_iter().enumerate() {
                (state.neighbours[direction], state.lines[direction]) = (shifted[side], after[side]);
                new_shapes[side] |= u64::from(after[side].shape_index() != lines[side].shape_index()) << count;
            }
            new_lines |= u64::from((after[0] != lines[0]) | (after[1] != lines[1])) << count;
            changes.push(LineChange { point, direction: direction as u16, neighbours, lines, after, patterns });
        }
        self.undos[ply].new_lines = new_lines;
        new_shapes
    }

    /// Works out `side`'s view of a board from nothing.
    fn scan(&mut self, board: &Board, side: Side) {
        let (tables, summary) = (self.tables[side.index()], &mut self.summaries[side.index()]);
        let mut digits = self.is_vacant.map(|is_vacant| if is_vacant { EMPTY } else { BLOCKED });
        board.stones_of(side).for_each(|cell| digits[Point::of(cell).index()] = OWN);
        for point in board.vacant().map(Point::of) {
            let neighbours = [0, 1, 2, 3].map(|direction| {
                let line = -(REACH as i16)..=REACH as i16;
                line.map(|steps| digits[point.step(direction, steps).index()] * place(steps)).sum()
            });
            let lines = neighbours.map(|each| tables.lines.of(each));
            let pattern = tables.pattern(lines);
            self.states[point.index()][side.index()] = PointState { neighbours, lines, pattern };
            summary.totals.count(pattern, 1);
            summary.threats[pattern.threat as usize].insert(point);
        }
    }
}

/// The items whose bits are set in `marks`, each with its index.
#[inline(always)]
fn marked<T>(items: &[T], mut marks: u64) -> impl Iterator<Item = (usize, &T)> {
    std::iter::from_fn(move || {
        let index = marks.trailing_zeros() as usize;
        marks &= marks.wrapping_sub(1);
        Some((index, items.get(index)?))
    })
}
