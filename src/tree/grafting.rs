//! The comparing and copying of lines, from one tree to another with the same start.

use super::moves::{NodeId, Tree};
use super::note::Note;
use crate::games::AnyMove;

/// A move or a note, in a form that can be compared between trees.
#[derive(PartialEq)]
pub enum Content {
    Move(AnyMove),
    Note(Note),
    Variation(Vec<Content>),
}

impl Tree {
    /// Returns the line from a move on, with its notes. The variations that replace that move itself are left out.
    pub fn contents(&self, first: NodeId) -> Vec<Content> {
        let mut contents = Vec::from_iter(self.introduction(first).iter().cloned().map(Content::Note));
        for node in self.line_from(first) {
            contents.extend(self.played(node).map(Content::Move));
            let other_notes = self.notes(node).iter().filter(|note| note.variation().is_none());
            contents.extend(other_notes.cloned().map(Content::Note));
            if let Some(next) = self.next(node) {
                let alternatives = self.continuations(node).into_iter().filter(|&other| other != next);
                contents.extend(alternatives.map(|other| Content::Variation(self.contents(other))));
            }
        }
        contents
    }

    /// Copies a line of another tree, from the move `first` on, with all its notes and variations.
    ///
    /// `copy` is the same move in this tree, which must be the last of its line.
    pub fn graft(&mut self, mut copy: NodeId, other: &Tree, first: NodeId) {
        for node in other.line_from(first) {
            if let Some(played) = other.played(node).filter(|_| node != first) {
                copy = self.extend(copy, played);
            }
            for note in other.notes(node) {
                match note.variation() {
                    Some(variation) => self.graft_variation(copy, other, variation.first),
                    None => self.notes_mut(copy).push(note.clone()),
                }
            }
        }
    }

    fn graft_variation(&mut self, replaced: NodeId, other: &Tree, first: NodeId) {
        let Some(played) = other.played(first) else { return };
        let copy = self.begin_variation(replaced, other.introduction(first).to_vec(), played);
        self.graft(copy, other, first);
    }
}
