//! What the system can do to a run: full disks, closed pipes, odd files and signals.

use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::fs::symlink;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::scratch::{KIFU, Scratch, WIPE_OUT};

#[test]
fn a_write_that_fails_leaves_the_old_file_and_nothing_else() {
    let scratch = Scratch::new();
    scratch.write("out.txt", "old");
    let script = "ulimit -f 8; exec \"$0\" generate --game othello -n 5000 --seed 1 -o out.txt";
    let output =
        Command::new("sh").args(["-c", script, KIFU]).current_dir(scratch.path("")).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write out.txt"));
    assert_eq!((scratch.files(""), scratch.text("out.txt")), (vec!["out.txt".to_owned()], "old".to_owned()));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_under_standard_output_is_exit_2() {
    let scratch = Scratch::new();
    for command in ["validate", "convert --to jsonl", "stats", "replay", "positions"] {
        let full = File::options().write(true).open("/dev/full").unwrap();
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
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_loop_and_a_fifo_are_skipped_and_a_broken_link_is_an_error() {
    let scratch = Scratch::new();
    scratch.write("in/games.txt", WIPE_OUT);
    symlink(".", scratch.path("in/loop")).unwrap();
    assert!(Command::new("mkfifo").arg(scratch.path("in/pipe.pgn")).status().unwrap().success());
    let run = scratch.run("validate in --format json");
    run.says("in/loop").says("in/pipe.pgn: it is not a regular file").exits(0);
    assert_eq!([run.field("valid"), run.field("skipped_files")], [[1], [2]]);

    symlink("nowhere", scratch.path("in/broken.pgn")).unwrap();
    let run = scratch.run("validate in --format json");
    run.says("in/broken.pgn").exits(2);
    assert_eq!(run.field("valid"), [1]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_name_that_is_not_utf8_is_kept() {
    use std::os::unix::ffi::OsStrExt;
    let (scratch, path) = (Scratch::new(), std::ffi::OsStr::from_bytes);
    scratch.write(path(b"in/caf\xE9.txt"), WIPE_OUT);
    scratch.run("convert in --to lines --out-dir out").exits(0);
    assert!(scratch.path(path(b"out/caf\xE9.record")).is_file());
}

#[test]
fn a_signal_leaves_the_old_file_whole() {
    for (name, number, files_left) in [("INT", 2, 1), ("TERM", 15, 1), ("KILL", 9, 2)] {
        // A shell starts a background job with Ctrl-C ignored, and kifu would inherit that.
        if Command::new("sh").args(["-c", &format!("kill -{name} $$")]).status().unwrap().success() {
            continue;
        }
        let scratch = Scratch::new();
        scratch.write("out/games.txt", "f5d6\n");
        let mut child = scratch
            .command("convert -o out/games.txt")
            .stdin(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut input = child.stdin.take().unwrap();
        input.write_all(format!("{WIPE_OUT}\n").repeat(100_000).as_bytes()).unwrap();
        while scratch.files("out").len() < 2 {
            std::thread::sleep(Duration::from_millis(10));
        }
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -{name} {}", child.id())])
                .status()
                .unwrap()
                .success()
        );
        assert_eq!(child.wait().unwrap().signal(), Some(number));
        assert_eq!(
            (scratch.files("out").len(), &*scratch.text("out/games.txt")),
            (files_left, "f5d6\n"),
            "{name}"
        );
        assert_eq!(scratch.run("validate out --format json").field("records"), [1]);
    }
}
