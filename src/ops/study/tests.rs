//! Each edit lands where a player would expect, and can be taken back.

use super::{Author, Change, Extent, Study};
use crate::formats::parse_moves;
use crate::games::{GameKind, Spelling};
use crate::model::{RecordedResult, Winner};
use crate::read::OwnedRecord;
use crate::tree::{NodeId, Note, Tree};

fn study_at_end(text: &str) -> Study {
    let mut study =
        Study::new(OwnedRecord::standalone(GameKind::Chess, text, parse_moves(text)), Extent::Whole);
    study.go_to(study.tree().end());
    study
}

fn play_as(study: &mut Study, author: Author, moves: &str) {
    for written in moves.split(' ') {
        let position = study.tree().position(study.node());
        let is_meant = |legal: &_| position.move_string(*legal, Spelling::HUMAN) == written;
        study.play(position.legal_moves().into_iter().find(is_meant).unwrap(), author).unwrap();
    }
}

fn play(study: &mut Study, moves: &str) {
    play_as(study, Author::Human, moves);
}

/// Spells the moves and the notes of the record that a study gives.
fn words(study: &Study) -> String {
    fn spell(tree: &Tree, first: NodeId) -> String {
        let mut words = Vec::new();
        for node in tree.line_from(first) {
            let before = tree.position(tree.previous(node));
            words.extend(tree.played(node).map(|played| before.move_string(played, Spelling::HUMAN)));
            words.extend(tree.notes(node).iter().map(|note| match note {
                Note::Comment(text) | Note::Unplayed(text) => format!("{{{text}}}"),
                Note::Glyph(glyph) => format!("${glyph}"),
                Note::Variation(variation) => format!("({})", spell(tree, variation.first)),
            }));
        }
        words.join(" ")
    }
    spell(&study.record().tree(), NodeId::START)
}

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
fn a_comment_spares_the_clock_and_the_verdict() {
    let mut study = study_at_end("e4 {[%clk 0:03:00]} {[%kifu remark] Mistake.}");
    assert_eq!(study.comment(), "");
    study.set_comment("Bold");
    study.set_comment(" Bolder ");
    assert_eq!(words(&study), "e4 {[%clk 0:03:00]} {[%kifu remark] Mistake.} {Bolder}");
    study.set_comment("");
    assert_eq!(words(&study), "e4 {[%clk 0:03:00]} {[%kifu remark] Mistake.}");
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
    play_as(&mut study, Author::Computer, "e5");
    play(&mut study, "Nf3");
    play_as(&mut study, Author::Computer, "Nc6");
    assert_eq!(study.undo(), Some(Change::Move(Author::Human)));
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
