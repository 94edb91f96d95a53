//! The text and items of a canonical record.

use crate::formats::{Depth, Loss, Losses, SpeltMove};
use crate::games::{Game, Layout, Line, Spelling};
use crate::model::{Span, View};
use crate::replay::{Comment, Item, Replay};

#[derive(Default)]
pub struct Buffers {
    pub(super) text: Vec<u8>,
    pub(super) items: Vec<Item<SpeltMove, Span>>,
}

impl Buffers {
    /// Fills the buffers, and says which annotations were left out.
    #[inline]
    pub(super) fn fill<G: Game>(
        &mut self,
        view: View,
        replay: &Replay<G>,
        depth: Depth,
        how: Spelling,
    ) -> Losses {
        self.text.clear();
        self.items.clear();
        match depth {
            Depth::Transcript => {
                G::write_start(&replay.line, how.layout, &mut self.text);
                self.run(&replay.line, how);
            }
            Depth::Run => self.run(&replay.line, how),
            Depth::Line => {}
            Depth::Tree => {
                self.tree(view, replay, how);
                return Losses::default();
            }
        }
        replay.annotations.iter().fold(Losses::default(), |mut losses, (_, item)| {
            losses.add_if(Loss::Comments, matches!(item, Item::Comment(Comment::Text(_))));
            losses.add_if(Loss::Glyphs, matches!(item, Item::Glyph(_)));
            losses.add_if(Loss::Variations, matches!(item, Item::Open | Item::Comment(Comment::Unplayed(_))));
            losses
        })
    }

    #[inline]
    fn run<G: Game>(&mut self, line: &Line<G>, how: Spelling) {
        let separator = if how.layout == Layout::Alone { Some(b'\n') } else { G::SEPARATOR.bytes().next() };
        // A position string needs a blank after it, even where moves run together.
        let after_opening = separator.or(self.text.contains(&b' ').then_some(b' '));
        self.text.extend(after_opening.filter(|_| !self.text.is_empty() && !line.moves.is_empty()));
        let (mut position, needs_position) = (line.start, G::spelling_needs_position(how));
        for &played in &line.moves {
            G::write_move(&position, played, how, &mut self.text);
            if let Some(separator) = separator {
                self.text.push(separator);
            }
            if needs_position {
                G::play(&mut position, played);
            }
        }
        self.text.truncate(self.text.len() - usize::from(separator.is_some() && !line.moves.is_empty()));
    }

    fn tree<G: Game>(&mut self, view: View, replay: &Replay<G>, how: Spelling) {
        let mut items = replay.items(view);
        while let Some((before, item)) = items.next() {
            let start = self.text.len();
            self.items.push(match item {
                Item::Move(played) => {
                    G::write_move(&before, played, how, &mut self.text);
                    Item::Move(SpeltMove(items.mover, Span::new(start, self.text.len())))
                }
                Item::Comment(text) => {
                    self.text.extend_from_slice(text.as_bytes());
                    Item::Comment(Span::new(start, self.text.len()))
                }
                Item::Pass(side) => Item::Pass(side),
                Item::Glyph(glyph) => Item::Glyph(glyph),
                Item::Open => Item::Open,
                Item::Close => Item::Close,
            });
        }
    }
}
