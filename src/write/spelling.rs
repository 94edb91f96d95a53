//! The moves and annotations of a record, spelt out for an encoder.

use crate::formats::{Depth, Loss, Losses, SpeltMove};
use crate::games::{Game, Layout, Line, Passes, Spelling};
use crate::model::{Side, Span, View};
use crate::replay::{Comment, Item, Replay};
use crate::text::to_utf8;

/// An annotation as a [`Replay`] keeps it, after the number of moves that stand before it.
type PlacedAnnotation<M> = (usize, Item<M, Comment>);

/// The text and the items of one canonical record. The buffers are used again for the next record.
#[derive(Default)]
pub struct SpeltRecord {
    pub text: Vec<u8>,
    /// The spans of these items refer to `text`.
    pub items: Vec<Item<SpeltMove, Span>>,
}

impl SpeltRecord {
    /// Spells as much of a record as `depth` asks for, and returns the kinds of annotation that this leaves out.
    #[inline]
    pub fn fill<G: Game>(&mut self, view: View, replay: &Replay<G>, depth: Depth, how: Spelling) -> Losses {
        self.text.clear();
        self.items.clear();
        match depth {
            Depth::Line => {}
            Depth::Run => self.add_run(&replay.line, how),
            Depth::Transcript => {
                G::write_start(&replay.line, how.layout, &mut self.text);
                self.add_run(&replay.line, how);
            }
            Depth::Tree => {
                match replay.passes() {
                    Some(passes) if has_no_variations(replay) => {
                        self.add_main_line(view, replay, passes, how)
                    }
                    _ => self.add_tree(view, replay, how),
                }
                return Losses::default();
            }
        }
        kinds_of_annotation(replay)
    }

    /// Adds the moves of a line as one text, after the start if that has been written.
    #[inline]
    fn add_run<G: Game>(&mut self, line: &Line<G>, how: Spelling) {
        let separator = if how.layout == Layout::Alone { Some(b'\n') } else { G::SEPARATOR.bytes().next() };
        let has_moves = !line.moves.is_empty();
        if has_moves && !self.text.is_empty() {
            self.end_start(separator);
        }
        G::write_run(line, how, separator, &mut self.text);
        if has_moves && separator.is_some() {
            // The last move needs no separator after it.
            self.text.pop();
        }
    }

    /// Parts the start from the first move. A position string needs a blank after it, even where moves run together.
    #[inline]
    fn end_start(&mut self, separator: Option<u8>) {
        if let Some(separator) = separator {
            self.text.push(separator);
        } else if self.text.contains(&b' ') {
            self.text.push(b' ');
        }
    }

    /// Gives what [`SpeltRecord::add_tree`] would for a record with no variations, but sooner, because it plays
    /// the moves only if their spelling needs that.
    #[inline(never)]
    fn add_main_line<G: Game>(&mut self, view: View, replay: &Replay<G>, passes: Passes, how: Spelling) {
        let mut position = replay.line.start;
        let mut mover = G::mover(&position);
        let mut waiting = &replay.annotations[..];
        for (ply, &played) in replay.line.moves.iter().enumerate() {
            self.add_annotations_at(ply, view, &mut waiting);
            if G::HAS_PASSES
                && passes.has(ply)
                && let Some(side) = mover
            {
                self.items.push(Item::Pass(side));
                mover = Some(side.other());
            }
            let start = self.text.len();
            if ply + 1 < replay.line.moves.len() {
                G::write_before_last(&mut position, played, how, &mut self.text);
            } else {
                G::write_move(&position, played, how, &mut self.text);
            }
            self.end_move(mover, start);
            mover = mover.map(Side::other);
        }
        self.add_annotations_at(replay.line.moves.len(), view, &mut waiting);
    }

    /// Adds the comments and glyphs that stand after `ply` moves, and takes them off the front of `waiting`.
    #[inline(always)]
    fn add_annotations_at<M>(&mut self, ply: usize, view: View, waiting: &mut &[PlacedAnnotation<M>]) {
        while let [(at, annotation), rest @ ..] = *waiting
            && *at == ply
        {
            *waiting = rest;
            match *annotation {
                Item::Comment(Comment::Text(text)) => self.add_comment(&to_utf8(view.bytes(text))),
                Item::Glyph(glyph) => self.items.push(Item::Glyph(glyph)),
                _ => {}
            }
        }
    }

    /// Adds every move and annotation, those of the variations too.
    fn add_tree<G: Game>(&mut self, view: View, replay: &Replay<G>, how: Spelling) {
        let mut items = replay.items(view);
        while let Some((before, item)) = items.next() {
            match item {
                Item::Move(played) => {
                    let start = self.text.len();
                    G::write_move(&before, played, how, &mut self.text);
                    self.end_move(items.mover, start);
                }
                Item::Comment(text) => self.add_comment(text.as_bytes()),
                Item::Pass(side) => self.items.push(Item::Pass(side)),
                Item::Glyph(glyph) => self.items.push(Item::Glyph(glyph)),
                Item::Open => self.items.push(Item::Open),
                Item::Close => self.items.push(Item::Close),
            }
        }
    }

    /// Makes a move of the text from `start` on.
    #[inline(always)]
    fn end_move(&mut self, mover: Option<Side>, start: usize) {
        let span = Span::new(start, self.text.len());
        self.items.push(Item::Move(SpeltMove(mover, span)));
    }

    #[inline]
    fn add_comment(&mut self, text: &[u8]) {
        let start = self.text.len();
        self.text.extend_from_slice(text);
        self.items.push(Item::Comment(Span::new(start, self.text.len())));
    }
}

#[inline]
fn has_no_variations<G: Game>(replay: &Replay<G>) -> bool {
    replay
        .annotations
        .iter()
        .all(|(_, item)| matches!(item, Item::Comment(Comment::Text(_)) | Item::Glyph(_)))
}

/// Returns the kinds of annotation that a record has, as the losses of a format that holds none.
#[inline]
fn kinds_of_annotation<G: Game>(replay: &Replay<G>) -> Losses {
    let mut losses = Losses::default();
    for (_, item) in &replay.annotations {
        losses.add_if(Loss::Comments, matches!(item, Item::Comment(Comment::Text(_))));
        losses.add_if(Loss::Glyphs, matches!(item, Item::Glyph(_)));
        losses.add_if(Loss::Variations, matches!(item, Item::Open | Item::Comment(Comment::Unplayed(_))));
    }
    losses
}
