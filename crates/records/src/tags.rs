//! What a record says about its game: the players, the event, the date and so on.

use std::fmt;

use compact_str::CompactString;
use qiyuan_game::{About, Side};
use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::limits::{MOST_TAGS, too_many_tags};

/// Names and values in the order of the file, under PGN's names: `Event`, `Site`, `Date` (`2024.03.09`), `Round`,
/// and for each player the [name of the side](player_tag). Names match in any case. Serialised, it is an object.
///
/// The game, the start and the result are no tags: a [`Record`](crate::Record) has fields for them.
#[derive(Clone, Debug, Default, Eq)]
pub struct Tags {
    pairs: Vec<(CompactString, CompactString)>,
}

/// The tag that names the player of `side`: `Red`, `Black`, `White` and so on.
pub fn player_tag(about: &About, side: Side) -> String {
    let mut letters = about.sides[side.index()].chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl Tags {
    /// The value under `name`.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.place(name).map(|place| self.pairs[place].1.as_str())
    }

    /// The player of `side`.
    pub fn player(&self, about: &About, side: Side) -> Option<&str> {
        self.get(about.sides[side.index()])
    }

    /// Gives `name` a value, without the space round it. PGN's marks for the unknown (nothing, `?` and `????.??.??`)
    /// are no value, and change nothing.
    pub fn set(&mut self, name: &str, value: &str) {
        let value = value.trim();
        if matches!(value, "" | "?" | "????.??.??") {
            return;
        }
        match self.place(name) {
            Some(place) => self.pairs[place].1 = value.into(),
            None => self.pairs.push((name.into(), value.into())),
        }
    }

    /// Takes out the value under `name`.
    pub fn remove(&mut self, name: &str) -> Option<String> {
        self.place(name).map(|place| self.pairs.remove(place).1.into_string())
    }

    /// Every name with its value.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.pairs.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// How many there are.
    pub fn len(&self) -> usize {
        self.pairs.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.pairs.is_empty()
    }

    fn place(&self, name: &str) -> Option<usize> {
        self.pairs.iter().position(|(known, _)| known.eq_ignore_ascii_case(name))
    }
}

/// The order does not count, since formats have their own.
impl PartialEq for Tags {
    fn eq(&self, other: &Tags) -> bool {
        self.len() == other.len() && self.iter().all(|(name, value)| other.get(name) == Some(value))
    }
}

impl Serialize for Tags {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de> Deserialize<'de> for Tags {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Tags, D::Error> {
        deserializer.deserialize_map(InOrder)
    }
}

struct InOrder;

impl<'de> Visitor<'de> for InOrder {
    type Value = Tags;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("an object of strings")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Tags, M::Error> {
        let mut tags = Tags::default();
        while let Some((name, value)) = map.next_entry::<String, String>()? {
            tags.set(&name, &value);
            if tags.len() > MOST_TAGS {
                return Err(M::Error::custom(too_many_tags()));
            }
        }
        Ok(tags)
    }
}
