//! Test suites in EPD: their score, and the warning of an answer that is not legal.

use serde_json::{Value, json};

use crate::opinions::{ANALYZE, with_opinions};
use crate::scratch::Scratch;

const POSITION: &str = "6k1/1P3ppp/8/8/8/8/8/R3K3 w Q -";

/// The engine always chooses `Ra8#`. The position's FEN ends with its move number.
const OPINIONS: &str = "1 900 a1a8\n";

fn suite(operations: &[&str]) -> String {
    operations.iter().map(|operation| format!("{POSITION} {operation}\n")).collect()
}

#[test]
fn a_position_passes_with_a_best_move_that_is_not_to_be_avoided() {
    let cases = [
        ("bm Ra8#;", json!(true)),
        ("bm Ra8;", json!(true)),
        ("bm Ra8 + \0", json!(true)),
        ("bm a1a8;", json!(true)),
        ("bm b8=Q+ Ra8+!!;", json!(true)),
        ("bm b8 = Q + !, 1. Ra8 # ;", json!(true)),
        ("bm O-O-O or Ra1-a8;", json!(true)),
        ("bm Kd2; bm Ra8;", json!(true)),
        ("bm Kd2 O-O-O;", json!(false)),
        ("am Kd2?;", json!(true)),
        ("am Kd2 Ra8;", json!(false)),
        ("bm Ra8; am Kd2;", json!(true)),
        ("bm Ra7; am Kd2;", json!(false)),
        ("bm Ra8 Qh5;", json!(true)),
        ("bm Kd2 am Ra8;", json!(false)),
        ("bm Qh5;", Value::Null),
    ];
    let lines = suite(&cases.each_ref().map(|(operations, _)| *operations));
    let run = with_opinions(OPINIONS).pipe(lines, &format!("{ANALYZE} --format json"));
    assert_eq!(run.field("passed"), cases.map(|(_, passed)| passed));
    assert_eq!(run.err.matches("bad-answer").count(), 3, "{}", run.err);
}

#[test]
fn the_report_ends_with_the_total() {
    let lines = suite(&["bm Ra8; id \"a\";", "bm Kd2; id \"b\";", "am Ra8;", "bm Qh5;", "id \"no test\";"]);
    let run = with_opinions(OPINIONS).pipe(lines, ANALYZE);
    let total = "Failed: b, record 3 in <stdin>.\nNot scored: 1 position.\nPassed 1 of 3 positions.\n";
    assert!(run.exits(0).ends_with(total), "{}", run.out);
}

#[test]
fn validate_points_at_an_answer_that_is_not_legal() {
    let scratch = Scratch::new();
    scratch
        .write("s.epd", suite(&["bm Ra8 O-O;", "am Rb2;", "bm mate;", "bm Ra8 dm 1;", "bm Ra8!; am Kd2;"]));
    let run = scratch.run("validate s.epd --format short");
    for place in ["1:40: warning[bad-answer]: in bm", "2:36: warning[bad-answer]: in am", "3:36", "4:40"] {
        run.prints(&format!("s.epd:{place}"));
    }
    run.prints("a semicolon is missing before dm").prints("5 valid").prints("4 warnings").exits(0);
}

#[test]
fn the_caret_is_not_misled_by_the_same_letters_elsewhere() {
    let scratch = Scratch::new();
    let en_passant = "4k3/8/8/8/3pP3/8/8/4K3 b - e3 am e3;\n";
    scratch.write("s.epd", suite(&["bm Ra8 a8;", "bm e4; am e4;"]) + en_passant);
    let run = scratch.run("validate s.epd --format short");
    for place in ["1:40", "2:36", "2:43", "3:34"] {
        run.prints(&format!("s.epd:{place}: warning[bad-answer]"));
    }
}
