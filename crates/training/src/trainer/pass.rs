//! The forward and backward pass over a sequence of positions: its loss, and its gradients by backpropagation.
//!
//! Both go by the changes between positions. Forward, accumulators are updated as in play. Backward, a feature has
//! the gradients of all the positions after it comes, less those of the positions after it goes.

use multiversion::multiversion;
use qiyuan_game::Side;
use qiyuan_nnue::Layout;

use super::lane::{self, Lane, UNITS};
use super::model::Model;
use super::point_pass::PointPass;
use super::sequence::{MAX_SEQUENCE_LENGTH, Sequence, Step};

/// How much the policy's cross-entropy counts beside the value's squared error.
const POLICY_LOSS_WEIGHT: f32 = 0.1;

/// Works out losses and gradients for a model.
pub struct Pass<'a> {
    layout: &'a Layout,
    /// The model's rows with their planes' factorisers.
    pub rows: Vec<Lane>,
    /// The sum of the gradients, since it was last cleared.
    pub gradients: Model,
    /// For each step, the mover's accumulator and then the other side's; on the way back, their gradients.
    accumulators: Vec<Lane>,
    activations: Vec<Lane>,
    activation_gradients: Vec<Lane>,
    odds: Vec<f32>,
    points: Option<PointPass>,
}

