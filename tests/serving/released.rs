//! What each release stored still opens, whole. The files in `tests/released` were written by those releases.

use std::fs;

use serde_json::{Value, json};

use crate::client::Place;
use crate::{Served, serve_in};

fn serve_what_0_1_0_stored() -> Served {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("qiyuan.sqlite"), include_bytes!("../released/0.1.0/qiyuan.sqlite")).unwrap();
    serve_in(home, |_| ())
}

fn get(served: &Served, route: &str) -> Value {
    let (status, answer) = served.client.call(&format!("GET /api/{route}"), "").unwrap();
    assert_eq!(status, 200, "{route}: {answer}");
    answer
}

fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

fn run(served: &Served, arguments: &str) -> Value {
    let mut program = assert_cmd::cargo::cargo_bin_cmd!("qiyuan");
    program.env("QIYUAN_HOME", served.home()).current_dir("tests/released/0.1.0").args(arguments.split(' '));
    let printed = String::from_utf8(program.arg("--json").assert().success().get_output().stdout.clone()).unwrap();
    printed.lines().last().unwrap().parse().unwrap()
}

#[test]
fn the_library_keeps_its_games_its_notes_its_index_and_its_trash() {
    let served = serve_what_0_1_0_stored();
    let found = |filter: &str| each(&get(&served, &format!("library?{filter}"))["games"], "game");
    assert_eq!(found(""), json!(["nim:heaps=3-4-5", "horn", "tictactoe", "gomoku:rule=renju", "xiangqi", "chess"]));
    assert_eq!([found("deleted=true"), found("game=xiangqi&moves=h2e2")], [json!(["reversi"]), json!(["xiangqi"])]);
    let chess = run(&served, "library show 1");
    assert_eq!([&chess["result"], &chess["tags"]["Event"], &chess["tags"]["Black"]], ["white", "Club", "Bo"]);
    let tree = chess["tree"].to_string();
    assert!(["Early.", "g7g6", "h5f3", "h5f7", "\"nags\":[4]"].iter().all(|kept| tree.contains(kept)), "{tree}");
}

#[test]
fn games_in_progress_go_on_with_their_keys_and_their_chat() {
    let served = serve_what_0_1_0_stored();
    let table = "f7643bb7b7448aef2feb1d86ca20c73d".to_owned();
    let hello = served.client.look(&Place { table, key: "152b1ac67b7511da5a63a9f80a1f6fa7".to_owned() });
    assert_eq!((&hello["you"], each(&hello["chat"], "text")), (&json!(["first"]), json!(["好棋"])));
    assert_eq!(each(&hello["state"]["seats"], "name"), json!(["Ana", "Bo"]));
    assert_eq!(each(&hello["state"]["played"], "text"), json!(["1-2"]));
    assert_eq!(run(&served, "play horn --resume")["moves"], json!(["11-9", "0-1"]));
}

#[test]
fn a_review_a_puzzles_schedule_and_a_setting_are_kept() {
    let served = serve_what_0_1_0_stored();
    assert_eq!(run(&served, "review --id 1")["chances"], json!([50.0, 52.5, 52.3, 48.7, 45.1, 46.6, 100.0, 100.0]));
    let practice = get(&served, "practice");
    let puzzles = practice.as_array().unwrap().iter().flat_map(|game| game["puzzles"].as_array().unwrap());
    assert_eq!(puzzles.filter(|puzzle| puzzle["is_own"] == true && puzzle["schedule"]["tries"] == 1).count(), 1);
    let store = qiyuan_store::Store::open(served.home()).unwrap();
    assert_eq!(store.setting("terminal.level").unwrap().as_deref(), Some("level:3"));
}

#[test]
fn an_earlier_releases_review_is_shown_as_stored_and_is_judged_again_when_it_is_asked_for() {
    let served = serve_what_0_1_0_stored();
    let course = json!({ "game": "chess", "moves": run(&served, "library show 1")["moves"] });
    let first_news = |only_stored: bool| {
        let mut news = served.client.events("/api/review", &json!({ "course": course, "only_stored": only_stored }));
        let judged = |news: Value| news["moves"].as_array().unwrap().len();
        (news.next().map_or(0, judged), news.map(judged).sum::<usize>())
    };
    assert_eq!([true, false, false].map(first_news), [(7, 0), (0, 7), (7, 0)]);
}

