//! The nodes of a tree, the ways between them, and the ways in which it grows.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use super::note::{Note, Variation};
use crate::facts::Drawing;
use crate::games::{AnyMove, AnyPosition, GameKind};

/// A position is kept at one ply in this many. The others are replayed from it when they are asked for.
const KEPT_EVERY: usize = 32;

/// The start, or a move. In a tree that was read, the nodes are numbered in the order of the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    pub const START: NodeId = NodeId(NonZeroU32::MIN);

    /// Returns the node of this number. The start is number 0.
    pub fn from_index(index: usize) -> NodeId {
        NodeId(NonZeroU32::MIN.saturating_add(index as u32))
    }

    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

#[derive(Clone, Debug)]
pub(super) struct Node {
    /// Only the start has no move.
    played: Option<AnyMove>,
    previous: NodeId,
    pub next: Option<NodeId>,
    pub replaces: Option<NodeId>,
    ply: u32,
}

/// The moves of a record with their comments, glyphs and variations.
#[derive(Clone, Debug)]
pub struct Tree {
    pub(super) nodes: Vec<Node>,
    /// Most nodes have no notes, so they are kept apart.
    notes: BTreeMap<NodeId, Vec<Note>>,
    /// The comments and glyphs before the first move of a variation, by that move's node.
    pub(super) introductions: BTreeMap<NodeId, Vec<Note>>,
    /// The position after some of the nodes, the start among them.
    pub(super) kept: BTreeMap<NodeId, AnyPosition>,
    pub(super) main_line: Vec<NodeId>,
}

impl Tree {
    pub fn new(start: AnyPosition) -> Tree {
        Tree {
            nodes: vec![Node { played: None, previous: NodeId::START, next: None, replaces: None, ply: 0 }],
            notes: BTreeMap::new(),
            introductions: BTreeMap::new(),
            kept: BTreeMap::from([(NodeId::START, start)]),
            main_line: vec![NodeId::START],
        }
    }

    /// Returns a tree of one line, whose moves must be legal.
    pub fn of_moves(start: AnyPosition, moves: impl IntoIterator<Item = AnyMove>) -> Tree {
        let mut tree = Tree::new(start);
        for played in moves {
            tree.extend(tree.end(), played);
        }
        tree
    }

    pub fn game(&self) -> GameKind {
        self.start().game()
    }

    pub fn start(&self) -> &AnyPosition {
        &self.kept[&NodeId::START]
    }

