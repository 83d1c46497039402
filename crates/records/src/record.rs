//! One game as a file holds it: before the rules have checked it, and after.

use qiyuan_game::{About, Message, Side};

use crate::{Tags, Tree};

/// A game whose start is possible and whose every move is legal and in canonical form.
///
/// ```
/// let pgn = "[White \"Réti\"]\n\n1. Nf3 d5 (1... Nf6) 2. c4 1-0";
/// for reading in qiyuan::catalogue().read_records(pgn.as_bytes(), None)? {
///     let record = reading.whole()?;
///     assert_eq!((record.name(), record.tags.get("White")), ("chess", Some("Réti")));
///     assert_eq!(record.tree.moves(), ["g1f3", "d7d5", "c2c4"]);
/// }
/// # Ok::<(), qiyuan::Message>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The game and its options, such as `gomoku:rule=renju`.
    pub game: String,
    /// The position that it began from, in canonical form, even if that is the usual start.
    pub start: String,
    /// The players, the event and so on.
    pub tags: Tags,
    /// How it ended, if that is known.
    pub result: Option<Ending>,
    /// The moves. A forced pass is one of them.
    pub tree: Tree,
}

impl Record {
    /// A record with no tags, result or moves.
    pub fn new(game: String, start: String) -> Record {
        Record { game, start, tags: Tags::default(), result: None, tree: Tree::default() }
    }

    /// The game's name, without its options.
    pub fn name(&self) -> &str {
        self.game.split_once(':').map_or(&self.game, |(name, _)| name)
    }

    /// The options that differ from their defaults, as `key=value,…`.
    pub fn options(&self) -> &str {
        self.game.split_once(':').map_or("", |(_, options)| options)
    }
}

/// A game as a [`Format`](crate::Format) has read it, unchecked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    /// The options that the file states, as `key=value,…`. Those that it leaves open may be given by the user.
    pub options: String,
    /// The start, in any form that the game reads. `None` is the usual one.
    pub start: Option<String>,
    /// The players, the event and so on.
    pub tags: Tags,
    /// How it ended, if the file says.
    pub result: Option<Ending>,
    /// The moves, in any notation that the game reads. Forced passes may be left out.
    pub tree: Tree,
    /// Why the rest of the game could not be read, if it breaks off.
    pub fault: Option<Message>,
}

/// The result of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// A win for that side.
    Win(Side),
    /// A draw.
    Draw,
}

impl Ending {
    /// A win for `winner`, or else a draw.
    pub fn of(winner: Option<Side>) -> Ending {
        winner.map_or(Ending::Draw, Ending::Win)
    }

    /// The winning side's name, or `draw`, as JSON has it.
    pub fn name(self, about: &About) -> &'static str {
        match self {
            Ending::Win(side) => about.sides[side.index()],
            Ending::Draw => "draw",
        }
    }

    /// The result that has this [name](Self::name).
    pub fn named(name: &str, about: &About) -> Option<Ending> {
        let all = [Ending::Win(Side::First), Ending::Win(Side::Second), Ending::Draw];
        all.into_iter().find(|ending| ending.name(about).eq_ignore_ascii_case(name))
    }

    /// `1-0`, `0-1`, `1/2-1/2` or `*`. In every game the first number is that of the side that moves first.
    pub fn score(result: Option<Ending>) -> &'static str {
        match result {
            Some(Ending::Win(Side::First)) => "1-0",
            Some(Ending::Win(Side::Second)) => "0-1",
            Some(Ending::Draw) => "1/2-1/2",
            None => "*",
        }
    }
}