#[test]
fn the_files_of_training_and_of_matches_are_read() {
    let served = serve_what_0_1_0_stored();
    assert_eq!(run(&served, "tally match.jsonl")["wins"], 4);
    let network = served.home().join("again.net");
    assert!(run(&served, &format!("train tictactoe self.games -o {}", network.display()))["loss"].is_number());
    assert!(run(&served, "play tictactoe --first puct --second puct --weights learnt.net")["outcome"].is_object());
    // This is the score that 0.1.0 gives.
    let analysis = run(&served, "analyze gomoku --moves h8,h9,j10,i9 --depth 1 --weights gomoku.net");
    assert_eq!(analysis["lines"][0]["score"]["cp"], 70);
}

/// A result and its reason.
type End = Option<(&'static str, &'static str)>;

/// Games of xiangqi as 0.1.0 stored them: the id, the start, the moves and the end.
const RULED_OTHERWISE_NOW: [(&str, &str, &str, End); 4] = [
    (
        "chased",
        "4k4/3P5/9/4n4/9/9/3r5/3C5/4A4/4K4 w - - 0 1",
        "e0f0 d3b3 f0e0 b3d3 e0f0 d3b3 f0e0 b3d3",
        Some(("red", "perpetual-chase")),
    ),
    (
        "drawn",
        "5k3/9/9/9/9/6r1r/5C3/4B4/9/4K4 w - - 0 1",
        "f3d3 g4c4 d3f3 c4g4 f3d3 g4c4 d3f3 c4g4",
        Some(("draw", "repetition")),
    ),
    ("limit", "4k4/9/9/9/9/9/9/9/9/3K5 w - - 118 90", "d0d1 e9e8", Some(("draw", "move-limit"))),
    ("bare", "4k4/9/9/9/9/9/9/9/3p5/3K5 w - - 0 1", "d0d1 e9e8 d1d0 e8e7", None),
];

#[test]
fn a_game_that_the_rules_now_judge_otherwise_keeps_its_moves_and_its_result() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("qiyuan.sqlite");
    fs::write(&path, include_bytes!("../released/0.1.0/qiyuan.sqlite")).unwrap();
    let database = rusqlite::Connection::open(path).unwrap();
    let person = json!({ "player": "human", "name": null });
    let seating = json!({ "sitters": [person, person], "shared": true });
    let state =
        json!({ "seating": seating, "version": 9, "opening": [], "clocks": null, "offer": null, "ending": null });
    for (id, start, moves, end) in RULED_OTHERWISE_NOW {
        let game = "INSERT INTO games (id, rules, start, moves, result, reason, created_ms, updated_ms)
                    VALUES (?, 'xiangqi', ?, ?, ?, ?, 1, 1)";
        database.execute(game, (id, start, moves, end.map(|end| end.0), end.map(|end| end.1))).unwrap();
        let table = "INSERT INTO tables (game, version, state, owner_key) VALUES (last_insert_rowid(), 9, ?, 'key')";
        database.execute(table, [state.to_string()]).unwrap();
    }

    let store = qiyuan_store::Store::open(home.path()).unwrap();
    for (id, _, moves, end) in RULED_OTHERWISE_NOW {
        let table =
            qiyuan_table::Table::restore(store.load(id).unwrap().unwrap().snapshot, &qiyuan::catalogue()).unwrap();
        let outcome = table.outcome().unwrap();
        let result = outcome.winner.map_or("draw", |side| table.board().about().sides[side.index()]);
        assert_eq!((result, outcome.reason.0), end.unwrap_or(("draw", "insufficient-material")));
        assert_eq!(table.board().moves().join(" "), moves);
    }
    let served = serve_in(home, |_| ());
    let resumable = served.client.post("/api/resumable", &json!({ "tickets": [] })).1;
    assert!(resumable.as_array().unwrap().iter().all(|game| game["ticket"]["table"] != "bare"));
}