    /// Counts the nodes that were ever added, with the start.
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// Returns every node that was ever added, in the order of their numbers. Each comes after the one before its move.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> + use<> {
        (0..self.nodes.len()).map(NodeId::from_index)
    }

    /// Returns the nodes from the start to this one, with both of them.
    pub fn path_to(&self, mut node: NodeId) -> Vec<NodeId> {
        let mut path = vec![node];
        while node != NodeId::START {
            node = self.previous(node);
            path.push(node);
        }
        path.reverse();
        path
    }

    /// Returns the node after each number of moves of the main line, so the start comes first.
    pub fn main_line(&self) -> &[NodeId] {
        &self.main_line
    }

    /// Returns the last node of the main line.
    pub fn end(&self) -> NodeId {
        self.main_line[self.main_line.len() - 1]
    }

    /// Returns the move of a node. The start has none.
    pub fn played(&self, node: NodeId) -> Option<AnyMove> {
        self.nodes[node.index()].played
    }

    /// Returns the node in whose position this one's move was played. For the start, that is the start.
    pub fn previous(&self, node: NodeId) -> NodeId {
        self.nodes[node.index()].previous
    }

    /// Returns the next move of the line that a node is in.
    pub fn next(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.index()].next
    }

    /// Returns the move that is replaced by the variation which a node is in. The main line replaces none.
    pub fn replaces(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.index()].replaces
    }

    /// Counts the moves from the start to a node, its own included.
    pub fn ply(&self, node: NodeId) -> usize {
        self.nodes[node.index()].ply as usize
    }

    /// Returns the notes that follow a node, in the order of the text.
    pub fn notes(&self, node: NodeId) -> &[Note] {
        self.notes.get(&node).map_or(&[], Vec::as_slice)
    }

    /// Returns the variations that replace a node's move.
    pub fn variations(&self, node: NodeId) -> impl DoubleEndedIterator<Item = &Variation> {
        self.notes(node).iter().filter_map(Note::variation)
    }

    /// Returns every move that is played from a node's position: the next of its line, and then the variations.
    pub fn continuations(&self, node: NodeId) -> Vec<NodeId> {
        let mut found = Vec::new();
        let mut waiting = Vec::from_iter(self.next(node));
        // The first move of a variation may have variations of its own.
        while let Some(next) = waiting.pop() {
            found.push(next);
            waiting.extend(self.variations(next).rev().map(|variation| variation.first));
        }
        found
    }

    /// Returns the node of a move from another's position, if the tree has it.
    pub fn find(&self, node: NodeId, played: AnyMove) -> Option<NodeId> {
        let is_same = |known: &NodeId| self.played(*known) == Some(played);
        // The next move of the line is the likeliest, and is found without making a list.
        self.next(node).filter(is_same).or_else(|| self.continuations(node).into_iter().find(is_same))
    }

    /// Returns a node, and those that follow it in its line.
    pub fn line_from(&self, first: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(first), |&node| self.next(node))
    }

    /// Returns the moves that lead from the start to a node.
    pub fn moves_to(&self, node: NodeId) -> Vec<AnyMove> {
        self.path_to(node).into_iter().filter_map(|node| self.played(node)).collect()
    }

    /// Returns the move of the main line that a node's variation replaces, or a node of the main line itself.
    pub fn on_main_line(&self, mut node: NodeId) -> NodeId {
        while let Some(replaced) = self.replaces(node) {
            node = replaced;
        }
        node
    }

    /// Says whether a node is the first move of a variation.
    pub fn begins_variation(&self, node: NodeId) -> bool {
        node != NodeId::START && self.next(self.previous(node)) != Some(node)
    }

    /// Returns the glyphs that stand right behind a node's move.
    pub fn leading_glyphs(&self, node: NodeId) -> &[Note] {
        let notes = self.notes(node);
        &notes[..notes.iter().take_while(|note| matches!(note, Note::Glyph(_))).count()]
    }

    /// Counts the variations that a node is inside of.
    pub fn nesting(&self, node: NodeId) -> usize {
        std::iter::successors(self.replaces(node), |&replaced| self.replaces(replaced)).count()
    }

    /// Returns the notes before a node, if it is the first move of a variation.
    pub fn introduction(&self, node: NodeId) -> &[Note] {
        self.introductions.get(&node).map_or(&[], Vec::as_slice)
    }

    /// Returns the notes before a node's move, and then those after it.
    pub fn notes_around(&self, node: NodeId) -> impl Iterator<Item = &Note> {
        self.introduction(node).iter().chain(self.notes(node))
    }

    /// Returns the arrows and the marked squares of a node's comments.
    pub fn drawing(&self, node: NodeId) -> Drawing {
        let mut drawing = Drawing::default();
        for note in self.notes_around(node) {
            // The marks in the text of an illegal line are about positions that were never reached.
            if let Note::Comment(comment) = note {
                drawing.add_comment(comment);
            }
        }
        drawing
    }

    /// Returns the position after a node's move.
    pub fn position(&self, node: NodeId) -> AnyPosition {
        match self.played(node) {
            Some(played) if !self.is_kept(node) => self.position(self.previous(node)).after(played),
            _ => self.kept[&node],
        }
    }

    fn is_kept(&self, node: NodeId) -> bool {
        self.ply(node).is_multiple_of(KEPT_EVERY)
    }
}

