//! The messages that every command gives about records: their numbering, their amount and their characters.

use crate::scratch::Scratch;

#[test]
fn chess_is_numbered_from_its_start() {
    let scratch = Scratch::new();
    let game = "[FEN \"4k3/8/8/8/8/8/8/R3K3 b - - 0 40\"]\n\n40... Kd7 41. Rb2 *";
    scratch.pipe(game, "validate").prints("move 41. Rb2").exits(1);
    scratch.pipe(game, "replay --ply 1").prints("move 40...Kd7");
}

#[test]
fn warnings_are_counted_after_a_few() {
    let run = Scratch::new().pipe("[Event \"A\"]\n\n1. e4\n\n".repeat(9), "stats");
    run.says("9  warning[missing-result]");
    assert_eq!(run.err.matches("does not end in a result").count(), 5);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_long_file_is_reported_alike_for_every_number_of_jobs() {
    let scratch = Scratch::new();
    // Each file is over 300 KB, and so makes several batches.
    for (game, format, count) in [
        ("othello", "lines", 1700),
        ("othello", "compact", 2600),
        ("chess", "pgn", 150),
        ("2048", "csv", 750),
    ] {
        let mut text =
            scratch.generate(&format!("--game {game} -n {count} --seed 1 --to {format}")).into_bytes();
        assert!(text.len() > 300_000, "{format}");
        // The step is odd, so the bytes of damage take their turns.
        for at in (5000..text.len()).step_by(7919) {
            text[at] = b"\n{\"a"[at % 4];
        }
        scratch.write("damaged", text);
        for command in ["validate damaged", "convert damaged --to jsonl"] {
            let on_one_thread = scratch.run(&format!("{command} -j 1"));
            on_one_thread.exits(1);
            assert!(on_one_thread == scratch.run(&format!("{command} -j 5")), "{command} on {format}");
        }
    }
}

#[test]
fn control_characters_never_reach_the_output() {
    let scratch = Scratch::new();
    let game = "[White \"\x1b[2J\u{9b}\"]\n\n1. e4 {\x07} \x1b]0;x *\n\n[White \"\x1b[2J\"]\n\n1. e4 *\n";
    for command in ["validate", "validate --format short", "replay", "stats --by player"] {
        let run = scratch.pipe(game, command);
        let shown = run.out + &run.err;
        assert!(shown.contains('␛'), "{command} does not show the escape: {shown}");
        assert!(shown.chars().all(|symbol| symbol == '\n' || !symbol.is_control()), "{command}");
    }
}

#[test]
fn colour_is_for_terminals_unless_asked_for() {
    let scratch = Scratch::new();
    assert!(!scratch.pipe("f5d6a1", "validate").out.contains('\x1b'));
    scratch.pipe("f5d6a1", "validate --color always").prints("\x1b[");
}
