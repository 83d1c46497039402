//! Positions of one game, each given by how it differs from the one before.

use qiyuan_anygame::Observation;
use qiyuan_game::Side;
use qiyuan_nnue::{CENTIPAWNS_PER_LOGIT, for_each_change};

/// Longer sequences are quicker to learn from, and shorter ones make a batch more varied.
pub const MAX_SEQUENCE_LENGTH: usize = 16;

/// Positions throughout which each side keeps its orientation.
#[derive(Clone, Default)]
pub struct Sequence {
    pub orientation: [Option<u8>; 2],
    pub steps: Vec<Step>,
    /// For each step, the bits that come and then those that go.
    bits: Vec<u16>,
    /// What the point layer is shown.
    pub spans: Vec<Span>,
}

#[derive(Clone)]
pub struct Step {
    added: u16,
    removed: u16,
    pub turn: Side,
    pub bucket: u8,
    pub played: Option<u16>,
    /// The hand-written evaluation, in logits.
    pub hand_written: f32,
    pub target: f32,
}

/// The steps from `first` up to `end`, in which a point keeps its patterns.
#[derive(Clone)]
pub struct Span {
    patterns: [[u16; 4]; 2],
    pub first: u8,
    pub end: u8,
    /// A bit for each step at which it is a candidate of the policy.
    candidacies: u16,
    /// Whether it ends because the point is played on.
    is_played: bool,
}

impl Span {
    /// The rows of weights for one side's patterns.
    #[inline(always)]
    pub fn rows(&self, side: Side) -> impl Iterator<Item = usize> {
        self.patterns[side.index()].into_iter().filter_map(|pattern| usize::from(pattern).checked_sub(1))
    }

    #[inline(always)]
    pub fn candidacies(&self) -> impl Iterator<Item = usize> {
        (self.first.into()..self.end.into()).filter(|step| self.candidacies >> step & 1 == 1)
    }

    #[inline(always)]
    pub fn is_played_at(&self, step: usize) -> bool {
        self.is_played && step + 1 == usize::from(self.end)
    }
}

impl Sequence {
    /// Cuts a game's positions, each with its target, into sequences.
    pub fn all_of(positions: &[(Observation, f32)]) -> Vec<Sequence> {
        let alike = positions.chunk_by(|(one, _), (next, _)| one.features.orientation == next.features.orientation);
        alike.flat_map(|all| all.chunks(MAX_SEQUENCE_LENGTH)).map(Sequence::new).collect()
    }

    fn new(positions: &[(Observation, f32)]) -> Sequence {
        let mut sequence = Sequence { spans: spans(positions), ..Sequence::default() };
        let empty = vec![0; positions[0].0.features.planes.len()];
        let (mut before, mut gone) = (&empty, Vec::new());
        for &(Observation { ref features, played }, target) in positions {
            let first = sequence.bits.len();
            for_each_change(before, &features.planes, |bit, is_added| {
                (if is_added { &mut sequence.bits } else { &mut gone }).push(bit as u16);
            });
            sequence.steps.push(Step {
                added: (sequence.bits.len() - first) as u16,
                removed: gone.len() as u16,
                turn: features.turn,
                bucket: features.bucket,
                played,
                hand_written: features.hand_written as f32 / CENTIPAWNS_PER_LOGIT as f32,
                target,
            });
            sequence.bits.append(&mut gone);
            (sequence.orientation, before) = (features.orientation, &features.planes);
        }
        sequence.bits.shrink_to_fit();
        sequence.steps.shrink_to_fit();
        sequence
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        size_of_val(self) + size_of_val(&*self.steps) + size_of_val(&*self.bits) + size_of_val(&*self.spans)
    }

    /// For each step, the bits that come and the bits that go.
    #[inline(always)]
    pub fn changes(&self) -> [[&[u16]; 2]; MAX_SEQUENCE_LENGTH] {
        let (mut changes, mut rest) = ([[&[][..]; 2]; MAX_SEQUENCE_LENGTH], &self.bits[..]);
        for (step, [added, removed]) in self.steps.iter().zip(&mut changes) {
            (*added, rest) = rest.split_at(step.added.into());
            (*removed, rest) = rest.split_at(step.removed.into());
        }
        changes
    }
}

fn spans(positions: &[(Observation, f32)]) -> Vec<Span> {
    let (mut spans, mut latest): (Vec<Span>, Vec<Option<usize>>) = (Vec::new(), Vec::new());
    for (step, (Observation { features, played }, _)) in (0..).zip(positions) {
        // A move that is no candidate teaches the policy nothing.
        let teaches = features.points.iter().any(|each| each.is_candidate && Some(each.point) == *played);
        for each in &features.points {
            let (point, patterns) = (usize::from(each.point), each.patterns);
            latest.resize(latest.len().max(point + 1), None);
            let lasting = latest[point].filter(|&span| spans[span].end == step && spans[span].patterns == patterns);
            let place = lasting.unwrap_or_else(|| {
                spans.push(Span { patterns, first: step, end: step, candidacies: 0, is_played: false });
                spans.len() - 1
            });
            let span = &mut spans[place];
            (span.end, span.is_played) = (step + 1, Some(each.point) == *played);
            span.candidacies |= u16::from(teaches && each.is_candidate) << step;
            latest[point] = Some(place).filter(|_| !span.is_played);
        }
    }
    spans.shrink_to_fit();
    spans
}
