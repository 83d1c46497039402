//! A position that knows what a stone on each empty point would make, and keeps that up to date move by move.

use qiyuan_game::{Side, mix};

use super::point::{POINTS, Point, PointSet};
use super::prospect::{Prospect, Tables, Threat};
use super::shape::{BLOCKED, EMPTY, Neighbours, OWN, Shape, Style, place};
use crate::window::REACH;
use crate::{Board, Position, Rule, renju};

/// One point as one side sees it. While a stone covers the point it is left alone: stones are lifted in the reverse
/// order, so it is right again by the time that it is uncovered.
#[derive(Clone, Copy, Default)]
struct Spot {
    neighbours: [Neighbours; 4],
    shapes: [Shape; 4],
    prospect: Prospect,
}

/// The sum of one side's prospects on the empty points.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outlook {
    /// By [`Threat`]; the first stays empty.
    threats: [PointSet; Threat::COUNT],
    /// How many points look forbidden.
    pub suspects: i32,
    /// When the side is to move, and when it is waiting.
    pub worth: [i32; 2],
}

impl Outlook {
    /// The points at which the side would make `threat`, forbidden or not.
    #[inline(always)]
    pub fn points(&self, threat: Threat) -> &PointSet {
        &self.threats[threat as usize]
    }

    #[inline(always)]
    fn replace(&mut self, point: Point, old: Prospect, new: Prospect) {
        for role in 0..2 {
            self.worth[role] += i32::from(new.worth[role]) - i32::from(old.worth[role]);
        }
        self.suspects += i32::from(new.is_suspect) - i32::from(old.is_suspect);
        if old.threat != new.threat {
            if old.threat != Threat::None {
                self.threats[old.threat as usize].remove(point);
            }
            if new.threat != Threat::None {
                self.threats[new.threat as usize].insert(point);
            }
        }
    }
}

/// One side's view of the board.
struct Camp {
    tables: &'static Tables,
    spots: [Spot; POINTS],
    outlook: Outlook,
}

impl Camp {
    #[inline(always)]
    fn shift(&mut self, point: Point, direction: usize, change: i16) {
        let spot = &mut self.spots[point.index()];
        spot.neighbours[direction] = spot.neighbours[direction].wrapping_add_signed(change);
        let shape = self.tables.shapes.of(spot.neighbours[direction]);
        if shape != spot.shapes[direction] {
            let mut shapes = spot.shapes;
            shapes[direction] = shape;
            let prospect = self.tables.prospect(shapes);
            self.outlook.replace(point, spot.prospect, prospect);
            (spot.shapes, spot.prospect) = (shapes, prospect);
        }
    }
}

/// The stones and the side to move, with both sides' prospects.
pub struct Patterns {
    rule: Rule,
    board: Board,
    turn: Side,
    key: u64,
    vacancies: u16,
    is_vacant: [bool; POINTS],
    camps: Box<[Camp; 2]>,
    /// The moves since it was set up, `None` for a pass.
    moves: Vec<Option<Point>>,
}

const TURN_KEY: u64 = mix(!0);

#[inline(always)]
fn stone_key(point: Point, side: Side) -> u64 {
    mix((point.index() * 2 + side.index()) as u64)
}

impl Patterns {
    pub fn new(rule: Rule, position: &Position) -> Patterns {
        let (board, turn) = (position.board.clone(), position.turn);
        let mut is_vacant = [false; POINTS];
        board.vacant().for_each(|cell| is_vacant[Point::of(cell).index()] = true);
        let camps = Box::new(Side::BOTH.map(|side| survey(&board, side, Tables::of(Style::of(rule, side)))));
        let stones_key = board.stones().fold(0, |key, (cell, side)| key ^ stone_key(Point::of(cell), side));
        let key = stones_key ^ (TURN_KEY * turn.index() as u64);
        let vacancies = board.vacant().count() as u16;
        Patterns { rule, board, turn, key, vacancies, is_vacant, camps, moves: Vec::new() }
    }

    #[inline(always)]
    pub fn rule(&self) -> Rule {
        self.rule
    }

    #[inline(always)]
    pub fn board(&self) -> &Board {
        &self.board
    }

    #[inline(always)]
    pub fn turn(&self) -> Side {
        self.turn
    }

    #[inline(always)]
    pub fn key(&self) -> u64 {
        self.key
    }

