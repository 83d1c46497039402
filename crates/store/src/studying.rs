//! Reviews and practice as every front end keeps them: the stored JSON, read and written as what it means.

use std::time::Duration;

use qiyuan_anygame::{Board, Rules};
use qiyuan_game::Side;
use qiyuan_study::{Attempt, Puzzle, Review, Schedule};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::error::Error;
use crate::{Card, Store};

/// A puzzle, and how well it is known if it has a card.
type Drill = (Puzzle, Option<Schedule>);

impl Store {
    /// The stored review of the game on `board`, which may be incomplete; or else a new one.
    ///
    /// # Errors
    /// It cannot be read.
    pub fn reviewed(&self, board: &dyn Board) -> Result<Review, Error> {
        self.reviewed_by(None, board)
    }

    /// The same for the engine of this name, or for our own.
    ///
    /// # Errors
    /// It cannot be read.
    pub fn reviewed_by(&self, engine: Option<&str>, board: &dyn Board) -> Result<Review, Error> {
        let stored: Option<Review> = read(self.review_by(engine, board)?.as_deref());
        let stored = stored.filter(|review| review.fits(board)).map(|review| review.without_unchecked_claims(board));
        Ok(stored.unwrap_or_else(|| Review::by(engine, board)))
    }

    /// Stores a review of the game on `board`, and makes puzzles of the mistakes of `sides`. Gives how many of those
    /// are new.
    ///
    /// # Errors
    /// A full or failing disk.
    pub fn keep_review(
        &self,
        board: &dyn Board,
        review: &Review,
        sides: &[Side],
        now: Duration,
    ) -> Result<usize, Error> {
        self.save_review_by(review.engine.as_deref(), board, &written(review)?)?;
        let puzzles = match *sides {
            [] => Vec::new(),
            [side] => review.puzzles(board, Some(side)),
            _ => review.puzzles(board, None),
        };
        let cards = puzzles.into_iter().map(|puzzle| card(&puzzle, Schedule::new(now)));
        self.add_cards(&cards.collect::<Result<Vec<_>, _>>()?)
    }

    /// Notes an attempt that ended `now`, solved or not, and gives when its puzzle returns. Call it once an attempt.
    ///
    /// # Errors
    /// A full or failing disk.
    pub fn record_attempt(&self, attempt: &Attempt, now: Duration) -> Result<Schedule, Error> {
        let stored = self.card(&attempt.puzzle.id)?.and_then(|card| read(card.progress.as_deref()));
        let schedule = stored.unwrap_or(Schedule::new(now)).after(attempt.is_clean(), now);
        let card = card(&attempt.puzzle, schedule)?;
        self.save_card(&card)?;
        self.note_attempt((&card.game, &card.id), &attempt.puzzle.motifs, attempt.is_clean(), now)?;
        Ok(schedule)
    }

    /// Every puzzle of a game, under any options: those with cards, the soonest due first, then the rest built in.
    ///
    /// # Errors
    /// The cards cannot be read.
    pub fn puzzles(&self, rules: &dyn Rules) -> Result<Vec<Drill>, Error> {
        let (mut untried, mut drills) = (Puzzle::built_in(rules)?, Vec::new());
        for card in self.cards(rules.about().name)? {
            let built_in = untried.iter().position(|puzzle| puzzle.id == card.id).map(|at| untried.remove(at));
            // A later release may no longer come with the puzzle of a card.
            if let Some(puzzle) = read(card.puzzle.as_deref()).or(built_in) {
                let fresh = Schedule::new(Duration::from_millis(card.due_ms));
                drills.push((puzzle, Some(read(card.progress.as_deref()).unwrap_or(fresh))));
            }
        }
        drills.extend(untried.into_iter().map(|puzzle| (puzzle, None)));
        Ok(drills)
    }
}

fn card(puzzle: &Puzzle, schedule: Schedule) -> Result<Card, Error> {
    Ok(Card {
        id: puzzle.id.clone(),
        game: puzzle.game.split(':').next().unwrap_or_default().to_owned(),
        puzzle: puzzle.is_own.then(|| written(puzzle)).transpose()?,
        progress: (schedule.tries > 0).then(|| written(&schedule)).transpose()?,
        due_ms: schedule.due_ms,
    })
}

/// All of this can be worked out again, so what cannot be read counts as absent.
fn read<T: DeserializeOwned>(json: Option<&str>) -> Option<T> {
    serde_json::from_str(json?).ok()
}

fn written(value: &impl Serialize) -> Result<String, Error> {
    serde_json::to_string(value).map_err(|cause| Error::DiskFailed(cause.to_string()))
}