/// Each move that is added must be legal where it is played.
impl Tree {
    /// Adds a move after `last`, which must be the last node of its line.
    pub fn extend(&mut self, last: NodeId, played: AnyMove) -> NodeId {
        let node = self.add_node(last, self.replaces(last), played);
        self.nodes[last.index()].next = Some(node);
        if self.replaces(node).is_none() {
            self.main_line.push(node);
        }
        node
    }

    /// Begins a variation in place of the move `replaced`, after its other notes, and returns its first node.
    pub fn begin_variation(&mut self, replaced: NodeId, introduction: Vec<Note>, played: AnyMove) -> NodeId {
        let first = self.add_node(self.previous(replaced), Some(replaced), played);
        self.notes_mut(replaced).push(Note::Variation(Variation { first }));
        if !introduction.is_empty() {
            self.introductions.insert(first, introduction);
        }
        first
    }

    /// Adds a move from a node's position: to its line if that ends there, and otherwise as the last variation.
    pub fn branch(&mut self, node: NodeId, played: AnyMove) -> NodeId {
        match self.next(node) {
            Some(next) => self.begin_variation(next, Vec::new(), played),
            None => self.extend(node, played),
        }
    }

    /// Returns the node of a move from another's position, after adding it if the tree lacks it.
    pub fn find_or_branch(&mut self, node: NodeId, played: AnyMove) -> NodeId {
        match self.find(node, played) {
            Some(known) => known,
            None => self.branch(node, played),
        }
    }

    /// Adds a whole variation in place of the move `replaced`. With no moves, it adds nothing.
    pub fn add_variation(&mut self, replaced: NodeId, moves: impl IntoIterator<Item = AnyMove>) {
        let mut moves = moves.into_iter();
        let Some(first) = moves.next() else { return };
        let mut last = self.begin_variation(replaced, Vec::new(), first);
        for played in moves {
            last = self.extend(last, played);
        }
    }

    /// Adds a comment after a node's other comments, and before its variations.
    pub fn add_comment(&mut self, node: NodeId, text: &str) {
        let notes = self.notes_mut(node);
        let place = notes.iter().take_while(|note| note.variation().is_none()).count();
        notes.insert(place, Note::Comment(text.to_owned()));
    }

    /// Adds a glyph after those that stand right behind a node's move.
    pub fn add_glyph(&mut self, node: NodeId, glyph: u8) {
        let place = self.leading_glyphs(node).len();
        self.notes_mut(node).insert(place, Note::Glyph(glyph));
    }

    /// Adds a note after all of a node's others, but for the variations that close them.
    pub fn add_before_variations(&mut self, node: NodeId, note: Note) {
        let notes = self.notes_mut(node);
        let closing_variations = notes.iter().rev().take_while(|note| note.variation().is_some()).count();
        notes.insert(notes.len() - closing_variations, note);
    }

    /// Returns the notes before a node, which must be the first move of a variation.
    pub fn introduction_mut(&mut self, node: NodeId) -> &mut Vec<Note> {
        self.introductions.entry(node).or_default()
    }

    pub fn notes_mut(&mut self, node: NodeId) -> &mut Vec<Note> {
        self.notes.entry(node).or_default()
    }

    /// Keeps the first `plies` moves of the main line, with their notes.
    pub fn truncate(&mut self, plies: usize) {
        self.main_line.truncate(plies.saturating_add(1));
        let end = self.end();
        self.nodes[end.index()].next = None;
    }

    fn add_node(&mut self, previous: NodeId, replaces: Option<NodeId>, played: AnyMove) -> NodeId {
        let node = NodeId::from_index(self.nodes.len());
        let ply = self.nodes[previous.index()].ply + 1;
        self.nodes.push(Node { played: Some(played), previous, next: None, replaces, ply });
        if self.is_kept(node) {
            self.kept.insert(node, self.position(previous).after(played));
        }
        node
    }
}
