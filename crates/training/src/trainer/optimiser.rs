//! A model under Adam, with decoupled weight decay (AdamW).

use multiversion::multiversion;

use super::lane::{Lane, UNITS};
use super::model::Model;
use super::pass::Pass;
use crate::adam::{Adam, flush_to_zero};

const ADAM: Adam = Adam { betas: [0.9, 0.995], epsilon: 1e-3 };
/// Keeps the accumulators of play within 16 bits.
const MAX_WEIGHT: f32 = 2.0;
/// The learning rate of each part of a model. Quicker outputs are so noisy that hidden units die.
const LEARNING_RATE_FACTORS: [f32; 6] = [1.0, 0.5, 0.2, 1.0, 20.0, 3.0];

/// A model, and Adam's moments.
pub struct Optimiser {
    pub model: Model,
    /// What weight decay pulls it toward.
    anchor: Model,
    pub first_moments: Model,
    pub second_moments: Model,
    pub steps: u32,
}

impl Optimiser {
    pub fn new(model: Model, anchor: Model) -> Optimiser {
        let zero = model.zeroed();
        Optimiser { model, anchor, first_moments: zero.clone(), second_moments: zero, steps: 0 }
    }

    pub fn drop_points(&mut self) {
        for model in [&mut self.model, &mut self.anchor, &mut self.first_moments, &mut self.second_moments] {
            (model.patterns, model.point_head) = (Vec::new(), Vec::new());
        }
    }
}

/// Takes one step down the gradients of `pass`, and makes it ready for the next batch.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
pub fn step(optimiser: &mut Optimiser, pass: &mut Pass<'_>, learning_rate: f32, weight_decay: f32) {
    optimiser.steps = optimiser.steps.saturating_add(1);
    let adam = ADAM.step(optimiser.steps);
    pass.gradients.gather_factorisers();
    let (first_moments, second_moments, gradients) =
        (optimiser.first_moments.parts_mut(), optimiser.second_moments.parts_mut(), pass.gradients.parts_mut());
    let parts = optimiser
        .model
        .parts_mut()
        .into_iter()
        .zip(optimiser.anchor.parts())
        .zip(first_moments)
        .zip(second_moments)
        .zip(gradients);
    for (((((weights, anchors), first_moments), second_moments), gradients), own) in parts.zip(LEARNING_RATE_FACTORS) {
        let (learning_rate, weights) = (learning_rate * own, weights.iter_mut().zip(anchors));
        for ((((weight, anchor), first), second), gradient) in
            weights.zip(first_moments).zip(second_moments).zip(gradients)
        {
            for unit in 0..UNITS {
                let update = adam.update(&mut first.0[unit], &mut second.0[unit], gradient.0[unit]);
                let moved =
                    weight.0[unit] - learning_rate * (update + weight_decay * (weight.0[unit] - anchor.0[unit]));
                weight.0[unit] = flush_to_zero(moved.clamp(-MAX_WEIGHT, MAX_WEIGHT));
            }
            *gradient = Lane::ZERO;
        }
    }
    optimiser.model.fold_into(&mut pass.rows);
}
