//! The moves and notes of several records with one start, joined into one tree.

use std::collections::HashSet;
use std::fmt;

use super::FEWEST_BYTES_PER_MOVE;
use crate::facts::mentions;
use crate::model::limits::{NESTING, RECORD_BYTES};
use crate::tree::{NodeId, Note, Tree};

pub(super) struct MergedTree {
    tree: Tree,
    /// Each comment with its node, so that one which several records have is kept once.
    comments: HashSet<(NodeId, String)>,
    comment_bytes: usize,
    /// The nodes to which different records give a clock, an evaluation or a verdict.
    contested: HashSet<NodeId>,
}

/// A limit on a record that a tree can grow past.
pub(super) enum RecordLimit {
    Nesting,
    Size,
}

impl fmt::Display for RecordLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            RecordLimit::Nesting => write!(f, "the limit of {NESTING} variations inside one another"),
            RecordLimit::Size => write!(f, "the limit of {} MiB", RECORD_BYTES >> 20),
        }
    }
}

impl MergedTree {
    /// Begins with the tree of the first record, as it is.
    pub fn new(tree: Tree) -> MergedTree {
        let mut comments = HashSet::new();
        for node in tree.nodes() {
            for text in tree.notes(node).iter().filter_map(Note::text) {
                comments.insert((node, text.to_owned()));
            }
            for text in tree.introduction(node).iter().filter_map(Note::text) {
                comments.insert((tree.previous(node), text.to_owned()));
            }
        }
        let comment_bytes = comments.iter().map(|(_, text)| text.len()).sum();
        MergedTree { tree, comments, comment_bytes, contested: HashSet::new() }
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn contested_moves(&self) -> u64 {
        self.contested.len() as u64
    }

    /// Adds all that another tree has and this one lacks, and returns the node at which its main line ends.
    pub fn add(&mut self, other: &Tree) -> Result<NodeId, RecordLimit> {
        // For each node of the other tree, this holds the node of the same move in this tree.
        let mut own_nodes: Vec<NodeId> = Vec::with_capacity(other.node_count());
        for node in other.nodes() {
            let own = match other.played(node) {
                Some(played) => self.tree.find_or_branch(own_nodes[other.previous(node).index()], played),
                None => NodeId::START,
            };
            own_nodes.push(own);
            self.check_nesting(own)?;
            self.check_for_contest(own, other.notes(node));
            for note in other.introduction(node) {
                self.add_introduction(own, note);
            }
            for note in other.notes(node) {
                self.add_note(own, note);
            }
        }
        self.check_size()?;
        Ok(own_nodes[other.end().index()])
    }

    /// Adds a comment or a glyph after a node's move, unless it is there already.
    pub fn add_note(&mut self, node: NodeId, note: &Note) {
        match note {
            Note::Comment(text) | Note::Unplayed(text) => {
                if self.take_if_new(node, text) {
                    self.tree.add_before_variations(node, note.clone());
                }
            }
            Note::Glyph(glyph) if !self.tree.leading_glyphs(node).contains(note) => {
                self.tree.add_glyph(node, *glyph);
            }
            Note::Glyph(_) | Note::Variation(_) => {}
        }
    }

    /// Adds a note that stood before a node's move. Within a line, that is the place after the move before.
    fn add_introduction(&mut self, node: NodeId, note: &Note) {
        let previous = self.tree.previous(node);
        match note.text() {
            Some(text) if self.tree.begins_variation(node) => {
                if self.take_if_new(previous, text) {
                    self.tree.introduction_mut(node).push(note.clone());
                }
            }
            Some(_) => self.add_note(previous, note),
            // A glyph after the move before would be taken for a verdict on that move.
            None => self.add_note(node, note),
        }
    }

    /// Notes that a comment stands after a node, and says whether it is the first there with its text.
    fn take_if_new(&mut self, node: NodeId, text: &str) -> bool {
        let is_new = self.comments.insert((node, text.to_owned()));
        if is_new {
            self.comment_bytes += text.len();
        }
        is_new
    }

    /// Marks a node as contested if it has a reading or a verdict, and another record's notes have a different one.
    fn check_for_contest(&mut self, node: NodeId, new_notes: &[Note]) {
        if new_notes.is_empty() || self.contested.contains(&node) {
            return;
        }
        for is_of_kind in [has_reading, Note::is_judging_glyph] {
            let mut of_kind = new_notes.iter().filter(|note| is_of_kind(note));
            if of_kind.any(|note| !self.has_note(node, note)) && self.tree.notes(node).iter().any(is_of_kind)
            {
                self.contested.insert(node);
            }
        }
    }

    fn has_note(&self, node: NodeId, note: &Note) -> bool {
        match note.text() {
            Some(text) => self.comments.contains(&(node, text.to_owned())),
            None => self.tree.leading_glyphs(node).contains(note),
        }
    }

    fn check_nesting(&self, node: NodeId) -> Result<(), RecordLimit> {
        if self.tree.begins_variation(node) && self.tree.nesting(node) > NESTING {
            return Err(RecordLimit::Nesting);
        }
        Ok(())
    }

    fn check_size(&self) -> Result<(), RecordLimit> {
        let fewest_bytes = FEWEST_BYTES_PER_MOVE * self.tree.node_count() + self.comment_bytes;
        if fewest_bytes > RECORD_BYTES {
            return Err(RecordLimit::Size);
        }
        Ok(())
    }
}

/// Says whether a note is a comment with a clock or an evaluation.
fn has_reading(note: &Note) -> bool {
    note.text().is_some_and(|text| mentions(text).next().is_some())
}
