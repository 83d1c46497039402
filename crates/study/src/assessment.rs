//! What one move has cost, and why.

use qiyuan_game::{Message, Side};
use serde::{Deserialize, Serialize};

use crate::analyst::Question;
use crate::explanation::explain;
use crate::prospect::{chance_for, rounded};
use crate::{Analyst, Prospect, Sentence, WORDS};

/// The points of winning chance by which a move leads every other, if it is clearly the best.
pub(crate) const CLEAR_LEAD: f64 = 15.0;
/// The share of a close look that goes on the best moves. The rest goes on the move that was played.
const SHARE_ON_BEST: f64 = 0.65;

/// How bad a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Judgement {
    /// It gives away 5 points of winning chance or more.
    Inaccuracy,
    /// 10 or more.
    Mistake,
    /// 15 or more.
    Blunder,
}

impl Judgement {
    /// Every judgement, the mildest first.
    pub const ALL: [Judgement; 3] = [Judgement::Inaccuracy, Judgement::Mistake, Judgement::Blunder];

    /// The fewest points of winning chance that such a move gives away.
    pub const fn least_loss(self) -> f64 {
        [5.0, 10.0, 15.0][self as usize]
    }

    /// The judgement of a move that gives away `loss` points.
    pub fn of(loss: f64) -> Option<Judgement> {
        Judgement::ALL.into_iter().rfind(|judgement| loss >= judgement.least_loss())
    }

    /// Its name for people.
    pub fn name(self) -> Message {
        WORDS.say(["inaccuracy", "mistake", "blunder"][self as usize])
    }

    /// The mark after the move: `?!`, `?` or `??`.
    pub const fn mark(self) -> &'static str {
        ["?!", "?", "??"][self as usize]
    }
}

/// One move, judged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Assessment {
    /// Which move of the game it is, from 1.
    pub ply: usize,
    /// The side of the player who chose it. After an exchange of sides, it is the one that the player ended up with.
    pub side: Side,
    /// The move.
    pub played: String,
    /// The best move, which may be the same.
    pub best: String,
    /// The player's winning chance with the best move.
    pub before: f64,
    /// The player's winning chance after this one.
    pub after: f64,
    /// The first side's winning chance after it.
    pub chance: f64,
    /// The points of winning chance that it gives away.
    pub loss: f64,
    /// How bad it is, if it is bad.
    pub judgement: Option<Judgement>,
    /// For a bad move: the best move and what follows.
    pub better: Vec<String>,
    /// For a bad move: the opponent's best reply to it, and what follows.
    pub refutation: Vec<String>,
    /// For a bad move: what is wrong with it.
    pub sentence: Option<Sentence>,
    /// Whether it is a mistake or a blunder where one move was clearly the best.
    pub is_puzzle: bool,
}

impl Assessment {
    /// A move with no more said of it than the chances. It is judged only by [`Analyst::assess`].
    pub(crate) fn plain(ply: usize, side: Side, played: &str, best: &Prospect, after: f64) -> Assessment {
        let is_best = played == best.first();
        Assessment {
            ply,
            side,
            played: played.to_owned(),
            best: best.first().to_owned(),
            before: best.chance,
            after,
            chance: chance_for(side == Side::First, after),
            loss: if is_best { 0.0 } else { rounded((best.chance - after).max(0.0)) },
            judgement: None,
            better: Vec::new(),
            refutation: Vec::new(),
            sentence: None,
            is_puzzle: false,
        }
    }
}

impl Analyst {
    /// Looks closely at `played` and at the best moves, all from the same position, and judges it for `side`.
    pub(crate) fn assess(&mut self, question: Question<'_>, side: Side, played: &str) -> Result<Assessment, Message> {
        // The move goes first, so that the search for the best one already knows its refutation.
        let mut actual = self.after(question.with_share(1.0 - SHARE_ON_BEST), played)?;
        let (mut best, second) = self.best_two(question.with_share(SHARE_ON_BEST))?;
        // Where only one move stops a threat, an engine may not list the others.
        let lead = best.chance - second.map_or(actual.chance, |second| second.chance.max(actual.chance));
        if best.first() == played {
            actual = best.clone();
        } else if actual.chance > best.chance {
            best = actual.clone();
        }
        let mut assessment = Assessment::plain(question.board.ply() + 1, side, played, &best, actual.chance);
        assessment.judgement = Judgement::of(assessment.loss);
        if assessment.judgement.is_some() {
            assessment.sentence = Some(self.fault(question, &mut actual, &mut best)?.into());
            (assessment.better, assessment.refutation) = (best.moves, actual.moves.split_off(1));
            assessment.is_puzzle = assessment.judgement >= Some(Judgement::Mistake) && lead >= CLEAR_LEAD;
        }
        Ok(assessment)
    }

    /// Plays both lines out, and says what is wrong with the first.
    pub(crate) fn fault(
        &mut self,
        Question { board, signal, .. }: Question<'_>,
        played: &mut Prospect,
        better: &mut Prospect,
    ) -> Result<Message, Message> {
        self.play_out(board, played, signal)?;
        self.play_out(board, better, signal)?;
        explain(board, played, better)
    }
}
