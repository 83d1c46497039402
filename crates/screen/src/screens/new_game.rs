//! Setting up a game: who plays, the clock, the rules and the start.

use std::collections::BTreeMap;
use std::sync::Arc;

use qiyuan_game::{About, Message, OptionKind, OptionSpec, Seat, Side};
use qiyuan_kit::{Board, Listing, Player, Rules};
use qiyuan_table::{Seating, Table, TimeControl};
use qiyuan_terminal::USUAL_LEVEL;
use ratatui::style::Style;
use serde_json::json;

use super::study::Study;
use super::{Play, Screen, Step};
use crate::context::Context;
use crate::input::{ENTER, ESCAPE, Input};
use crate::net::Admission;
use crate::say;
use crate::widgets::{BAD, Form, LEFT_AND_RIGHT, MUTED, Row, Sheet, UP_AND_DOWN, cut};

const OPPONENTS: [&str; 5] = ["computer", "here", "network", "watch", "analysis"];
const CLOCKS: [&str; 8] = ["1+0", "3+2", "5+3", "10+0", "10+5", "15+10", "30+0", "60+30"];
/// The value of a choice that opens a row for typing.
const TYPED: &str = "typed";

pub(super) struct NewGame {
    form: Form,
    /// The answers to the rows that every game has.
    answers: BTreeMap<&'static str, String>,
    /// The game's own options, where they have been changed.
    options: BTreeMap<&'static str, String>,
}

impl NewGame {
    /// For the game with the index `game` in the catalogue.
    pub fn new(game: usize, is_hosted: bool, context: &Context) -> NewGame {
        let level = context.preferences.get("level").parse().unwrap_or(Player::Level(USUAL_LEVEL));
        let clock = context.preferences.get("clock");
        let answers = [
            ("game", game.to_string()),
            ("opponent", OPPONENTS[if is_hosted { 2 } else { 0 }].to_owned()),
            ("level", level.to_string()),
            ("clock", if clock.is_empty() || CLOCKS.contains(&clock) { clock } else { TYPED }.to_owned()),
            ("reach", if context.preferences.get("reach") == "machine" { "machine" } else { "lan" }.to_owned()),
            ("minutes", clock.to_owned()),
            ("name", context.preferences.get("name").to_owned()),
        ];
        NewGame { form: Form { at: usize::from(!is_hosted) }, answers: answers.into(), options: BTreeMap::new() }
    }

    fn answer(&self, key: &str) -> &str {
        self.answers.get(key).map_or("", String::as_str)
    }

