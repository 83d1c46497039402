//! A network beside a search: its value of each position, and its policy for the moves.

use qiyuan_nnue::Evaluator;
use qiyuan_nnue::points::{PatternChange, PointEvaluator};
use qiyuan_search::pvs::MoveCode;
use qiyuan_search::value::Value;

use super::nnue;
use super::patterns::Patterns;

#[derive(Clone)]
pub struct Guide {
    counts: Evaluator,
    /// It knows a point by its code as a move.
    points: Option<PointEvaluator>,
    /// These are only room to work in.
    changes: Vec<PatternChange>,
    logits: Vec<i32>,
}

impl Guide {
    pub fn new(mut network: Evaluator) -> Guide {
        Guide { points: network.take_points(), counts: network, changes: Vec::new(), logits: Vec::new() }
    }

    /// Begins from `patterns`, which have no moves yet.
    pub fn set_up(&mut self, patterns: &Patterns) {
        if let Some(points) = &mut self.points {
            points.set_up(&nnue::points(patterns, |point| point.0));
        }
    }

    /// Forgets a move that `patterns` have just taken back.
    #[inline(always)]
    pub fn undo(&mut self, patterns: &Patterns) {
        if let Some(points) = self.points.as_mut().filter(|points| points.moves() > patterns.moves().len()) {
            points.undo();
        }
    }

    #[inline(always)]
    pub fn evaluate(&mut self, patterns: &Patterns) -> Value {
        self.catch_up(patterns);
        let of_points = self.points.as_ref().map_or(0, |points| points.value(patterns.turn()));
        self.counts.evaluate(patterns.moves().len() + 1, &nnue::of(patterns)).saturating_add(of_points)
    }

    /// The policy's logit for each of `moves`, if the network has a policy.
    #[inline(always)]
    pub fn policy(&mut self, patterns: &Patterns, moves: &[MoveCode]) -> Option<&[i32]> {
        self.catch_up(patterns);
        self.logits.resize(self.logits.len().max(moves.len()), 0);
        self.points.as_ref()?.policy_logits(patterns.turn(), moves, &mut self.logits);
        Some(&self.logits[..moves.len()])
    }

    /// The point layer follows the moves only when it is asked something, since many positions are settled without it.
    #[inline]
    fn catch_up(&mut self, patterns: &Patterns) {
        let Some(points) = &mut self.points else { return };
        for (ply, played) in patterns.moves().iter().enumerate().skip(points.moves()) {
            let Some(stone) = played else {
                points.pass();
                continue;
            };
            self.changes.clear();
            self.changes.extend(patterns.pattern_changes(ply));
            points.play(stone.0, &self.changes);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use qiyuan_game::{Cell, Game, seeded};
    use qiyuan_nnue::{Evaluator, Network};
    use rand::RngExt;
    use rand::seq::IndexedRandom;

    use super::super::point::Point;
    use super::{Guide, Patterns, nnue};
    use crate::{Gomoku, Move, Opening, Rule};

    fn shipped() -> Evaluator {
        Evaluator::new(Arc::new(Network::read(include_bytes!("network.bin"), |_| Ok(nnue::layout())).unwrap()))
    }

    #[test]
    fn following_moves_passes_and_takebacks_gives_what_the_network_makes_of_the_position_afresh() {
        for (rule, size) in [(Rule::Freestyle, 15), (Rule::Standard, 9), (Rule::Renju, 15), (Rule::Freestyle, 22)] {
            let (game, mut random) = (Gomoku { rule, size, opening: Opening::Free }, seeded(size.into()));
            let root = game.play(&game.start(), Move::Place(Cell { column: 4, row: 4 }));
            let (mut patterns, mut guide, mut afresh) = (Patterns::new(rule, &root), Guide::new(shipped()), shipped());
            guide.set_up(&patterns);
            for _ in 0..150 {
                let near: Vec<_> = patterns.board().vacant_near_stones().collect();
                let cell = *near.choose(&mut random).unwrap();
                if random.random_ratio(1, 2) {
                    assert_eq!(guide.evaluate(&patterns), afresh.evaluate(0, &nnue::with_points(&patterns)));
                    let logit = afresh.policy_logit(Some(patterns.board().grid().point(cell) as u16));
                    assert_eq!(guide.policy(&patterns, &[Point::of(cell).0]), Some(&[logit][..]));
                }
                if random.random_ratio(1, 3) && !patterns.moves().is_empty() {
                    patterns.undo();
                    guide.undo(&patterns);
                } else {
                    patterns.play(random.random_ratio(9, 10).then_some(Point::of(cell)));
                }
            }
        }
    }

    #[test]
    fn the_empty_board_keeps_nothing_of_the_position_before() {
        let game = Gomoku { rule: Rule::Freestyle, size: 15, opening: Opening::Free };
        let (mut patterns, mut used, centre) = (Patterns::new(game.rule, &game.start()), shipped(), Some(7 * 15 + 7));
        let (empty, mut guide) = (nnue::with_points(&patterns), Guide::new(shipped()));
        guide.set_up(&patterns);
        let value = guide.evaluate(&patterns);
        patterns.play(Some(Point::of(Cell { column: 6, row: 6 })));
        used.evaluate(0, &nnue::with_points(&patterns));
        let judge = |network: &mut Evaluator| (network.evaluate(0, &empty), network.policy_logit(centre));
        assert_eq!(judge(&mut used), (value, judge(&mut shipped()).1));
    }

    #[test]
    fn a_position_and_its_images_have_one_value() {
        let game = Gomoku { rule: Rule::Renju, size: 15, opening: Opening::Free };
        let value = |way: u8| {
            let mut patterns = Patterns::new(game.rule, &game.start());
            for (column, row) in [(2, 3), (3, 3), (3, 4), (1, 2), (4, 2), (5, 1), (2, 5)] {
                let (column, row) = if way & 1 == 0 { (column, row) } else { (row, column) };
                let flipped = |place: u8, bit| if way & bit == 0 { place } else { 14 - place };
                patterns.play(Some(Point::of(Cell { column: flipped(column, 2), row: flipped(row, 4) })));
            }
            shipped().evaluate(0, &nnue::with_points(&patterns))
        };
        assert_eq!([1, 2, 3, 4, 5, 6, 7].map(value), [value(0); 7]);
    }
}
