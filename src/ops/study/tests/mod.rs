//! The tests of a study, and the helpers that they share.

mod comments;
mod corrections;
mod edits;
mod legal_part;
mod results;

use super::{Player, Study};
use crate::formats::parse_moves;
use crate::games::{GameKind, Spelling};
use crate::ops::saving::tests::{Folder, records_in};
use crate::read::OwnedRecord;
use crate::tree::{NodeId, Note, Tree};

fn study_at_end(text: &str) -> Study {
    let mut study = Study::new(OwnedRecord::standalone(GameKind::Chess, text, parse_moves(text)));
    study.go_to(study.tree().end());
    study
}

/// Opens the first record of a file, valid or not, at its last legal move.
fn study_of_file(name: &str, text: &str) -> Study {
    let record = records_in(&Folder::new().write(name, text)).remove(0);
    let mut study = Study::of_legal_part(&record).unwrap();
    study.go_to(study.tree().end());
    study
}

fn go_to_ply(study: &mut Study, ply: usize) {
    study.go_to(study.tree().main_line()[ply]);
}

fn play_as(study: &mut Study, player: Player, moves: &str) {
    for written in moves.split(' ') {
        let position = study.tree().position(study.node());
        let is_meant = |legal: &_| position.move_string(*legal, Spelling::HUMAN) == written;
        let played = position.legal_moves().into_iter().find(is_meant).unwrap();
        if player == Player::Computer || !study.correct(&[played]) {
            study.play(played, player).unwrap();
        }
    }
}

fn play(study: &mut Study, moves: &str) {
    play_as(study, Player::Human, moves);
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
