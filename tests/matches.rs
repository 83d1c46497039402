//! Matches: their results, their openings, and outside programs that behave or do not.

mod program;

use std::fs;

use program::{answer, qiyuan};
use serde_json::{Value, json};

/// The summary of a match, and its saved games in order.
fn play(arguments: &[&str]) -> (Value, Vec<Value>) {
    let file = tempfile::NamedTempFile::new().unwrap();
    let summary =
        answer(&[&["match", "--seed", "1", "--output", file.path().to_str().unwrap()], arguments].concat(), "");
    let text = fs::read_to_string(file.path()).unwrap();
    let mut games: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    games.sort_by_key(|game| game["number"].as_u64());
    (summary, games)
}

fn refusal(arguments: &[&str]) -> String {
    let run = qiyuan(&[&["match"], arguments].concat()).assert().code(1);
    String::from_utf8_lossy(&run.get_output().stderr).into_owned()
}

fn ourselves(protocol: &str, game: &str) -> String {
    format!("{protocol}:'{}' engine {game}", env!("CARGO_BIN_EXE_qiyuan"))
}

fn opening(game: &Value) -> &[Value] {
    &game["moves"].as_array().unwrap()[..game["opening_plies"].as_u64().unwrap() as usize]
}

#[test]
fn a_pair_shares_its_opening_and_exchanges_the_sides() {
    let (_, games) = play(&["xiangqi", "level:1", "random", "--games", "3", "--max-plies", "12"]);
    assert!(opening(&games[0]) == opening(&games[1]) && opening(&games[0]) != opening(&games[2]));
    assert_eq!(
        [&games[0]["players"], &games[1]["players"]],
        [&json!(["level:1", "random"]), &json!(["random", "level:1"])]
    );
    assert_eq!((games.len(), &games[0]["reason"]), (3, &json!("move-limit")));
}

#[test]
fn the_seed_decides_every_game_whatever_the_jobs() {
    let games = |jobs| play(&["reversi:size=6", "level:2", "level:3", "--games", "8", "--jobs", jobs]).1;
    assert_eq!(games("1"), games("3"));
}

#[test]
fn no_opening_that_is_made_loses_a_drawn_game() {
    assert_eq!(play(&["tictactoe", "perfect", "perfect", "--games", "20"]).0["draws"], 20);
}

#[test]
fn the_best_players_of_reversi_begin_within_two_discs_of_level() {
    let (_, games) = play(&["reversi", "best", "best", "--games", "12", "--nodes", "50"]);
    for game in games.iter().step_by(2) {
        let moves = Vec::from_iter(opening(game).iter().filter_map(Value::as_str)).join(" ");
        let analysis = answer(&["analyze", "reversi", "--moves", &moves, "--nodes", "60000", "--threads", "1"], "");
        assert!(analysis["lines"][0]["score"]["cp"].as_i64().unwrap().abs() <= 50, "{moves}: {analysis}");
    }
}

#[test]
fn a_test_ends_the_match_for_the_stronger_player() {
    let (summary, games) = play(&["tictactoe", "perfect", "random", "--sprt", "-10,50"]);
    assert_eq!(
        (&summary["sprt"]["accepted"], &summary["losses"], &summary["interrupted"]),
        (&json!("H1"), &json!(0), &json!(false))
    );
    assert!(games.len() < 200 && summary["elo"].as_f64() > Some(100.0));
}

