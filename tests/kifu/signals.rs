//! Signals that reach a run while it writes.

use std::io::{Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::samples::WIPE_OUT;
use crate::scratch::Scratch;

/// Says whether kifu would inherit an order to ignore a signal. A shell starts a background job with Ctrl-C ignored.
fn is_ignored(signal: &str) -> bool {
    let shell_that_signals_itself = Command::new("sh").args(["-c", &format!("kill -{signal} $$")]).status();
    shell_that_signals_itself.unwrap().success()
}

#[test]
fn a_signal_leaves_the_old_file_whole() {
    // KILL alone gives kifu no chance to remove the new file that it has begun.
    for (signal, number, files_left) in [("INT", 2, 1), ("TERM", 15, 1), ("KILL", 9, 2)] {
        if is_ignored(signal) {
            continue;
        }
        let scratch = Scratch::new();
        scratch.write("out/games.txt", "f5d6\n");
        let mut command = scratch.command("convert -o out/games.txt");
        let mut child = command.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        // The input stays open, so the run is still going once its new file has appeared.
        let mut input = child.stdin.take().unwrap();
        input.write_all(format!("{WIPE_OUT}\n").repeat(100_000).as_bytes()).unwrap();
        while scratch.files("out").len() < 2 {
            std::thread::sleep(Duration::from_millis(10));
        }

        scratch.shell(&format!("kill -{signal} {}", child.id())).exits(0);
        assert_eq!(child.wait().unwrap().signal(), Some(number));
        assert_eq!(scratch.files("out").len(), files_left, "{signal}");
        assert_eq!(scratch.text("out/games.txt"), "f5d6\n", "{signal}");
        assert_eq!(scratch.run("validate out --format json").field("records"), [1]);
    }
}

#[test]
fn an_ignored_hang_up_does_not_end_a_run() {
    let scratch = Scratch::new();
    // Opening the pipe waits until kifu has opened it too, so the signal comes while kifu runs.
    let script = "trap '' HUP
        mkfifo pipe
        kifu convert pipe -o out.txt &
        exec 3>pipe
        kill -HUP $!
        echo f5d6 >&3
        exec 3>&-
        wait $!";
    scratch.shell(script).exits(0);
    assert_eq!(scratch.text("out.txt"), "f5d6\n");
}

/// Waits until a condition holds, or the run has ended.
fn wait_until(run: &mut Child, condition: impl Fn() -> bool) {
    while !condition() && run.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(1));
    }
}

#[test]
fn a_signal_ends_a_run_whose_standard_error_is_closed_or_full() {
    for is_closed in [true, false] {
        let scratch = Scratch::new();
        // Each record has an error, so the messages soon fill a pipe that is not read.
        let mut command = scratch.command("convert -o out/games.txt --game othello");
        scratch.write("out/games.txt", "f5d6\n");
        let mut run = command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut input = run.stdin.take().unwrap();
        input.write_all("f5d6a1\n".repeat(15_000).as_bytes()).unwrap();
        let mut messages = run.stderr.take().unwrap();
        messages.read_exact(&mut [0]).unwrap();
        if is_closed {
            drop(messages);
        }
        scratch.shell(&format!("kill -TERM {}", run.id())).exits(0);
        assert_eq!(run.wait().unwrap().signal(), Some(15));
        assert_eq!(scratch.files("out"), ["games.txt"]);
    }
}

#[test]
fn a_signal_leaves_none_of_the_files_that_are_being_made() {
    let scratch = Scratch::new();
    let mut command = scratch.command("convert --to lines --split --out-dir out");
    let mut run = command.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    // The input stays open, so the run cannot end by itself.
    let mut input = run.stdin.take().unwrap();
    input.write_all(format!("{WIPE_OUT}\n").repeat(7000).as_bytes()).unwrap();
    wait_until(&mut run, || scratch.files("out").len() > 100);
    scratch.shell(&format!("kill -TERM {}", run.id())).exits(0);
    assert_eq!(run.wait().unwrap().signal(), Some(15));
    assert!(!scratch.path("out").exists());
}

#[test]
fn a_signal_leaves_all_of_the_files_that_are_being_moved_into_place() {
    const GAMES: usize = 5000;
    let scratch = Scratch::new();
    scratch.write("games.txt", format!("{WIPE_OUT}\n").repeat(GAMES));
    let mut command = scratch.command("convert games.txt --to lines --split --out-dir out");
    let mut run = command.stderr(Stdio::null()).spawn().unwrap();
    // The first name in the folder is the hidden one.
    let has_begun_moving =
        || std::fs::read_dir(scratch.path("out")).is_ok_and(|mut names| names.nth(1).is_some());
    wait_until(&mut run, has_begun_moving);
    scratch.shell(&format!("kill -TERM {}", run.id()));
    run.wait().unwrap();
    assert_eq!(std::fs::read_dir(scratch.path("out")).unwrap().count(), GAMES);
}
