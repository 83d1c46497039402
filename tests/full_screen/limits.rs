//! The limits on what is typed, and on the window.

use crate::home;
use crate::pty::Setup;

#[test]
fn a_search_takes_80_characters_and_a_path_4096() {
    let home = home();
    for (key, most) in [("/", 80), ("i", 4096)] {
        let terminal = Setup::at(home.path()).qiyuan(&[]);
        terminal.sees("Library").press("b").sees("The library is empty").press(key);
        terminal.press(&format!("\x1b[200~{}bcd\x1b[201~", "a".repeat(most - 2))).sees("abc\n");
    }
}

#[test]
fn a_window_is_drawn_on_up_to_500_rows_and_columns() {
    let home = home();
    let terminal = Setup { size: (600, 600), ..Setup::at(home.path()) }.qiyuan(&["play", "nim"]);
    let shown = terminal.sees("q leave").text();
    assert_eq!(shown.trim_end().lines().count(), 500);
    assert!(shown.lines().all(|row| row.chars().count() <= 500));
}