    fn listing<'a>(&self, context: &'a Context) -> &'a Listing {
        &context.catalogue.listings()[self.answer("game").parse().unwrap_or(0)]
    }

    fn rules(&self, context: &Context) -> Result<Arc<dyn Rules>, Message> {
        let given = self.options.iter().filter(|(_, value)| !value.trim().is_empty());
        self.listing(context).open(&given.map(|(key, value)| format!("{key}={value},")).collect::<String>())
    }

    fn board(&self, context: &Context) -> Result<Box<dyn Board>, Message> {
        let position = self.answer(if self.answer("start") == TYPED { "position" } else { "start" }).trim();
        let rules = self.rules(context)?;
        if position.is_empty() { Ok(rules.start()) } else { rules.set_up(position) }
    }

    fn clock(&self) -> &str {
        self.answer(if self.answer("clock") == TYPED { "minutes" } else { "clock" }).trim()
    }

    fn rows(&self, context: &Context) -> Vec<Row> {
        let (about, opponent) = (self.listing(context).about(), self.answer("opponent"));
        let label = |key| context.say(&format!("ask-{key}"));
        let choice = |key, choices: Vec<(String, Message)>| {
            let choices = choices.into_iter().map(|(value, words)| (value, context.word(&words)));
            Row::choice(key, label(key), self.answer(key), choices.collect())
        };
        let typed = |key| Row::typed(key, label(key), self.answer(key), context.say(&format!("blank-{key}")));
        let named = |key: &str, value: &str| (value.to_owned(), say(format!("{key}-{value}").trim_end_matches('-')));

        let games = context
            .catalogue
            .listings()
            .iter()
            .enumerate()
            .map(|(index, game)| (index.to_string(), game.about().title()));
        let mut rows = vec![
            choice("game", games.collect()),
            choice("opponent", OPPONENTS.map(|each| named("opponent", each)).into()),
        ];
        if ["computer", "watch"].contains(&opponent) {
            let players = (1..=Player::TOP_LEVEL).map(Player::Level).chain([Player::Best]);
            rows.push(choice("level", players.map(|player| (player.to_string(), strength(&player))).collect()));
        }
        if ["computer", "network"].contains(&opponent) {
            let side = |side: Side| {
                (side.index().to_string(), say(&format!("side-{}", side.index())).with("side", about.side_name(side)))
            };
            rows.push(choice("side", vec![side(Side::First), side(Side::Second), named("side", "lot")]));
        }
        if opponent == "network" {
            rows.extend([choice("reach", vec![named("reach", "lan"), named("reach", "machine")]), typed("name")]);
        }
        if opponent != "analysis" {
            let usual = CLOCKS.iter().filter_map(|clock| {
                let (minutes, seconds) = clock.split_once('+')?;
                Some((
                    (*clock).to_owned(),
                    say("clock-of").with("minutes", minutes).with("seconds", seconds.parse::<u32>().ok()?),
                ))
            });
            rows.push(choice(
                "clock",
                [named("clock", "")].into_iter().chain(usual).chain([named("clock", TYPED)]).collect(),
            ));
            rows.extend((self.answer("clock") == TYPED).then(|| typed("minutes")));
        }
        rows.extend(about.options.iter().map(|spec| self.option(about, spec, context)));
        let odds = self.rules(context).map(|rules| rules.handicaps()).unwrap_or_default();
        let odds = odds.into_iter().map(|odds| (odds.position, odds.name));
        rows.push(choice(
            "start",
            [named("start", "")].into_iter().chain(odds).chain([named("start", TYPED)]).collect(),
        ));
        rows.extend((self.answer("start") == TYPED).then(|| typed("position")));
        rows
    }

    fn option(&self, about: &About, spec: &OptionSpec, context: &Context) -> Row {
        let words =
            |key: String, plain: &str| about.words.find(&key).map_or(plain.to_owned(), |words| context.word(&words));
        let (label, given) = (words(format!("option-{}", spec.key), spec.key), self.options.get(spec.key));
        let values: Vec<String> = match spec.kind {
            OptionKind::Choice { values } => values.iter().map(|&value| value.to_owned()).collect(),
            OptionKind::Number { least, most } if !spec.default.is_empty() => {
                (least..=most).map(|number| number.to_string()).collect()
            }
            _ => {
                let usual = if spec.default.is_empty() { context.say("automatic") } else { spec.default.to_owned() };
                return Row::typed(
                    spec.key,
                    label,
                    given.map_or("", String::as_str),
                    format!("{usual}  ({})", spec.pattern()),
                );
            }
        };
        let choices = values.iter().map(|value| (value.clone(), words(format!("option-{}-{value}", spec.key), value)));
        Row::choice(spec.key, label, given.map_or(spec.default, String::as_str), choices.collect())
    }

    fn begin(&self, context: &mut Context) -> Result<Box<dyn Screen>, Message> {
        let board = self.board(context)?;
        if self.answer("opponent") == "analysis" {
            return Ok(Box::new(Study::new(board.record(), context)?));
        }
        let control: Option<TimeControl> =
            Some(self.clock()).filter(|clock| !clock.is_empty()).map(str::parse).transpose()?;
        for (key, value) in [("level", self.answer("level")), ("clock", self.clock()), ("name", self.answer("name"))] {
            // A disk that fails shows with the first move.
            context.preferences.set(key, value, context.keeper.store()).ok();
        }
        let seat = match self.answer("side") {
            "lot" => Seat::BOTH[context.seed() as usize % 2],
            side => Seat::BOTH[usize::from(side == "1")],
        };
        let computer: Player = self.answer("level").parse()?;
        let mut players = match self.answer("opponent") {
            "computer" => [Player::Human, computer],
            "watch" => [computer.clone(), computer],
            "here" => [Player::Human, Player::Human],
            _ => {
                let hosting = (context.host)(&context.catalogue, self.answer("reach") == "lan")?;
                context.preferences.set("reach", self.answer("reach"), context.keeper.store())?;
                let table = json!({
                    "game": board.rules().spec(), "position": board.start(), "opponent": { "type": "link" },
                    "seat": seat, "clock": control, "name": self.answer("name"),
                });
                let admission = Admission::at_new_table(&hosting.loopback(), &table)?;
                return Ok(Box::new(Play::remote(admission, Some(hosting), context)?));
            }
        };
        players.rotate_left(seat.index());
        context.keeper.begin();
        Ok(Box::new(Play::local(Table::new(board, Seating::together(players), control), context)?))
    }
}

fn strength(player: &Player) -> Message {
    match *player {
        Player::Level(level) => say("level-of").with("level", level).with("band", level.div_ceil(2)),
        _ => say("level-best"),
    }
}

impl Screen for NewGame {
    fn draw(&mut self, sheet: &mut Sheet, context: &Context) {
        let rows = self.rows(context);
        let mut page = sheet.page(&context.say("new-game"), 72, 17);
        let height = (rows.len() as u16).min(page.height.saturating_sub(2));
        self.form.draw(sheet, cut(&mut page, height), &rows);
        cut(&mut page, 1);
        sheet.button(cut(&mut page, 1), &context.say("begin"));
        cut(&mut page, 1);
        // A long label is cut short in its row.
        if let Some(row) = rows.get(self.form.at).filter(|row| row.choices.is_empty()) {
            sheet.paragraph(&mut page, &row.label, MUTED);
        }
        match self.board(context).map(|board| board.remark()) {
            Ok(remark) => {
                remark.iter().for_each(|remark| sheet.paragraph(&mut page, &context.word(remark), Style::new()))
            }
            Err(cause) => sheet.paragraph(&mut page, &context.word(&cause), BAD),
        }
        sheet.keys(&[UP_AND_DOWN, LEFT_AND_RIGHT, (ENTER, "key-begin"), (ESCAPE, "key-back")]);
    }

    fn take(&mut self, input: &Input, context: &mut Context) -> Result<Step, Message> {
        let rows = self.rows(context);
        if *input == ENTER {
            return self.begin(context).map(Step::Become);
        }
        if self.form.is_left_by(input, &rows) {
            return Ok(Step::Back);
        }
        let Some((key, value)) = self.form.take(input, &rows) else { return Ok(Step::Stay) };
        let is_option = self.listing(context).about().options.iter().any(|spec| spec.key == key);
        if key == "game" {
            self.options.clear();
        }
        // A handicap is a position of one game under one choice of options.
        if key == "game" || is_option && self.answer("start") != TYPED {
            self.answers.remove("start");
        }
        if is_option { &mut self.options } else { &mut self.answers }.insert(key, value);
        Ok(Step::Stay)
    }
}
