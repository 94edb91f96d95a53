//! The places where output goes, and the harm that must never come to it: full disks, closed pipes and clashes.

use std::fs::{self, Permissions};
use std::io::Read;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Stdio;

use crate::samples::WIPE_OUT;
use crate::scratch::Scratch;

#[test]
fn an_input_is_never_the_output() {
    let scratch = Scratch::new();
    scratch.write("in/games.txt", "F5D6\n");
    for input in ["in/games.txt", "in"] {
        scratch.run(&format!("convert {input} -o in/../in/games.txt")).says("also an input").exits(2);
    }
    assert_eq!(scratch.text("in/games.txt"), "F5D6\n");
}

#[test]
fn a_run_never_reads_its_own_output() {
    let scratch = Scratch::new();
    let games = format!("{WIPE_OUT}\n").repeat(50_000);
    scratch.write("d/a.txt", &games);
    // The limit on a file's size would stop a run that fed on itself.
    let run_limited = |line: &str| scratch.shell(&format!("ulimit -f 20000; kifu {line}"));
    for line in [
        "filter d/a.txt >> d/a.txt",
        "filter d >> d/a.txt",
        "filter < d/a.txt >> d/a.txt",
        "filter d/a.txt -o /dev/stdout >> d/a.txt",
    ] {
        run_limited(line).says("also an input").exits(2);
    }
    run_limited("convert d --to compact > d/merged.txt").says("this run writes to it").exits(0);
    assert!(scratch.text("d/a.txt") == games);
    assert!(scratch.text("d/merged.txt") == games);
}

#[test]
fn two_outputs_never_share_a_file() {
    let scratch = Scratch::new();
    scratch.write("a.txt", "f5d6c3\nf5d6a1\n");
    fs::create_dir(scratch.path("sub")).unwrap();
    symlink("r.txt", scratch.path("link")).unwrap();
    for flags in [
        "-o r.txt --rejects sub/../r.txt",
        "-o r.txt --rejects link",
        "--out-dir sub --rejects ./sub/a.txt",
        "--rejects /dev/stdout",
    ] {
        scratch.run(&format!("convert a.txt --to compact {flags}")).says("two outputs").exits(2);
    }
    assert_eq!(scratch.files(""), ["a.txt", "link"]);
}

#[test]
fn rejects_may_share_standard_error_with_the_reports() {
    let scratch = Scratch::new();
    scratch.shell("echo F5A1 | kifu convert --to compact -q --rejects /dev/stderr 2>log").exits(1);
    let log = scratch.text("log");
    assert!(log.contains("flips no disc"), "{log}");
    assert!(
        log.ends_with(
            "
F5A1
"
        ),
        "{log}"
    );
}

#[test]
fn a_write_that_fails_leaves_the_old_file_and_nothing_else() {
    let scratch = Scratch::new();
    scratch.write("out.txt", "old");
    let run = scratch.shell("ulimit -f 8; exec kifu generate --game othello -n 5000 --seed 1 -o out.txt");
    run.says("cannot write out.txt").exits(2);
    assert_eq!(scratch.files(""), ["out.txt"]);
    assert_eq!(scratch.text("out.txt"), "old");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_under_standard_output_is_exit_2() {
    let scratch = Scratch::new();
    for command in ["validate", "convert --to jsonl", "stats", "replay", "positions"] {
        let full = fs::File::options().write(true).open("/dev/full").unwrap();
        let output = scratch.command(&format!("{command} fixtures/good")).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{command}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("No space left"), "{command}");
    }
}

#[test]
fn a_closed_pipe_ends_an_endless_run_quietly() {
    let scratch = Scratch::new();
    let mut command = scratch.command("generate --game othello -n 1000000000000 --seed 1 -j 3");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 500_000]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert_eq!(output.stderr, b"");
}

