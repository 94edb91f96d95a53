//! The grade of a bad move, whether analysis or the record's own glyph gives it.

use super::screen::Screen;
use crate::search::Judgement;
use crate::tree::{NodeId, Note};

/// Returns the judgement of analysis on a node's move, or else the one that its glyph stands for.
pub fn judgement_on(screen: &Screen, node: NodeId) -> Option<Judgement> {
    let analysed = screen.finding(node).and_then(|finding| finding.judgement);
    analysed.or_else(|| screen.tree.notes(node).iter().find_map(judgement_of_glyph))
}

fn judgement_of_glyph(note: &Note) -> Option<Judgement> {
    Judgement::ALL.iter().copied().find(|judgement| *note == Note::Glyph(judgement.glyph()))
}
