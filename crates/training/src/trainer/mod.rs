//! Trains a network on self-play.

mod checkpoint;
mod dataset;
mod lane;
mod model;
mod optimiser;
mod pass;
mod plot;
mod point_pass;
mod sequence;

pub use checkpoint::{CHECKPOINT_SIGNATURE, MAX_CHECKPOINT_BYTES};
pub use dataset::Dataset;
use qiyuan_game::{Message, Random, mix, seeded};
use qiyuan_nnue::Network;
use rand::RngExt;
use rand::seq::SliceRandom;

use self::model::Model;
use self::optimiser::Optimiser;
use self::pass::Pass;
use self::sequence::Sequence;
use crate::WORDS;

/// A batch is this many sequences, or fewer where an epoch would otherwise have too few steps.
const MAX_BATCH_SIZE: usize = 128;
const MIN_STEPS: usize = 64;

/// The hyperparameters of a training.
#[derive(Clone, Copy, Debug)]
pub struct TrainConfig {
    /// How many hidden units each side has: a multiple of [`qiyuan_nnue::BLOCK`].
    pub width: usize,
    /// How many times every position is seen.
    pub epochs: u32,
    /// The learning rate at first. It falls linearly to nothing by the end.
    pub learning_rate: f32,
    /// How strongly weights are pulled toward 0, or toward the origin's, against overfitting.
    pub weight_decay: f32,
    /// Draws the first weights, and orders the positions.
    pub seed: u64,
}

/// The mean losses of an epoch.
#[derive(Clone, Copy, Debug)]
pub struct Loss {
    /// On the training set, as each batch came.
    pub training: f64,
    /// On the validation set, at its end.
    pub validation: f64,
}

/// A training in progress.
pub struct Trainer<'a> {
    dataset: &'a Dataset,
    config: TrainConfig,
    optimiser: Optimiser,
    initial_loss: f64,
    losses: Vec<Loss>,
}