impl<'a> Pass<'a> {
    pub fn new(layout: &'a Layout, model: &Model) -> Pass<'a> {
        let (mut rows, activations) = (Vec::new(), vec![Lane::ZERO; 2 * model.lanes]);
        model.fold_into(&mut rows);
        let (gradients, accumulators) = (model.zeroed(), activations.repeat(MAX_SEQUENCE_LENGTH));
        Pass {
            layout,
            rows,
            gradients,
            accumulators,
            activation_gradients: activations.clone(),
            activations,
            odds: Vec::new(),
            points: model.has_points().then(PointPass::new),
        }
    }

    #[inline(always)]
    fn forward(&mut self, sequence: &Sequence, orientation: [u8; 2]) {
        let (lanes, changes) = (self.gradients.lanes, sequence.changes());
        for perspective in Side::BOTH {
            let row_of = self.layout.rows(perspective, orientation[perspective.index()]);
            for lane in 0..lanes {
                let mut sum = self.rows[self.rows.len() - lanes + lane];
                for (index, (step, &[added, removed])) in sequence.steps.iter().zip(&changes).enumerate() {
                    for &bit in added {
                        sum.add(&self.rows[usize::from(row_of[usize::from(bit)]) * lanes + lane], 1.0);
                    }
                    for &bit in removed {
                        sum.add(&self.rows[usize::from(row_of[usize::from(bit)]) * lanes + lane], -1.0);
                    }
                    self.accumulators[(2 * index + usize::from(perspective != step.turn)) * lanes + lane] = sum;
                }
            }
        }
    }

    #[inline(always)]
    fn backward(&mut self, sequence: &Sequence, orientation: [u8; 2]) {
        let (lanes, changes, rows) = (self.gradients.lanes, sequence.changes(), &mut self.gradients.rows[..]);
        for perspective in Side::BOTH {
            let row_of = self.layout.rows(perspective, orientation[perspective.index()]);
            for lane in 0..lanes {
                let mut gradient = Lane::ZERO;
                for (index, (step, &[added, removed])) in sequence.steps.iter().zip(&changes).enumerate().rev() {
                    gradient.add(
                        &self.accumulators[(2 * index + usize::from(perspective != step.turn)) * lanes + lane],
                        1.0,
                    );
                    for &bit in added {
                        rows[usize::from(row_of[usize::from(bit)]) * lanes + lane].add(&gradient, 1.0);
                    }
                    for &bit in removed {
                        rows[usize::from(row_of[usize::from(bit)]) * lanes + lane].add(&gradient, -1.0);
                    }
                }
                rows[rows.len() - lanes + lane].add(&gradient, 1.0);
            }
        }
    }

    /// The loss of one step. Its accumulators give way to their gradients.
    #[inline(always)]
    fn step_loss(&mut self, model: &Model, index: usize, step: &Step, orientation: u8) -> f32 {
        let own = index * self.activations.len()..(index + 1) * self.activations.len();
        for (activations, accumulators) in self.activations.iter_mut().zip(&self.accumulators[own.clone()]) {
            for unit in 0..UNITS {
                activations.0[unit] = accumulators.0[unit].clamp(0.0, 1.0).powi(2);
            }
        }
        self.activation_gradients.fill(Lane::ZERO);
        let mut logit = step.hand_written + self.output(model, step.bucket.into());
        if let Some(points) = &mut self.points {
            logit += points.value(model, index, step.turn);
        }
        let value = 1.0 / (1.0 + (-logit).exp());
        let error = value - step.target;
        let gradient = 2.0 * error * value * (1.0 - value);
        self.backpropagate(model, step.bucket.into(), gradient);
        if let Some(points) = &mut self.points {
            points.backpropagate(model, &mut self.gradients, index, step.turn, gradient);
        }
        let mut loss = error * error;
        if model.shape.has_policy {
            loss += POLICY_LOSS_WEIGHT
                * self.policy_loss(model, self.layout.policy_output(step.played, step.turn, orientation));
        }
        for (accumulators, gradients) in self.accumulators[own].iter_mut().zip(&self.activation_gradients) {
            for unit in 0..UNITS {
                let sum = accumulators.0[unit];
                accumulators.0[unit] = if sum < 1.0 { 2.0 * sum.max(0.0) } else { 0.0 } * gradients.0[unit];
            }
        }
        loss
    }

    /// The cross-entropy of the move that was played.
    #[inline(always)]
    fn policy_loss(&mut self, model: &Model, played: usize) -> f32 {
        let moves = model.shape.buckets..model.shape.outputs();
        self.odds.clear();
        for output in moves.clone() {
            self.odds.push(lane::odds_of(self.output(model, output)));
        }
        let total: f32 = self.odds.iter().sum();
        for output in moves.clone() {
            self.backpropagate(
                model,
                output,
                POLICY_LOSS_WEIGHT * (self.odds[output - moves.start] / total - f32::from(output == played)),
            );
        }
        (total / self.odds[played - moves.start]).ln()
    }

    #[inline(always)]
    fn output(&self, model: &Model, output: usize) -> f32 {
        lane::dot(&self.activations, &model.outputs[output * self.activations.len()..])
            + model.biases[output / UNITS].0[output % UNITS]
    }

    /// Hands an output's gradient down to its weights and to the units.
    #[inline(always)]
    fn backpropagate(&mut self, model: &Model, output: usize, gradient: f32) {
        let first = output * self.activations.len();
        lane::add(&mut self.activation_gradients, &model.outputs[first..], gradient);
        lane::add(&mut self.gradients.outputs[first..], &self.activations, gradient);
        self.gradients.biases[output / UNITS].0[output % UNITS] += gradient;
    }
}

/// The sum of the losses of a sequence. The gradients of the outputs are added too, and with `learns` those of the
/// rows.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub fn forward_backward(
    pass: &mut Pass<'_>,
    model: &Model,
    sequence: &Sequence,
    orientation: [u8; 2],
    learns: bool,
) -> f32 {
    pass.forward(sequence, orientation);
    if let Some(points) = &mut pass.points {
        points.forward(model, sequence);
    }
    let mut loss = 0.0;
    for (index, step) in sequence.steps.iter().enumerate() {
        loss += pass.step_loss(model, index, step, orientation[step.turn.index()]);
    }
    if learns {
        pass.backward(sequence, orientation);
        if let Some(points) = &mut pass.points {
            points.backward(model, &mut pass.gradients, sequence);
        }
    }
    loss
}
