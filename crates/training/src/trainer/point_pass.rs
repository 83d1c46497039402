//! The forward and backward pass of the point layer.
//!
//! Most points keep their patterns from one position to the next. So a point's channels are worked out once for each
//! span of positions in which it does, and get the gradients of all of those.

use qiyuan_game::Side;
use qiyuan_nnue::points::{CHANNELS, POOLING, head, seen_by};

use super::lane::{self, Lane};
use super::model::Model;
use super::sequence::{MAX_SEQUENCE_LENGTH, Sequence, Span};

/// How much the policy's cross-entropy counts beside the value's squared error.
const POLICY_LOSS_WEIGHT: f32 = 0.003;

pub struct PointPass {
    /// For each span, its channels, and the policy's odds for each side to move.
    spans: Vec<(Lane, [f32; 2])>,
    /// For each step, the channels summed over the board; on the way back, their gradients.
    pooled: [Lane; MAX_SEQUENCE_LENGTH + 1],
    /// For each step, the sum of its candidates' odds.
    total_odds: [f32; MAX_SEQUENCE_LENGTH],
    /// Of the step whose value was last worked out.
    hidden: Lane,
}

impl PointPass {
    pub fn new() -> PointPass {
        let (pooled, total_odds) = ([Lane::ZERO; MAX_SEQUENCE_LENGTH + 1], [0.0; MAX_SEQUENCE_LENGTH]);
        PointPass { spans: Vec::new(), pooled, total_odds, hidden: Lane::ZERO }
    }

    #[inline(always)]
    pub fn forward(&mut self, model: &Model, sequence: &Sequence) {
        self.spans.clear();
        self.pooled.fill(Lane::ZERO);
        self.total_odds.fill(0.0);
        let policy = policy_weights(model);
        for span in &sequence.spans {
            let channels = channels(model, span);
            self.pooled[usize::from(span.first)].add(&channels, POOLING);
            self.pooled[usize::from(span.end)].add(&channels, -POOLING);
            let mut odds = [0.0; 2];
            for step in span.candidacies() {
                let mover = sequence.steps[step].turn.index();
                if odds[mover] == 0.0 {
                    odds[mover] = lane::odds_of(lane::dot(&[channels], &policy[mover..]));
                }
                self.total_odds[step] += odds[mover];
            }
            self.spans.push((channels, odds));
        }
        self.accumulate(sequence);
    }

    /// What the layer adds to the logit of a step.
    #[inline(always)]
    pub fn value(&mut self, model: &Model, step: usize, turn: Side) -> f32 {
        let mut hidden = model.point_head[head::BIASES];
        for (weights, input) in model.point_head.iter().zip(seen_by(turn, &self.pooled[step].0)) {
            hidden.add(weights, input);
        }
        for unit in 0..CHANNELS {
            self.hidden.0[unit] = hidden.0[unit].max(0.0);
        }
        lane::dot(&[self.hidden], &model.point_head[head::VALUE..])
    }

    /// Hands the gradient of the value that was last worked out down to its step's pooled channels.
    #[inline(always)]
    pub fn backpropagate(&mut self, model: &Model, gradients: &mut Model, step: usize, turn: Side, gradient: f32) {
        gradients.point_head[head::VALUE].add(&self.hidden, gradient);
        let (mut hidden, mut inputs) = (Lane::ZERO, seen_by(turn, &self.pooled[step].0));
        for unit in 0..CHANNELS {
            let weight = model.point_head[head::VALUE].0[unit];
            hidden.0[unit] = if self.hidden.0[unit] > 0.0 { gradient * weight } else { 0.0 };
        }
        gradients.point_head[head::BIASES].add(&hidden, 1.0);
        for (channel, input) in inputs.iter_mut().enumerate() {
            gradients.point_head[channel].add(&hidden, *input);
            *input = lane::dot(&[hidden], &model.point_head[channel..]);
        }
        self.pooled[step] = Lane(seen_by(turn, &inputs));
    }

    /// Adds the gradients of the policy and of the patterns, once every step has been backpropagated.
    #[inline(always)]
    pub fn backward(&mut self, model: &Model, gradients: &mut Model, sequence: &Sequence) {
        self.accumulate(sequence);
        let (policy, mut policy_gradients) = (policy_weights(model), [Lane::ZERO; 2]);
        for (span, (channels, odds)) in sequence.spans.iter().zip(&self.spans) {
            let (mut gradient, mut errors) = (Lane::ZERO, [0.0; 2]);
            gradient.add(&self.pooled[usize::from(span.end) - 1], POOLING);
            if let Some(before) = usize::from(span.first).checked_sub(1) {
                gradient.add(&self.pooled[before], -POOLING);
            }
            for step in span.candidacies() {
                let (mover, is_played) = (sequence.steps[step].turn.index(), span.is_played_at(step));
                errors[mover] += POLICY_LOSS_WEIGHT * (odds[mover] / self.total_odds[step] - f32::from(is_played));
            }
            for mover in 0..2 {
                gradient.add(&policy[mover], errors[mover]);
                policy_gradients[mover].add(channels, errors[mover]);
            }
            for channel in 0..CHANNELS {
                let is_open = channels.0[channel] > 0.0 && channels.0[channel] < 1.0;
                gradient.0[channel] = if is_open { gradient.0[channel] } else { 0.0 };
            }
            for side in Side::BOTH {
                let gradient = Lane(seen_by(side, &gradient.0));
                for row in span.rows(side) {
                    gradients.patterns[row].add(&gradient, 1.0);
                }
            }
        }
        for side in Side::BOTH {
            gradients.point_head[head::POLICY].add(&Lane(seen_by(side, &policy_gradients[side.index()].0)), 1.0);
        }
    }

    /// Makes each step's lane the sum of those up to it.
    #[inline(always)]
    fn accumulate(&mut self, sequence: &Sequence) {
        for step in 1..sequence.steps.len() {
            let before = self.pooled[step - 1];
            self.pooled[step].add(&before, 1.0);
        }
    }
}

/// The policy's weights for the first side's channels, by the side to move.
#[inline(always)]
fn policy_weights(model: &Model) -> [Lane; 2] {
    Side::BOTH.map(|side| Lane(seen_by(side, &model.point_head[head::POLICY].0)))
}

#[inline(always)]
fn channels(model: &Model, span: &Span) -> Lane {
    let mut sum = Lane::ZERO;
    for row in span.rows(Side::Second) {
        sum.add(&model.patterns[row], 1.0);
    }
    sum = Lane(seen_by(Side::Second, &sum.0));
    for row in span.rows(Side::First) {
        sum.add(&model.patterns[row], 1.0);
    }
    for channel in 0..CHANNELS {
        sum.0[channel] = sum.0[channel].clamp(0.0, 1.0);
    }
    sum
}

#[cfg(test)]
mod tests;
