//! The edits that take lines out of a tree, or exchange them.
//!
//! No node is ever removed or numbered anew, so a [`NodeId`] stands for the same moves whatever is done.

use super::moves::{NodeId, Tree};
use super::note::{Note, Variation};

impl Tree {
    /// Says whether a node can be reached from the start, as one that was cut cannot.
    pub fn holds(&self, node: NodeId) -> bool {
        let is_linked = |step: &[NodeId]| self.continuations(step[0]).contains(&step[1]);
        self.path_to(node).windows(2).all(is_linked)
    }

    /// Makes the variation that a node is in the continuation of the line that it leaves.
    ///
    /// A node of the main line is left alone.
    pub fn promote(&mut self, mut node: NodeId) {
        while node != NodeId::START && !self.begins_variation(node) {
            node = self.previous(node);
        }
        while self.begins_variation(node) {
            self.exchange_with_replaced(node);
        }
        self.retrace_main_line();
    }

    /// Takes out a move and all that follows it. Its variations stay, and the first of them takes its place.
    pub fn cut(&mut self, node: NodeId) {
        let heir = self.variations(node).next().map(|variation| variation.first);
        if let Some(heir) = heir {
            self.exchange_with_replaced(heir);
        }
        match self.replaces(node) {
            Some(replaced) if self.begins_variation(node) => {
                self.notes_mut(replaced).retain(|note| *note != variation_note(node));
            }
            _ => {
                let previous = self.previous(node);
                self.nodes[previous.index()].next = None;
            }
        }
        self.retrace_main_line();
    }

    /// Goes back to an earlier copy of this tree. The nodes that were added since keep their numbers, as if they were cut.
    pub fn revert_to(&mut self, mut earlier: Tree) {
        earlier.nodes.extend_from_slice(&self.nodes[earlier.nodes.len()..]);
        earlier.kept.append(&mut self.kept);
        *self = earlier;
    }

    /// Puts a variation in the place of the line that it replaces, which becomes its own first variation.
    fn exchange_with_replaced(&mut self, first: NodeId) {
        let Some(replaced) = self.replaces(first) else { return };
        let outer = self.replaces(replaced);
        match outer {
            Some(outer) if self.begins_variation(replaced) => {
                for note in self.notes_mut(outer) {
                    if *note == variation_note(replaced) {
                        *note = variation_note(first);
                    }
                }
            }
            _ => {
                let previous = self.previous(first);
                self.nodes[previous.index()].next = Some(first);
                self.dissolve_introduction(first, replaced);
            }
        }
        self.set_replaced(first, outer);

        let mut alternatives = vec![replaced];
        alternatives.extend(self.take_variations(replaced).into_iter().filter(|&other| other != first));
        alternatives.extend(self.take_variations(first));
        for alternative in alternatives {
            self.notes_mut(first).push(variation_note(alternative));
            self.set_replaced(alternative, Some(first));
        }
    }

    /// Finds other places for the notes before a move that no longer begins a variation.
    fn dissolve_introduction(&mut self, first: NodeId, replaced: NodeId) {
        for note in self.introductions.remove(&first).unwrap_or_default() {
            match note {
                // A glyph before a variation's first move is about the move that it replaces.
                Note::Glyph(glyph) => self.add_glyph(replaced, glyph),
                _ => self.add_before_variations(self.previous(first), note),
            }
        }
    }

    /// Removes a node's variations, and returns their first moves.
    fn take_variations(&mut self, node: NodeId) -> Vec<NodeId> {
        let firsts = self.variations(node).map(|variation| variation.first).collect();
        self.notes_mut(node).retain(|note| note.variation().is_none());
        firsts
    }

    fn set_replaced(&mut self, first: NodeId, replaced: Option<NodeId>) {
        for node in Vec::from_iter(self.line_from(first)) {
            self.nodes[node.index()].replaces = replaced;
        }
    }

    fn retrace_main_line(&mut self) {
        self.main_line = self.line_from(NodeId::START).collect();
    }
}

fn variation_note(first: NodeId) -> Note {
    Note::Variation(Variation { first })
}
