//! A point layer at work in a search. Only the points whose patterns change are worked out again.

use std::sync::Arc;

use multiversion::multiversion;
use qiyuan_game::Side;

use super::{CHANNELS, Channels, POOLING, PointFeatures, PointLayer, head, seen_by};
use crate::CENTIPAWNS_PER_LOGIT;
use crate::kernels::SCALE;

/// An activation loses so many bits, so that their sum over 511 points fits in 16.
const ACTIVATION_SHIFT: u32 = 3;
/// The activation that stands for 1.
const FULL_ACTIVATION: i16 = SCALE >> ACTIVATION_SHIFT;

const HALF: usize = CHANNELS / 2;

/// What a move has done to one line of an empty point.
#[derive(Clone, Copy, Debug)]
pub struct PatternChange {
    /// The point's number.
    pub point: u16,
    /// Each side's pattern before the move.
    pub before: [u16; 2],
    /// And after it.
    pub after: [u16; 2],
}

/// The channels of every point, along the line of moves that a search is in.
#[derive(Clone)]
pub struct PointEvaluator {
    layer: Arc<PointLayer>,
    /// Zeros, then every sum of rows that some point has had in this line. So taking a move back copies none.
    sums: Vec<Channels>,
    /// For each point, where its present sum is.
    places: Vec<u32>,
    /// The places that points had before, the latest last.
    replaced: Vec<(u16, u32)>,
    /// The sum of all points' activations.
    pooled: [u16; CHANNELS],
    /// How things stood before each move.
    marks: Vec<Mark>,
}

#[derive(Clone)]
struct Mark {
    pooled: [u16; CHANNELS],
    sums: usize,
    replaced: usize,
}

impl PointEvaluator {
    pub(crate) fn new(layer: Arc<PointLayer>) -> PointEvaluator {
        let (sums, pooled) = (vec![Channels::ZERO], [0; CHANNELS]);
        PointEvaluator { layer, sums, places: Vec::new(), replaced: Vec::new(), pooled, marks: Vec::new() }
    }

    /// Begins from a position. Points that are not among `points` have no patterns.
    pub fn set_up(&mut self, points: &[PointFeatures]) {
        self.sums.truncate(1);
        self.places.clear();
        self.replaced.clear();
        self.marks.clear();
        self.pooled = [0; CHANNELS];
        for &PointFeatures { point, patterns, .. } in points {
            let mut sum = Channels::ZERO;
            for (first, second) in patterns[0].into_iter().zip(patterns[1]) {
                sum = changed(&self.layer, &sum, [0; 2], [first, second]);
            }
            self.replace(point, sum);
        }
    }

    /// How many moves it has followed since then.
    #[inline(always)]
    pub fn moves(&self) -> usize {
        self.marks.len()
    }

    /// Follows a move to the point `covered`.
    #[inline]
    pub fn play(&mut self, covered: u16, changes: &[PatternChange]) {
        play(self, covered, changes);
    }

    /// Follows a move that changes nothing.
    #[inline(always)]
    pub fn pass(&mut self) {
        self.marks.push(Mark { pooled: self.pooled, sums: self.sums.len(), replaced: self.replaced.len() });
    }

    /// Takes back the last move.
    #[inline]
    pub fn undo(&mut self) {
        let Some(Mark { pooled, sums, replaced }) = self.marks.pop() else { return };
        self.pooled = pooled;
        self.sums.truncate(sums);
        for (point, place) in self.replaced.drain(replaced..).rev() {
            self.places[usize::from(point)] = place;
        }
    }

    /// What the layer adds to the evaluation of the side to move.
    #[inline]
    pub fn value(&self, turn: Side) -> i32 {
        (value(&self.layer, turn, &self.pooled) * CENTIPAWNS_PER_LOGIT as f32) as i32
    }

    /// Writes the policy's logit for a move to each of `points`, on the scale of evaluations.
    #[inline]
    pub fn policy_logits(&self, turn: Side, points: &[u16], logits: &mut [i32]) {
        policy_logits(self, turn, points, logits);
    }

