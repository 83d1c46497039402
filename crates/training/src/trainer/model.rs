//! A network's weights in real numbers, or something that is laid out like them, such as their gradients.

use qiyuan_game::Random;
use qiyuan_nnue::points::{CHANNELS, PointParameters, head};
use qiyuan_nnue::{Parameters, Shape};
use rand::RngExt;

use super::lane::{self, Lane, UNITS};

/// The initial weights' range, and the initial bias, at which no unit is clipped.
const INITIAL_SPREAD: f32 = 0.01;
const INITIAL_BIAS: f32 = 0.5;
/// The range of the point layer's initial weights.
const INITIAL_POINT_SPREAD: f32 = 0.1;

#[derive(Clone)]
pub struct Model {
    pub shape: Shape,
    /// The width, in lanes.
    pub lanes: usize,
    /// The feature transformer: a row of weights for each feature, and lastly a row of biases.
    pub rows: Vec<Lane>,
    /// Feature factorisation: a row for each plane that all its features add, so that rare ones learn from common ones.
    pub factorisers: Vec<Lane>,
    /// For each output, its weights for the mover's units and then for the other side's.
    pub outputs: Vec<Lane>,
    pub biases: Vec<Lane>,
    /// The point layer: a row for each pattern but the first, and its head. Both are empty if there is none.
    pub patterns: Vec<Lane>,
    pub point_head: Vec<Lane>,
}

impl Model {
    fn zero(shape: Shape, width: usize, patterns: usize) -> Model {
        let lanes = width / UNITS;
        let [rows, factorisers, outputs] =
            [shape.rows() + 1, 2 * shape.planes, 2 * shape.outputs()].map(|rows| vec![Lane::ZERO; rows * lanes]);
        let [biases, patterns, point_head] =
            [shape.outputs().div_ceil(UNITS), patterns.saturating_sub(1), if patterns > 0 { head::ROWS } else { 0 }]
                .map(|lanes| vec![Lane::ZERO; lanes]);
        Model { shape, lanes, rows, factorisers, outputs, biases, patterns, point_head }
    }

    /// Zeros, laid out as it is.
    pub fn zeroed(&self) -> Model {
        let mut zero = self.clone();
        zero.parts_mut().into_iter().for_each(|part| part.fill(Lane::ZERO));
        zero
    }

    pub fn has_points(&self) -> bool {
        !self.point_head.is_empty()
    }

    /// Its outputs are 0, so that it begins as the hand-written evaluation.
    pub fn untrained(shape: Shape, width: usize, patterns: usize, random: &mut Random) -> Model {
        let mut model = Model::zero(shape, width, patterns);
        let (rows, biases) = model.rows.split_at_mut(shape.rows() * model.lanes);
        rows.iter_mut().for_each(|lane| lane.0.fill_with(|| random.random_range(-INITIAL_SPREAD..INITIAL_SPREAD)));
        biases.fill(Lane([INITIAL_BIAS; UNITS]));
        for lane in model.patterns.iter_mut().chain(model.point_head.iter_mut().take(CHANNELS)) {
            lane.0.fill_with(|| random.random_range(-INITIAL_POINT_SPREAD..INITIAL_POINT_SPREAD));
        }
        model
    }

    /// Gives its first units these weights. It is at least as wide as they are.
    pub fn adopt(&mut self, parameters: &Parameters) {
        for (lanes, numbers) in [(&mut self.rows, &parameters.rows), (&mut self.outputs, &parameters.outputs)] {
            for (row, numbers) in lanes.chunks_mut(self.lanes).zip(numbers.chunks(parameters.width)) {
                lane::fill(row, numbers);
            }
        }
        lane::fill(&mut self.biases, &parameters.biases);
        if let Some(points) = &parameters.points {
            lane::fill(&mut self.patterns, &points.patterns);
            lane::fill(&mut self.point_head, &points.head);
        }
    }

    pub fn parts(&self) -> [&[Lane]; 6] {
        [&self.rows, &self.factorisers, &self.outputs, &self.biases, &self.patterns, &self.point_head]
    }

    pub fn parts_mut(&mut self) -> [&mut [Lane]; 6] {
        [
            &mut self.rows,
            &mut self.factorisers,
            &mut self.outputs,
            &mut self.biases,
            &mut self.patterns,
            &mut self.point_head,
        ]
    }

    /// Makes `rows` its own rows, each with its plane's factoriser.
    #[inline(always)]
    pub fn fold_into(&self, rows: &mut Vec<Lane>) {
        rows.clone_from(&self.rows);
        for (plane, factorisers) in
            rows.chunks_mut(self.shape.points * self.lanes).zip(self.factorisers.chunks(self.lanes))
        {
            for row in plane.chunks_mut(self.lanes) {
                lane::add(row, factorisers, 1.0);
            }
        }
    }

    /// For gradients: a plane's factoriser has the gradients of all its rows.
    #[inline(always)]
    pub fn gather_factorisers(&mut self) {
        for (plane, factorisers) in
            self.rows.chunks(self.shape.points * self.lanes).zip(self.factorisers.chunks_mut(self.lanes))
        {
            for row in plane.chunks(self.lanes) {
                lane::add(factorisers, row, 1.0);
            }
        }
    }

    pub fn parameters(&self) -> Parameters {
        let mut rows = Vec::new();
        self.fold_into(&mut rows);
        Parameters {
            width: self.lanes * UNITS,
            rows: lane::numbers(&rows).collect(),
            outputs: lane::numbers(&self.outputs).collect(),
            biases: lane::numbers(&self.biases).take(self.shape.outputs()).collect(),
            points: self.has_points().then(|| PointParameters {
                patterns: lane::numbers(&self.patterns).collect(),
                head: lane::numbers(&self.point_head).collect(),
            }),
        }
    }
}
