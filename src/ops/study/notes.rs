//! The comment and the glyphs that a player gives a move.

use crate::facts::prose;
use crate::ops::analysis::is_written_by_analysis;
use crate::tree::{NodeId, Note, Tree};

/// Returns the last comment on a move that has words of a person's. It is empty if there is none.
///
/// A clock, an evaluation or a verdict in a comment of its own is never edited, and so is never lost by a slip.
pub fn editable_comment(tree: &Tree, node: NodeId) -> &str {
    let note = editable_index(tree, node).map(|index| &tree.notes(node)[index]);
    note.and_then(Note::text).unwrap_or_default()
}

pub fn set_comment(tree: &mut Tree, node: NodeId, text: &str) {
    match editable_index(tree, node) {
        Some(index) if text.is_empty() => {
            tree.notes_mut(node).remove(index);
        }
        Some(index) => tree.notes_mut(node)[index] = Note::Comment(text.to_owned()),
        None => tree.add_comment(node, text),
    }
}

fn editable_index(tree: &Tree, node: NodeId) -> Option<usize> {
    tree.notes(node).iter().rposition(|note| match note {
        Note::Comment(text) => !prose(text).trim().is_empty() && !is_written_by_analysis(text),
        _ => false,
    })
}

pub fn toggle_glyph(tree: &mut Tree, node: NodeId, glyph: u8) {
    let had_it = tree.notes(node).contains(&Note::Glyph(glyph));
    let is_of_its_kind = |note: &Note| matches!(note, Note::Glyph(other) if kind(*other) == kind(glyph));
    tree.notes_mut(node).retain(|note| !is_of_its_kind(note));
    if !had_it {
        tree.add_glyph(node, glyph);
    }
}

/// A move has at most one glyph of each kind.
#[derive(PartialEq, Eq)]
enum GlyphKind {
    OnMove,
    OnPosition,
    Other(u8),
}

fn kind(glyph: u8) -> GlyphKind {
    match glyph {
        1..=6 => GlyphKind::OnMove,
        10..=21 => GlyphKind::OnPosition,
        _ => GlyphKind::Other(glyph),
    }
}
