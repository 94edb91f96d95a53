//! The removal of annotations.

use crate::games::Game;
use crate::replay::{Comment, Item, RecordMut};

/// A kind of annotation to remove.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strip {
    Comments,
    Variations,
    Glyphs,
    Clocks,
    Evals,
    All,
}

/// The commands that a comment may hold, such as `[%clk 0:03:00]`, each after its kind.
const COMMANDS: [(Strip, &str); 3] = [(Strip::Clocks, "clk"), (Strip::Clocks, "emt"), (Strip::Evals, "eval")];

impl Strip {
    fn is_among(self, kinds: &[Strip]) -> bool {
        kinds.contains(&self) || kinds.contains(&Strip::All)
    }
}

/// Removes the annotations of these kinds from a record.
pub fn strip<G: Game>(record: &mut RecordMut<G>, kinds: &[Strip]) {
    if Strip::Variations.is_among(kinds) {
        record.replay.annotations = record.replay.main_line_annotations().collect();
    }
    for (ply, item) in std::mem::take(&mut record.replay.annotations) {
        let kept = match item {
            Item::Glyph(_) if Strip::Glyphs.is_among(kinds) => None,
            Item::Comment(_) if Strip::Comments.is_among(kinds) => None,
            Item::Comment(comment) => without_commands(record, comment, kinds).map(Item::Comment),
            _ => Some(item),
        };
        if let Some(item) = kept {
            record.replay.annotations.push((ply, item));
        }
    }
}

/// Returns a comment less its commands of these kinds, or `None` if they were all of it.
fn without_commands<G: Game>(
    record: &mut RecordMut<G>,
    mut comment: Comment,
    kinds: &[Strip],
) -> Option<Comment> {
    for (kind, name) in COMMANDS {
        if kind.is_among(kinds) {
            comment = record.without_command(comment, name)?;
        }
    }
    Some(comment)
}
