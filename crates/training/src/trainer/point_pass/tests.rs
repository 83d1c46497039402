//! The point layer's gradients, against the slopes of its loss.

use qiyuan_anygame::Observation;
use qiyuan_game::{Side, seeded};
use qiyuan_nnue::points::{CHANNELS, PointFeatures, head, seen_by};
use qiyuan_nnue::{Features, Layout, Shape};
use rand::RngExt;

use super::super::pass::{Pass, forward_backward};
use super::{Model, POLICY_LOSS_WEIGHT, Sequence};

const PATTERNS: usize = 6;

/// Positions in which some points keep their patterns, and others change, come and go.
fn positions() -> Vec<(Observation, f32)> {
    let (mut random, mut patterns) = (seeded(3), [[[0; 4]; 2]; 8]);
    let position = |ply: usize| {
        for _ in 0..if ply == 0 { 8 } else { 3 } {
            patterns[random.random_range(0..8)] =
                [[0; 4]; 2].map(|lines| lines.map(|_| random.random_range(0..PATTERNS as u16)));
        }
        let all = (0..).zip(patterns).filter(|&(point, _)| usize::from(point) != ply);
        let points = all.map(|(point, patterns)| PointFeatures { point, patterns, is_candidate: point != 2 }).collect();
        let (planes, turn) = (vec![0; 2], Side::BOTH[ply / 2 % 2]);
        let features = Features { planes, turn, orientation: [None; 2], bucket: 0, hand_written: 0, points };
        (Observation { features, played: Some(random.random_range(0..8)) }, random.random())
    };
    (0..7).map(position).collect()
}

/// The policy's cross-entropy, worked out for the position by itself.
fn cross_entropy(model: &Model, Observation { features, played }: &Observation) -> f32 {
    let logit = |point: &PointFeatures| {
        let rows = |side: Side| point.patterns[side.index()].into_iter().filter_map(|pattern| pattern.checked_sub(1));
        let sum = |side, half, channel: usize| {
            rows(side).map(|row| seen_by(half, &model.patterns[usize::from(row)].0)[channel]).sum::<f32>()
        };
        let channel =
            |each| (sum(features.turn, Side::First, each) + sum(!features.turn, Side::Second, each)).clamp(0.0, 1.0);
        (0..CHANNELS).map(|each| channel(each) * model.point_head[head::POLICY].0[each]).sum::<f32>()
    };
    let candidates = || features.points.iter().filter(|each| each.is_candidate);
    let total: f32 = candidates().map(|each| logit(each).exp()).sum();
    candidates().find(|each| Some(each.point) == *played).map_or(0.0, |played| total.ln() - logit(played))
}

#[test]
fn the_point_layers_gradients_are_the_slopes_of_the_loss() {
    const STEP: f32 = 0.002;
    let shape = Shape { planes: 1, words: 1, points: 1, symmetries: 1, buckets: 1, has_policy: false };
    let (layout, mut random) = (Layout::new(String::new(), "test", shape, |_, _, _| 0), seeded(4));
    let (mut model, positions) = (Model::untrained(shape, 128, PATTERNS, &mut random), positions());
    // No sum lies near a corner of its ReLU, where a step would give a false slope.
    for row in &mut model.patterns {
        row.0.fill_with(|| f32::from(random.random_range(-3_i8..=3)) * 0.1 + 0.011);
    }
    model.point_head[head::BIASES].0.fill_with(|| if random.random() { 0.8 } else { -0.8 });
    for row in &mut model.point_head[head::VALUE..] {
        row.0.fill_with(|| random.random_range(-0.3..0.3));
    }
    let sequence = &Sequence::all_of(&positions)[0];
    let loss = |model: &Model| {
        let policy: f32 = positions.iter().map(|(position, _)| cross_entropy(model, position)).sum();
        forward_backward(&mut Pass::new(&layout, model), model, sequence, [0; 2], false) + POLICY_LOSS_WEIGHT * policy
    };
    let mut pass = Pass::new(&layout, &model);
    forward_backward(&mut pass, &model, sequence, [0; 2], true);
    let (patterns, point_head) = (4, 5);
    let rows = [0, 40, head::BIASES, head::VALUE, head::POLICY].map(|row| (point_head, row));
    for (part, row) in [(patterns, 0), (patterns, 3)].into_iter().chain(rows) {
        let pairs = (0..CHANNELS).step_by(2).map(|unit| {
            let [up, down] = [STEP, -STEP].map(|step| {
                let mut moved = model.clone();
                moved.parts_mut()[part][row].0[unit] += step;
                loss(&moved)
            });
            (pass.gradients.parts()[part][row].0[unit], (up - down) / (2.0 * STEP))
        });
        let pairs: Vec<_> = pairs.collect();
        let agrees = |&(gradient, slope): &(f32, f32)| (gradient - slope).abs() < 1e-4 + 0.02 * slope.abs();
        let has_slopes = pairs.iter().any(|(_, slope)| slope.abs() > 1e-3);
        assert!(has_slopes && pairs.iter().all(agrees), "part {part}, row {row}: {pairs:?}");
    }
}
