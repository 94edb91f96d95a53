//! `kifu validate`: its messages, its exit codes and its ways of finding files.

use serde_json::json;

use crate::scratch::{Scratch, WIPE_OUT};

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
        insta::assert_snapshot!(
            format!("full-{name}"),
            scratch.run(&format!("validate fixtures/bad/{path}")).exits(1)
        );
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
    let (scratch, game) = (Scratch::new(), "[Result \"*\"]\n\n1. e4+ d5 3. ed5 *\n");
    assert!(scratch.pipe(game, "validate --format json").field("code").is_empty());
    let strict = scratch.pipe(game, "validate --strict --format json");
    assert_eq!(strict.code, 1);
    assert_eq!(strict.field("code"), ["wrong-mark", "move-number", "wrong-mark"]);
}

#[test]
fn a_directory_skips_and_names_what_is_no_record_but_a_named_file_is_judged() {
    let scratch = Scratch::new();
    scratch.write("club/README.txt", "These are the games of the winter season.\n");
    scratch.write("club/games.txt", format!("zz9q\n{WIPE_OUT}\n{WIPE_OUT}\n"));
    let run = scratch.run("validate club --format json");
    run.says("README.txt").exits(1);
    assert_eq!([run.field("skipped_files"), run.field("valid")], [[1], [2]]);
    scratch.run("validate club/README.txt").says("no game records").exits(2);
}

#[test]
fn missing_name_files_are_noted_once_for_a_folder() {
    let scratch = Scratch::new();
    for name in ["a/1.wtb", "a/2.wtb", "b/1.wtb"] {
        scratch.write(name, scratch.bytes("fixtures/good/othello/wthor/WTH_2031.wtb"));
    }
    let run = scratch.run("validate a b");
    assert_eq!((run.code, run.err.matches("were not found").count()), (0, 2));
}

#[test]
fn a_table_with_no_moves_says_so() {
    let scratch = Scratch::new();
    scratch.write("ratings.csv", "name,rating\nKit,1500\n");
    scratch.run("validate ratings.csv").says("no column holds moves").exits(2);
}

#[test]
fn a_missing_path_or_no_record_at_all_is_exit_2() {
    let scratch = Scratch::new();
    let run = scratch.run("validate absent.pgn fixtures/good/othello/compact --format json");
    run.says("absent.pgn").exits(2);
    assert_eq!(run.field("valid"), [6]);
    scratch.run("validate").says("no game records").exits(2);
}

#[test]
fn replay_decides_between_games_and_a_flag_overrides_it() {
    let scratch = Scratch::new();
    let game = |moves, flags| scratch.pipe(moves, &format!("convert --to jsonl {flags}")).field("game");
    assert_eq!(game("c4\nc3\nd3\n", ""), ["othello"]);
    assert_eq!(game("c4\ne5\ng3\n", ""), ["chess"]);
    assert_eq!(game("c4\nc5\n", "--game chess"), ["chess"]);
    scratch.pipe("c4\nc5\n", "validate").says("--game chess");
}

#[test]
fn a_long_file_is_reported_alike_for_every_number_of_jobs() {
    let scratch = Scratch::new();
    for (game, format) in [("othello", "lines"), ("othello", "compact"), ("chess", "pgn"), ("2048", "csv")] {
        let count = if game == "othello" { 8000 } else { 1200 };
        let mut text = scratch
            .run(&format!("generate --game {game} -n {count} --seed 1 --to {format}"))
            .out
            .into_bytes();
        for at in (5000..text.len()).step_by(7919) {
            text[at] = b"\n{\"a"[at % 4];
        }
        scratch.write("damaged", text);
        for command in ["validate damaged", "convert damaged --to jsonl"] {
            let one = scratch.run(&format!("{command} -j 1"));
            assert_eq!(one.code, 1);
            assert!(one == scratch.run(&format!("{command} -j 5")), "{command} on {format}");
        }
    }
}

#[test]
fn control_characters_never_reach_the_output() {
    let (scratch, game) = (
        Scratch::new(),
        "[White \"\x1b[2J\u{9b}\"]\n\n1. e4 {\x07} \x1b]0;x *\n\n[White \"\x1b[2J\"]\n\n1. e4 *\n",
    );
    for command in ["validate", "validate --format short", "replay", "stats --by player"] {
        let run = scratch.pipe(game, command);
        let shown = run.out + &run.err;
        assert!(shown.contains('␛'), "{command} does not show the escape: {shown}");
        assert!(shown.chars().all(|found| found == '\n' || !found.is_control()), "{command}");
    }
}

#[test]
fn colour_is_for_terminals_unless_asked_for() {
    let scratch = Scratch::new();
    assert!(!scratch.pipe("f5d6a1", "validate").out.contains('\x1b'));
    assert!(scratch.pipe("f5d6a1", "validate --color always").out.contains("\x1b["));
}

#[test]
fn settings_source_code_and_mac_attributes_are_skipped() {
    let scratch = Scratch::new();
    for (name, text) in [
        ("a.txt", WIPE_OUT),
        ("meta.json", "{\n  \"name\": \"club\"\n}\n"),
        ("errors.py", "class Bad(Exception):\n    pass\n"),
        ("table.h", "#ifndef A\n#define A\n  0000,\n  0000,\n#endif\n"),
        ("VERSION", "1.\n2.\n--\n"),
        ("._a.pgn", "\0\x05\x16\x07\0\x02\0\0Mac OS X        \0\0"),
    ] {
        scratch.write(format!("d/{name}"), text);
    }
    let run = scratch.run("validate d --format json");
    assert_eq!(
        (run.code, run.field("records"), run.field("skipped_files")),
        (0, vec![json!(1)], vec![json!(5)])
    );
}
