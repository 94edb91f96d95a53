//! The right move brings back the rest of an invalid record.

use super::{go_to_ply, play, study_of_file, words};
use crate::games::with_game;
use crate::model::Winner;
use crate::ops::repair::diagnose;
use crate::ops::saving::Draft;
use crate::ops::saving::tests::{fixtures, records_in};
use crate::ops::study::{Player, Study};

/// White's first move was d4, which the bishop needs.
const EARLY_SLIP: &str = "1. e4 {first} (1. c4) d5 {reply} (1... Nf6) 2. Bf4 {out} Nf6 1-0";

#[test]
fn the_right_move_brings_back_the_rest_and_one_undo_takes_it_away() {
    let text = "1. e4 e5 2. Nf3 Nc6 3. Bb6 $1 {note} (3. Bc4) a6 (3... Nf6 {Berlin}) 4. Ba4 1-0";
    let mut study = study_of_file("a.pgn", text);
    study.set_comment("Mine");
    let before = words(&study);
    play(&mut study, "Bb5");
    assert_eq!(words(&study), "e4 e5 Nf3 Nc6 {Mine} Bb5 $1 {note} (Bc4) a6 (Nf6 {Berlin}) Ba4");
    assert_eq!(study.tree().ply(study.node()), 5);
    assert_eq!(study.record().outcome().winner, Winner::White);
    assert_eq!(study.fault_node(), None);

    study.undo();
    assert_eq!(words(&study), before);
    assert_eq!(study.fault_node(), Some(study.node()));
}

#[test]
fn each_kind_of_slip_is_undone_and_named() {
    for (name, text, right, mended, done) in [
        ("a.pgn", "1. e4 e5 Nc6 {x} 3. Bb5 *", "Nf3", "e4 e5 Nf3 Nc6 {x} Bb5", "Nf3 is put in before Nc6"),
        ("a.pgn", "1. e4 e5 Nc6 *", "Nf3", "e4 e5 Nf3 Nc6", "Nf3 is put in before Nc6"),
        ("a.pgn", "1. e4 e5 e5 {x} Nf3 {y} Nc6 *", "Nf3", "e4 e5 Nf3 {x} {y} Nc6", "e5 is taken out"),
        ("a.pgn", "1. e4 e5 Nc6 Nf3 Bb5 *", "Nf3", "e4 e5 Nf3 Nc6 Bb5", "Nc6 and Nf3 change places"),
        ("a.txt", "f5d6a1d3c4", "c3", "f5 d6 c3 d3 c4", "c3 takes the place of a1"),
        ("a.sgf", "(;GM[2];B[fe];W[aa]C[odd];B[cc])", "d6", "f5 d6 {odd} c3", "d6 takes the place of a1"),
        ("a.txt", "4x4:a1=2b1=2La1=2Ld4=2", "Rb3=4", "Rb3=4 Ld4=2", "Rb3=4 takes the place of La1=2"),
    ] {
        let mut study = study_of_file(name, text);
        play(&mut study, right);
        assert_eq!(words(&study), mended);
        assert!(study.take_news().unwrap().starts_with(done), "{text}");
    }
}

#[test]
fn the_next_fault_has_the_comment_and_is_mended_in_turn() {
    let mut study = study_of_file("a.pgn", "1. e4 e5 2. Nf4 Nc6 3. Bb6 {note} a6 *");
    play(&mut study, "Nf3 Nc6");
    assert_eq!(words(&study), "e4 e5 Nf3 Nc6 {Not played: 3. Bb6 \"note\" a6}");
    assert_eq!(study.fault_node(), Some(study.node()));
    assert_eq!(study.comment(), "");
    play(&mut study, "Bb5");
    assert_eq!(words(&study), "e4 e5 Nf3 Nc6 Bb5 {note} a6");
}

#[test]
fn an_earlier_move_is_a_correction_only_if_the_game_gets_further() {
    let mut study = study_of_file("a.pgn", EARLY_SLIP);
    for tried in ["e4", "a3", "d4"] {
        go_to_ply(&mut study, 0);
        play(&mut study, tried);
        assert_eq!(study.take_news().is_some(), tried == "d4");
    }
    assert_eq!(words(&study), "d4 {first} (c4) (a3) d5 {reply} (Nf6) Bf4 {out} Nf6");
}

#[test]
fn an_old_line_that_the_player_has_added_to_stays() {
    let mut study = study_of_file("a.pgn", EARLY_SLIP);
    study.toggle_glyph(1);
    go_to_ply(&mut study, 0);
    play(&mut study, "d4");
    assert_eq!(
        words(&study),
        "d4 {first} (e4 {first} d5 $1 {reply} (Nf6)) (c4) d5 {reply} (Nf6) Bf4 {out} Nf6"
    );
}

#[test]
fn any_move_at_the_fault_of_any_bad_fixture_leaves_a_record_that_can_be_saved() {
    let mut corrections = 0;
    for record in fixtures("bad").iter().flat_map(|path| records_in(path)) {
        let Some(mut study) = Study::of_legal_part(&record) else { continue };
        for _ in 0..2 {
            let Some(node) = study.fault_node() else { break };
            study.go_to(node);
            let Some(&played) = study.position().legal_moves().first() else { break };
            if !study.correct(&[played]) {
                study.play(played, Player::Human).unwrap();
            }
            corrections += usize::from(study.take_news().is_some());
            let edited = study.record();
            assert!(Draft::lossless(&edited).unwrap().is_whole_copy_of(&edited), "{}", words(&study));
            // The viewer asks for help with the next fault, in a record whose tokens are not those of its text.
            with_game!(record.game(), G => diagnose(&study.as_corrected().as_game::<G>()));
        }
    }
    assert!(corrections > 20, "{corrections}");
}
