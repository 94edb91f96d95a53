//! The legal part of an invalid record.

use crate::games::with_game;
use crate::model::Code;
use crate::ops::saving::tests::{Folder, comments, fixtures, records_in};
use crate::ops::saving::{Draft, compact_text};
use crate::ops::study::legal_part;
use crate::read::{OwnedRecord, Status};

fn legal_part_of(name: &str, text: &str) -> Option<OwnedRecord> {
    let folder = Folder::new();
    let record = records_in(&folder.write(name, text)).remove(0);
    assert_ne!(record.status(), Status::Valid, "{text}");
    legal_part(&record)
}

#[test]
fn all_from_the_fault_on_is_one_comment() {
    for (name, text, moves, expected) in [
        (
            "a.pgn",
            "1. e4 {good} (1. d4 d5) e5 2. Ke3 $2 {odd} (2. Nf3 Nc6) 2... d6 3. d4 1-0",
            "e2e4 e7e5",
            "good|Not played: 2. Ke3 $2 \"odd\" ( 2. Nf3 Nc6 ) 2... d6 3. d4",
        ),
        ("a.pgn", "1. e4 e5 (1... c5 2. Nf3", "e2e4 e7e5", "Not played: ( 1... c5 2. Nf3"),
        (
            "a.pgn",
            "1. e4 {good} e5 {never\nclosed 2. Nf3 *",
            "e2e4 e7e5",
            "good|Not played: {never closed 2. Nf3 *",
        ),
        ("a.pgn", "1. e4 e4 {[%clk 0:01:00]} *", "e2e4", "Not played: e4 \"[ %clk 0:01:00]\""),
        ("a.pgn", "1. e5 e4 *", "position startpos", "Not played: 1. e5 e4"),
        ("a.txt", "f5d6c3d3c4a1f4f6", "f5d6c3d3c4", "Not played: a1 f4 f6"),
        ("a.sgf", "(;GM[2];B[fe]C[good];W[aa]C[odd];B[cc])", "f5", "good|Not played: a1 \"odd\" c3"),
    ] {
        let part = legal_part_of(name, text).unwrap();
        assert_eq!(compact_text(&part), moves, "{text}");
        assert_eq!(comments(&part), expected, "{text}");
    }
}

#[test]
fn the_place_the_tags_and_the_result_stay() {
    let text = "[White \"Kit\"]\n[Result \"1-0\"]\n\n1. e4 e4 1-0\n";
    let part = legal_part_of("a.pgn", text).unwrap();
    assert_eq!(part.place().text, text.as_bytes());
    assert_eq!(part.view().tag("White").unwrap(), "Kit");
    assert_eq!(part.outcome().winner.name(), "white");
}

#[test]
fn a_bad_start_or_other_rules_leave_no_part() {
    assert!(legal_part_of("a.pgn", "[FEN \"8/8 w\"]\n\n1. e4 *\n").is_none());
    assert!(legal_part_of("a.pgn", "[Variant \"Duck\"]\n\n1. e4 *\n").is_none());
}

#[test]
fn every_bad_fixture_keeps_its_legal_moves_and_can_be_saved_whole() {
    let mut count = 0;
    for record in fixtures("bad").iter().flat_map(|path| records_in(path)) {
        if record.status() != Status::Invalid {
            continue;
        }
        let name = record.place().record_name();
        let Some(part) = legal_part(&record) else {
            let mut problems =
                with_game!(record.game(), G => Vec::from_iter(record.as_game::<G>().problems()));
            problems.retain(|problem| matches!(problem.fault.code, Code::BadPosition | Code::LimitExceeded));
            assert!(!problems.is_empty(), "{name}");
            continue;
        };
        assert_eq!(part.status(), Status::Valid, "{name}");
        assert_eq!(compact_text(&part), compact_text(&record), "{name}");
        assert!(Draft::lossless(&part).unwrap().is_whole_copy_of(&part), "{name}");
        count += 1;
    }
    assert!(count > 40, "{count}");
}
