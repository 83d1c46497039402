//! The files of training and of matches.

use std::sync::Arc;

use qiyuan_kit::{Evaluation, Limits, Player, Request};
use qiyuan_lab::{Ledger, read_openings};
use qiyuan_network::Network;
use qiyuan_network::sealed::Seal;
use qiyuan_training::{Aim, Lessons, Shard};

use crate::{CATALOGUE, accepted, pick_game};

/// A file that has these bytes for its version and contents, since no mutation would get past the checksum.
fn sealed(signature: &'static [u8; 8], bytes: &[u8]) -> Vec<u8> {
    let (&version, contents) = bytes.split_first().unwrap_or((&1, &[]));
    Seal { signature, version, command: "" }.write(|file| file.extend(contents))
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
        accepted(Lessons::new(layout, Aim { foresight: 0.9, result_share: 0.1 }).add(&rules, &shard));
    }
}

/// A file of openings, or the games that a match has saved.
pub fn match_file(bytes: &[u8]) {
    if let Some((rules, text)) = pick_game(bytes) {
        accepted(read_openings(rules, text));
    }
    let mut ledger = Ledger::default();
    if accepted(ledger.add(bytes)).is_some() {
        std::hint::black_box((ledger.missing(), ledger.tally().elo()));
    }
}
