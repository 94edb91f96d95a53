//! Exports, data sets and pasted text of the kinds that people hold.

use serde_json::{Value, json};

use crate::scratch::Scratch;

/// The records of a text that must read with no error, each as its moves and its winner.
fn read(text: &str, flags: &str) -> (Vec<String>, Vec<Value>) {
    let run = Scratch::new().pipe(text, &format!("convert --to jsonl {flags}"));
    run.exits(0);
    let moves = |record: &Value| {
        record["moves"]
            .as_array()
            .unwrap()
            .iter()
            .map(|text| text.as_str().unwrap())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let summaries = run
        .objects()
        .into_iter()
        .map(|record| format!("{} {}", moves(&record), record["winner"].as_str().unwrap()));
    (summaries.collect(), run.field("tags"))
}

#[test]
fn one_mark_does_not_cost_a_game() {
    for (result, movetext, expected) in [
        ("*", "1. e4 N e5 TN 2. Nf3± Nc6!?⩲ 3. d4+= *", "e2e4 e7e5 g1f3 b8c6 d2d4 none"),
        ("1/2-1/2", "1. d4 e6 2. c4 Bb4 + 1/2 - 1/2", "d2d4 e7e6 c2c4 f8b4 draw"),
        ("0-0", "0-0", " none"),
        ("+/-", "1. e4 +/-", "e2e4 white"),
        ("?", "-/+", " black"),
        ("*", "1. e4 +/- *", "e2e4 none"),
    ] {
        let game = format!("[Result \"{result}\"]\n\n{movetext}\n\n");
        assert_eq!(read(&game.repeat(2), "").0, [expected; 2]);
        assert_eq!(Scratch::new().pipe(game, "validate --format json").field("warnings"), [0], "{movetext}");
    }
}

#[test]
fn wrapped_pgn_keeps_its_tags() {
    for (before, after) in [
        ("[pgn]", "[/pgn]"),
        ("See this:\n[PGN height=300]\n", "\n[/PGN] Nice game."),
        ("A game:\n\n```pgn\n", "\n```\n\nThe end."),
    ] {
        let (games, tags) = read(&format!("{before}[White \"Kit\"]\n\n1. e4 e5{after}\n"), "");
        assert_eq!(
            (games, tags),
            (vec!["e2e4 e7e5 none".to_owned()], vec![json!({"White": "Kit"})]),
            "{before}"
        );
    }
}

#[test]
fn piece_letters_are_read_in_the_language_named_or_the_only_one_that_fits() {
    let scratch = Scratch::new();
    assert_eq!(read("1. e4 e5 2. Re2 Cf6", "--language fr").0, ["e2e4 e7e5 e1e2 g8f6 none"]);
    for moves in [
        "1. e4 e5 2. Sf3 Sc6 3. Lb5",
        "1. e4 e5 2. Cf3 Cc6 3. Ab5",
        "1. e4 e5 2. Pf3 Pc6 3. Lb5",
        "1. e4 e5 2. Jf3 Jc6 3. Sb5",
    ] {
        let run = scratch.pipe(moves, "convert --to compact --notation san");
        assert_eq!(run.says("warning[guessed-language]").exits(0), "e4 e5 Nf3 Nc6 Bb5\n");
    }
    scratch.pipe("1. e4 e5 2. Nf3 Sc6", "convert --to compact").says("--language").exits(1);
    scratch.pipe("1. e4 e5 2. Sf3 Sc6", "convert --to compact --language en").exits(1);
}

#[test]
fn moves_can_be_an_argument() {
    let scratch = Scratch::new();
    assert_eq!(scratch.run("convert --moves '1. e4 c5' --to compact").exits(0), "e2e4 c7c5\n");
    assert!(scratch.run("replay --moves f5d6 --ply end").exits(0).contains("White d6"));
    scratch.run("replay f5d6c3").says("--moves").exits(2);
    assert!(!scratch.run("validate a1.pgn").err.contains("--moves"));
}
