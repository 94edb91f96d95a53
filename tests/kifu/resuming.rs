//! Runs that are stopped, and go on when they are run again.

use crate::engines::with_engine;
use crate::scratch::Scratch;

/// An engine with this habit runs the file `trouble`, if there is one, when it is asked about the last position.
const TROUBLED: &str = "search() { if [ $move = h5e2 ] && [ -e trouble ]; then . ./trouble; fi; answer; }";

/// The two games have three positions and five.
const GAMES: &str = "e4 f5\ne4 f5 Qh5+ g6\n";

const ANALYZE: &str = "kifu analyze games.txt --engine 'sh engine' -j 1 -o out/games.pgn";

/// Returns a folder in which an analysis was stopped at its last position, by a command that the engine ran.
fn stopped_by(trouble: &str) -> (Scratch, String) {
    let scratch = with_engine(TROUBLED);
    scratch.write("games.txt", GAMES);
    scratch.write("out/games.pgn", "1. d4 *");
    scratch.write("trouble", trouble);
    let run = scratch.shell(&format!("{ANALYZE} -q; true"));
    assert_eq!(scratch.text("out/games.pgn"), "1. d4 *");
    scratch.shell("rm trouble commands").exits(0);
    (scratch, run.err)
}

/// Counts the searches that the engine has been asked for.
fn searches(scratch: &Scratch) -> usize {
    scratch.text("commands").lines().filter(|line| line.starts_with("go")).count()
}

/// Returns the path of the one journal in the folder `out`.
fn journal(scratch: &Scratch) -> String {
    let names = Vec::from_iter(scratch.files("out").into_iter().filter(|name| name.ends_with(".work")));
    assert_eq!(names.len(), 1);
    format!("out/{}", names[0])
}

/// Asserts that the output is alone in its folder, and is the same as that of a run which was never stopped.
#[track_caller]
fn assert_whole(scratch: &Scratch) {
    assert_eq!(scratch.files("out"), ["games.pgn"]);
    let unstopped = scratch.run("analyze games.txt --engine 'sh engine' --to pgn");
    assert_eq!(scratch.text("out/games.pgn"), unstopped.exits(0));
}

#[test]
fn an_analysis_goes_on_however_it_was_stopped() {
    for trouble in ["exit", "kill -TERM $PPID; read -r nothing", "kill -KILL $PPID; exit"] {
        let (scratch, messages) = stopped_by(trouble);
        let promise = format!("goes on from the 7 finished searches in {}", journal(&scratch));
        assert_eq!(messages.contains(&promise), !trouble.contains("KILL"), "{messages}");

        // The number of jobs, the order of the flags and the spelling of the paths do not matter.
        let again = "kifu analyze -o ./out/games.pgn --engine='sh engine' ./games.txt -j 2";
        scratch.shell(again).says("going on from the 7 finished searches").exits(0);
        assert_eq!(searches(&scratch), 1, "{trouble}");
        assert_whole(&scratch);
    }
}

#[test]
fn work_is_not_used_for_another_input_or_other_flags() {
    for changed in
        [format!("{ANALYZE} --nodes 5"), format!("printf 'e4 f5\\ne4 f5 Qh5 g6\\n' > games.txt; {ANALYZE}")]
    {
        let (scratch, _) = stopped_by("exit");
        scratch.shell(&changed).says("so this run begins afresh").exits(0);
        assert_eq!(searches(&scratch), 8, "{changed}");
        assert_whole(&scratch);
    }
}

#[test]
fn work_is_not_used_for_another_engine() {
    let (scratch, _) = stopped_by("exit");
    scratch.write("habit", "introduce() { echo 'id name Newer'; }");
    scratch.shell(ANALYZE).says("it was all done afresh").exits(0);
    assert_eq!(searches(&scratch), 8);
}

#[test]
fn work_outlasts_a_failed_run_with_other_flags() {
    let (scratch, _) = stopped_by("exit");
    scratch.shell(&format!("{ANALYZE} --option Absent=1")).exits(2);
    scratch.shell(ANALYZE).exits(0);
    assert_eq!(searches(&scratch), 1);
}

#[test]
fn damaged_work_is_done_again() {
    let (scratch, _) = stopped_by("exit");
    let kept = scratch.text(&journal(&scratch));
    let changed = kept.replacen("\"value\":10", "\"value\":99", 1);
    scratch.write(journal(&scratch), &changed[..changed.len() - 5]);
    scratch.shell(ANALYZE).exits(0);
    assert_eq!(searches(&scratch), 3);
    assert_whole(&scratch);
}

#[test]
fn a_command_that_is_still_running_is_not_run_beside_itself() {
    let (scratch, _) = stopped_by(&format!("{ANALYZE} 2> messages; exit"));
    let messages = scratch.text("messages");
    assert!(messages.contains("the same command is still running"), "{messages}");
}

#[test]
fn kifus_own_searches_go_on_too() {
    let scratch = Scratch::new();
    let othello = scratch.generate("--game othello -n 3 --seed 3");
    let tiles = scratch.generate("--game 2048 -n 1 --seed 3 --size 3x3");
    for (games, command) in [
        (&othello, "analyze --empties 10 --depth 2 --to pgn"),
        (&tiles, "analyze --format json"),
        (&othello, "convert --theoretical 11 --to jsonl"),
        (&othello, "positions --solve 11"),
    ] {
        scratch.write("games.txt", games);
        scratch.shell("rm -rf out; mkdir out").exits(0);
        // A run fails at its very end if one of its inputs is missing.
        let command = format!("{command} games.txt later");
        scratch.run(&format!("{command} -o out/result")).says("run again, goes on from").exits(2);
        let kept = scratch.bytes(&journal(&scratch));

        // A run that finds all its answers in the journal adds none.
        scratch.run(&format!("{command} -o out/result")).says("going on from").exits(2);
        assert_eq!(scratch.bytes(&journal(&scratch)), kept, "{command}");

        scratch.shell("mkdir later").exits(0);
        scratch.run(&format!("{command} -o out/result")).says("going on from").exits(0);
        assert_eq!(scratch.files("out"), ["result"]);
        assert_eq!(scratch.text("out/result"), scratch.run(&command).out, "{command}");
        scratch.shell("rmdir later").exits(0);
    }
}

#[test]
fn a_directory_of_solved_games_goes_on() {
    let scratch = Scratch::new();
    scratch.write("games.txt", scratch.generate("--game othello -n 2 --seed 3"));
    let command = "convert games.txt later --theoretical 10 --to pgn --out-dir out";
    scratch.run(command).says("goes on from the 2 finished searches").exits(2);
    // A run on another input leaves the work alone.
    scratch.shell("mkdir later; cp games.txt other.txt").exits(0);
    assert_eq!(scratch.run("convert other.txt --theoretical 10 --to pgn --out-dir out").err, "");
    scratch.run(command).says("going on from the 2 finished searches").exits(0);
    assert_eq!(scratch.files("out"), ["games.pgn", "other.pgn"]);
}
