//! Reviews and practice, as they are kept.

use std::time::Duration;

use qiyuan_anygame::{Rules, Signal};
use qiyuan_game::Side;
use qiyuan_store::Store;
use qiyuan_study::{Analyst, Attempt, Effort, Puzzle};

const NOW: Duration = Duration::from_secs(1_000_000);
const HOUR: Duration = Duration::from_secs(60 * 60);

fn first_ready(store: &Store, rules: &dyn Rules, now: Duration) -> Option<Puzzle> {
    let mut puzzles = store.puzzles(rules).unwrap().into_iter();
    puzzles.find(|(_, schedule)| schedule.is_none_or(|schedule| schedule.is_due(now))).map(|(puzzle, _)| puzzle)
}

#[test]
fn a_mistake_becomes_a_puzzle_that_comes_first_and_returns_after_a_slip() {
    let folder = tempfile::tempdir().unwrap();
    let (store, rules) = (Store::open(folder.path()).unwrap(), qiyuan_gomoku::listing().open("").unwrap());
    // Black fails to block White's four, and would stand well if it did.
    let mut game = rules.clone().set_up("15/15/15/15/15/15/15/7x7/6x1x6/15/15/o14/o14/o14/o4x9 x").unwrap();
    game.play_list("o15").unwrap();
    let (mut review, mut analyst) = (store.reviewed(&*game).unwrap(), Analyst::new(rules.clone()).unwrap());
    analyst.review(&*game, &mut review, Effort::Nodes(4_000), &Signal::default(), &mut |_| ()).unwrap();
    let added = [&[][..], &[Side::Second], &Side::BOTH, &Side::BOTH]
        .map(|sides| store.keep_review(&*game, &review, sides, NOW).unwrap());
    assert_eq!((added, store.reviewed(&*game).unwrap()), ([0, 0, 1, 0], review));

    let own = first_ready(&store, &*rules, NOW).unwrap();
    assert_eq!((own.is_own, &own.solution[..]), (true, &["a5".to_owned()][..]));
    let mut attempt = Attempt::new(own.clone());
    attempt.give_up();
    store.record_attempt(&attempt, NOW).unwrap();
    assert_eq!(first_ready(&store, &*rules, NOW).as_ref(), Puzzle::built_in(&*rules).unwrap().first());
    assert_eq!(first_ready(&store, &*rules, NOW + HOUR), Some(own));
    let tried =
        store.puzzles(&*rules).unwrap().into_iter().filter_map(|(puzzle, card)| Some((puzzle.is_own, card?.tries)));
    assert_eq!(Vec::from_iter(tried), [(true, 1)]);
}

#[test]
fn a_built_in_puzzle_that_is_solved_makes_way_for_the_next() {
    let folder = tempfile::tempdir().unwrap();
    let (store, rules) = (Store::open(folder.path()).unwrap(), qiyuan_gomoku::listing().open("").unwrap());
    let built_in = Puzzle::built_in(&*rules).unwrap();
    let solved = Attempt { remaining: Vec::new(), ..Attempt::new(built_in[0].clone()) };
    store.record_attempt(&solved, NOW).unwrap();
    assert_eq!(first_ready(&store, &*rules, NOW + HOUR).as_ref(), built_in.get(1));
    assert_eq!(store.puzzles(&*rules).unwrap().len(), built_in.len());
}
