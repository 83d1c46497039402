//! How the screens look: at each size, in each language, and on each kind of terminal.

use unicode_width::UnicodeWidthStr;

use crate::home;
use crate::pty::{DOWN, RIGHT, Setup};

/// A few moves of every game.
const GAMES: [(&str, &str); 7] = [
    ("xiangqi", "h2e2 h9g7 e2e6 g7e6"),
    ("gomoku", "h8 h9 i9 g7"),
    ("reversi", "f5 d6 c3 d3"),
    ("chess", "e4 d5 exd5 e6 Bb5+"),
    ("horn", "11-9 0-1"),
    ("tictactoe", "b2 a1"),
    ("nim", "1-3 1-2"),
];

fn play<'a>(game: &'a str, moves: &'a str, language: &'a str) -> [&'a str; 8] {
    ["play", game, "--moves", moves, "--second", "human", "--lang", language]
}

#[test]
fn every_game_fits_80_by_24_in_both_languages() {
    let (home, catalogue) = (home(), qiyuan::catalogue());
    assert!(catalogue.listings().iter().map(|listing| listing.about().name).eq(GAMES.map(|(game, _)| game)));
    // Painted shapes are mostly colour, so the pictures in text are of the screen without it.
    let plain = Setup { variables: &[("NO_COLOR", "1")], ..Setup::at(home.path()) };
    for (game, moves) in GAMES {
        for (language, last_key) in [("en", "q leave"), ("zh", "q 离开")] {
            for (setup, finish) in [(&plain, "plain"), (&Setup::at(home.path()), "coloured")] {
                let terminal = setup.qiyuan(&play(game, moves, language));
                insta::assert_snapshot!(format!("{game}-{language}-{finish}"), terminal.sees(last_key).text());
            }
        }
    }
}

#[test]
fn the_menu_and_a_new_game_fit_too() {
    let home = home();
    for (language, first, second) in [("en", "q quit", "Esc back"), ("zh", "q 退出", "Esc 返回")] {
        let terminal = Setup::at(home.path()).qiyuan(&["--lang", language]);
        insta::assert_snapshot!(format!("menu-{language}"), terminal.sees(first).text());
        insta::assert_snapshot!(format!("new-game-{language}"), terminal.press("2").sees(second).text());
    }
}

#[test]
fn the_board_follows_the_size_of_the_window() {
    let home = home();
    let terminal = Setup::at(home.path()).qiyuan(&play("xiangqi", "h2e2", "en"));
    terminal.sees("a   b   c").resize(120, 40).sees("a     b     c");
    terminal.resize(60, 20).sees("This window is 60 x 20. Make it at least 69 x 24");
    // A key does nothing that cannot be seen.
    terminal.press("u").resize(61, 20).sees("61 x 20").resize(1, 1).resize(80, 24).sees("a   b   c").sees("C2.5");
}

#[test]
fn only_the_colours_that_the_terminal_has_are_used() {
    let home = home();
    let colours = |variables| {
        let terminal = Setup { variables, ..Setup::at(home.path()) }.qiyuan(&play("xiangqi", "", "en"));
        let bytes = String::from_utf8(terminal.sees("q leave").until(|_| true).bytes.clone()).unwrap();
        ["[48;2;", "[48;5;", "[43m"].map(|sequence| bytes.contains(sequence))
    };
    assert_eq!(colours(&[("COLORTERM", "truecolor")]), [true, false, false]);
    assert_eq!(colours(&[]), [false, true, false]);
    assert_eq!(colours(&[("TERM", "xterm")]), [false, false, true]);
    assert_eq!(colours(&[("COLORTERM", "truecolor"), ("NO_COLOR", "1")]), [false; 3]);
}

#[test]
fn a_terminal_with_double_width_stones_is_detected_and_every_row_fills_it_exactly() {
    let home = home();
    for (game, moves) in GAMES {
        let terminal = Setup { ambiguous_width: 2, ..Setup::at(home.path()) }.qiyuan(&play(game, moves, "zh"));
        let bytes = terminal.sees("q 离开").until(|_| true).bytes.clone();
        let frame = String::from_utf8(bytes).unwrap();
        for row in frame.split(";1H").skip(2).take(24) {
            let is_final = |letter: char| letter.is_ascii_alphabetic();
            let text: String =
                row.split('\x1b').skip(1).filter_map(|part| Some(part.split_once(is_final)?.1)).collect();
            let text = format!("{}{text}", row.split('\x1b').next().unwrap());
            assert_eq!(text.width_cjk(), 80, "{game}: {text}");
        }
        assert_eq!(frame.matches('●').count() > 1, !["xiangqi", "chess", "tictactoe"].contains(&game), "{game}");
    }
}

#[test]
fn the_ascii_style_is_pure_and_is_remembered() {
    let home = home();
    let menu = Setup::at(home.path()).qiyuan(&[]);
    menu.sees("Settings").press("s").press(&DOWN.repeat(2)).press(&RIGHT.repeat(3)).sees("< ASCII only >");
    for (game, moves) in GAMES {
        let terminal = Setup::at(home.path()).qiyuan(&play(game, moves, "en"));
        let shown = terminal.sees("q leave").text();
        assert!(shown.is_ascii() && shown.matches('?').count() == 1, "{shown}");
    }
}

#[test]
fn line_mode_stays_for_those_who_ask_and_for_dumb_terminals() {
    let home = home();
    let dumb = Setup { variables: &[("TERM", "dumb")], ..Setup::at(home.path()) };
    for terminal in [Setup::at(home.path()).qiyuan(&["--plain"]), dumb.qiyuan(&[])] {
        assert!(terminal.sees("Which game?").is_restored());
    }
    assert!(Setup::at(home.path()).qiyuan(&["play", "nim", "--plain"]).sees("Type a move").is_restored());
}
