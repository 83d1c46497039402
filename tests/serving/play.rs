//! Games played through the API.

use serde_json::json;

use crate::client::{Place, a_move, moves_in};
use crate::{against_computer, refusal, serve};

#[test]
fn every_game_is_listed_and_the_computer_opens_it() {
    let served = serve();
    let games = served.client.call("GET /api/games", "").unwrap().1["games"].take();
    assert_eq!(games.as_array().unwrap().len(), qiyuan::catalogue().listings().len());
    for game in games.as_array().unwrap() {
        let kind = game["picture"]["pieces"][0]["kind"].as_str().unwrap();
        assert!(game["pieces"][kind]["first"]["zh"].is_string(), "{kind} has no name");
        let place = served.client.create(&against_computer(game["name"].as_str().unwrap(), "second"));
        served.client.listen(&place).state_where(|state| state["to_act"] == "second");
    }
}

#[test]
fn an_illegal_try_is_told_why() {
    let served = serve();
    let (status, body) = served.client.play(&served.client.here("xiangqi"), "b0-d1");
    assert!(status == 400 && body["message"]["en"].as_str().unwrap().contains("leg"), "{body}");
}

#[test]
fn a_repeated_order_makes_one_move_and_an_old_one_none() {
    let served = serve();
    let (client, place) = (served.client, served.client.here("nim"));
    let send = |id, version| client.post(&place.path("/orders"), &a_move(id, version, "1-1"));
    assert_eq!([send("a", 0), send("a", 0)], [0, 1].map(|_| (200, json!({ "id": "a", "version": 1 }))));
    assert_eq!([refusal(send("b", 0)), refusal(send("c", 9))], ["409 stale"; 2]);
    assert_eq!(client.ask(&place, "takeback"), 200);
    assert_eq!((send("a", 0).0, send("d", 0).0), (200, 409));
    assert!(moves_in(&client.state(&place)).is_empty());
}

#[test]
fn an_offer_that_crosses_a_move_does_not_spoil_it() {
    let served = serve();
    let [first, second] = served.client.pair("chess", "");
    assert_eq!(served.client.ask(&second, "draw"), 200);
    assert_eq!(served.client.post(&first.path("/orders"), &a_move("a", 1, "e4")).0, 200);
}

#[test]
fn a_lost_game_against_the_computer_can_be_taken_back() {
    let served = serve();
    let (client, place) = (served.client, served.client.create(&against_computer("nim:heaps=2", "first")));
    client.play(&place, "1-1");
    assert_eq!(client.listen(&place).state_where(|state| state["outcome"].is_object())["outcome"]["winner"], "second");
    assert_eq!(client.ask(&place, "takeback"), 200);
    assert_eq!(client.post(&place.path("/hint"), &json!({})).1["path"]["text"], "1-2");
}

#[test]
fn the_computer_takes_a_draw_only_when_it_is_not_better() {
    let served = serve();
    for (heap, is_accepted) in [(4, false), (5, true)] {
        let place = served.client.create(&against_computer(&format!("nim:heaps={heap}"), "first"));
        let mut socket = served.client.listen(&place);
        socket.next(&["hello"]);
        served.client.ask(&place, "draw");
        socket.state_where(|state| state["offer"].is_object());
        let state = socket.next(&["state"]).unwrap();
        assert_eq!(state["outcome"]["reason"] == "agreement", is_accepted, "{state}");
    }
}

#[test]
fn everyone_follows_into_a_rematch_with_the_seats_exchanged() {
    let served = serve();
    let (client, [first, second]) = (served.client, served.client.pair("reversi", ""));
    let mut watcher = client.listen(&first.watching());
    assert_eq!(client.ask(&first, "rematch"), 400);
    assert_eq!([client.ask(&first, "resign"), client.ask(&first, "rematch")], [200; 2]);
    assert!(client.state(&first)["next"].is_null());
    client.ask(&second, "rematch");
    let table = watcher.state_where(|state| state["next"].is_string())["next"].as_str().unwrap().to_owned();
    assert_eq!(client.look(&Place { table, ..first })["you"], json!(["second"]));
}

#[test]
fn whoever_gave_a_handicap_gives_it_again_in_the_rematch() {
    let (served, odds) = (serve(), &qiyuan::catalogue().open("xiangqi").unwrap().handicaps()[0].position);
    let mut request = crate::against_computer("xiangqi", "second");
    request["position"] = odds.as_str().into();
    let (client, child) = (served.client, served.client.create(&request));
    assert_eq!([client.ask(&child, "resign"), client.ask(&child, "rematch")], [200; 2]);
    let rematch = client.look(&Place { table: client.state(&child)["next"].as_str().unwrap().to_owned(), ..child });
    assert_eq!((&rematch["you"], &rematch["state"]["seats"][0]["level"]), (&json!(["second"]), &json!(1)));
}

#[test]
fn a_flag_falls_though_nobody_moves() {
    let served = serve();
    let [first, _] = served.client.pair("chess", "0.002+0");
    let state = served.client.listen(&first).state_where(|state| state["outcome"].is_object());
    assert_eq!([&state["outcome"]["reason"], &state["outcome"]["winner"]], ["timeout", "second"]);
}

#[test]
fn a_move_that_loses_by_perpetual_check_must_be_confirmed() {
    let served = serve();
    let place = served.client.create(&json!({
        "game": "xiangqi", "position": "4k4/9/R8/9/9/9/9/9/9/3K5 w", "opponent": { "type": "here" },
        "moves": "a7a9 e9e8 a9a8 e8e9 a8a9 e9e8 a9a8 e8e9",
    }));
    assert_eq!(refusal(served.client.play(&place, "a8a9")), "409 warning-perpetual-check");
    assert_eq!(served.client.order(&place, json!({ "type": "move", "text": "a8a9", "confirmed": true })).0, 200);
}

#[test]
fn earlier_plies_can_be_looked_at() {
    let served = serve();
    let place =
        served.client.create(&json!({ "game": "chess", "moves": "e4 d5 exd5", "opponent": { "type": "here" } }));
    let scene = |ply| served.client.call(&format!("GET {}", place.path(&format!("/plies/{ply}"))), "").unwrap();
    assert_eq!([2, 3].map(|ply| scene(ply).1["taken"].as_array().unwrap().len()), [0, 1]);
    assert_eq!(refusal(scene(4)), "404 no-such-ply");
}

#[test]
fn a_quiet_socket_still_hears_beats() {
    let served = serve();
    assert!(served.client.listen(&served.client.here("horn")).next(&["beat"]).is_some());
}
