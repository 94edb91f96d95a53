//! Input at and past the limits of `docs/limits.md`.

use serde_json::json;

use crate::scratch::{Scratch, WIPE_OUT};

const GOOD: &str = "[Event \"After\"]\n\n1. d4 *\n\n";

#[test]
fn a_record_past_a_limit_is_refused_by_name_and_the_next_is_read() {
    let scratch = Scratch::new();
    for (text, limit) in [
        (format!("{GOOD}[Event \"Long\"]\n\n1. e4 {{{}}} *\n\n{GOOD}", "word ".repeat(4 << 20)), "16 MiB"),
        (format!("{WIPE_OUT}\n{}\n{WIPE_OUT}\n", "f5".repeat(9 << 20)), "16 MiB"),
        (
            format!("{GOOD}[Event \"Deep\"]\n\n1. e4 {}{} *\n\n{GOOD}", "(e4 ".repeat(513), ")".repeat(513)),
            "512",
        ),
        (format!("{GOOD}[Event \"{}\"]\n\n1. e4 *\n\n{GOOD}", "x".repeat(1 << 20)), "1 MiB"),
    ] {
        let run = scratch.pipe(text, "validate --format json");
        assert_eq!(
            json!([run.field("code"), run.field("valid")]),
            json!([["limit-exceeded"], [2]]),
            "{limit}"
        );
        assert!(run.exits(1).contains(limit));
    }
}

#[test]
fn a_zstd_window_past_the_limit_is_named() {
    // A frame that asks for a window of 2^32 bytes.
    let frame = [0x28, 0xB5, 0x2F, 0xFD, 0, (32 - 10) << 3, 0x19, 0, 0, b'f', b'5', b'\n'];
    Scratch::new().pipe(frame, "validate").says("window is past the limit").exits(2);
}

#[test]
fn large_records_below_the_limits_survive_a_round_trip() {
    let scratch = Scratch::new();
    let tags: String = (0..100_000).map(|n| format!("[Tag{n} \"{n}\"]\n")).collect();
    for (text, kept, count) in [
        (format!("{tags}\n1. e4 *\n"), "[Tag", 100_000),
        (format!("[Event \"?\"]\n\n1. e4 {}*\n", "{note} ".repeat(100_000)), "{note}", 100_000),
        (format!("[Event \"?\"]\n\n1. e4 {}*\n", "(1. d4) ".repeat(100_000)), "d4)", 100_000),
        (format!("[Event \"?\"]\n\n1. e4 {}{} *\n", "(1. d4 ".repeat(512), ")".repeat(512)), "d4", 512),
    ] {
        let objects = scratch.pipe(text, "convert --to jsonl --lossless");
        assert_eq!(scratch.pipe(objects.exits(0), "convert --to pgn").exits(0).matches(kept).count(), count);
    }
}

#[test]
fn a_word_of_a_million_pieces_is_read() {
    for filling in ["!", "1."] {
        let run =
            Scratch::new().pipe(format!("e4 {} e5", filling.repeat(1_000_000)), "validate --format json");
        assert_eq!(run.field("moves"), [2]);
    }
}

#[test]
fn a_very_long_2048_game_is_read_whole() {
    let scratch = Scratch::new();
    let game = scratch.run("generate --game 2048 --size 7x7 -n 1 --seed 1 --to lines").out;
    let moves = game.lines().count() - 3;
    assert!(moves > 10_000, "{moves}");
    assert_eq!(scratch.pipe(game, "validate --format json").field("moves"), [moves]);
}

#[test]
fn a_header_count_is_checked_and_not_trusted() {
    let scratch = Scratch::new();
    let mut games = scratch.bytes("fixtures/good/othello/wthor/WTH_2031.wtb");
    games[4..8].fill(0xFF);
    let run = scratch.pipe(games, "validate --format json");
    run.says("its header counts 4294967295, but it holds 4 records").exits(2);
    assert_eq!(run.field("valid"), [4]);
}

#[test]
fn a_record_of_exactly_the_limit_is_read_and_one_byte_more_is_not() {
    let (scratch, [head, tail]) = (Scratch::new(), ["[Event \"x\"]\n\n1. e4 {", "} *"]);
    for (more, valid) in [(0, 2), (1, 1)] {
        let text =
            format!("{head}{}{tail}\n\n{GOOD}", "a".repeat((16 << 20) + more - head.len() - tail.len()));
        let run = scratch.pipe(text, "validate --format json");
        assert_eq!([run.field("records"), run.field("valid")], [[2], [valid]]);
    }
}
