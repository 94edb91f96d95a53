//! The finding of records: paths, folders, links, and the game that a record is taken for.

use crate::samples::WIPE_OUT;
use crate::scratch::Scratch;

#[test]
fn a_directory_skips_and_names_what_is_no_record_but_a_named_file_is_judged() {
    let scratch = Scratch::new();
    scratch.write("club/README.txt", "These are the games of the winter season.\n");
    scratch.write("club/games.txt", format!("zz9q\n{WIPE_OUT}\n{WIPE_OUT}\n"));
    let run = scratch.run("validate club --format json");
    run.says("README.txt").exits(1);
    assert_eq!(run.field("skipped_files"), [1]);
    assert_eq!(run.field("valid"), [2]);
    scratch.run("validate club/README.txt").says("no game records").exits(2);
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
    run.exits(0);
    assert_eq!(run.field("records"), [1]);
    assert_eq!(run.field("skipped_files"), [5]);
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
fn a_missing_path_that_looks_like_moves_is_told_of_the_flag_for_them() {
    let scratch = Scratch::new();
    scratch.run("replay f5d6c3").says("--moves").exits(2);
    assert!(!scratch.run("validate a1.pgn").err.contains("--moves"));
}

#[test]
#[cfg(unix)]
fn a_loop_and_a_fifo_are_skipped_and_a_broken_link_is_an_error() {
    use std::os::unix::fs::symlink;

    let scratch = Scratch::new();
    scratch.write("in/games.txt", WIPE_OUT);
    symlink(".", scratch.path("in/loop")).unwrap();
    scratch.shell("mkfifo in/pipe.pgn").exits(0);
    let run = scratch.run("validate in --format json");
    run.says("in/loop").says("in/pipe.pgn: it is not a regular file").exits(0);
    assert_eq!(run.field("valid"), [1]);
    assert_eq!(run.field("skipped_files"), [2]);

    symlink("nowhere", scratch.path("in/broken.pgn")).unwrap();
    let run = scratch.run("validate in --format json");
    run.says("in/broken.pgn").exits(2);
    assert_eq!(run.field("valid"), [1]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_name_that_is_not_utf8_is_kept() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let scratch = Scratch::new();
    scratch.write(OsStr::from_bytes(b"in/caf\xE9.txt"), WIPE_OUT);
    scratch.run("convert in --to lines --out-dir out").exits(0);
    assert!(scratch.path(OsStr::from_bytes(b"out/caf\xE9.record")).is_file());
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
fn a_record_of_shogi_is_refused_by_name() {
    let scratch = Scratch::new();
    for record in [
        "手合割：平手\n   1 ７六歩(77)\n",
        "先手：甲\n後手：乙\n   1 ２六歩(27)   ( 0:01/00:00:01)\n   2 ８四歩(83)\n",
        "▲７六歩 △３四歩 ▲２六歩\n",
        "V2.2\nN+Ames\nN-Brook\nPI\n+\n+7776FU,T12\n-3334FU,T6\n%TORYO\n",
    ] {
        let (shift_jis, ..) = encoding_rs::SHIFT_JIS.encode(record);
        for bytes in [record.as_bytes(), &shift_jis] {
            scratch.pipe(bytes, "validate").says("record of shogi").exits(2);
        }
    }
    for name in ["a.kif", "a.KIFU", "a.ki2", "a.csa"] {
        scratch.write(name, "先手：甲\n");
        scratch.run(&format!("validate {name}")).says("record of shogi").exits(2);
    }
    scratch.write("othello.kifu", "f5d6c3\n");
    scratch.run("validate othello.kifu").exits(0);
}
