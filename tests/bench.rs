//! Each game's `bench` signature. A refactoring keeps it; a change to it is a change of strength, and needs a match.

mod program;

fn signature(game: &str, flags: &[&str]) -> u64 {
    program::answer(&[&["bench", game], flags].concat(), "")["nodes"].as_u64().unwrap()
}

/// With the network that ships, and with the hand-written evaluation.
fn signatures(game: &str) -> [u64; 2] {
    [signature(game, &[]), signature(game, &["--weights", "none"])]
}

#[test]
fn the_search_of_xiangqi_is_unchanged() {
    assert_eq!(signatures("xiangqi"), [733_141, 796_259]);
}

#[test]
fn the_search_of_gomoku_is_unchanged() {
    assert_eq!(signatures("gomoku"), [731_782, 797_767]);
}

#[test]
fn the_search_of_chess_is_unchanged() {
    assert_eq!(signatures("chess"), [719_542, 845_078]);
}

#[test]
fn the_searches_of_the_games_with_no_network_are_unchanged() {
    assert_eq!(["reversi", "horn", "tictactoe", "nim"].map(|game| signature(game, &[])), [803_127, 7_588, 796, 114]);
}
