//! `kifu validate`: its messages, its JSON and its strict checks.

use serde_json::json;

use crate::scratch::Scratch;

#[test]
fn the_first_problems_are_shown_in_full() {
    let scratch = Scratch::new();
    for (name, path) in [
        ("othello", "othello/compact/slip.txt"),
        ("chess", "chess/pgn/pinned.pgn"),
        ("2048", "2048/compact/faults.txt"),
        ("binary", "othello/wthor/damaged.wtb"),
        ("many", "othello/compact/faults.txt"),
    ] {
        let run = scratch.run(&format!("validate fixtures/bad/{path}"));
        insta::assert_snapshot!(format!("full-{name}"), run.exits(1));
    }
}

#[test]
fn json_places_a_problem_by_characters_or_by_offset() {
    let scratch = Scratch::new();
    assert_eq!(
        scratch.pipe("\u{FEFF}f5d6\r\nｆ５ ｄ６ ａ１\r\n", "validate --format json").objects(),
        [
            json!({"type": "problem", "severity": "error", "code": "illegal-move", "file": "<stdin>", "record": 2,
                "ply": 3, "line": 2, "column": 7, "message": "a1 flips no disc"}),
            json!({"type": "summary", "files": 1, "skipped_files": 0, "records": 2, "valid": 1, "invalid": 1,
                "unsupported": 0, "warnings": 0, "moves": 2}),
        ]
    );
    let binary = scratch.run("validate fixtures/bad/othello/wthor --format json");
    assert_eq!(binary.field("offset"), [26, 152]);
    assert!(binary.field("line").is_empty());
}

#[test]
fn strict_checks_marks_and_numbers_and_fails_on_a_warning() {
    let scratch = Scratch::new();
    let game = "[Result \"*\"]\n\n1. e4+ d5 3. ed5 *\n";
    assert!(scratch.pipe(game, "validate --format json").field("code").is_empty());
    let strict = scratch.pipe(game, "validate --strict --format json");
    assert_eq!(strict.code, 1);
    assert_eq!(strict.field("code"), ["wrong-mark", "move-number", "wrong-mark"]);
}

#[test]
fn strict_holds_othello_to_one_way_of_numbering() {
    let scratch = Scratch::new();
    for (moves, warnings) in [
        ("1. f5 d6 2. c3 d3 3. c4", 0),
        ("1. f5 2. d6 3. c3", 0),
        ("1. f5 d6 3. c3 d3 5. c4", 0),
        ("1. c4 c3 2. c2 b2 3. f5 c1 4. a1 a3 5. -- c5 6. b4", 0),
        ("1. f5 2. d6 5. c4 6. d3", 1),
        ("1. f5 d6 2. c3 d3 5. c4", 1),
    ] {
        let run = scratch.pipe(moves, "validate --strict --format json");
        assert_eq!(run.field("warnings"), [warnings], "{moves}");
    }
}
