//! The point layer, and the file of a network that has one.

use std::sync::Arc;

use qiyuan_game::{Random, Side, seeded};
use qiyuan_nnue::points::{CHANNELS, POOLING, PointFeatures, PointParameters, head, seen_by};
use qiyuan_nnue::{CENTIPAWNS_PER_LOGIT, Evaluator, Layout, Network, Parameters, Shape};
use rand::RngExt;

const PATTERNS: u16 = 30;

fn layout(patterns: u16) -> Arc<Layout> {
    let shape = Shape { planes: 1, words: 1, points: 4, symmetries: 1, buckets: 1, has_policy: false };
    Arc::new(Layout::new("game".to_owned(), "first", shape, |bit, _, _| bit).with_patterns(patterns.into()))
}

fn network(spread: f32, random: &mut Random) -> Network {
    let mut draw = |rows: usize| (0..rows * CHANNELS).map(|_| random.random_range(-spread..spread)).collect();
    let points = Some(PointParameters { patterns: draw(usize::from(PATTERNS) - 1), head: draw(head::ROWS) });
    Network::quantised(layout(PATTERNS), &Parameters { points, ..Network::blank(layout(PATTERNS)).parameters() })
}

fn board(points: u16, random: &mut Random) -> Vec<PointFeatures> {
    let mut lines = || [0; 4].map(|_| random.random_range(0..PATTERNS));
    (0..points).map(|point| PointFeatures { point, patterns: [lines(), lines()], is_candidate: true }).collect()
}

/// The value, and the policy's logit of the first point.
fn in_real_numbers(weights: &PointParameters, points: &[PointFeatures], turn: Side) -> [f32; 2] {
    let (patterns, rows) = (weights.patterns.as_chunks::<CHANNELS>().0, weights.head.as_chunks::<CHANNELS>().0);
    let channel = |point: &PointFeatures, channel: usize| {
        let of = |side: Side, half: Side| {
            let own = point.patterns[side.index()].into_iter().filter(|&pattern| pattern > 0);
            own.map(|pattern| seen_by(half, &patterns[usize::from(pattern) - 1])[channel]).sum::<f32>()
        };
        (of(turn, Side::First) + of(!turn, Side::Second)).clamp(0.0, 1.0)
    };
    let pooled: Vec<f32> = (0..CHANNELS).map(|each| points.iter().map(|point| channel(point, each)).sum()).collect();
    let hidden = |unit: usize| {
        let inputs: f32 = pooled.iter().zip(rows).map(|(sum, weights)| POOLING * sum * weights[unit]).sum();
        (inputs + rows[head::BIASES][unit]).max(0.0)
    };
    let value: f32 = (0..CHANNELS).map(|unit| hidden(unit) * rows[head::VALUE][unit]).sum();
    let policy: f32 = (0..CHANNELS).map(|each| channel(&points[0], each) * rows[head::POLICY][each]).sum();
    [value, policy].map(|logit| logit * CENTIPAWNS_PER_LOGIT as f32)
}

fn in_integers(network: &Arc<Network>, points: &[PointFeatures], turn: Side) -> [i32; 2] {
    let (mut layer, mut logit) = (Evaluator::new(network.clone()).take_points().unwrap(), [0]);
    layer.set_up(points);
    layer.policy_logits(turn, &[0], &mut logit);
    [layer.value(turn), logit[0]]
}

#[test]
fn integers_stay_close_to_the_real_numbers() {
    let mut random = seeded(1);
    let network = Arc::new(network(0.2, &mut random));
    for turn in Side::BOTH.repeat(10) {
        let points = board(60, &mut random);
        let real = in_real_numbers(&network.parameters().points.unwrap(), &points, turn);
        for (rounded, real) in in_integers(&network, &points, turn).into_iter().zip(real) {
            assert!((rounded as f32 - real).abs() < 3.0, "{rounded} for {real}");
        }
    }
}

#[test]
fn the_widest_weights_on_the_largest_board_overflow_nothing_that_panics() {
    let mut random = seeded(2);
    let (network, points) = (Arc::new(network(31.9, &mut random)), board(484, &mut random));
    assert_ne!(in_integers(&network, &points, Side::First), in_integers(&network, &points, Side::Second));
}

#[test]
fn a_file_is_of_version_2_only_with_a_point_layer_and_reads_back_as_it_was() {
    let read = |bytes: &[u8], patterns| Network::read(bytes, |_| Ok(layout(patterns)));
    let files = [Network::blank(layout(PATTERNS)).write(), network(0.2, &mut seeded(1)).write()];
    for (bytes, version) in files.iter().zip(1..) {
        assert_eq!((bytes[8], &read(bytes, PATTERNS).unwrap().write()), (version, bytes));
    }
    assert!([0, PATTERNS - 1, PATTERNS + 1].into_iter().all(|patterns| read(&files[1], patterns).is_err()));
}