    #[inline(always)]
    fn sum(&self, point: u16) -> &Channels {
        &self.sums[self.places.get(usize::from(point)).map_or(0, |&place| place as usize)]
    }

    #[inline(always)]
    fn replace(&mut self, point: u16, sum: Channels) {
        let before = *self.sum(point);
        for channel in 0..CHANNELS {
            let change = activation(sum.0[channel]).wrapping_sub(activation(before.0[channel]));
            self.pooled[channel] = self.pooled[channel].wrapping_add_signed(change);
        }
        if self.places.len() <= usize::from(point) {
            self.places.resize(usize::from(point) + 1, 0);
        }
        self.replaced.push((point, std::mem::replace(&mut self.places[usize::from(point)], self.sums.len() as u32)));
        self.sums.push(sum);
    }
}

/// A sum of rows, once each side's pattern of one line has changed.
#[inline(always)]
fn changed(layer: &PointLayer, sum: &Channels, before: [u16; 2], after: [u16; 2]) -> Channels {
    let (row, mut sum) = (|pattern: u16| &layer.patterns[usize::from(pattern)].0, *sum);
    for (side, own, turned) in [(0, 0, 0), (0, HALF, HALF), (1, 0, HALF), (1, HALF, 0)] {
        let (added, removed) = (row(after[side]), row(before[side]));
        for channel in 0..HALF {
            let change = added[own + channel].wrapping_sub(removed[own + channel]);
            sum.0[turned + channel] = sum.0[turned + channel].wrapping_add(change);
        }
    }
    sum
}

#[inline(always)]
fn activation(sum: i16) -> i16 {
    (sum.clamp(0, SCALE) + (1 << ACTIVATION_SHIFT >> 1)) >> ACTIVATION_SHIFT
}

#[multiversion(targets("x86_64+avx2"))]
fn play(evaluator: &mut PointEvaluator, covered: u16, changes: &[PatternChange]) {
    evaluator.pass();
    evaluator.replace(covered, Channels::ZERO);
    for &PatternChange { point, before, after } in changes {
        evaluator.replace(point, changed(&evaluator.layer, evaluator.sum(point), before, after));
    }
}

/// No sum is reordered, so every processor gets the same result.
#[multiversion(targets("x86_64+avx2"))]
fn value(layer: &PointLayer, turn: Side, pooled: &[u16; CHANNELS]) -> f32 {
    let (head, mut hidden) = (&layer.real_head[..head::ROWS], layer.real_head[head::BIASES]);
    let inputs = seen_by(turn, pooled).map(|sum| f32::from(sum) * (POOLING / f32::from(FULL_ACTIVATION)));
    for (weights, input) in head.iter().zip(inputs) {
        for unit in 0..CHANNELS {
            hidden[unit] += weights[unit] * input;
        }
    }
    let mut totals = [0.0; 8];
    for (units, weights) in hidden.as_chunks::<8>().0.iter().zip(head[head::VALUE].as_chunks::<8>().0) {
        for unit in 0..totals.len() {
            totals[unit] += if units[unit] > 0.0 { units[unit] } else { 0.0 } * weights[unit];
        }
    }
    totals.iter().sum()
}

#[multiversion(targets("x86_64+avx2"))]
fn policy_logits(evaluator: &PointEvaluator, turn: Side, points: &[u16], logits: &mut [i32]) {
    let weights = &evaluator.layer.policy[turn.index()];
    for (&point, logit) in points.iter().zip(logits) {
        let (sum, mut total) = (evaluator.sum(point), 0_i32);
        for channel in 0..CHANNELS {
            total = total.wrapping_add(i32::from(activation(sum.0[channel])) * i32::from(weights.0[channel]));
        }
        *logit = (total >> FULL_ACTIVATION.ilog2()) * CENTIPAWNS_PER_LOGIT / i32::from(SCALE);
    }
}
