//! One game of a text as its lines arrive: what each line is, and whether it begins the next game.

use qiyuan_game::Message;

use super::headers::{Pair, header, is_empty_field, position, tag_pair};
use super::movetext::Movetext;
use super::survey::{Shapes, Survey};
use super::verdict::Verdict;
use super::{Passage, Vocabulary};
use crate::limits::{MOST_TAGS, too_many_tags};
use crate::{Draft, NodeId, Tags};

/// What became of a line.
pub(super) enum Taken<'a> {
    /// It was read up to this rest.
    UpTo(&'a str),
    /// It belongs to the next game.
    Nothing,
}

const ALL: Taken = Taken::UpTo("");

pub(super) struct Sheet {
    tags: Tags,
    /// The name of the first tag pair. When it comes again, so has another game.
    first_pair: Option<String>,
    movetext: Movetext,
    /// The lines since the last move that hold none. Only what follows tells if they are remarks or the next title.
    prose: String,
    /// Asked for when the tags are all there.
    shapes: Option<Shapes>,
    follows_blank_line: bool,
}

impl Sheet {
    pub fn new() -> Sheet {
        let (tags, movetext) = (Tags::default(), Movetext::new());
        Sheet { tags, first_pair: None, movetext, prose: String::new(), shapes: None, follows_blank_line: false }
    }

    /// The sheet for the next game, which takes over the lines after this one's last move.
    pub fn successor(&mut self) -> Sheet {
        let mut next = Sheet::new();
        if self.has_begun() {
            std::mem::take(&mut self.prose).lines().for_each(|line| next.note(line));
        }
        next
    }

    pub fn is_tagged(&self) -> bool {
        self.first_pair.is_some()
    }

    /// Gives up the rest of the game.
    pub fn abandon(&mut self, cause: Message) {
        self.movetext.fault.get_or_insert(cause);
    }

    fn has_begun(&self) -> bool {
        self.movetext.length() > 0 || self.movetext.verdict.is_some() || self.movetext.fault.is_some()
    }

