//! Real numbers in groups that fit a processor's vectors. No sum is reordered, so every processor gets the same result.

pub const UNITS: usize = 64;

#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Lane(pub [f32; UNITS]);

impl Lane {
    pub const ZERO: Lane = Lane([0.0; UNITS]);

    #[inline(always)]
    pub fn add(&mut self, other: &Lane, times: f32) {
        for unit in 0..UNITS {
            self.0[unit] += other.0[unit] * times;
        }
    }
}

/// Adds `times` the second to the first.
#[inline(always)]
pub fn add(sums: &mut [Lane], lanes: &[Lane], times: f32) {
    for (sum, lane) in sums.iter_mut().zip(lanes) {
        sum.add(lane, times);
    }
}

#[inline(always)]
pub fn dot(one: &[Lane], other: &[Lane]) -> f32 {
    let mut sums = [0.0; UNITS];
    for (one, other) in one.iter().zip(other) {
        for (unit, sum) in sums.iter_mut().enumerate() {
            *sum += one.0[unit] * other.0[unit];
        }
    }
    let [one, other] = folded(&folded::<4>(&folded::<8>(&folded::<16>(&folded::<32>(&sums)))));
    one + other
}

/// The second half of some numbers, added to the first.
#[inline(always)]
fn folded<const HALF: usize>(numbers: &[f32]) -> [f32; HALF] {
    let mut sums = [0.0; HALF];
    for unit in 0..HALF {
        sums[unit] = numbers[unit] + numbers[HALF + unit];
    }
    sums
}

/// Every number of some lanes.
pub fn numbers(lanes: &[Lane]) -> impl Iterator<Item = f32> {
    lanes.iter().flat_map(|lane| lane.0)
}

/// Writes `numbers` over the first numbers of some lanes.
pub fn fill(lanes: &mut [Lane], numbers: &[f32]) {
    lanes.iter_mut().flat_map(|lane| &mut lane.0).zip(numbers).for_each(|(own, number)| *own = *number);
}

/// A move's share in a softmax, before they are scaled to sum to 1. It cannot overflow.
#[inline(always)]
pub fn odds_of(logit: f32) -> f32 {
    const MAX_LOGIT: f32 = 30.0;
    logit.clamp(-MAX_LOGIT, MAX_LOGIT).exp()
}
