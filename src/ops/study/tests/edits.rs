//! Each edit lands where a player would expect, and can be taken back.

use super::{play, play_as, study_at_end, words};
use crate::model::{RecordedResult, Winner};
use crate::ops::study::{Change, Player, Study};
use crate::tree::NodeId;

#[test]
fn a_game_with_no_result_goes_on_and_one_with_a_result_gets_a_variation() {
    let mut unfinished = study_at_end("e4 e5 *");
    play(&mut unfinished, "Nf3");
    assert_eq!(words(&unfinished), "e4 e5 Nf3");

    let mut decided = study_at_end("e4 e5 1-0");
    play(&mut decided, "Nf3 Nc6");
    decided.go_to(decided.tree().end());
    play(&mut decided, "f4");
    assert_eq!(words(&decided), "e4 e5 (e5 Nf3 (f4) Nc6)");
    assert_eq!(decided.record().outcome().winner, Winner::White);
}

#[test]
fn a_result_holds_only_for_the_line_that_it_was_given_to() {
    let mut study = study_at_end("e4 e5 (c5) 1-0");
    let played = study.node();
    let alternative = study.tree().variations(played).next().unwrap().first;
    study.go_to(alternative);
    study.promote().unwrap();
    assert_eq!(words(&study), "e4 c5 (e5 {The game ended here: White wins.})");
    assert_eq!(study.record().outcome().winner, Winner::None);
    assert!(study.set_result(RecordedResult::Winner(Winner::Draw)).is_ok());
    assert_eq!(study.record().outcome().winner, Winner::Draw);

    study.go_to(played);
    assert!(study.set_result(RecordedResult::Winner(Winner::Draw)).is_err());
    study.promote().unwrap();
    assert_eq!(words(&study), "e4 e5 (c5)");
    assert_eq!(study.record().outcome().winner, Winner::White);
}

#[test]
fn a_glyph_takes_the_place_of_one_of_its_kind() {
    let mut study = study_at_end("e4 $2 $14 $40");
    study.toggle_glyph(1);
    assert_eq!(words(&study), "e4 $14 $40 $1");
    study.toggle_glyph(14);
    assert_eq!(words(&study), "e4 $40 $1");
}

#[test]
fn undo_goes_back_through_every_change_to_a_record_that_needs_no_saving() {
    let mut study = study_at_end("e4 e5 *");
    let mut states = Vec::new();
    let edits: [fn(&mut Study); 6] = [
        |study| study.cut().unwrap(),
        |study| play(study, "c5"),
        |study| study.set_comment("Sharp"),
        |study| {
            study.go_to(NodeId::START);
            play(study, "d4");
        },
        |study| study.promote().unwrap(),
        |study| study.toggle_glyph(3),
    ];
    for edit in edits {
        states.push(words(&study));
        edit(&mut study);
        assert!(study.is_changed());
    }
    assert_eq!(words(&study), "d4 $3 (e4 c5 {Sharp})");
    while let Some(state) = states.pop() {
        assert!(study.undo().is_some());
        assert_eq!(words(&study), state);
    }
    assert!(!study.is_changed());
    assert_eq!(study.undo(), None);
}

#[test]
fn undo_takes_the_computers_reply_with_the_move_and_leaves_its_first_move() {
    let mut study = study_at_end("e4");
    play_as(&mut study, Player::Computer, "e5");
    play(&mut study, "Nf3");
    play_as(&mut study, Player::Computer, "Nc6");
    assert_eq!(study.undo(), Some(Change::Move(Player::Human)));
    assert_eq!(study.undo(), None);
    assert_eq!(words(&study), "e4 e5");
}

#[test]
fn another_change_after_an_undo_is_not_taken_for_the_one_that_was_saved() {
    let mut study = study_at_end("e4");
    play(&mut study, "e5");
    study.mark_as_saved(study.revision());
    study.undo();
    play(&mut study, "c5");
    assert!(study.is_changed());
}
