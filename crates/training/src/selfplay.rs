//! The engine against itself, from varied openings.

use std::sync::Arc;

use qiyuan_game::{Message, Random, seeded};
use qiyuan_kit::{Board, Engine, Limits, Player, Request, Rules, Score};
use qiyuan_lab::{Adjudicator, Agreement};
use rand::RngExt;

use crate::{Ply, Transcript};

/// A low level plays the opening: its moves are varied, and yet like those that the engine will meet.
const OPENER: Player = Player::Level(3);
const OPENING_PLIES: std::ops::RangeInclusive<usize> = 6..=16;
/// The chance that an opening move is any legal move, which gives games of unequal material.
const WILD_MOVE_CHANCE: f64 = 0.08;
/// An opening that leaves such a lead teaches little, and is taken back until it does not.
const LOPSIDED: i32 = 600;
/// When a game is won, and when it is drawn.
const HOPELESS: Agreement = Agreement { lead: 1400, plies: 4 };
const LEVEL: Agreement = Agreement { lead: 25, plies: 24 };
/// A game that is this long is drawn.
const MOST_PLIES: usize = 300;
const MEGABYTES: usize = 2;

/// Plays games that depend only on their seeds.
pub struct SelfPlay {
    rules: Arc<dyn Rules>,
    nodes: u64,
    /// The full engine, the opener and the random mover.
    engines: [Box<dyn Engine>; 3],
}

impl SelfPlay {
    /// Games of `rules`, searching `nodes` positions a move.
    ///
    /// # Errors
    /// A game that the program's own players cannot play.
    pub fn new(rules: Arc<dyn Rules>, nodes: u64) -> Result<SelfPlay, Message> {
        let mut engines = [rules.engine(&Player::Best)?, rules.engine(&OPENER)?, rules.engine(&Player::Random)?];
        engines[0].set_memory(MEGABYTES);
        Ok(SelfPlay { rules, nodes, engines })
    }

    /// The game of `seed`.
    ///
    /// # Errors
    /// An engine that gives no legal move.
    pub fn play(&mut self, seed: u64) -> Result<Transcript, Message> {
        let (mut board, mut random) = (self.rules.clone().start(), seeded(seed));
        let mut opening_plies = random.random_range(OPENING_PLIES);
        self.engines.iter_mut().for_each(|engine| engine.forget());
        let (mut plies, mut adjudicator) = (Vec::new(), Adjudicator::new(HOPELESS, LEVEL));
        let mut ruling = None;
        let winner = loop {
            if let Some(outcome) = board.outcome().or(ruling) {
                break outcome.winner;
            } else if board.ply() >= MOST_PLIES {
                break None;
            }
            let (ply, is_opening) = (board.ply(), board.ply() < opening_plies);
            let (played, score) = self.choose(&*board, is_opening, &mut random)?;
            let lead = if let (Score::Cp(lead), false) = (score, is_opening) { Some(lead) } else { None };
            if ply == opening_plies && ply >= *OPENING_PLIES.start() && lead.is_none_or(|lead| lead.abs() > LOPSIDED) {
                opening_plies -= 2;
                board.rewind(opening_plies);
                plies.truncate(opening_plies);
                continue;
            }
            ruling = adjudicator.hear(ply, board.turn(), (!is_opening).then_some(score));
            plies.push(Ply { played: board.play(&played)?, score: lead.and_then(|lead| lead.try_into().ok()) });
        };
        Ok(Transcript { winner, plies })
    }

    fn choose(&mut self, board: &dyn Board, is_opening: bool, random: &mut Random) -> Result<(String, Score), Message> {
        let [best, opener, wild] = &mut self.engines;
        let engine = match is_opening {
            true if random.random_bool(WILD_MOVE_CHANCE) => wild,
            true => opener,
            false => best,
        };
        let mut limits = Limits::nodes(self.nodes);
        limits.seed = random.random();
        let analysis = engine.search(board, &Request::new(limits), &mut |_| ())?;
        let choice = analysis.best().cloned().zip(analysis.lines.first().map(|line| line.score));
        choice.ok_or_else(|| qiyuan_game::WORDS.say("game-over"))
    }
}
