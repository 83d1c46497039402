//! A network at work in a search, with a stack of accumulators for the positions on its way down.

use std::sync::Arc;

use multiversion::multiversion;
use qiyuan_game::Side;

use crate::kernels::{Backend, Block, Changes, SCALE};
use crate::points::PointEvaluator;
use crate::{CENTIPAWNS_PER_LOGIT, Features, Network, for_each_change};

/// No network makes more of a position than this, which is well short of a proven result.
const MAX_EVALUATION: i32 = 8000;

/// Evaluates positions, each from the accumulators of one that it saw nearer the root.
///
/// It finds what has changed by comparing planes, so a game need not say what its moves do, and the result is right
/// whichever positions came before.
#[derive(Clone)]
pub struct Evaluator {
    network: Arc<Network>,
    backend: Backend,
    /// The empty board, then positions of rising ply. Those past `top` are spare.
    stack: Vec<Frame>,
    top: usize,
    /// For each perspective, room for the rows to take away and for those to add.
    lists: [[Vec<u16>; 2]; 2],
    points: Option<PointEvaluator>,
}

#[derive(Clone)]
struct Frame {
    ply: usize,
    turn: Side,
    orientation: [u8; 2],
    planes: Vec<u64>,
    /// By perspective.
    accumulators: [Vec<Block>; 2],
}

impl Evaluator {
    /// An evaluator on the fastest backend.
    pub fn new(network: Arc<Network>) -> Evaluator {
        Evaluator::on(Backend::fastest(), network)
    }

    /// An evaluator on `backend`.
    pub fn on(backend: Backend, network: Arc<Network>) -> Evaluator {
        let (shape, biases) = (network.layout.shape, &network.rows[network.rows.len() - network.blocks..]);
        let (planes, accumulators) = (vec![0; shape.all_words()], [biases.to_vec(), biases.to_vec()]);
        let stack = vec![Frame { ply: 0, turn: Side::First, orientation: [0; 2], planes, accumulators }];
        let room = || vec![0; 64 * shape.all_words()];
        let points = network.points.clone().map(PointEvaluator::new);
        Evaluator { network, backend, stack, top: 0, lists: [[room(), room()], [room(), room()]], points }
    }

    /// Takes out its point layer, if it has one, for a search to follow its moves with and add to the evaluation.
    pub fn take_points(&mut self) -> Option<PointEvaluator> {
        self.points.take()
    }

    /// The mover's evaluation of a position that a search has met at `ply`.
    #[inline]
    pub fn evaluate(&mut self, ply: usize, features: &Features<impl AsRef<[u64]>>) -> i32 {
        let [first, second] = features.orientation;
        self.update_accumulators(
            ply,
            features.planes.as_ref(),
            features.turn,
            [first.unwrap_or(0), second.unwrap_or(0)],
        );
        let of_points = self.points.as_mut().map_or(0, |points| {
            points.set_up(&features.points);
            points.value(features.turn)
        });
        (features.hand_written + self.output(features.bucket.into()))
            .saturating_add(of_points)
            .clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }

    /// The policy's logit for a move to the point of `bit`, or to no point, in the position that it evaluated last. It
    /// is on the scale of evaluations.
    pub fn policy_logit(&self, bit: Option<u16>) -> i32 {
        let (Frame { turn, orientation, .. }, layout) = (&self.stack[self.top], &self.network.layout);
        if layout.shape.has_policy {
            return self.output(layout.policy_output(bit, *turn, orientation[turn.index()]));
        }
        let mut logit = [0];
        self.points.iter().for_each(|points| points.policy_logits(*turn, bit.as_slice(), &mut logit));
        logit[0]
    }

    fn update_accumulators(&mut self, ply: usize, planes: &[u64], turn: Side, orientation: [u8; 2]) {
        while self.top > 0 && self.stack[self.top].ply >= ply {
            self.top -= 1;
        }
        let base = if self.stack[self.top].orientation == orientation { self.top } else { 0 };
        self.top += 1;
        if self.top == self.stack.len() {
            self.stack.push(self.stack[0].clone());
        }
        let (below, above) = self.stack.split_at_mut(self.top);
        let (before, after, layout) = (&below[base], &mut above[0], &self.network.layout);
        let rows = [layout.rows(Side::First, orientation[0]), layout.rows(Side::Second, orientation[1])];
        let [fewer, more] = list_changes(&before.planes, planes, rows, &mut self.lists);
        for (perspective, [removed, added]) in self.lists.iter().enumerate() {
            let changes = Changes { rows: &self.network.rows, added: &added[..more], removed: &removed[..fewer] };
            (self.backend.update)(&before.accumulators[perspective], changes, &mut after.accumulators[perspective]);
        }
        after.planes.copy_from_slice(planes);
        (after.ply, after.turn, after.orientation) = (ply, turn, orientation);
    }

    fn output(&self, index: usize) -> i32 {
        let (Frame { turn, accumulators, .. }, network) = (&self.stack[self.top], &*self.network);
        let (ours, theirs) =
            network.outputs[2 * index * network.blocks..][..2 * network.blocks].split_at(network.blocks);
        let screlu_dot =
            |side: Side, weights| i64::from((self.backend.screlu_dot)(&accumulators[side.index()], weights));
        let total =
            screlu_dot(*turn, ours) + screlu_dot(!*turn, theirs) + i64::from(network.biases[index]) * i64::from(SCALE);
        (total * i64::from(CENTIPAWNS_PER_LOGIT) / i64::from(SCALE).pow(2)) as i32
    }
}

/// Fills the lists, and says how many rows go and how many come.
#[multiversion(targets("x86_64+avx512f+avx512vl+bmi1+bmi2", "x86_64+avx2+bmi1+bmi2"))]
fn list_changes(before: &[u64], after: &[u64], rows: [&[u16]; 2], lists: &mut [[Vec<u16>; 2]; 2]) -> [usize; 2] {
    let (mut fewer, mut more) = (0, 0);
    let [[first_removed, first_added], [second_removed, second_added]] = lists;
    let (first_removed, first_added) = (&mut first_removed[..], &mut first_added[..]);
    let (second_removed, second_added) = (&mut second_removed[..], &mut second_added[..]);
    for_each_change(
        before,
        after,
        #[inline(always)]
        |bit, is_added| {
            // Writing to both lists and keeping one spares a branch.
            let (first, second) = (rows[0][bit], rows[1][bit]);
            (first_removed[fewer], second_removed[fewer]) = (first, second);
            (first_added[more], second_added[more]) = (first, second);
            (fewer, more) = (fewer + usize::from(!is_added), more + usize::from(is_added));
        },
    );
    [fewer, more]
}
