//! The nodes after a game's root: its moves, annotations and variations.
//!
//! A record has each variation right after the move that it replaces: `a b (d) c`. SGF forks before that
//! move, and puts the variation after all that follows it: `a (b c) (d)`.

use crate::formats::sgf::glyphs;
use crate::formats::sgf::vocabulary::{KEPT, LISTS};
use crate::formats::syntax::properties::write_property;
use crate::formats::{Canonical, Loss, Losses, SpeltMove};
use crate::model::Side;
use crate::replay::Item;

pub fn write(record: &Canonical, losses: &mut Losses, out: &mut Vec<u8>) {
    let mut line = LineWriter::main_line();
    let mut outer_lines = Vec::new();
    for &item in record.items {
        match item {
            Item::Move(SpeltMove(side, span)) => line.add_move(side, record.bytes(span)),
            // Edax cannot load a game with a written pass. Two moves in a row by one side say the same.
            Item::Pass(_) => {}
            Item::Comment(span) => line.add_comment(record.bytes(span)),
            Item::Glyph(glyph) => match glyphs::property(glyph) {
                Some(property) => line.add_property(property.name, property.value.as_bytes()),
                None => losses.add_if(Loss::Glyphs, true),
            },
            Item::Open => {
                line.fork_before_last_move();
                outer_lines.push(line);
                line = LineWriter::variation();
            }
            Item::Close => {
                let variation = line.finish();
                line = outer_lines.pop().unwrap_or_else(LineWriter::variation);
                line.add_variation(&variation);
            }
        }
    }
    out.extend_from_slice(&line.finish());
}

/// The main line or a variation, while it is being written.
struct LineWriter {
    text: Vec<u8>,
    is_variation: bool,
    /// The offset of the last move. It is `None` once the line has forked there.
    last_move: Option<usize>,
    /// The text that closes each fork, outermost first: a `)`, and then the variations of that fork.
    fork_endings: Vec<Vec<u8>>,
    /// The properties of the last node, which cannot have any twice. It is `None` until there is a node.
    node_properties: Option<Vec<&'static str>>,
}

impl LineWriter {
    fn variation() -> LineWriter {
        LineWriter {
            text: Vec::new(),
            is_variation: true,
            last_move: None,
            fork_endings: Vec::new(),
            node_properties: None,
        }
    }

    /// Returns a writer that begins inside the root node.
    fn main_line() -> LineWriter {
        LineWriter { is_variation: false, node_properties: Some(Vec::new()), ..LineWriter::variation() }
    }

    fn add_move(&mut self, side: Option<Side>, square: &[u8]) {
        self.last_move = Some(self.text.len());
        self.begin_node();
        let name = if side == Some(Side::White) { "W" } else { "B" };
        write_property(name, square, &mut self.text);
    }

    /// Adds a comment. One such as `[%BL 12]` becomes that property again, unless it stands before the first
    /// move of the game, where it would be read back as a tag.
    fn add_comment(&mut self, comment: &[u8]) {
        let follows_move = self.is_variation || self.last_move.is_some() || !self.fork_endings.is_empty();
        match kept_property(comment) {
            Some((name, value)) if follows_move => self.add_property(name, value),
            _ => self.add_property("C", comment),
        }
    }

    /// Adds a property to the last node, or to a new node if the last one has it already.
    fn add_property(&mut self, name: &'static str, value: &[u8]) {
        match &self.node_properties {
            Some(names) if names.last() == Some(&name) && LISTS.contains(&name) => {
                write_property("", value, &mut self.text);
                return;
            }
            Some(names) if !names.contains(&name) => {}
            _ => self.begin_node(),
        }
        self.node_properties.get_or_insert_default().push(name);
        write_property(name, value, &mut self.text);
    }

    #[inline]
    fn begin_node(&mut self) {
        self.text.push(b';');
        self.node_properties = Some(Vec::new());
    }

    /// Opens a parenthesis before the last move, unless an earlier variation has done so.
    fn fork_before_last_move(&mut self) {
        let Some(at) = self.last_move.take() else { return };
        self.text.insert(at, b'(');
        // A sequence cannot be empty, so a variation that forks at once gets a bare node.
        if at == 0 && self.is_variation {
            self.text.insert(at, b';');
        }
        self.fork_endings.push(b")".to_vec());
    }

    /// Adds the text of a variation to the last fork.
    fn add_variation(&mut self, variation: &[u8]) {
        if let Some(ending) = self.fork_endings.last_mut() {
            ending.push(b'(');
            ending.extend_from_slice(variation);
            ending.push(b')');
        }
    }

    /// Closes every fork, and returns the whole text.
    fn finish(mut self) -> Vec<u8> {
        for ending in self.fork_endings.iter().rev() {
            self.text.extend_from_slice(ending);
        }
        self.text
    }
}

/// Returns the name and the value of the property in a comment such as `[%BL 12]`.
fn kept_property(comment: &[u8]) -> Option<(&'static str, &[u8])> {
    let inside = comment.strip_prefix(b"[%")?.strip_suffix(b"]")?;
    if inside.contains(&b']') {
        return None;
    }
    let space = inside.iter().position(|&byte| byte == b' ')?;
    let name = KEPT.into_iter().find(|name| name.as_bytes() == &inside[..space])?;
    Some((name, &inside[space + 1..]))
}