#[test]
fn a_closed_pipe_is_an_error_if_it_costs_another_file() {
    let scratch = Scratch::new();
    // The good records and the rejects are each more than a pipe holds.
    scratch.write("a.txt", "f5d6c3d3c4\nf5a1c3d3c4\n".repeat(60_000));
    let closed_output =
        "kifu convert a.txt --to jsonl -q --rejects bad.txt 2>log | head -c 1; tail -n 1 log >&2";
    scratch.shell(closed_output).says("standard output was closed, so bad.txt was not completed");
    let closed_rejects = "mkfifo p; head -c 1 p & kifu convert a.txt -q -o out.jsonl --rejects p";
    scratch.shell(closed_rejects).says("cannot write p").exits(2);
}

#[test]
fn a_replaced_file_keeps_its_mode() {
    let scratch = Scratch::new();
    scratch.write("a.txt", "f5d6\n");
    scratch.write("out/a.pgn", "old");
    fs::set_permissions(scratch.path("out/a.pgn"), Permissions::from_mode(0o640)).unwrap();
    scratch.run("convert a.txt --to pgn --out-dir out --force").exits(0);
    let permissions = fs::metadata(scratch.path("out/a.pgn")).unwrap().permissions();
    assert_eq!(permissions.mode() & 0o777, 0o640);
}

#[test]
fn an_extension_is_true_or_refused() {
    let scratch = Scratch::new();
    scratch.write("g.pgn", "[Event \"?\"]\n\n1. e4 *\n");
    for (line, name, opening) in [
        ("stats", "s.csv", &b"game,records"[..]),
        ("stats", "s.txt", b"chess: 1 record"),
        ("filter", "f.json", b"{\"game\""),
        ("filter", "f.pgn.zstd", b"\x28\xB5\x2F\xFD"),
        ("filter", "f.backup", b"[Event"),
    ] {
        scratch.run(&format!("{line} g.pgn -o {name}")).exits(0);
        assert!(scratch.bytes(name).starts_with(opening), "{name}");
    }
    for line in [
        "positions -o x.pgn",
        "stats -o x.png",
        "filter -o x.obf",
        "repair -o x.csv",
        "convert --to csv -o x.xlsx",
        "filter -o x.pgn.lz4",
        "filter -o x.tar.gz",
    ] {
        scratch.run(&format!("{line} g.pgn")).says("x.").exits(2);
    }
}

#[test]
fn a_file_that_gets_an_empty_result_is_named() {
    let scratch = Scratch::new();
    for (command, name) in [
        ("explore --winner white", "tree.pgn"),
        ("explore --after d4", "moves.csv"),
        ("render --all --winner white", "page.html"),
        ("filter --skip 1", "games.txt"),
        ("list --winner white", "rows.csv"),
    ] {
        let line = format!("{command} -o {name}");
        scratch.pipe("e4 e5", &line).says(&format!("the result is empty, so {name} holds nothing")).exits(0);
        scratch.pipe("e4 e5", &line).says(&format!("the result is empty, and has replaced {name}")).exits(0);
    }
    for line in ["filter -o games.txt", "filter --winner white", "repair -o mended.txt"] {
        assert!(!scratch.pipe("e4 e5", line).err.contains("is empty"), "{line}");
    }
    assert!(!scratch.pipe("e4 e5 Ke3", "repair -o mended.txt").err.contains("is empty"));
}

#[test]
fn a_folder_for_temporary_files_that_is_missing_is_named() {
    let scratch = Scratch::new();
    for command in ["convert fixtures/club --sort date --to pgn", "render fixtures/club --all --out-dir site"]
    {
        let run = scratch.shell(&format!("TMPDIR=nowhere kifu {command}"));
        run.says("nowhere: ").says("set TMPDIR to another folder").exits(2);
    }
}

#[test]
fn a_compression_that_is_not_written_is_named_before_the_format_is_asked_for() {
    Scratch::new().run("convert --moves f5d6 -o games.pgn.xz").says("does not write games.pgn.xz").exits(2);
}
