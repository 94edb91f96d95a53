//! The result, and the tags about the whole game, go when the main line is another game. A comment keeps them.

use super::{go_to_ply, play, study_at_end, study_of_file, words};
use crate::model::Winner;
use crate::ops::study::Study;

fn winner(study: &Study) -> Winner {
    study.record().outcome().winner
}

#[test]
fn a_cut_leaves_a_comment_on_how_the_game_ended() {
    let mut study = study_at_end("e4 e5 Nf3 Nc6 1-0");
    go_to_ply(&mut study, 3);
    study.cut().unwrap();
    assert_eq!(words(&study), "e4 e5 {The game went on, and ended: White wins.}");
    play(&mut study, "Nf3");
    assert_eq!(words(&study), "e4 e5 Nf3 {The game went on, and ended: White wins.}");
    assert_eq!(winner(&study), Winner::None);
    play(&mut study, "Nc6");
    assert_eq!(words(&study), "e4 e5 Nf3 Nc6");
    assert_eq!(winner(&study), Winner::White);
}

#[test]
fn tags_about_the_whole_game_go_and_come_back_with_its_line() {
    let tags = "[White \"Kit\"]\n[Termination \"Normal\"]\n[TheoreticalEmpties \"24\"]\n[EndTime \"?\"]";
    let names =
        |study: &Study| Vec::from_iter(study.record().view().tags().map(|(name, _)| name.into_owned()));
    for (result, outcome) in [("1-0", "White wins"), ("*", "no result")] {
        let mut study = study_of_file("a.pgn", &format!("{tags}\n\n1. e4 e5 {result}\n"));
        study.cut().unwrap();
        let ending = format!("{outcome}, Termination \"Normal\", TheoreticalEmpties \"24\"");
        assert_eq!(words(&study), format!("e4 {{The game went on, and ended: {ending}.}}"));
        assert_eq!(names(&study), ["White"]);
        play(&mut study, "e5");
        assert_eq!(names(&study), ["White", "Termination", "TheoreticalEmpties", "EndTime"]);
    }
}

#[test]
fn an_invalid_record_keeps_its_result_only_on_its_own_line() {
    let mut study = study_of_file("a.pgn", "1. e4 e5 2. Nf4 Nc6 1-0");
    go_to_ply(&mut study, 0);
    play(&mut study, "f3 e5 g4 Qh4#");
    assert_eq!(winner(&study), Winner::White);
    study.promote().unwrap();
    assert_eq!(winner(&study), Winner::Black);
    assert!(words(&study).contains("e5 {Not played: 2. Nf4 Nc6} {The game went on, and ended: White wins.}"));
}

#[test]
fn moves_that_are_entered_after_a_fault_keep_the_result_unless_they_belie_it() {
    let mut study = study_of_file("a.pgn", "[Result \"1-0\"]\n\n1. f3 e5 (1... c5 1-0");
    play(&mut study, "g4");
    assert_eq!(winner(&study), Winner::White);
    play(&mut study, "Qh4#");
    assert_eq!(winner(&study), Winner::Black);
}

#[test]
fn a_decided_record_with_no_moves_says_that_it_loses_its_result() {
    let mut study = study_of_file("a.pgn", "[Result \"1-0\"]\n\n1-0\n");
    play(&mut study, "e4");
    assert!(study.take_news().unwrap().contains("no result now"));
    assert_eq!(words(&study), "{The game ended here: White wins.} e4");
}

#[test]
fn the_comment_on_how_the_game_ended_outlasts_a_later_cut() {
    let mut study = study_at_end("e4 e5 Nf3 {Mine} {The game ended here: White wins.} *");
    go_to_ply(&mut study, 2);
    study.cut().unwrap();
    assert_eq!(words(&study), "e4 {The game went on, and ended: White wins.}");
}
