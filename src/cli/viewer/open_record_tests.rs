//! The notices, clocks and evaluations on the screen follow the record as it is edited.

use super::script::{DELETE, Ending, Script};
use crate::ops::saving::tests::{Folder, records_in};

fn press(text: &str, pressed: &str) -> Ending {
    Script::of(records_in(&Folder::new().write("game", text)).remove(0)).press(pressed)
}

fn lacks(ending: &Ending, words: &str) -> bool {
    !ending.screen.to_string().contains(words)
}

#[test]
fn the_notice_goes_from_fault_to_fault_and_back() {
    let text = "1. e4 e5 2. Nf4 Nc6 3. Bb6 a6 *";
    press(text, "iNf3\n").shows("Nf3 takes the place of Nf4");
    assert!(lacks(&press(text, "iNf3\nh"), "error["));
    press(text, "iNf3\nG").shows("error[illegal-move] at 1:24").shows("help: ");
    press(text, "iNf3\nzG").shows("error[illegal-move] at 1:13");
    assert!(lacks(&press(text, "iNf3 Nc6 Bb5\nG"), "error["));
}

#[test]
fn a_faulty_variation_is_told_of_at_the_opening() {
    press("1. d4 (1. c4 e5 2. Nf4 Nc6) d5 *", "").shows("warning[bad-variation] at 1:20");
}

#[test]
fn a_move_in_a_decided_record_with_no_moves_is_told_of() {
    press("[Result \"1-0\"]\n\n1-0\n", "ie4\n").shows("a record with no moves");
}

#[test]
fn evaluations_follow_the_edits() {
    press("1. e4 {[%eval 0.25]} *", "lc[%eval 1.5]\n").shows("+1.50 for White");
    press("1. e4 e5 (1... c5 {[%eval 0.5]}) *", &format!("G{DELETE}G")).shows("+0.50 for White");
    press("1. e4 e4 {[%eval 0.75]} *", "ie5\nG").shows("+0.75 for White");
}

#[test]
fn analysis_of_2048_writes_each_better_slide_as_a_variation() {
    let game = "3x3:b2=2c3=2Lb2Ua3Uc1Ra1Db1Ua2=4Ra1Ra1Lc2Lc3=4Ra1Uc3Lc3Ra2Ub3Db1Ua3Da1Lc3Uc3Lc2=4Dc1Lc1Lc1Dc1Uc3Ra3Ub3=4Lc3";
    let ending = press(game, "axv");
    ending.shows("The new tile is made up.");
    let tree = ending.open.game.study.record().tree();
    for &node in tree.main_line() {
        assert_eq!(tree.variations(node).count(), tree.leading_glyphs(node).len());
    }
}
