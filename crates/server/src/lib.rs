//! The browser app's server: HTTP, WebSocket and the embedded page. `docs/api.md` describes what it speaks.
//!
//! Each open table is a task, a *room*, that reads its mail in order and stores a change before anyone hears of it.
//! The *hall* finds rooms, one *scribe* thread writes for all of them, and searches run on a *pool* of threads.
//!
//! This crate is internal to qiyuan and may change in any release. Depend on `qiyuan` instead.

mod front;
mod hall;
mod http;
mod lan;
mod library;
mod limits;
mod lobby;
mod news;
mod outbox;
mod outside;
mod picture;
mod pool;
mod proctor;
mod refusal;
mod resuming;
mod room;
mod scribe;
mod server;
mod study;
mod wire;

pub use lan::lan_address;
pub use limits::Capacity;
pub use outside::OutsideEngine;
use qiyuan_game::Phrasebook;
pub use server::{Server, Settings};

static WORDS: Phrasebook = Phrasebook::new(include_str!("../messages/en.ftl"), include_str!("../messages/zh-CN.ftl"));
static PAGE_WORDS: Phrasebook =
    Phrasebook::new(include_str!("../messages/page/en.ftl"), include_str!("../messages/page/zh-CN.ftl"));
/// The words of the screens that the page loads later.
static PART_WORDS: [(&str, Phrasebook); 2] = [
    ("study", Phrasebook::new(include_str!("../messages/study/en.ftl"), include_str!("../messages/study/zh-CN.ftl"))),
    (
        "library",
        Phrasebook::new(include_str!("../messages/library/en.ftl"), include_str!("../messages/library/zh-CN.ftl")),
    ),
];

#[cfg(test)]
#[test]
fn both_languages_have_the_same_words() {
    WORDS.assert_complete();
    PAGE_WORDS.assert_complete();
    PART_WORDS.iter().for_each(|(_, words)| words.assert_complete());
}

#[cfg(test)]
#[test]
fn no_part_of_the_page_rewords_another() {
    let books = PART_WORDS.iter().map(|(_, words)| words).chain([&PAGE_WORDS]);
    let mut known = std::collections::HashSet::new();
    for key in books.flat_map(|book| book.keys(qiyuan_game::Language::English)) {
        assert!(known.insert(key), "{key} is worded twice");
    }
}
