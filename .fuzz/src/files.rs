//! The files of training and of matches.

use std::sync::{Arc, LazyLock};

use qiyuan_anygame::{Evaluation, Limits, Player, Request};
use qiyuan_arena::{MatchLog, read_openings};
use qiyuan_game::Language;
use qiyuan_nnue::Network;
use qiyuan_nnue::sealed::Seal;
use qiyuan_training::{Agent, Dataset, SelfPlay, Shard, TargetMix, TrainConfig, Trainer};

use crate::{CATALOGUE, accepted, pick_game};

const TARGET_MIX: TargetMix = TargetMix { lambda: 0.9, result_weight: 0.1 };
const CONFIG: TrainConfig = TrainConfig { width: 128, epochs: 3, learning_rate: 0.001, weight_decay: 0.1, seed: 0 };

static DATASET: LazyLock<Dataset> = LazyLock::new(|| {
    let (spec, rules) = ("tictactoe".to_owned(), CATALOGUE.open("tictactoe").unwrap());
    let mut agent = SelfPlay::new(rules.clone(), Agent::PUCT, 4).unwrap();
    let games = (0..80).map(|seed| agent.play(seed).unwrap()).collect();
    let mut dataset = Dataset::new(rules.layout().unwrap(), TARGET_MIX);
    dataset.add(&rules, &Shard { spec, recipe: String::new(), games }).unwrap();
    dataset
});

/// A file that has these bytes for its version and contents, since no mutation would get past the checksum.
fn sealed(signature: &'static [u8; 8], bytes: &[u8]) -> Vec<u8> {
    let (&version, contents) = bytes.split_first().unwrap_or((&1, &[]));
    Seal { signature, versions: version..=version, command: "" }.write(version, |file| file.extend(contents))
}

/// Any weights that are accepted can be played with.
pub fn network(bytes: &[u8]) {
    let layout_of = |game: &str| CATALOGUE.open(game)?.layout();
    accepted(Network::read(bytes, layout_of));
    let Some(network) = accepted(Network::read(&sealed(b"QIYUANNN", bytes), layout_of)) else { return };
    let game = network.layout().game.clone();
    let rules = CATALOGUE.evaluating(&Evaluation::Given(Arc::new(network))).open(&game).unwrap();
    let (mut engine, board) = (rules.engine(&Player::Puct { playouts: Some(8) }).unwrap(), rules.start());
    let analysis = engine.search(&*board, &Request::new(Limits::default()), &mut |_| ()).unwrap();
    assert!(board.legal().contains(analysis.best().unwrap()));
}

/// Any games that are accepted are written the same, and can be learnt from or are refused.
pub fn shard(bytes: &[u8]) {
    accepted(Shard::read(bytes));
    let Some(shard) = accepted(Shard::read(&sealed(b"QIYUANSP", bytes))) else { return };
    assert_eq!(Shard::read(&shard.write()).as_ref(), Ok(&shard));
    if let Some(rules) = accepted(CATALOGUE.open(&shard.spec))
        && let Some(layout) = accepted(rules.layout())
    {
        accepted(Dataset::new(layout, TARGET_MIX).add(&rules, &shard));
    }
}

/// Any checkpoint that is accepted can be drawn and learnt on from. Only one that matches its training is read on, so
/// the bytes change a true one: the first is its number of epochs, and the rest go over its losses and weights.
pub fn checkpoint(bytes: &[u8]) {
    const SIGNATURE: &[u8; 8] = b"QIYUANCP";
    const EPOCHS_AT: usize = 13;
    let Some((&epochs, bytes)) = bytes.split_first() else { return };
    let trainer = Trainer::new(&DATASET, CONFIG, None).unwrap();
    let mut contents = trainer.checkpoint().split_off(SIGNATURE.len());
    contents.resize(contents.len() - size_of::<u32>() + usize::from(epochs) * size_of::<[f64; 2]>(), 0);
    contents[EPOCHS_AT] = epochs;
    contents[EPOCHS_AT + size_of::<u32>()..].iter_mut().zip(bytes).for_each(|(own, byte)| *own = *byte);
    let Some(mut trainer) = accepted(trainer.resume(&sealed(SIGNATURE, &contents))) else { return };
    if u32::from(epochs) < CONFIG.epochs {
        trainer.train_epoch(|_| ());
    }
    std::hint::black_box((trainer.plot(Language::English).ok(), trainer.network()));
}

/// A file of openings, or the games that a match has saved.
pub fn match_file(bytes: &[u8]) {
    if let Some((rules, text)) = pick_game(bytes) {
        accepted(read_openings(rules, text));
    }
    let mut log = MatchLog::default();
    if accepted(log.add(bytes)).is_some() {
        std::hint::black_box((log.missing(), log.tally().elo()));
    }
}
