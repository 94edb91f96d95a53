//! A move of a tree in words: its number, its spelling, its glyphs and its comments.

use crate::games::Spelling;
use crate::model::{Numbering, Side};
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
    pub fn of(tree: &Tree, node: NodeId) -> WordedMove {
        let mut worded = WordedMove {
            ply: tree.ply(node),
            numbering: tree.start().numbering(),
            side: None,
            follows_pass: false,
            text: String::new(),
        };
        if let Some(played) = tree.played(node) {
            let before = tree.position(tree.previous(node));
            worded.side = before.mover();
            worded.follows_pass = before.must_pass();
            worded.text = before.move_string(played, Spelling::HUMAN);
        }
        append_glyphs(tree, tree.notes(node), &mut worded.text);
        worded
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

/// Appends the signs of a move's glyphs. A glyph before a variation's first move counts for the move that it replaces.
fn append_glyphs(tree: &Tree, notes: &[Note], text: &mut String) {
    for note in notes {
        match note {
            Note::Glyph(glyph) => match glyph_sign(*glyph) {
                Some(sign) => *text += sign,
                None => *text += &format!(" ${glyph}"),
            },
            Note::Variation(variation) => append_glyphs(tree, tree.introduction(variation.first), text),
            Note::Comment(_) | Note::Unplayed(_) => {}
        }
    }
}

/// Returns the usual sign for a glyph. One that judges the position, and not the move, stands after a blank.
fn glyph_sign(glyph: u8) -> Option<&'static str> {
    Some(match glyph {
        1 => "!",
        2 => "?",
        3 => "!!",
        4 => "??",
        5 => "!?",
        6 => "?!",
        10 => " =",
        14 => " +=",
        15 => " =+",
        16 => " +/-",
        17 => " -/+",
        18 => " +-",
        19 => " -+",
        _ => return None,
    })
}
