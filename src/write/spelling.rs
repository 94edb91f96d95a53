//! The text and items of a canonical record.

use crate::formats::{Depth, Loss, Losses, SpeltMove};
use crate::games::{Game, Layout, Line, Passes, Spelling};
use crate::model::{Side, Span, View};
use crate::replay::{Comment, Item, Replay};
use crate::text::to_utf8;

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
                let is_plain =
                    |(_, item): &(usize, _)| matches!(item, Item::Comment(Comment::Text(_)) | Item::Glyph(_));
                match replay.passes().filter(|_| replay.annotations.iter().all(is_plain)) {
                    Some(passes) => self.main_line(view, replay, passes, how),
                    None => self.tree(view, replay, how),
                }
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
        G::write_run(line, how, separator, &mut self.text);
        self.text.truncate(self.text.len() - usize::from(separator.is_some() && !line.moves.is_empty()));
    }

    /// What [`Buffers::tree`] makes of a record with no variations. It plays the moves only if their spelling needs that.
    #[inline(never)]
    fn main_line<G: Game>(&mut self, view: View, replay: &Replay<G>, passes: Passes, how: Spelling) {
        let (mut position, mut mover) = (replay.line.start, G::mover(&replay.line.start));
        let mut annotations = &replay.annotations[..];
        for ply in 0.. {
            while let [(at, annotation), rest @ ..] = annotations
                && *at == ply
            {
                annotations = rest;
                match *annotation {
                    Item::Comment(Comment::Text(text)) => self.comment(&to_utf8(view.bytes(text))),
                    Item::Glyph(glyph) => self.items.push(Item::Glyph(glyph)),
                    _ => {}
                }
            }
            let Some(&played) = replay.line.moves.get(ply) else { return };
            if let Some(side) = mover.filter(|_| G::HAS_PASSES && passes.has(ply)) {
                self.items.push(Item::Pass(side));
                mover = Some(side.other());
            }
            let start = self.text.len();
            G::write_next(&mut position, played, how, &mut self.text);
            self.items.push(Item::Move(SpeltMove(mover, Span::new(start, self.text.len()))));
            mover = mover.map(Side::other);
        }
    }

    #[inline]
    fn comment(&mut self, text: &[u8]) {
        self.items.push(Item::Comment(Span::new(self.text.len(), self.text.len() + text.len())));
        self.text.extend_from_slice(text);
    }

    fn tree<G: Game>(&mut self, view: View, replay: &Replay<G>, how: Spelling) {
        let mut items = replay.items(view);
        while let Some((before, item)) = items.next() {
            let start = self.text.len();
            let item = match item {
                Item::Move(played) => {
                    G::write_move(&before, played, how, &mut self.text);
                    Item::Move(SpeltMove(items.mover, Span::new(start, self.text.len())))
                }
                Item::Comment(text) => {
                    self.comment(text.as_bytes());
                    continue;
                }
                Item::Pass(side) => Item::Pass(side),
                Item::Glyph(glyph) => Item::Glyph(glyph),
                Item::Open => Item::Open,
                Item::Close => Item::Close,
            };
            self.items.push(item);
        }
    }
}
