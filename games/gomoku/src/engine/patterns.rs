//! A position that knows what a stone on each empty point would make, and keeps that up to date move by move.

use qiyuan_game::{Side, mix};
use qiyuan_nnue::points::PatternChange;

use super::line::Line;
use super::point::Point;
use super::point_pattern::PointPattern;
use super::shape::{BLOCKED, EMPTY, LineRule, Shape, place};
use super::threat::Threat;
use super::threat_map::{PointState, ThreatMap, ThreatSummary};
use crate::{Board, Position, Rule, renju};

/// The stones and the side to move, with both sides' patterns.
pub struct Patterns {
    rule: Rule,
    board: Board,
    turn: Side,
    key: u64,
    vacancies: u16,
    map: Box<ThreatMap>,
    /// The moves since it was set up, `None` for a pass.
    moves: Vec<Option<Point>>,
}

const TURN_KEY: u64 = mix(!0);

#[inline(always)]
fn stone_zobrist_key(point: Point, side: Side) -> u64 {
    mix((point.index() * 2 + side.index()) as u64)
}

impl Patterns {
    pub fn new(rule: Rule, position: &Position) -> Patterns {
        let (board, turn) = (position.board.clone(), position.turn);
        let map = ThreatMap::new(rule, &board);
        let stones_key = board.stones().fold(0, |key, (cell, side)| key ^ stone_zobrist_key(Point::of(cell), side));
        let key = stones_key ^ (TURN_KEY * turn.index() as u64);
        let vacancies = board.vacant().count() as u16;
        Patterns { rule, board, turn, key, vacancies, map, moves: Vec::new() }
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
        self.key ^ TURN_KEY ^ stone_zobrist_key(point, self.turn)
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
    pub fn summary(&self, side: Side) -> &ThreatSummary {
        self.map.summary(side)
    }

    #[inline(always)]
    pub fn line_rule(&self, side: Side) -> LineRule {
        self.map.tables(side).line_rule
    }

    /// What a stone of `side` would do on an empty `point`, or has done if it is the last move.
    #[inline(always)]
    pub fn pattern(&self, point: Point, side: Side) -> PointPattern {
        self.map.state(point, side).pattern
    }

    #[inline(always)]
    pub fn shapes(&self, point: Point, side: Side) -> [Shape; 4] {
        self.map.state(point, side).lines.map(Line::shape)
    }

    /// The numbers by which the network knows the lines of an empty `point`.
    #[inline(always)]
    pub fn line_patterns(&self, point: Point, side: Side) -> [u16; 4] {
        self.map.state(point, side).lines.map(Line::pattern)
    }

    /// What the stone of `ply` did to those.
    #[inline(always)]
    pub fn pattern_changes(&self, ply: usize) -> impl Iterator<Item = PatternChange> {
        self.map.pattern_changes(ply)
    }

    /// What `side` would still threaten on an empty `point` after the other side took the empty `block`.
    #[inline]
    pub fn threat_after(&self, point: Point, side: Side, block: Point) -> Threat {
        let (tables, PointState { neighbours, mut lines, pattern }) =
            (self.map.tables(side), *self.map.state(point, side));
        let Some((direction, steps)) = point.way_to(block) else {
            return if block == point { Threat::None } else { pattern.threat };
        };
        lines[direction] = tables.lines.of(neighbours[direction] - place(steps) * (EMPTY - BLOCKED));
        tables.pattern(lines).threat
    }

    /// Whether `point` is empty and not forbidden to `side`.
    #[inline(always)]
    pub fn allows(&self, point: Point, side: Side) -> bool {
        self.map.is_vacant(point)
            && !(self.pattern(point, side).looks_forbidden && renju::ban(&self.board, point.cell()).is_some())
    }

    /// Places the mover's stone on an empty point, or passes.
    #[inline]
    pub fn play(&mut self, played: Option<Point>) {
        if let Some(point) = played {
            self.toggle(point);
            self.map.cover(point, self.turn, self.moves.len());
            self.vacancies -= 1;
        }
        self.moves.push(played);
        (self.turn, self.key) = (!self.turn, self.key ^ TURN_KEY);
    }

    /// Takes back the last move.
    #[inline]
    pub fn undo(&mut self) {
        (self.turn, self.key) = (!self.turn, self.key ^ TURN_KEY);
        if let Some(point) = self.moves.pop().flatten() {
            self.toggle(point);
            self.map.uncover(point, self.moves.len());
            self.vacancies += 1;
        }
    }

    #[inline(always)]
    fn toggle(&mut self, point: Point) {
        self.board.toggle(point.cell(), self.turn);
        self.key ^= stone_zobrist_key(point, self.turn);
    }
}

#[cfg(test)]
mod tests;