#[test]
fn openings_are_read_as_people_save_them() {
    let fen = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
    let utf16: Vec<u8> = format!("\u{feff}{fen}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        format!("opening\tmoves\tname\n{fen}\te2e4 e7e5\tOpen game\n"),
        format!("My book\r\n\r\nName,FEN\r\n\"Open, game\",{fen}\r\n,\r\n"),
        format!("fen;name\n{fen};\"Open\ngame\"\n"),
        format!("name,fen\n\"Open\ngame\",{fen}\n"),
        "# a comment\n1. e4 e5 *\n".to_owned(),
        "position startpos moves e2e4 e7e5".to_owned(),
        format!("{} id \"open\";", fen.trim_end_matches(" 0 2")),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, &bytes).unwrap();
        let (_, games) =
            play(&["chess", "random", "random", "--games", "1", "--openings", file.path().to_str().unwrap()]);
        let is_set_up = games[0]["start"].as_str().unwrap().starts_with(&fen[..50]);
        assert!(is_set_up || opening(&games[0]) == ["e2e4", "e7e5"], "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "e4 e5\n\ne4 e4\n").unwrap();
    assert!(refusal(&["chess", "best", "best", "--openings", file.path().to_str().unwrap()]).contains("line 3"));
    assert!(refusal(&["chess", "best", "human"]).contains("use play"));
    assert!(refusal(&["chess", "best", "gtp:x"]).contains("use uci"));
    assert!(refusal(&["chess", "best", "uci:./no-such-engine"]).contains("cannot find"));
    assert!(refusal(&["chess", "best", &ourselves("uci", "chess option.Hsah=1")]).contains("no option \"Hsah\""));
    assert!(refusal(&["chess", "best", &ourselves("uci", "chess option.Level=11")]).contains("from 0 to 10"));
    assert!(refusal(&["reversi", "best", "gtp:x", "--time", "100"]).contains("use --time 1000"));
    assert!(refusal(&["reversi", "gtp:x", "best", "--time", "1500,1000"]).contains("use --time 2000"));
    assert!(refusal(&["reversi", "gtp:x", "best", "--nodes", "100"]).contains("cannot limit nodes"));
    assert!(refusal(&["chess", "best", "best", "--sprt", "5,0"]).contains("LO below HI"));
}

#[test]
fn both_ends_of_each_protocol_agree() {
    let speakers = [
        ("xiangqi", ourselves("uci", "xiangqi")),
        ("xiangqi", ourselves("ucci", "xiangqi")),
        ("nim", ourselves("uci", "nim")),
        ("gomoku:rule=renju,size=11", ourselves("gomocup", "gomoku")),
        ("gomoku:opening=swap2", ourselves("gomocup", "gomoku")),
        ("reversi:size=6", ourselves("gtp", "reversi option.qiyuan-level=6")),
    ];
    for (game, player) in speakers {
        let plies = if game.contains("swap2") { "0" } else { "4" };
        let (summary, games) =
            play(&[game, &player, "random", "--games", "4", "--nodes", "2000", "--opening-plies", plies]);
        assert!(games.iter().all(|game| game["fault"].is_null()), "{games:?}");
        assert!(summary["wins"].as_u64() >= Some(3), "{game} {player}: {summary}");
    }
}

#[test]
fn games_are_adjudicated_only_between_players_with_real_scores() {
    let reason = |opponent| {
        play(&["chess", "best", opponent, "--games", "1", "--nodes", "3000,20", "--adjudicate"]).1[0]["reason"].clone()
    };
    assert_eq!([reason("best"), reason("random")], ["adjudication", "checkmate"]);
}

#[cfg(unix)]
mod mocks {
    use super::play;

    /// A UCI engine that does `on_go`, with its last `position` command in `$position`.
    fn mock(on_go: &str) -> String {
        let cases =
            format!("uci) echo uciok;; isready) echo readyok;; position) position=$rest;; go) {on_go};; quit) exit;;");
        format!("uci:sh -c 'while read -r word rest; do case $word in {cases} esac; done'")
    }

    #[test]
    fn a_program_that_breaks_down_forfeits_each_game_with_the_reason() {
        let faults = [
            ("exit 3", "exit status: 3"),
            ("yes info", "flooded"),
            ("cat /dev/zero", "flooded"),
            ("echo bestmove a1a1", "played \"a1a1\""),
            ("echo bestmove", "gave no move"),
            ("sleep 600", "did not answer"),
        ];
        for (on_go, fault) in faults {
            let (summary, games) = play(&["chess", "random", &mock(on_go), "--games", "2", "--time", "1"]);
            assert_eq!([&summary["wins"], &summary["players"][1]["forfeits"]], [2, 2], "{on_go}");
            assert!(games.iter().all(|game| game["fault"].as_str().unwrap().contains(fault)), "{games:?}");
        }
    }

    #[test]
    fn a_late_move_loses_on_time() {
        let slow = mock("sleep 0.3; echo bestmove e2e4");
        for limit in [&["--time", "1", "--margin", "100"][..], &["--clock", "0.002"]] {
            let (summary, games) =
                play(&[&["chess", &slow, "random", "--games", "1", "--opening-plies", "0"], limit].concat());
            assert!(games[0]["reason"] == "timeout" && summary["players"][0]["time_losses"] == 1, "{summary}");
        }
    }

    #[test]
    fn a_late_move_draws_against_a_bare_king() {
        let (slow, opening) = (mock("sleep 0.3; echo bestmove a4a5"), tempfile::NamedTempFile::new().unwrap());
        std::fs::write(&opening, "7k/8/8/8/Q7/8/8/7K w - - 0 1").unwrap();
        let call = ["chess", &slow, "random", "--games", "1", "--openings", opening.path().to_str().unwrap()];
        for limit in [&["--time", "1", "--margin", "100"][..], &["--clock", "0.002"]] {
            let (summary, games) = play(&[&call, limit].concat());
            assert_eq!([&games[0]["result"], &games[0]["reason"]], ["draw", "timeout"]);
            assert!(summary["draws"] == 1 && summary["players"][0]["time_losses"] == 0, "{summary}");
        }
    }

    /// A program that does `cases` by the first word of each line, and the file in which it notes what it hears.
    fn listener(protocol: &str, cases: &str) -> (String, tempfile::NamedTempFile) {
        let heard = tempfile::NamedTempFile::new().unwrap();
        let each = format!("echo $word $rest >>{}; case $word in {cases} esac", heard.path().display());
        (format!("{protocol}:sh -c 'while read -r word rest; do {each}; done'"), heard)
    }

    #[test]
    fn against_gtp_both_players_have_a_second_and_edax_is_told_it_as_the_main_time() {
        let (gtp, told_by_gtp) = listener("gtp", "genmove) echo = f5;; *) echo =;;");
        let (uci, told_by_uci) = listener("uci", "uci) echo uciok;; isready) echo readyok;; go) echo bestmove d6;;");
        play(&["reversi", &gtp, &uci, "--games", "1", "--opening-plies", "0", "--max-plies", "2"]);
        let [gtp, uci] = [told_by_gtp, told_by_uci].map(|file| std::fs::read_to_string(file).unwrap());
        assert!(gtp.contains("time_settings 1 1 1\ntime_left black 1 1\ngenmove"), "{gtp}");
        assert!(uci.contains("go movetime 1000\n"), "{uci}");
    }

    #[test]
    fn a_gomocup_program_is_restarted_before_a_board_that_is_not_its_game() {
        for (on_restart, restart) in [("OK", "RESTART"), ("UNKNOWN", "RESTART START")] {
            let cases = format!("START) echo OK;; RESTART) echo {on_restart};; TURN|DONE) n=$((n+1)); echo $n,0;;");
            let (brain, heard) = listener("gomocup", &cases);
            let rules = qiyuan::catalogue().open("gomoku").unwrap();
            let mut engine = qiyuan_protocols::hire(&rules, &brain.parse().unwrap()).unwrap();
            // It answers b15 and c15. Then those moves are taken back.
            for moves in ["h8", "h8 b15 h9", "h8 b15 j9"] {
                let mut board = rules.clone().start();
                board.play_list(moves).unwrap();
                engine.search(&*board, &qiyuan_anygame::Request::default(), &mut |_| ()).unwrap();
            }
            let heard = std::fs::read_to_string(heard).unwrap();
            let words = heard.split_whitespace().filter(|word| ["START", "RESTART", "TURN", "BOARD"].contains(word));
            assert_eq!(words.collect::<Vec<_>>().join(" "), format!("START TURN TURN {restart} BOARD"));
        }
    }

    #[test]
    fn ranks_from_1_are_noticed_and_translated_both_ways() {
        let from_one = mock("case $position in startpos) echo bestmove h3e3;; *h3e3) echo bestmove h10g8;; esac");
        let (_, games) =
            play(&["xiangqi", &from_one, &from_one, "--games", "1", "--opening-plies", "0", "--max-plies", "2"]);
        assert_eq!(games[0]["moves"], serde_json::json!(["h2e2", "h9g7"]));
    }
}

#[test]
fn the_weakest_child_is_a_little_better_than_random_moves_and_below_level_1() {
    let score = |game, player, opponent, games| {
        let summary = answer(&["match", game, player, opponent, "--games", games, "--seed", "1"], "");
        let [wins, draws, losses] = ["wins", "draws", "losses"].map(|count| summary[count].as_f64().unwrap());
        100.0 * (wins + draws / 2.0) / (wins + draws + losses)
    };
    for (game, games) in [("xiangqi", "60"), ("chess", "60"), ("gomoku", "100"), ("reversi", "400")] {
        let weakest = score(game, "child:1", "random", games);
        assert!((55.0..=70.0).contains(&weakest), "{game}: {weakest}");
        assert!(score(game, "child:1", "level:1", if game == "reversi" { games } else { "6" }) < 50.0, "{game}");
    }
}
