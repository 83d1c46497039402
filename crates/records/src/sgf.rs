//! The syntax of the Smart Game Format, whatever the game: trees of nodes with properties.
//!
//! It is read without recursion, and as leniently as real files need: a property may be repeated in a node, and its
//! name may have the lower-case letters of the format's first versions.

use std::iter::from_fn;

use qiyuan_game::Message;
use qiyuan_game::typing::quoted;

use crate::limits::{MOST_NESTING, MOST_NODES, too_deep, too_many_nodes};
use crate::{NodeId, Tree, WORDS};

/// One game tree.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Game {
    /// In the order of the file: the root first, and each node after its parent.
    pub nodes: Vec<Node>,
    /// Why the rest could not be read, if the tree breaks off.
    pub fault: Option<Message>,
}

/// One node of a [`Game`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    /// The parent's place in [`Game::nodes`].
    pub parent: Option<usize>,
    /// Each name, in capitals, with its unescaped values.
    pub properties: Vec<(String, Vec<String>)>,
}

impl Node {
    /// The first value under `name`.
    pub fn value(&self, name: &str) -> Option<&str> {
        self.properties.iter().find(|(known, _)| known == name)?.1.first().map(String::as_str)
    }

    /// Every value under `name`.
    pub fn values(&self, name: &str) -> impl Iterator<Item = &str> {
        self.properties.iter().filter(move |(known, _)| known == name).flat_map(|(_, all)| all).map(String::as_str)
    }
}

/// The games of a collection. Text round them is passed over.
pub fn games(text: String) -> impl Iterator<Item = Result<Game, Message>> + Send {
    let mut taken = 0;
    from_fn(move || {
        let opens = |&at: &usize| text[at + 1..].trim_start().starts_with(';');
        let start = text[taken..].match_indices('(').map(|(at, _)| taken + at).find(opens)?;
        let mut parser = Parser { rest: &text[start..], nodes: Vec::new(), forks: Vec::new(), values: 0 };
        let fault = parser.read().err();
        if fault.is_some() {
            parser.skip_to_end();
        }
        taken = text.len() - parser.rest.len();
        Some(Ok(Game { nodes: parser.nodes, fault }))
    })
}

struct Parser<'a> {
    rest: &'a str,
    nodes: Vec<Node>,
    /// The node before each open bracket.
    forks: Vec<Option<usize>>,
    values: usize,
}

impl Parser<'_> {
    /// Enough for a move, a comment and two marks on every node.
    const MOST_VALUES: usize = 4 * MOST_NODES;

    fn sign(&mut self) -> Option<char> {
        let mut signs = self.rest.chars();
        let sign = signs.next();
        self.rest = signs.as_str();
        sign
    }

    fn read(&mut self) -> Result<(), Message> {
        let (mut current, mut name) = (None, String::new());
        loop {
            match self.sign().ok_or_else(|| WORDS.say("cut-short"))? {
                '(' => {
                    self.forks.push(current);
                    if self.forks.len() > MOST_NESTING + 1 {
                        return Err(too_deep());
                    }
                }
                ')' => {
                    current = self.forks.pop().flatten();
                    if self.forks.is_empty() {
                        return Ok(());
                    }
                }
                ';' if self.nodes.len() > MOST_NODES => return Err(too_many_nodes()),
                ';' => self.nodes.push(Node { parent: current.replace(self.nodes.len()), properties: Vec::new() }),
                '[' => self.add_value(std::mem::take(&mut name))?,
                letter if letter.is_ascii_alphanumeric() => name.push(letter),
                gap if gap.is_whitespace() => {}
                other => return Err(WORDS.say("sgf-stray").with("text", quoted(&other.to_string()))),
            }
        }
    }

    /// Reads the value after a `[`. With no `name`, it is one more of the last property.
    fn add_value(&mut self, mut name: String) -> Result<(), Message> {
        let value = self.value().ok_or_else(|| WORDS.say("cut-short"))?;
        self.values += 1;
        if self.values > Self::MOST_VALUES {
            return Err(too_many_nodes());
        }
        // Once `AddBlack` was as good as `AB`.
        if name.contains(|letter: char| letter.is_ascii_uppercase()) {
            name.retain(|letter| !letter.is_ascii_lowercase());
        }
        let nameless = || WORDS.say("sgf-stray").with("text", "[");
        let properties = &mut self.nodes.last_mut().ok_or_else(nameless)?.properties;
        if !name.is_empty() {
            properties.push((name.to_ascii_uppercase(), Vec::new()));
        }
        properties.last_mut().ok_or_else(nameless)?.1.push(value);
        Ok(())
    }

    fn value(&mut self) -> Option<String> {
        let mut value = String::new();
        loop {
            match self.sign()? {
                ']' => return Some(value),
                // An escaped line end is only there to keep lines short.
                '\\' => value.extend(self.sign().filter(|&escaped| escaped != '\n')),
                other => value.push(other),
            }
        }
    }

    fn skip_to_end(&mut self) {
        let mut depth = self.forks.len();
        while depth > 0 {
            match self.sign() {
                Some('(') => depth += 1,
                Some(')') => depth -= 1,
                Some('[') => drop(self.value()),
                Some(_) => {}
                None => return,
            }
        }
    }
}

