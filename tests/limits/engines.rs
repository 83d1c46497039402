//! What a GUI may send to the engine, and how long an outside program may take.

use crate::{Trial, shuffle};

#[test]
fn a_line_of_over_128_kibibytes_is_dropped() {
    let answers = |bytes: usize| {
        let line = format!("isready{}\n", " ".repeat(bytes - "isready\n".len()));
        Trial::new().printed("engine chess", &[], &format!("uci\n{line}isready\n")).matches("readyok").count()
    };
    assert_eq!([128 << 10, (128 << 10) + 1].map(answers), [2, 1]);
}

#[test]
fn a_position_may_have_10_000_plies() {
    let is_refused = |plies| {
        let script = format!("uci\nposition startpos moves {}\n", shuffle(plies).join(" "));
        Trial::new().printed("engine chess", &[], &script).contains("at most 10000 moves")
    };
    assert_eq!([10_000, 10_001].map(is_refused), [false, true]);
}

#[test]
fn an_option_past_its_range_is_taken_as_the_most() {
    let script = "uci\nsetoption name MultiPV value 257\ngo depth 1\n";
    let said = Trial::new().printed("engine nim:heaps=300,take=any", &[], script);
    assert!(said.contains("multipv 256 ") && !said.contains("multipv 257 "), "{said}");
}

#[test]
fn gomocup_starts_boards_of_up_to_22_lines() {
    let said = Trial::new().printed("engine gomoku", &[], "START 23\nSTART 22\nEND\n");
    assert!(said.starts_with("ERROR") && said.contains("5-22") && said.trim_end().ends_with("OK"), "{said}");
}

#[cfg(unix)]
#[test]
fn a_program_that_floods_forfeits() {
    let said = Trial::new().printed("match chess uci:yes random --games 2 --json", &[], "");
    assert!(said.contains(r#""forfeits":2"#), "{said}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_table_larger_than_the_memory_is_made_smaller() {
    let typed = "uci\nsetoption name Hash value 99999\nisready\ngo depth 1\n";
    assert!(Trial::within(200).printed("engine chess", &[], typed).contains("bestmove"));
}
