//! Outputs that are named before the game, and the formats that lose nothing.

use super::super::draft::Draft;
use super::super::{check_output, compact_text, save_played, suggested_path};
use super::{Folder, commented, fixtures, played, records_in};
use crate::games::GameKind;
use crate::read::Status;

#[test]
fn a_bad_output_is_refused_and_none_is_created() {
    let folder = Folder::new();
    folder.write("games/a.pgn", "");
    for (name, reason) in [
        ("games", "is a directory"),
        ("new/", "is a directory"),
        ("missing/a.pgn", "a.pgn: its folder does not exist"),
        ("a.sgf", "a game of chess cannot be written"),
        ("a.png", "asks for png"),
        ("a.parquet", "asks for parquet"),
        ("a.pgn.xz", "does not write"),
    ] {
        let error = check_output(&folder.path(name), Some(GameKind::Chess)).unwrap_err().to_string();
        assert!(error.to_lowercase().contains(reason), "{name}: {error}");
    }
    assert!(check_output(&folder.path("a.obf"), None).is_err());
    for name in ["a.pgn", "a.sgf.gz", "a", "a.other", "a.json"] {
        check_output(&folder.path(name), None).unwrap();
    }
    assert_eq!(folder.files(), ["games/a.pgn"]);
}

#[test]
fn a_played_game_is_saved_in_the_format_of_its_extension() {
    let folder = Folder::new();
    let game = commented(&played(GameKind::Othello, "f5d6"), "good");
    assert_eq!(compact_text(&game), "f5d6");
    for (name, text, format) in [("a.txt", "f5d6\n", "compact"), ("a.other", "f5\nd6\n", "lines")] {
        let saved = save_played(&game, Some(&folder.path(name))).unwrap();
        assert_eq!(folder.text(name), text);
        assert_eq!(saved.notes, [format!("{format} has no room for the comments of 1 record")]);
    }
    assert!(save_played(&game, Some(&folder.path("a.json"))).unwrap().notes.is_empty());
    assert!(folder.text("a.json").contains("good"));
}

#[test]
fn a_played_game_is_offered_a_record_file_only_if_that_loses_nothing() {
    let game = played(GameKind::Chess, "e4 e5");
    for (record, extension) in [
        (game.clone(), "record"),
        (commented(&game, "good"), "pgn"),
        (commented(&game, "two\nlines"), "jsonl"),
        (played(GameKind::from_name("atomic").unwrap(), "e4 e5"), "pgn"),
    ] {
        let path = suggested_path(&record);
        assert!(path.starts_with("record"));
        assert_eq!(path.extension().unwrap(), extension);
    }
}

#[test]
fn every_fixture_has_a_format_that_holds_all_of_it() {
    for path in [fixtures("good"), fixtures("quirks")].concat() {
        for record in records_in(&path).iter().filter(|record| record.status() == Status::Valid) {
            let record = commented(record, "a note");
            let name = record.place().record_name();
            assert!(Draft::lossless(&record).unwrap().is_whole_copy_of(&record), "{name}");
        }
    }
}
