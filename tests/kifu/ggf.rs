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
