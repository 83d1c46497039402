//! A training between two epochs, as a file.

use qiyuan_game::Message;
use qiyuan_nnue::sealed::{Seal, Unread, damaged};

use super::{Loss, Trainer, lane};
use crate::WORDS;

/// The largest file that is read.
pub const MAX_CHECKPOINT_BYTES: u64 = 1 << 30;
/// The first bytes of a checkpoint.
pub const CHECKPOINT_SIGNATURE: &[u8; 8] = b"QIYUANCP";
const SEAL: Seal = Seal { signature: CHECKPOINT_SIGNATURE, versions: 1..=2, command: "train" };
/// The version of a checkpoint whose network has a point layer.
const WITH_POINTS: u8 = 2;

impl Trainer<'_> {
    /// All that is needed to go on from here, to the very same network.
    pub fn checkpoint(&self) -> Vec<u8> {
        SEAL.write(if self.optimiser.model.has_points() { WITH_POINTS } else { 1 }, |bytes| {
            bytes.extend(self.fingerprint().to_le_bytes());
            bytes.extend([self.optimiser.steps, self.losses.len() as u32].into_iter().flat_map(u32::to_le_bytes));
            let losses = self.losses.iter().flat_map(|loss| [loss.training, loss.validation]);
            bytes.extend(losses.flat_map(f64::to_le_bytes));
            let parts = [&self.optimiser.model, &self.optimiser.first_moments, &self.optimiser.second_moments]
                .map(|model| model.parts());
            bytes.extend(parts.into_iter().flatten().flat_map(lane::numbers).flat_map(f32::to_le_bytes));
        })
    }

    /// Goes on from a checkpoint. A training that began with no point layer ends with none.
    ///
    /// # Errors
    /// One that is damaged, or of other games or other hyperparameters.
    pub fn resume(mut self, bytes: &[u8]) -> Result<Self, Message> {
        let (version, mut unread) = SEAL.open(bytes)?;
        if version != WITH_POINTS {
            self.optimiser.drop_points();
        }
        if unread.bytes().map(u64::from_le_bytes) != Some(self.fingerprint()) {
            return Err(WORDS.say("checkpoint-of-another-training"));
        }
        self.restore(&mut unread).filter(|()| unread.is_empty()).map(|()| self).ok_or_else(damaged)
    }

    fn restore(&mut self, unread: &mut Unread<'_>) -> Option<()> {
        self.optimiser.steps = u32::from_le_bytes(unread.bytes()?);
        let epochs = Some(u32::from_le_bytes(unread.bytes()?)).filter(|&epochs| epochs <= self.config.epochs)?;
        let mut real = || unread.bytes().map(f64::from_le_bytes).filter(|loss| (0.0..1e3).contains(loss));
        self.losses =
            (0..epochs).map(|_| Some(Loss { training: real()?, validation: real()? })).collect::<Option<_>>()?;
        let parts = [&mut self.optimiser.model, &mut self.optimiser.first_moments, &mut self.optimiser.second_moments]
            .map(|model| model.parts_mut());
        for number in parts.into_iter().flatten().flatten().flat_map(|lane| &mut lane.0) {
            *number = Some(f32::from_le_bytes(unread.bytes()?)).filter(|number| number.is_finite())?;
        }
        Some(())
    }
}
