//! PGN as sites, databases and old archives write it.

use qiyuan::{Ending, NodeId, Side, catalogue};

use crate::{faults, moves, readings, record, records};

#[test]
fn comments_marks_and_variations_land_on_their_moves() {
    let game = record(
        "[Event \"a\"]\n\n{Intro} 1. e4!? {[%clk 0:05:00]} {two} 1... e5 ({Or} 1... c5 $14 (1... e6) 2. Nf3 1-0) 2. f4 +- ; bold\n*",
    );
    let json = serde_json::to_value(&game.tree).unwrap();
    let expected = serde_json::json!([
        { "comment": "Intro" },
        { "parent": 0, "move": "e2e4", "comment": "[%clk 0:05:00] two", "nags": [5] },
        { "parent": 1, "move": "e7e5" },
        { "parent": 2, "move": "f2f4", "comment": "bold", "nags": [18] },
        { "parent": 1, "move": "c7c5", "before": "Or", "nags": [14] },
        { "parent": 4, "move": "g1f3" },
        { "parent": 1, "move": "e7e6" },
    ]);
    assert_eq!((json, game.result), (expected, None));
}

#[test]
fn a_second_variation_of_the_first_move_may_begin_a_line() {
    let game = record("[Event \"a\"]\n\n1. e4 (1. d4 d5)\n(1. c4 c5) 1... e5 *");
    assert_eq!((moves(&game), game.tree.children(NodeId::ROOT).count()), ("e2e4 e7e5".to_owned(), 3));
}

#[test]
fn old_spellings_of_moves_are_read() {
    let game = record(
        "[White \"a\"]\n% a skipped line\n1.e4 Nf6 2.e5 d5 3.exd6 e.p. e6 4.d:c7 Be7 5.cxb8(Q) 0-0 6.Ng1-f3\x1a",
    );
    assert_eq!(moves(&game), "e2e4 g8f6 e4e5 d7d5 e5d6 e7e6 d6c7 f8e7 c7b8q e8g8 g1f3");
}

#[test]
fn a_null_move_is_kept_in_a_record_and_refused_in_play() {
    let game = record("[Event \"a\"]\n1. e4 -- 2. d4 Z0 3. c4 *");
    assert_eq!(moves(&game), "e2e4 0000 d2d4 0000 c2c4");
    let mut board = catalogue().replay(&game, game.tree.main_line().last().unwrap()).unwrap();
    assert!(board.position().starts_with("rnbqkbnr/pppppppp/8/8/2PPP3/8/PP3PPP/RNBQKBNR b"));
    assert_eq!(board.view().pieces.len(), 32);
    assert!(board.play("0000").is_err());
    assert_eq!(readings("[Event \"a\"]\n1. e4 f5 2. Qh5+ -- *")[0].faults.len(), 1, "a check must be answered");
}

#[test]
fn tags_are_read_with_or_without_their_escapes() {
    let game = record(
        "Saved from a page\n[event \"The \"Immortal\" \\\\ \\\"\"] [Site \"C:\\\"]\n\n[White “Réti”]\n[Round \"?\"]\n*",
    );
    assert_eq!(
        game.tags.iter().collect::<Vec<_>>(),
        [("Event", "The \"Immortal\" \\ \""), ("Site", "C:\\"), ("White", "Réti")]
    );
}

#[test]
fn a_game_needs_no_result_moves_or_blank_line() {
    let games =
        records("[Event \"a\"]\n[Event \"b\"]\n1. e4\n[Event \"c\"] [Result \"0-1\"] 1. d4\n=====\nVisit our site");
    let read: Vec<_> = games.iter().map(|game| (game.game.as_str(), moves(game), game.result)).collect();
    assert_eq!(
        read,
        [
            ("chess", "".into(), None),
            ("chess", "e2e4".into(), None),
            ("chess", "d2d4".into(), Some(Ending::Win(Side::Second)))
        ]
    );
}

#[test]
fn a_game_at_odds_may_claim_to_castle_with_a_missing_rook() {
    let game = record("[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w KQkq - 0 1\"]\n1. e4 *");
    assert_eq!(game.start, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1");
}

#[test]
fn the_othello_dialect_counts_discs() {
    let game = record("[Black \"a\"]\n[White \"b\"]\n[Result \"30-34\"]\n1. F5 D6\n2. C3 D3\n");
    assert_eq!(
        (game.game.as_str(), game.result, game.tags.get("Score")),
        ("reversi", Some(Ending::Win(Side::Second)), Some("30-34"))
    );
}

#[test]
fn a_fault_keeps_what_was_legal_and_does_not_stop_the_next_game() {
    let all = readings(
        "[Event \"a\"]\n1. e4 e5 2. Ke3 {why} (2. d4) Nc6 *\n[Event \"b\"]\n1. d4 d5 (1... Ke7) 2. c4 *\n[Event \"c\"]\n1. c4 *",
    );
    let kept: Vec<_> = all.iter().map(|reading| moves(reading.record.as_ref().unwrap())).collect();
    assert_eq!(kept, ["e2e4 e7e5", "d2d4 d7d5 c2c4", "c2c4"]);
    assert_eq!(
        all[0].faults[0].message().to_string(),
        "game 1, move 2: Ke3 (ply 3) cannot be played: a king moves one square at a time"
    );
    assert!(all[1].faults[0].message().to_string().starts_with("game 2, move 1 of a variation: Ke7"));
    let tree = &all[0].record.as_ref().unwrap().tree;
    assert_eq!(tree.notes(tree.main_line().last().unwrap()).comment, "(Ke3 why Nc6) (d4)");
}

#[test]
fn broken_syntax_stays_within_its_game() {
    let deep = format!("1. e4 {}{}", "(1. d4 ".repeat(1001), ")".repeat(1001));
    for (broken, key) in
        [("1. e4 {never closed", "unclosed-comment"), ("1. e4 (1. d4", "unclosed-variation"), (&deep, "too-deep")]
    {
        assert_eq!(faults(&format!("[Event \"a\"]\n{broken}\n\n[Event \"b\"]\n1. d4 *")), [vec![key], vec![]]);
    }
    assert_eq!(faults("[Variant \"Crazyhouse\"]\n1. e4 *"), [["variant-unknown"]]);
}

#[test]
fn the_keys_are_those_of_the_board() {
    let reading = readings("1. e4 e5 (1... c5) 2. Nf3").remove(0);
    let game = reading.record.unwrap();
    let nodes = [NodeId::ROOT].into_iter().chain(game.tree.main_line());
    assert_eq!(reading.keys, nodes.map(|node| catalogue().replay(&game, node).unwrap().key()).collect::<Vec<_>>());
}
