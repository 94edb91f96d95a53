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
fn a_signal_leaves_all_the_files_of_a_directory_or_none() {
    const GAMES: usize = 3000;
    let scratch = Scratch::new();
    scratch.write("games.txt", format!("{WIPE_OUT}\n").repeat(GAMES));
    // The signal comes while the files are being made, and then while they are being moved into place.
    let is_being_made = || scratch.files("made").len() > 100;
    let is_being_moved = || std::fs::read_dir(scratch.path("moved")).is_ok_and(|names| names.count() > 1);
    let moments: [(&str, &dyn Fn() -> bool); 2] = [("made", &is_being_made), ("moved", &is_being_moved)];
    for (folder, moment) in moments {
        let mut command =
            scratch.command(&format!("convert games.txt --to lines --split --out-dir {folder}"));
        let mut run = command.stderr(Stdio::null()).spawn().unwrap();
        wait_until(&mut run, moment);
        scratch.shell(&format!("kill -TERM {}", run.id()));
        run.wait().unwrap();
        let files = scratch.files(folder);
        assert!(!scratch.path(folder).exists() || files.len() == GAMES, "{} in {folder}", files.len());
        assert!(!files.iter().any(|name| name.starts_with('.')));
    }
}