/// Appends `tree` as one game. `properties` appends those of each node, the root's first.
pub fn write(tree: &Tree, text: &mut String, mut properties: impl FnMut(NodeId, &mut String)) {
    let is_branch = |node| tree.parent(node).is_none_or(|parent| tree.children(parent).nth(1).is_some());
    for node in tree.walk() {
        if is_branch(node) {
            text.push_str(if node == NodeId::ROOT { "(" } else { "\n(" });
        }
        text.push(';');
        properties(node, text);
        // A leaf ends every branch up to the first that has another after it.
        let mut ended = tree.next(node).is_none().then_some(node);
        while let Some(each) = ended {
            text.extend(is_branch(each).then_some(')'));
            ended = tree.parent(each).filter(|_| tree.next_sibling(each).is_none());
        }
    }
    text.push('\n');
}

/// Appends a property with its values, escaped; or nothing, if there are no values.
pub fn property(text: &mut String, name: &str, values: impl IntoIterator<Item = impl AsRef<str>>) {
    for (place, value) in values.into_iter().enumerate() {
        text.push_str(if place == 0 { name } else { "" });
        text.extend(["[", &value.as_ref().replace('\\', "\\\\").replace(']', "\\]"), "]"]);
    }
}

#[cfg(test)]
mod tests {
    use super::{Game, games, property, write};
    use crate::{NodeId, Tree};

    fn read(text: &str) -> Vec<Game> {
        games(text.to_owned()).map(Result::unwrap).collect()
    }

    #[test]
    fn branches_and_escapes_are_written_and_read() {
        let (mut tree, mut text) = (Tree::from_line(["a", "b", "c]\\"]), String::new());
        tree.add_line(NodeId::ROOT, ["a", "d"]);
        write(&tree, &mut text, |node, text| property(text, "N", [tree.played(node)]));
        assert_eq!(text, "(;N[];N[a]\n(;N[b];N[c\\]\\\\])\n(;N[d]))\n");
        let nodes = &read(&text)[0].nodes;
        assert_eq!(nodes.iter().map(|node| node.parent).collect::<Vec<_>>(), [None, Some(0), Some(1), Some(2), Some(1)]);
        assert_eq!(nodes[3].value("N"), Some("c]\\"));
    }

    #[test]
    fn old_names_and_repeated_properties_are_read() {
        let game = &read("A title (mine)\n( ;AddBlack[aa] [bb]ab[cc])")[0];
        assert_eq!(game.nodes[0].values("AB").collect::<Vec<_>>(), ["aa", "bb", "cc"]);
    }

    #[test]
    fn a_broken_game_does_not_stop_the_next() {
        let deep = format!("{}{}", "(;B[aa]".repeat(5000), ")".repeat(5000));
        let all = read(&format!("{deep}(;B[aa]%;W[)])(;B[bb])(;B[cc"));
        let faults: Vec<_> = all.iter().map(|game| game.fault.as_ref().map(|fault| fault.key())).collect();
        assert_eq!(faults, [Some("too-deep"), Some("sgf-stray"), None, Some("cut-short")]);
    }
}
