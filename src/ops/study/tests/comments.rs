//! The words on a move are edited as one text, and all else in its comments stays.

use super::{study_at_end, words};

#[test]
fn only_words_are_offered_and_replaced() {
    for (notes, offered, typed, left) in [
        ("{Good [%clk 0:01:00]}", "Good", "", "{[%clk 0:01:00]}"),
        ("{[%eval 1] Good [%cal Ge2e4] move}", "Good move", "Bad", "{[%eval 1] Bad [%cal Ge2e4]}"),
        ("{[%clk 0:03:00]}", "", " Bold ", "{[%clk 0:03:00]} {Bold}"),
        ("{+0.35/14 0.21s, White wins}", "White wins", "Drawn", "{+0.35/14 0.21s, Drawn}"),
        ("{+0.35/14 0.21s, White wins}", "White wins", "", "{+0.35/14 0.21s}"),
        ("{hello} {second}", "hello second", "", ""),
        ("{hello} {second}", "hello second", "helloes", "{helloes}"),
        ("{hello} (d4) {second}", "hello second", "hello third", "{hello} (d4) {third}"),
        ("{[%kifu remark] A mistake.}", "", "Bold", "{[%kifu remark] A mistake.} {Bold}"),
        ("{Bold [%kifu remark] A mistake.}", "Bold", "Rash", "{Rash [%kifu remark] A mistake.}"),
        ("{[%kifu remark] A mistake. Bold}", "Bold", "", "{[%kifu remark] A mistake.}"),
        ("{Good [%cal Ge2e4]}", "Good", "[%cal Rd2d4] Good", "{[%cal Rd2d4] Good [%cal Ge2e4]}"),
        ("{[%clk 0:03:00]} {Good}", "Good", "Good [%clk 0:02:00]", "{Good [%clk 0:02:00]}"),
    ] {
        let mut study = study_at_end(&format!("e4 {notes}"));
        assert_eq!(study.comment(), offered, "{notes}");
        study.set_comment(typed);
        assert_eq!(words(&study), format!("e4 {left}").trim_end(), "{notes}");
    }
}

#[test]
fn the_words_before_a_variation_are_its_first_moves() {
    let mut study = study_at_end("e4 ({Better is} d4 {at once})");
    let first = study.tree().variations(study.node()).next().unwrap().first;
    study.go_to(first);
    assert_eq!(study.comment(), "Better is at once");
    study.set_comment("Better is now");
    assert_eq!(study.tree().introduction(first)[0].text(), Some("Better is"));
    assert_eq!(words(&study), "e4 (d4 {now})");
    study.set_comment("");
    assert_eq!(study.comment(), "");
}

#[test]
fn a_mistyped_clock_or_evaluation_leaves_the_real_one() {
    let mut study = study_at_end("e4 {[%clk 0:05:00] [%eval 0.3]}");
    study.set_comment("[%clk 5 min] [%eval big]");
    assert!(words(&study).starts_with("e4 {[%clk 0:05:00] [%eval 0.3]}"), "{}", words(&study));
}
