//! A made-up game with random weights, and a walk through its positions such as a search makes.

use std::sync::Arc;

use qiyuan_game::{Random, Side};
use qiyuan_nnue::{Features, Layout, Network, Parameters, Shape};
use rand::RngExt;

pub const SHAPE: Shape = Shape { planes: 18, words: 2, points: 90, symmetries: 2, buckets: 4, has_policy: true };

pub fn layout(game: &str, features: &'static str, shape: Shape) -> Arc<Layout> {
    Arc::new(Layout::new(game.to_owned(), features, shape, |bit, _, symmetry| bit + 7 * symmetry))
}

/// Weights up to `spread` either way.
pub fn parameters(width: usize, spread: f32, random: &mut Random) -> Parameters {
    let mut draw = |count: usize| (0..count).map(|_| random.random_range(-spread..spread)).collect();
    let (rows, outputs) = (draw((SHAPE.rows() + 1) * width), draw(2 * SHAPE.outputs() * width));
    Parameters { width, rows, outputs, biases: draw(SHAPE.outputs()), points: None }
}

pub fn network(parameters: &Parameters) -> Arc<Network> {
    Arc::new(Network::quantised(layout("game", "first", SHAPE), parameters))
}

/// Positions with their plies. Each differs in `changes` bits from the one above it, and at times in its orientation.
pub fn walk(length: usize, changes: usize, random: &mut Random) -> Vec<(usize, Features)> {
    let (planes, points) = (vec![0; SHAPE.all_words()], Vec::new());
    let mut line =
        vec![Features { planes, turn: Side::First, orientation: [None; 2], bucket: 0, hand_written: 0, points }];
    let step = |_| {
        line.truncate(random.random_range(line.len().saturating_sub(2).max(1)..=line.len().min(8)));
        let mut next = line[line.len() - 1].clone();
        for _ in 0..changes {
            let (plane, point) = (random.random_range(0..2 * SHAPE.planes), random.random_range(0..SHAPE.points));
            next.planes[plane * SHAPE.words + point / 64] ^= 1 << (point % 64);
        }
        (next.turn, next.bucket, next.hand_written) =
            (!next.turn, random.random_range(0..4), random.random_range(-99..99));
        if random.random_ratio(1, 30) {
            next.orientation[next.turn.index()] = Some(random.random_range(0..2));
        }
        line.push(next.clone());
        (line.len(), next)
    };
    (0..length).map(step).collect()
}
