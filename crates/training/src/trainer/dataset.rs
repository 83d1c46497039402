//! The training data. Games are kept as their moves, and streamed: their positions are made as an epoch reaches them.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use qiyuan_anygame::Rules;
use qiyuan_game::{Message, mix};
use qiyuan_nnue::Layout;

use super::sequence::Sequence;
use crate::{GameRecord, Shard, TargetMix};

/// The memory for positions that are kept between epochs, which spares making them again.
const CACHE_BYTES: usize = 1 << 30;
/// About how many games have their positions shuffled together.
pub(super) const WINDOW_GAMES: usize = 8192;

/// The quiet positions of some games.
pub struct Dataset {
    pub(super) layout: Arc<Layout>,
    target_mix: TargetMix,
    /// By the game's moves and its targets, so neither the order of the files nor a repeated one matters.
    games: BTreeMap<(u64, u64), GameData>,
    pub(super) cache_left: usize,
}

pub(super) struct GameData {
    is_validation: bool,
    pub positions: usize,
    pub sequences: usize,
    kept: Kept,
}

enum Kept {
    Positions(Vec<Sequence>),
    /// As a shard has them.
    Moves(Arc<dyn Rules>, Box<[u8]>),
}

impl Dataset {
    /// No positions yet.
    pub fn new(layout: Arc<Layout>, target_mix: TargetMix) -> Dataset {
        Dataset { layout, target_mix, games: BTreeMap::new(), cache_left: CACHE_BYTES }
    }

    /// Adds a shard's games.
    ///
    /// # Errors
    /// A shard of another game, or one with an illegal move.
    pub fn add(&mut self, rules: &Arc<dyn Rules>, shard: &Shard) -> Result<(), Message> {
        shard.check(&**rules)?;
        shard.games.iter().try_for_each(|game| self.add_game(rules, game))
    }

    /// How many different games there are.
    pub fn games(&self) -> usize {
        self.games.len()
    }

    /// How many positions they have.
    pub fn positions(&self) -> usize {
        self.games.values().map(|game| game.positions).sum()
    }

    /// The games of the validation set, or those of the training set.
    pub(super) fn set(&self, is_validation: bool) -> impl Iterator<Item = &GameData> {
        self.games.values().filter(move |game| game.is_validation == is_validation)
    }

    /// The training set, dealt by `seed` into windows of games whose positions fit in memory together.
    pub(super) fn windows(&self, seed: u64) -> Vec<Vec<&GameData>> {
        let count = self.games.len().div_ceil(WINDOW_GAMES);
        let mut windows = vec![Vec::new(); count];
        for (game, number) in self.set(false).zip(0..) {
            windows[(mix(mix(seed) ^ number) % count as u64) as usize].push(game);
        }
        windows
    }

    pub(super) fn sequences<'a>(&self, game: &'a GameData) -> Cow<'a, [Sequence]> {
        match &game.kept {
            Kept::Positions(sequences) => Cow::Borrowed(sequences),
            // The game was played through when it was added, so nothing fails here.
            Kept::Moves(rules, bytes) => {
                let expanded = GameRecord::unpacked(bytes).and_then(|game| self.expand(rules, &game).ok());
                Cow::Owned(expanded.unwrap_or_default().0)
            }
        }
    }

    /// A number that tells this dataset from others.
    pub(super) fn fingerprint(&self) -> u64 {
        self.games.keys().fold(0, |sum, (moves, targets)| mix(sum ^ moves) ^ targets)
    }

    fn add_game(&mut self, rules: &Arc<dyn Rules>, game: &GameRecord) -> Result<(), Message> {
        let (all, targets_key) = self.expand(rules, game)?;
        let key = (game.key(), targets_key);
        if self.games.contains_key(&key) {
            return Ok(());
        }
        let (positions, sequences) = (all.iter().map(|sequence| sequence.steps.len()).sum(), all.len());
        let kept = match self.cache_left.checked_sub(all.iter().map(Sequence::bytes).sum()) {
            Some(left) => {
                self.cache_left = left;
                Kept::Positions(all)
            }
            None => Kept::Moves(rules.clone(), game.packed().into()),
        };
        let data = GameData { is_validation: game.is_validation(), positions, sequences, kept };
        self.games.insert(key, data);
        Ok(())
    }

    /// A game's positions, and a checksum of its targets.
    fn expand(&self, rules: &Arc<dyn Rules>, game: &GameRecord) -> Result<(Vec<Sequence>, u64), Message> {
        let mut movers = Vec::new();
        let board = game.replay(rules, |board, _| movers.push(board.turn()))?;
        let targets = game.targets(&movers, self.target_mix);
        let key = targets.iter().flatten().fold(0, |sum, target| mix(sum ^ u64::from(target.to_bits())));
        let seen: Vec<_> = board.observations().into_iter().zip(targets).filter_map(|(a, b)| a.zip(b)).collect();
        Ok((Sequence::all_of(&seen), key))
    }
}
