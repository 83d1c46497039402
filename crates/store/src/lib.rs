//! The SQLite database of games, which several processes may use at once.
//!
//! A table is saved whole, on condition that its stored version is still the one that the writer last saw. So when
//! two processes play on in one game, one of them is told, and neither overwrites the other.
//!
//! The [`Library`] holds the owner's games, both played here and imported, and finds them by their tags and positions.
//!
//! This crate is internal to qiyuan and may change in any release. Depend on `qiyuan` instead.

mod backup;
mod cards;
mod courses;
mod database;
mod entry;
mod error;
mod hash;
mod library;
mod people;
mod positions;
mod repertoire;
mod results;
mod reviews;
mod settings;
mod studying;
mod tables;
mod time;

pub use backup::{Backup, MAX_BACKUP_BYTES, Restored, is_backup};
pub use cards::Card;
pub use courses::CourseFile;
pub use database::{Connector, Store, data_folder};
pub use entry::{Entry, Saved};
pub use error::{Error, Saving, Unopened, is_purged};
pub use library::{Backlog, Collection, Exploration, Group, is_archive_of_games, side_named};
pub use library::{Edit, Edited, Found, Imported, Importer, Library, Query, Summary, Tally};
pub use library::{fingerprint, is_computers_name, record_of};
pub use people::{MAX_PEOPLE, Person};
use qiyuan_game::Phrasebook;
pub use repertoire::{Answer, Departure, Leaving, Question, Repertoire};
pub use results::{Finished, Tried};
pub use time::today;

static WORDS: Phrasebook = Phrasebook::new(include_str!("../messages/en.ftl"), include_str!("../messages/zh-CN.ftl"));

#[cfg(test)]
#[test]
fn both_languages_have_the_same_words() {
    WORDS.assert_complete();
}
