//! PGN as people and programs really write it.

use serde_json::json;

use crate::scratch::Scratch;

#[test]
fn one_mark_does_not_cost_a_game() {
    let scratch = Scratch::new();
    for (result, movetext, expected) in [
        ("*", "1. e4 N e5 TN 2. Nf3± Nc6!?⩲ 3. d4+= *", "e2e4 e7e5 g1f3 b8c6 d2d4 none"),
        ("1/2-1/2", "1. d4 e6 2. c4 Bb4 + 1/2 - 1/2", "d2d4 e7e6 c2c4 f8b4 draw"),
        ("0-0", "0-0", " none"),
        ("+/-", "1. e4 +/-", "e2e4 white"),
        ("?", "-/+", " black"),
        ("*", "1. e4 +/- *", "e2e4 none"),
    ] {
        let game = format!("[Result \"{result}\"]\n\n{movetext}\n\n");
        assert_eq!(scratch.pipe(game.repeat(2), "convert --to jsonl").moves_and_winners(), [expected; 2]);
        assert_eq!(scratch.pipe(game, "validate --format json").field("warnings"), [0], "{movetext}");
    }
}

#[test]
fn wrapped_pgn_keeps_its_tags() {
    let scratch = Scratch::new();
    for (before, after) in [
        ("[pgn]", "[/pgn]"),
        ("See this:\n[PGN height=300]\n", "\n[/PGN] Nice game."),
        ("A game:\n\n```pgn\n", "\n```\n\nThe end."),
    ] {
        let run = scratch.pipe(format!("{before}[White \"Kit\"]\n\n1. e4 e5{after}\n"), "convert --to jsonl");
        assert_eq!(run.moves_and_winners(), ["e2e4 e7e5 none"], "{before}");
        assert_eq!(run.field("tags"), [json!({"White": "Kit"})], "{before}");
    }
}

#[test]
fn a_space_that_does_not_break_reads_as_a_space() {
    let scratch = Scratch::new();
    let game = "[Variant \"Atomic\"]\n\n1. e4 *";
    let plain = scratch.pipe(game, "convert --to jsonl");
    plain.exits(0);
    assert_eq!(scratch.pipe(game.replace(' ', "\u{A0}"), "convert --to jsonl"), plain);
}

#[test]
fn chess_after_othello_in_one_file_reads_back_as_chess() {
    let scratch = Scratch::new();
    let othello = scratch.generate("--game othello -n 20 --seed 1 --to pgn");
    let chess = "[Variant \"Chess960\"]\n\n1. c4 *\n\n[Event \"?\"]\n\n1. c4 c5 *\n\n";
    let unnamed_othello = othello.replace("[Game \"Othello\"]\n", "");
    let run = scratch.pipe([&othello, chess, &unnamed_othello].concat(), "stats --format json");
    run.exits(0);
    assert_eq!(run.err, "");
    assert_eq!(run.field("records"), [40, 2]);
}

#[test]
fn moves_belong_to_the_later_of_two_sets_of_tags() {
    let text = "[White \"A\"]\n[Result \"0-1\"]\n[White \"C\"]\n[Result \"1-0\"]\n\n1. d4 1-0\n";
    let run = Scratch::new().pipe(text, "convert --to jsonl");
    run.says("warning[repeated-tags]");
    assert_eq!(
        run.field("tags"),
        [json!({"White": "C", "Result": "1-0", "EarlierWhite": "A", "EarlierResult": "0-1"})]
    );
    assert_eq!(run.field("winner"), ["white"]);
}

#[test]
fn a_tag_that_breaks_off_does_not_take_the_moves_for_its_value() {
    let run = Scratch::new().pipe("[Event \"?\"]\n[Date\n\n1. e4 {[%clk 0:01:00]} *\n", "convert --to jsonl");
    run.says("error[syntax]: a tag is written");
}
