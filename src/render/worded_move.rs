//! A move of a tree in words: its number, its spelling, its glyphs and its comments.

use super::glyph::{self, Alphabet};
use crate::games::{AnyPosition, Spelling};
use crate::model::{Numbering, Side};
use crate::search::any::choice;
use crate::tree::{NodeId, Note, Tree};

/// A move as people read it. The start of a game is one too, with no text and no side.
#[derive(Clone, Debug)]
pub struct WordedMove {
    pub ply: usize,
    pub numbering: Numbering,
    /// The mover, in a game for two.
    pub side: Option<Side>,
    /// Whether the other side had to pass before it.
    pub follows_pass: bool,
    /// The move with its marks, such as `Nf3!?`.
    pub text: String,
}

impl WordedMove {
    /// Words a node's move for a terminal.
    pub fn of(tree: &Tree, node: NodeId) -> WordedMove {
        let before = tree.position(tree.previous(node));
        let spelt = tree.played(node).map(|played| before.move_string(played, Spelling::HUMAN));
        WordedMove::new(tree, node, &before, spelt, Alphabet::Ascii)
    }

    /// Words a node's move for a picture or a page. `before` is the position that it is played in.
    ///
    /// The board beside it shows the new tile of 2048, so only the direction of a slide is given.
    pub fn in_print(tree: &Tree, node: NodeId, before: &AnyPosition) -> WordedMove {
        let spelt = tree.played(node).map(|played| choice(before, played, Spelling::HUMAN));
        WordedMove::new(tree, node, before, spelt, Alphabet::Print)
    }

    /// Only the start has no `spelt` move.
    fn new(
        tree: &Tree,
        node: NodeId,
        before: &AnyPosition,
        spelt: Option<String>,
        alphabet: Alphabet,
    ) -> WordedMove {
        let is_move = spelt.is_some();
        WordedMove {
            ply: tree.ply(node),
            numbering: tree.start().numbering(),
            side: before.mover().filter(|_| is_move),
            follows_pass: is_move && before.must_pass(),
            text: glyph::with_glyphs(&spelt.unwrap_or_default(), &glyphs_on(tree, node), alphabet),
        }
    }

    /// Puts the move's number before a spelling of it, in any game.
    pub fn with_number(&self, text: &str) -> String {
        self.numbering.before(self.ply, text).unwrap_or_else(|| format!("{}. {text}", self.ply))
    }

    /// Returns the move after its number, in a game that numbers moves in pairs.
    pub fn numbered(&self) -> Option<String> {
        if self.ply == 0 {
            return None;
        }
        self.numbering.before(self.ply, &self.text)
    }

    /// Returns a title such as "move 3: Black c3", "move 2. Nf3" or "start".
    pub fn title(&self) -> String {
        let WordedMove { ply, text, .. } = self;
        if *ply == 0 {
            return "start".to_owned();
        }
        if let Some(numbered) = self.numbered() {
            return format!("move {numbered}");
        }
        match self.side {
            None => format!("move {ply}: {text}"),
            Some(side) if self.follows_pass => {
                format!("move {ply}: {} passes, {} {text}", side.other().title(), side.title())
            }
            Some(side) => format!("move {ply}: {} {text}", side.title()),
        }
    }
}

/// Joins the comments on a move, with those that open its variation first.
pub fn joined_comments(tree: &Tree, node: NodeId) -> String {
    let notes = tree.notes_around(node);
    let mut joined = String::new();
    for text in notes.filter_map(Note::text) {
        if !joined.is_empty() {
            joined.push(' ');
        }
        joined += text;
    }
    joined
}

/// Returns the glyphs of a node's move, with any that stand before it at the opening of a variation.
pub fn glyphs_on(tree: &Tree, node: NodeId) -> Vec<u8> {
    tree.notes_around(node).filter_map(Note::glyph).collect()
}