    #[inline(always)]
    pub fn key_after(&self, point: Point) -> u64 {
        self.key ^ TURN_KEY ^ stone_key(point, self.turn)
    }

    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.vacancies == 0
    }

    #[inline(always)]
    pub fn stones(&self) -> usize {
        usize::from(self.board.grid().width).pow(2) - usize::from(self.vacancies)
    }

    #[inline(always)]
    pub fn moves(&self) -> &[Option<Point>] {
        &self.moves
    }

    #[inline(always)]
    pub fn outlook(&self, side: Side) -> &Outlook {
        &self.camps[side.index()].outlook
    }

    #[inline(always)]
    pub fn style(&self, side: Side) -> Style {
        self.camps[side.index()].tables.style
    }

    /// What a stone of `side` would do on an empty `point`, or has done if it is the last move.
    #[inline(always)]
    pub fn prospect(&self, point: Point, side: Side) -> Prospect {
        self.camps[side.index()].spots[point.index()].prospect
    }

    #[inline(always)]
    pub fn shapes(&self, point: Point, side: Side) -> [Shape; 4] {
        self.camps[side.index()].spots[point.index()].shapes
    }

    /// What `side` would still threaten on an empty `point` after the other side took the empty `block`.
    #[inline]
    pub fn threat_after(&self, point: Point, side: Side, block: Point) -> Threat {
        let camp = &self.camps[side.index()];
        let Spot { neighbours, mut shapes, prospect } = camp.spots[point.index()];
        let Some((direction, steps)) = point.way_to(block) else {
            return if block == point { Threat::None } else { prospect.threat };
        };
        shapes[direction] = camp.tables.shapes.of(neighbours[direction] - place(steps) * (EMPTY - BLOCKED));
        camp.tables.prospect(shapes).threat
    }

    /// Whether `point` is empty and not forbidden to `side`.
    #[inline(always)]
    pub fn allows(&self, point: Point, side: Side) -> bool {
        self.is_vacant[point.index()]
            && !(self.prospect(point, side).is_suspect && renju::ban(&self.board, point.cell()).is_some())
    }

    /// Places the mover's stone on an empty point, or passes.
    #[inline]
    pub fn play(&mut self, played: Option<Point>) {
        if let Some(point) = played {
            self.toggle::<true>(point);
        }
        self.moves.push(played);
        (self.turn, self.key) = (!self.turn, self.key ^ TURN_KEY);
    }

    /// Takes back the last move.
    #[inline]
    pub fn undo(&mut self) {
        (self.turn, self.key) = (!self.turn, self.key ^ TURN_KEY);
        if let Some(point) = self.moves.pop().flatten() {
            self.toggle::<false>(point);
        }
    }

    fn toggle<const PLACING: bool>(&mut self, point: Point) {
        self.board.toggle(point.cell(), self.turn);
        self.key ^= stone_key(point, self.turn);
        self.is_vacant[point.index()] = !PLACING;
        self.vacancies = if PLACING { self.vacancies - 1 } else { self.vacancies + 1 };
        for camp in self.camps.iter_mut() {
            let (uncovered, covered) = (camp.spots[point.index()].prospect, Prospect::default());
            let (old, new) = if PLACING { (uncovered, covered) } else { (covered, uncovered) };
            camp.outlook.replace(point, old, new);
        }
        // An empty point's digit lies midway between the others, so it rises for one side as it falls for the other.
        let sign = if PLACING == (self.turn == Side::First) { 1 } else { -1 };
        // The farthest neighbour matters only where it could spoil a five.
        let reach = REACH as i16 - i16::from(self.rule == Rule::Freestyle);
        for direction in 0..4 {
            for steps in -reach..reach + 1 {
                let neighbour = point.step(direction, steps);
                if steps != 0 && self.is_vacant[neighbour.index()] {
                    let change = sign * place(-steps) as i16;
                    self.camps[0].shift(neighbour, direction, change);
                    self.camps[1].shift(neighbour, direction, -change);
                }
            }
        }
    }
}

/// Works out `side`'s view of a board from nothing.
fn survey(board: &Board, side: Side, tables: &'static Tables) -> Camp {
    let mut digits = [BLOCKED; POINTS];
    board.vacant().for_each(|cell| digits[Point::of(cell).index()] = EMPTY);
    board.stones().filter(|(_, owner)| *owner == side).for_each(|(cell, _)| digits[Point::of(cell).index()] = OWN);
    let mut camp = Camp { tables, spots: [Spot::default(); POINTS], outlook: Outlook::default() };
    for point in board.vacant().map(Point::of) {
        let neighbours = [0, 1, 2, 3].map(|direction| {
            let line = -(REACH as i16)..=REACH as i16;
            line.map(|steps| digits[point.step(direction, steps).index()] * place(steps)).sum()
        });
        let shapes = neighbours.map(|each| tables.shapes.of(each));
        let prospect = tables.prospect(shapes);
        camp.spots[point.index()] = Spot { neighbours, shapes, prospect };
        camp.outlook.replace(point, Prospect::default(), prospect);
    }
    camp
}

#[cfg(test)]
mod tests;
