//! Where output goes, and what must never happen to it.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::scratch::{Scratch, WIPE_OUT};

#[test]
fn a_run_never_reads_its_own_output() {
    let (scratch, games) = (Scratch::new(), format!("{WIPE_OUT}\n").repeat(50_000));
    scratch.write("d/a.txt", &games);
    for line in [
        "filter d/a.txt >> d/a.txt",
        "filter d >> d/a.txt",
        "filter < d/a.txt >> d/a.txt",
        "filter d/a.txt -o /dev/stdout >> d/a.txt",
    ] {
        scratch.shell(&format!("ulimit -f 20000; kifu {line}")).says("also an input").exits(2);
    }
    scratch
        .shell("ulimit -f 20000; kifu convert d --to compact > d/merged.txt")
        .says("this run writes to it")
        .exits(0);
    assert!(scratch.text("d/a.txt") == games && scratch.text("d/merged.txt") == games);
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
fn a_closed_pipe_is_an_error_if_it_costs_another_file() {
    let scratch = Scratch::new();
    scratch.write("a.txt", "f5d6c3d3c4\nf5a1c3d3c4\n".repeat(60_000));
    let run = scratch
        .shell("kifu convert a.txt --to jsonl -q --rejects bad.txt 2>log | head -c 1; tail -n 1 log >&2");
    run.says("standard output was closed, so bad.txt was not completed");
    let run = scratch.shell("mkfifo p; head -c 1 p & kifu convert a.txt -q -o out.jsonl --rejects p");
    run.says("cannot write p").exits(2);
}

#[test]
fn rejects_may_share_standard_error_with_the_reports() {
    let scratch = Scratch::new();
    scratch.shell("echo F5A1 | kifu convert --to compact -q --rejects /dev/stderr 2>log").exits(1);
    assert!(scratch.text("log").contains("flips no disc") && scratch.text("log").ends_with("\nF5A1\n"));
}

#[test]
fn an_ignored_hang_up_does_not_end_a_run() {
    let scratch = Scratch::new();
    let script = "trap '' HUP; mkfifo p; kifu convert p -o out.txt & exec 3>p; kill -HUP $!; echo f5d6 >&3; exec 3>&-; wait $!";
    scratch.shell(script).exits(0);
    assert_eq!(scratch.text("out.txt"), "f5d6\n");
}

#[test]
fn a_replaced_file_keeps_its_mode() {
    let scratch = Scratch::new();
    scratch.write("a.txt", "f5d6\n");
    scratch.write("out/a.pgn", "old");
    fs::set_permissions(scratch.path("out/a.pgn"), fs::Permissions::from_mode(0o640)).unwrap();
    scratch.run("convert a.txt --to pgn --out-dir out --force").exits(0);
    assert_eq!(fs::metadata(scratch.path("out/a.pgn")).unwrap().permissions().mode() & 0o777, 0o640);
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
fn the_colour_flag_reaches_help_and_usage_errors() {
    let scratch = Scratch::new();
    assert!(scratch.run("validate --color always --help").out.contains('\x1b'));
    assert!(
        !scratch
            .shell("CLICOLOR_FORCE=1 kifu validate --color=never --wrong")
            .says("--wrong")
            .err
            .contains('\x1b')
    );
}
