//! Files that are cut, damaged, too large, or something else altogether.

use std::io::{Cursor, Read, repeat};

use qiyuan::catalogue;
use qiyuan_game::seeded;
use rand::RngExt;

use crate::{gomoku, only, open, reversi, xiangqi};

fn samples() -> Vec<(&'static str, Vec<u8>)> {
    vec![
        ("xqf", xiangqi::plain_xqf()),
        ("xqf", xiangqi::scrambled_xqf(18)),
        ("cbr", xiangqi::cbr(1, 0, "序")),
        ("cbl", xiangqi::cbl(&[(7, xiangqi::cbr(2, 1, "序"))])),
        ("cbl", xiangqi::old_cbl()),
        ("dhtmlxq", xiangqi::DHTMLXQ.into()),
        ("psq", gomoku::PSQ.into()),
        ("rec", gomoku::REC.into()),
        ("sgf", gomoku::SGF.into()),
        ("renlib", gomoku::renlib()),
        ("pos", gomoku::POS.into()),
        ("rif", gomoku::RIF.into()),
        ("ggf", reversi::GGF.into()),
        ("wthor", reversi::wthor()),
    ]
}

fn is_refused(file: &[u8]) -> bool {
    open(file, None).map_or(true, |(_, games)| games.iter().any(|game| !game.faults.is_empty()))
}

#[test]
fn each_format_is_told_from_its_content() {
    for (format, file) in samples() {
        assert_eq!(open(file, None).unwrap().0, format);
    }
}

#[test]
fn a_cut_file_is_refused_where_its_format_can_show_the_cut() {
    for (format, file) in samples() {
        // These have no mark for their end, or one that real files leave out.
        let shows_cuts = !["psq", "rec", "dhtmlxq", "renlib"].contains(&format);
        let padding = if format == "cbl" { file.len() / 30 } else { 0 };
        for tenth in 1..10 {
            let cut = &file[..(file.len() - padding) * tenth / 10];
            assert!(is_refused(cut) || !shows_cuts, "{format} at {}", cut.len());
        }
    }
    let cut_at = |text: &str, end: &str| is_refused(&text.as_bytes()[..text.find(end).unwrap()]);
    assert!(cut_at(gomoku::PSQ, "5,25") && cut_at(gomoku::REC, "9,31") && cut_at(xiangqi::DHTMLXQ, "7967"));
    assert!(is_refused(&gomoku::renlib()[..28]));
}

#[test]
fn a_damaged_file_gives_only_records_that_can_be_replayed() {
    let (catalogue, mut random) = (catalogue(), seeded(6));
    for (_, sample) in samples() {
        for _ in 0..if sample.len() > 10_000 { 5 } else { 60 } {
            let mut file = sample.clone();
            let filled: Vec<usize> = (0..file.len()).filter(|&at| file[at] != 0).collect();
            for _ in 0..3 {
                let bytes = [0, 0xff, b'9', b'[', random.random()];
                file[filled[random.random_range(0..filled.len())]] = bytes[random.random_range(0..bytes.len())];
            }
            for record in open(file, None).into_iter().flat_map(|(_, games)| games).filter_map(|game| game.record) {
                assert!(record.tree.walk().skip(1).all(|node| catalogue.replay(&record, node).is_ok()));
            }
        }
    }
}

#[test]
fn a_collection_gives_its_first_game_before_the_rest_is_read() {
    let collections =
        samples().into_iter().filter(|(format, _)| ["cbl", "dhtmlxq", "sgf", "rif", "ggf", "wthor"].contains(format));
    for (format, file) in collections {
        let endless = Cursor::new(
            [&file[..], if format == "cbl" { &file[file.len().saturating_sub(4096)..] } else { &file }].concat(),
        )
        .chain(repeat(b'\n'));
        let mut records = catalogue().read_records(endless, None).unwrap();
        assert!(records.next().unwrap().whole().is_ok(), "{format}");
    }
}

#[test]
fn a_file_that_only_resembles_a_format_is_not_claimed() {
    let others =
        ["XQ\n1. 炮二平五 马8进7\n", "\nh8 i9 j7k6", "A table\nx,y,z\n1,2,3\n4,5,6\n", "<database><game/></database>"];
    for text in others {
        let format = open(text, None).map_or("", |(format, _)| format);
        assert!(samples().iter().all(|(name, _)| *name != format), "{text} as {format}");
    }
    for (_, quoted) in samples().iter().filter(|(format, _)| ["dhtmlxq", "psq", "sgf", "rif", "ggf"].contains(format)) {
        let pgn = format!("[Event \"Quoting\"]\n\n1. e4 {{\n{}\n}} e5 *\n", String::from_utf8_lossy(quoted));
        assert_eq!(only(pgn).tree.moves(), ["e2e4", "e7e5"]);
    }
}

#[test]
fn a_name_that_holds_another_formats_signature_does_not_change_the_format() {
    for (moves, format) in [("炮二平五 马8进7", "dhtmlxq"), ("h8 i9 j7 k6", "sgf"), ("f5 d6", "ggf")] {
        for name in ["{\"game\":1", "(;GM[Othello]", "(;GM[4]SZ[15]", "[DhtmlXQ]", "<database><games>"] {
            let mut record = only(moves);
            record.tags.set("Black", name);
            let again = only(crate::write(&record, format).unwrap().0);
            assert_eq!(again.tree.moves(), record.tree.moves(), "{format} {name}");
        }
    }
}