    pub fn take<'a>(&mut self, raw: &'a str, vocabulary: &dyn Vocabulary) -> Taken<'a> {
        let line = raw.trim_matches(|sign: char| sign <= ' ' || sign.is_whitespace() || sign == '\u{feff}');
        let follows_blank_line = std::mem::replace(&mut self.follows_blank_line, line.is_empty());
        if self.movetext.is_in_comment() && self.movetext.fault.is_none() {
            // A comment that was never closed must not swallow the games after it.
            let is_first_pair = |pair: Pair| {
                pair.name == "Event" || follows_blank_line && self.first_pair.as_deref() == Some(pair.name)
            };
            let is_lost =
                raw.starts_with('[') && tag_pair(line).filter(|pair| pair.rest.is_empty()).is_some_and(is_first_pair);
            return if is_lost { Taken::Nothing } else { self.read_moves(raw, vocabulary) };
        }
        // What is left of a line must end where the line does.
        let line_to_end = &raw[raw.find(|sign| line.starts_with(sign)).unwrap_or(raw.len())..];
        if let Some(pair) = tag_pair(line_to_end) {
            return self.take_pair(pair);
        }
        let is_decoration = line.starts_with("```") || line == "--" && !self.is_tagged();
        if line.is_empty() || line.starts_with('%') || is_decoration || self.movetext.fault.is_some() {
            return ALL;
        }
        if self.movetext.is_in_variation() {
            return self.read_moves(line_to_end, vocabulary);
        }
        // WXF files put their moves between `START{` and `}END`.
        if let Some(rest) = line_to_end.strip_prefix("START").and_then(|rest| rest.trim_start().strip_prefix('{')) {
            return Taken::UpTo(rest);
        }
        let is_under_way = self.movetext.verdict.is_none() && (self.is_tagged() || self.movetext.length() > 0);
        let is_brief = is_under_way && self.is_tagged();
        let survey = Survey::of(line, self.shapes(vocabulary), is_brief);
        if !(self.is_tagged() && is_under_way && survey.is_only_moves() && survey.start == 0)
            && let Some(taken) = self.take_heading(line_to_end, &survey)
        {
            return taken;
        }
        let is_moves = if is_under_way && (self.has_begun() || survey.start == 0) {
            survey.continues_moves()
        } else {
            survey.opens_moves()
        };
        let is_verdict = || Verdict::read(line).is_some() && (self.is_tagged() || self.has_begun());
        if survey.is_notes() && (line.contains(['{', ';']) || is_under_way)
            || is_under_way && !survey.has_moves() && is_verdict()
        {
            self.settle_prose();
            return self.read_moves(line_to_end, vocabulary).or_all_of(line_to_end);
        }
        if !is_moves || survey.is_blank() && !(self.is_tagged() && is_under_way) {
            self.note(line);
            return ALL;
        }
        let moves = &line_to_end[survey.start..];
        if self.has_begun() && self.is_another_game(moves, &survey, vocabulary) {
            return Taken::Nothing;
        }
        if !self.has_begun() && survey.is_first() {
            self.note(line_to_end[..survey.start].trim());
        }
        self.settle_prose();
        self.read_moves(moves, vocabulary).or_all_of(line_to_end)
    }

    fn shapes(&mut self, vocabulary: &dyn Vocabulary) -> &Shapes {
        self.shapes.get_or_insert_with(|| Shapes(vocabulary.spellings(&self.tags)))
    }

    fn read_moves<'a>(&mut self, line: &'a str, vocabulary: &dyn Vocabulary) -> Taken<'a> {
        let shapes = self.shapes.get_or_insert_with(|| Shapes(vocabulary.spellings(&self.tags)));
        Taken::UpTo(self.movetext.read(line, shapes))
    }

    fn take_pair<'a>(&mut self, pair: Pair<'a>) -> Taken<'a> {
        let has_position_alone = !self.is_tagged() && self.tags.get("FEN").is_some();
        if self.has_begun() || has_position_alone || self.first_pair.as_deref() == Some(pair.name) {
            return Taken::Nothing;
        }
        if !self.is_tagged() {
            // What stands above PGN's tags is no part of the game.
            *self = Sheet { first_pair: Some(pair.name.to_owned()), ..Sheet::new() };
            self.movetext.is_strict = true;
        }
        if self.tags.len() < MOST_TAGS {
            self.set(pair.name, &pair.value);
        } else {
            self.movetext.fault = Some(too_many_tags());
        }
        Taken::UpTo(pair.rest)
    }

    fn set(&mut self, name: &str, value: &str) {
        self.tags.set(name, value);
        self.shapes = None;
    }

    /// Takes a line that gives a position or names the game, either of which begins a game.
    fn take_heading<'a>(&mut self, line: &'a str, survey: &Survey) -> Option<Taken<'a>> {
        let field = header(line);
        let unlabelled = field.filter(|&(name, _)| name == "FEN").and_then(|(_, value)| line.get(line.find(value)?..));
        let (name, value, rest) = match (position(unlabelled.unwrap_or(line)), field) {
            (Some((start, rest)), _) => ("FEN", start, rest),
            (None, Some((name @ ("FEN" | "Game"), value))) if !survey.is_first() => (name, value.to_owned(), ""),
            // `Black: e5` is a move, unless it is among other headers that name the game.
            (None, Some(("Red" | "Black" | "White", _)))
                if survey.is_only_moves() && self.tags.get("Game").is_none() =>
            {
                return None;
            }
            (None, Some(("Game" | "FEN", _)) | None) => return None,
            (None, Some(_)) => {
                self.note(line.trim());
                return Some(ALL);
            }
        };
        if self.has_begun() || self.tags.get(name).is_some() {
            return Some(Taken::Nothing);
        }
        self.set(name, &value);
        Some(Taken::UpTo(rest))
    }

    /// Keeps a line that holds no moves.
    fn note(&mut self, line: &str) {
        let has_no_result = self.movetext.verdict.is_none() && self.tags.get("Result").is_none();
        match header(line) {
            Some((name, value)) if !self.has_begun() || name == "Result" && has_no_result => self.set(name, value),
            None if !self.has_begun() && Verdict::read(line).is_some() => self.set("Result", line),
            _ if is_empty_field(line) || !line.contains(char::is_alphabetic) => {}
            _ => self.prose.extend([line, "\n"]),
        }
    }

    /// Makes the waiting lines a comment, now that the game goes on. A list's first line is its title.
    fn settle_prose(&mut self) {
        let prose = std::mem::take(&mut self.prose);
        let mut remarks = prose.as_str();
        if !self.has_begun() && !self.is_tagged() && self.tags.get("Event").or(self.tags.get("Title")).is_none() {
            let title;
            (title, remarks) = prose.split_once('\n').unwrap_or_default();
            self.tags.set("Event", title.trim_start_matches('#'));
        }
        if self.movetext.verdict.is_none() {
            self.movetext.comment(remarks);
        }
    }

    fn is_another_game(&self, moves: &str, survey: &Survey, vocabulary: &dyn Vocabulary) -> bool {
        let tree = &self.movetext.tree;
        let first_word = tree.next(NodeId::ROOT).map_or("", |first| tree.played(first));
        // A list may number each side's move, or put them on lines of their own.
        let is_past_first_move = self.movetext.length() > 1 || first_word.len() > 12;
        let is_bare = || survey.number.is_none() && !self.is_tagged();
        self.movetext.verdict.is_some()
            || survey.is_first() && survey.has_moves() && is_past_first_move
            || is_bare() && self.prose.lines().any(|line| header(line).is_some())
            || is_bare() && vocabulary.begins_game(moves, first_word)
    }

    /// The game, unless the lines were only a title or a footer.
    pub fn finish(mut self) -> Option<Passage> {
        let (is_tagged, is_named) =
            (self.is_tagged(), ["FEN", "Game"].iter().any(|name| self.tags.get(name).is_some()));
        if !(is_tagged || is_named || self.movetext.length() > 0 || self.movetext.fault.is_some()) {
            return None;
        }
        self.settle_prose();
        let (mut tags, closing) = (self.tags, self.movetext.verdict);
        let (mut tree, fault) = self.movetext.finish();
        let stated = tags.remove("Result");
        // Where `1-0` could be a move, it has been taken for one.
        if let Some(last) = tree
            .main_line()
            .last()
            .filter(|&last| closing.is_none() && Some(tree.played(last)) == stated.as_deref() && is_tagged)
        {
            tree.delete(last);
        }
        let verdict = stated
            .as_deref()
            .and_then(Verdict::read)
            .filter(|&stated| stated != Verdict::Open || closing.is_none())
            .or(closing);
        let draft = Draft { start: tags.remove("FEN"), tags, tree, fault, ..Draft::default() };
        Some(Passage { draft, verdict, is_tagged })
    }
}

impl<'a> Taken<'a> {
    /// After a result, the moves may take nothing of a line. It is then passed over, so that reading goes on.
    fn or_all_of(self, line: &str) -> Taken<'a> {
        match self {
            Taken::UpTo(rest) if rest.len() == line.len() => ALL,
            taken => taken,
        }
    }
}
