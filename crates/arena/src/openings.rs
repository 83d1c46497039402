//! The opening of each pair of games: from a list, or made from the seed.

use std::sync::Arc;

use qiyuan_anygame::{Board, Engine, Limits, Player, Request, Rules, Score};
use qiyuan_game::{Message, mix, seeded};
use rand::seq::SliceRandom;

use crate::checksum::checksum;
use crate::{Entrant, Opening};

/// The level whose play is varied, but gives little away.
const VARIED_LEVEL: u8 = 2;
/// An opening takes at most this part of a game between random players, which keeps it short in a small game.
const MAX_OF_A_GAME: usize = 4;

/// How an opening is found to be fair.
struct Scrutiny {
    /// The nodes of each search that must find it so.
    searches: &'static [u64],
    /// The lead in centipawns that it may leave.
    fair_lead: u32,
    /// After so many unfair openings, the fairest is taken.
    tries: u64,
}

const GLANCE: Scrutiny = Scrutiny { searches: &[2_000], fair_lead: 150, tries: 6 };

/// For a sharp game between engines at full strength, which win from any lead that a glance misses.
fn close_look(fair_lead: u32) -> Scrutiny {
    Scrutiny { searches: &[500, 3_000, 15_000, 60_000], fair_lead, tries: 100 }
}

/// Where a match's openings come from.
pub enum Openings {
    /// These, in turn, and again from the first when they run out. There is at least one.
    Listed(Vec<Opening>),
    /// Made from the seed, each of at most so many plies.
    Made(usize),
}

impl Openings {
    /// `list` in an order that `seed` decides, so that a short match is a fair sample of a sorted file.
    pub fn shuffled(mut list: Vec<Opening>, seed: u64) -> Openings {
        list.shuffle(&mut seeded(seed));
        Openings::Listed(list)
    }

    /// Tells these openings from others of the same seed: a checksum of the list, or the length of those that are made.
    pub fn fingerprint(&self) -> String {
        match self {
            Openings::Listed(list) => format!("{:08x}", checksum(list.iter().flat_map(Opening::texts)) as u32),
            Openings::Made(plies) => plies.to_string(),
        }
    }

    pub(crate) fn board(&self, maker: &mut OpeningMaker, seed: u64, pair: u64) -> Result<Box<dyn Board>, Message> {
        match self {
            Openings::Listed(list) => list[pair as usize % list.len()].board(&maker.rules),
            Openings::Made(plies) => maker.make(*plies, mix(seed) ^ mix(!pair)),
        }
    }
}

/// Makes varied openings that leave the game open.
pub struct OpeningMaker {
    rules: Arc<dyn Rules>,
    random: Box<dyn Engine>,
    varied: Box<dyn Engine>,
    judge: Box<dyn Engine>,
    scrutiny: Scrutiny,
}

impl OpeningMaker {
    /// A maker of openings for these players.
    ///
    /// # Errors
    /// The game has no computer players.
    pub fn new(rules: &Arc<dyn Rules>, entrants: &[Entrant; 2]) -> Result<OpeningMaker, Message> {
        let (random, varied) = (rules.engine(&Player::Random)?, rules.engine(&Player::Level(VARIED_LEVEL))?);
        let mut judge = rules.engine(&Player::Best)?;
        judge.set_memory(1);
        let sharp_lead = rules.sharp_lead().filter(|_| entrants.iter().all(Entrant::is_at_full_strength));
        let scrutiny = sharp_lead.map_or(GLANCE, close_look);
        Ok(OpeningMaker { rules: rules.clone(), random, varied, judge, scrutiny })
    }

    /// An opening of at most `plies` that depends only on `seed`. It is the usual start if every one that was tried
    /// is already won or lost.
    ///
    /// # Errors
    /// One of the game's own players broke a rule.
    pub fn make(&mut self, plies: usize, seed: u64) -> Result<Box<dyn Board>, Message> {
        let start = self.rules.clone().start();
        let plies = play_on(&mut *self.random, &*start, plies * MAX_OF_A_GAME, seed)?.ply() / MAX_OF_A_GAME;
        let mut fairest = (u32::MAX, start.clone());
        for attempt in (0..self.scrutiny.tries).take_while(|_| plies > 0) {
            let board = play_on(&mut *self.varied, &*start, plies, mix(seed ^ attempt))?;
            if board.outcome().is_some() {
                continue;
            }
            match self.lead(&*board)? {
                Some(lead) if lead <= self.scrutiny.fair_lead => return Ok(board),
                Some(lead) if lead < fairest.0 => fairest = (lead, board),
                _ => {}
            }
        }
        Ok(fairest.1)
    }

    /// The lead of whoever is ahead, by the first search that finds it unfair or else the last. A won game has none.
    fn lead(&mut self, board: &dyn Board) -> Result<Option<u32>, Message> {
        self.judge.forget();
        let mut lead = 0;
        for &nodes in self.scrutiny.searches {
            let analysis = self.judge.search(board, &Request::new(Limits::nodes(nodes)), &mut |_| ())?;
            let Some(Score::Cp(score)) = analysis.lines.first().map(|line| line.score) else { return Ok(None) };
            lead = score.unsigned_abs();
            if lead > self.scrutiny.fair_lead {
                break;
            }
        }
        Ok(Some(lead))
    }
}

/// Lets `engine` play both sides up to `plies`, or to the end.
fn play_on(engine: &mut dyn Engine, start: &dyn Board, plies: usize, seed: u64) -> Result<Box<dyn Board>, Message> {
    let (mut board, request) = (start.duplicate(), Request::new(Player::Level(VARIED_LEVEL).limits(None, seed)));
    engine.forget();
    while board.ply() < plies && board.outcome().is_none() {
        let analysis = engine.search(&*board, &request, &mut |_| ())?;
        board.play(analysis.best().map_or("", String::as_str))?;
    }
    Ok(board)
}
