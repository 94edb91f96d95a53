//! The bad moves of a record. They are known by their glyphs alone, whether analysis or a person gave those.

use crate::search::Judgement;
use crate::tree::{NodeId, Note, Tree};

/// Returns the judgement that the glyphs on a node's move stand for, if they mark it as a bad move.
pub fn judgement_on(tree: &Tree, node: NodeId) -> Option<Judgement> {
    if node == NodeId::START {
        return None;
    }
    tree.notes(node).iter().filter_map(judgement_of_glyph).max()
}

fn judgement_of_glyph(note: &Note) -> Option<Judgement> {
    Judgement::ALL.iter().copied().find(|judgement| *note == Note::Glyph(judgement.glyph()))
}
