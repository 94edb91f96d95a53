//! GGF, read and written.

use crate::scratch::Scratch;

const ANNOTATED_GAME: &str = r#"[Event "Open"]
[Black "a]b"]
[BlackElo "?"]
[Date "2031.02.01"]
[Time "12:30:00"]
[Game "Othello"]

1. f5 {[%eval 2.00] [%emt 0:01:20.97]} d6 {Best [%eval 3.5]} *
"#;

#[test]
fn only_the_properties_that_other_programs_know_are_written() {
    let scratch = Scratch::new();
    let run = scratch.pipe(ANNOTATED_GAME, "convert --to ggf");
    let written = run.says("no room for the tag Event of").says("the comments").says("characters").exits(0);
    assert!(written.starts_with("(;GM[Othello]PB[a)b]DT[2031.02.01_12:30:00]TY[8]"), "{written}");
    assert!(written.ends_with("B[f5/2.00/80.97]W[d6/-3.5];)\n"), "{written}");
    scratch
        .pipe(written, "convert --to pgn")
        .prints("{[%eval 2.00] [%emt 0:01:20.97]} 1... d6 {[%eval 3.5]}");
}

fn game_with(properties: &str) -> String {
    format!("(;GM[Othello]{properties}B[f5];)")
}

#[test]
fn a_value_that_nboard_refuses_is_a_counted_loss() {
    let scratch = Scratch::new();
    for (properties, lost) in [
        ("RE[+2.000:s]", "the tag Termination"),
        ("KM[0]", "the tag Komi"),
        ("TY[8k]KB[f5/1.0]KW[d3/2.0]KM[1.5]", "the tags GameType, BlackKomiBid, WhiteKomiBid and Komi"),
        ("TY[8r]", "the tag GameType"),
        ("TY[s8b]", "the tag GameType"),
        ("TI[1:30.5]", "the tag TimeControl"),
        ("RB[2e3]", "the tag BlackElo"),
    ] {
        let run = scratch.pipe(game_with(properties), "convert --to ggf");
        let written = run.says(&format!("no room for {lost} of 1 record")).exits(0);
        assert!(written.starts_with("(;GM[Othello]TY[8]RE["), "{written}");
        assert!(!written.contains(":s"), "{written}");
    }
}

#[test]
fn the_clocks_types_and_causes_of_a_server_are_kept() {
    for properties in ["TI[15:00//02:00]TY[s8r18]RE[+2.000:r]", "TI[1.00:00:00/30]TY[8b]RE[-64.000:t]"] {
        Scratch::new().pipe(game_with(properties), "convert --to ggf --lossless").prints(properties).exits(0);
    }
}

#[test]
fn a_date_may_be_a_unix_time_in_seconds_or_milliseconds() {
    for (written, time) in [
        ("1640426400", "10:00:00 UTC"),
        ("1640426400000", "10:00:00 UTC"),
        ("1640426400250", "10:00:00.25 UTC"),
    ] {
        let tags =
            Scratch::new().pipe(game_with(&format!("DT[{written}]")), "convert --to jsonl").field("tags");
        assert_eq!(tags[0]["Date"], "2021.12.25");
        assert_eq!(tags[0]["Time"], time);
    }
}

#[test]
fn a_second_result_is_reported() {
    let run = Scratch::new().pipe(game_with("RE[+2]RE[-4]"), "convert --to jsonl");
    assert_eq!(run.says("is a second result").field("winner"), ["black"]);
}