impl<'a> Trainer<'a> {
    /// Begins with `origin`, which has the dataset's layout and is widened if `config` asks for that; or else with a
    /// network that adds nothing to the hand-written evaluation.
    ///
    /// # Errors
    /// Too few games to hold any out.
    pub fn new(dataset: &'a Dataset, config: TrainConfig, origin: Option<&Network>) -> Result<Trainer<'a>, Message> {
        if [false, true].into_iter().any(|is_validation| positions(dataset, is_validation) == 0.0) {
            return Err(WORDS.say("too-few-games"));
        }
        let (shape, origin) = (dataset.layout.shape, origin.map(Network::parameters));
        let width = origin.as_ref().map_or(0, |origin| origin.width).max(config.width);
        let mut model = Model::untrained(shape, width, dataset.layout.patterns, &mut seeded(config.seed));
        let mut anchor = model.zeroed();
        if let Some(origin) = &origin {
            model.adopt(origin);
            anchor.adopt(origin);
        }
        let initial_loss = validation_loss(dataset, &model);
        Ok(Trainer { dataset, config, optimiser: Optimiser::new(model, anchor), initial_loss, losses: Vec::new() })
    }

    /// The validation loss before any learning.
    pub fn initial_loss(&self) -> f64 {
        self.initial_loss
    }

    /// The losses of the epochs that are done.
    pub fn losses(&self) -> &[Loss] {
        &self.losses
    }

    /// Learns from every position once, telling `progress` how many epochs are done, with the fraction.
    pub fn train_epoch(&mut self, mut progress: impl FnMut(f32)) -> Loss {
        let (layout, epoch) = (&*self.dataset.layout, self.losses.len());
        let (dataset, seed) = (self.dataset, mix(self.config.seed) ^ mix(epoch as u64 + 1));
        let all: usize = dataset.set(false).map(|game| game.sequences).sum();
        let (mut random, batch_size) = (seeded(seed), (all / MIN_STEPS).clamp(1, MAX_BATCH_SIZE));
        let windows = dataset.windows(seed);
        let sizes = windows.iter().map(|games| games.iter().map(|game| game.sequences).sum::<usize>());
        let steps: usize = sizes.map(|sequences| sequences.div_ceil(batch_size)).sum();
        let (mut pass, mut step, mut total) = (Pass::new(layout, &self.optimiser.model), 0, 0.0);
        for games in windows {
            let games: Vec<_> = games.into_iter().map(|game| dataset.sequences(game)).collect();
            let mut sequences: Vec<_> = games.iter().flat_map(|game| game.iter()).collect();
            sequences.shuffle(&mut random);
            for batch in sequences.chunks(batch_size) {
                let done = epoch as f32 + step as f32 / steps as f32;
                total += self.train_batch(batch, done, &mut pass, &mut random);
                progress(done);
                step += 1;
            }
        }
        let loss = Loss {
            training: total / positions(dataset, false),
            validation: validation_loss(self.dataset, &self.optimiser.model),
        };
        self.losses.push(loss);
        loss
    }

    /// Takes one step, when `done` epochs are done, and gives the batch's summed loss.
    fn train_batch(&mut self, batch: &[&Sequence], done: f32, pass: &mut Pass<'_>, random: &mut Random) -> f64 {
        let mut total = 0.0;
        for sequence in batch {
            let any = random.random_range(0..self.dataset.layout.shape.symmetries) as u8;
            let orientation = sequence.orientation.map(|orientation| orientation.unwrap_or(any));
            total += f64::from(pass::forward_backward(pass, &self.optimiser.model, sequence, orientation, true));
        }
        let learning_rate = self.config.learning_rate * (1.0 - done / self.config.epochs as f32);
        optimiser::step(&mut self.optimiser, pass, learning_rate, self.config.weight_decay);
        total
    }

    /// The network so far, quantised.
    pub fn network(&self) -> Network {
        Network::quantised(self.dataset.layout.clone(), &self.optimiser.model.parameters())
    }

    fn fingerprint(&self) -> u64 {
        let TrainConfig { width, epochs, learning_rate, weight_decay, seed } = self.config;
        let numbers = [
            width as u64,
            epochs.into(),
            learning_rate.to_bits().into(),
            weight_decay.to_bits().into(),
            seed,
            self.initial_loss.to_bits(),
        ];
        numbers.into_iter().fold(self.dataset.fingerprint(), |sum, number| mix(sum ^ number))
    }
}

fn validation_loss(dataset: &Dataset, model: &Model) -> f64 {
    let (mut pass, mut total) = (Pass::new(&dataset.layout, model), 0.0);
    for game in dataset.set(true) {
        for sequence in dataset.sequences(game).iter() {
            let orientation = sequence.orientation.map(Option::unwrap_or_default);
            total += f64::from(pass::forward_backward(&mut pass, model, sequence, orientation, false));
        }
    }
    total / positions(dataset, true)
}

fn positions(dataset: &Dataset, is_validation: bool) -> f64 {
    dataset.set(is_validation).map(|game| game.positions).sum::<usize>() as f64
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use qiyuan_game::seeded;
    use qiyuan_nnue::Layout;
    use rand::RngExt;
    use rand::seq::IndexedRandom;

    use super::dataset::WINDOW_GAMES;
    use super::{Dataset, TrainConfig, Trainer};
    use crate::{GameRecord, Ply, Shard, TargetMix};

    const CONFIG: TrainConfig = TrainConfig { width: 128, epochs: 2, learning_rate: 0.001, weight_decay: 0.1, seed: 1 };
    const PATTERNS: usize = 6;

    /// Random games of tic-tac-toe, for a network with a point layer of so many patterns.
    fn dataset(games: usize, patterns: usize, cache_bytes: usize) -> Dataset {
        let (rules, mut random) = (qiyuan_small::tictactoe::listing().open("").unwrap(), seeded(1));
        let game = |_| {
            let (mut board, mut plies) = (rules.clone().start(), Vec::new());
            while board.ply() < 4 {
                let played = board.play(board.legal().choose(&mut random).unwrap()).unwrap();
                plies.push(Ply { played, score: Some(random.random_range(-300..300)) });
            }
            GameRecord { winner: None, plies }
        };
        let shard = Shard { spec: rules.spec(), recipe: String::new(), games: (0..games).map(game).collect() };
        let layout = Layout::new(rules.spec(), "test", rules.layout().unwrap().shape, |bit, _, _| bit);
        let mut dataset =
            Dataset::new(Arc::new(layout.with_patterns(patterns)), TargetMix { lambda: 0.5, result_weight: 0.0 });
        dataset.cache_left = cache_bytes;
        dataset.add(&rules, &shard).unwrap();
        dataset
    }

    fn finished(mut trainer: Trainer<'_>) -> Vec<u8> {
        while trainer.losses().len() < CONFIG.epochs as usize {
            trainer.train_epoch(|_| ());
        }
        trainer.network().write()
    }

    #[test]
    fn positions_that_are_made_again_in_each_epoch_teach_what_those_that_are_kept_do() {
        let networks =
            [0, 10_000, usize::MAX].map(|bytes| finished(Trainer::new(&dataset(200, 0, bytes), CONFIG, None).unwrap()));
        assert!(networks[0] == networks[1] && networks[0] == networks[2]);
    }

    #[test]
    fn each_epoch_deals_every_game_of_the_training_set_into_one_window() {
        let dataset = dataset(WINDOW_GAMES + 100, 0, 0);
        let dealt = |seed| Vec::from_iter(dataset.windows(seed).into_iter().flatten().map(std::ptr::from_ref));
        let (mut games, mut all) = (dealt(1), Vec::from_iter(dataset.set(false).map(std::ptr::from_ref)));
        assert!(games != dealt(2) && dataset.windows(1).iter().all(|window| window.len() < WINDOW_GAMES * 2 / 3));
        games.sort();
        all.sort();
        assert_eq!(games, all);
    }

    #[test]
    fn a_checkpoint_goes_on_with_the_layers_that_it_began_with() {
        let with_points = dataset(200, PATTERNS, 0);
        for began_with in [&dataset(200, 0, 0), &with_points] {
            let mut trainer = Trainer::new(began_with, CONFIG, None).unwrap();
            trainer.train_epoch(|_| ());
            let resumed = Trainer::new(&with_points, CONFIG, None).unwrap().resume(&trainer.checkpoint()).unwrap();
            assert!(finished(resumed) == finished(trainer));
        }
    }
}
