//! Games on their way into the index. They are replayed and sorted here, before any other writer is kept waiting.

use std::collections::HashMap;

use qiyuan_game::Message;
use qiyuan_kit::Board;
use rusqlite::Connection;

use super::{Ending, NO_MOVE, Posting, append};
use crate::hash::Keys;

const MOVE_CODE: &str = "SELECT code FROM move_codes WHERE text = ?";
const ADD_MOVE: &str = "INSERT OR IGNORE INTO move_codes (text) VALUES (?)";

/// Postings whose games are numbered from 0, and whose moves from 1, in the order that they came.
#[derive(Default)]
pub(crate) struct Pending {
    postings: Vec<Posting>,
    moves: HashMap<String, u32>,
    games: i64,
}

impl Pending {
    pub fn len(&self) -> usize {
        self.postings.len()
    }

    /// Adds the game that plays `moves` on `board`.
    ///
    /// # Errors
    /// A move that is not legal. Nothing is then added.
    pub fn add<'a>(
        &mut self,
        mut board: Box<dyn Board>,
        moves: impl Iterator<Item = &'a str>,
        ending: Ending,
    ) -> Result<(), Message> {
        let (keys, game, before) = (Keys::for_rules_of(&*board), self.games, self.postings.len());
        let posting = |board: &dyn Board, next| Posting { key: keys.of(board), game, ply: board.ply() as u16, next, ending };
        for text in moves {
            let stood = posting(&*board, NO_MOVE);
            let played = board.play(text).inspect_err(|_| self.postings.truncate(before))?;
            let unused = self.moves.len() as u32 + 1;
            self.postings.push(Posting { next: *self.moves.entry(played).or_insert(unused), ..stood });
        }
        self.postings.push(posting(&*board, NO_MOVE));
        self.games += 1;
        Ok(())
    }

    /// Sorts the postings, and keeps only the first of a position that a game repeats.
    pub fn sort(&mut self) {
        self.postings.sort_unstable();
        self.postings.dedup_by_key(|posting| (posting.key, posting.game));
    }

    /// Stores the [sorted](Self::sort) postings of each game that `numbers` has a number for.
    pub fn store(mut self, database: &Connection, numbers: &[Option<i64>]) -> rusqlite::Result<()> {
        let mut codes = vec![NO_MOVE; self.moves.len() + 1];
        let (mut add, mut find) = (database.prepare_cached(ADD_MOVE)?, database.prepare_cached(MOVE_CODE)?);
        for (text, &own_code) in &self.moves {
            add.execute([text])?;
            codes[own_code as usize] = find.query_row([text], |row| row.get(0))?;
        }
        self.postings.retain_mut(|posting| {
            posting.next = codes[posting.next as usize];
            numbers[posting.game as usize].inspect(|&number| posting.game = number).is_some()
        });
        append(database, self.postings)
    }
}
