//! The text and items of a canonical record.

use crate::formats::{Depth, Item, Loss, Losses};
use crate::games::{Game, Layout, Line, Spelling};
use crate::model::{Span, TokenKind, View};
use crate::replay::{Annotation, Replay};

#[derive(Default)]
pub struct Buffers {
    pub(super) text: Vec<u8>,
    pub(super) items: Vec<Item>,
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
            Depth::Tree if !replay.annotations.is_empty() => {
                self.tree(view, replay, how);
                return Losses::default();
            }
            Depth::Moves | Depth::Tree => {
                replay.line.steps().for_each(|(before, step)| self.one_move::<G>(&before, step, how))
            }
        }
        replay.annotations.iter().fold(Losses::default(), |mut losses, (_, annotation)| {
            losses.add_if(Loss::Comments, matches!(annotation, Annotation::Comment(_)));
            losses.add_if(Loss::Glyphs, matches!(annotation, Annotation::Glyph(_)));
            losses.add_if(Loss::Variations, matches!(annotation, Annotation::Open | Annotation::Unplayed(_)));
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

    #[inline(always)]
    fn one_move<G: Game>(&mut self, before: &G::Position, played: G::Move, how: Spelling) {
        let (side, start) = (G::mover(before), self.text.len());
        if let Some(side) = side.filter(|_| G::must_pass(before)) {
            self.items.push(Item::Pass(side.other()));
        }
        G::write_move(before, played, how, &mut self.text);
        self.items.push(Item::Move(side, Span::new(start, self.text.len())));
    }

    fn tree<G: Game>(&mut self, view: View, replay: &Replay<G>, how: Spelling) {
        // What could not be played becomes one comment.
        let mut unplayed_from = None;
        replay.visit(|before, annotation| {
            let start = self.text.len();
            let continued = std::mem::take(&mut unplayed_from);
            match annotation {
                Annotation::Move(played) => self.one_move::<G>(before, played, how),
                Annotation::Glyph(glyph) => self.items.push(Item::Glyph(glyph)),
                Annotation::Open => self.items.push(Item::Open),
                Annotation::Close => self.items.push(Item::Close),
                Annotation::Comment(text) => {
                    self.text.extend_from_slice(view.string(text).as_bytes());
                    self.items.push(Item::Comment(Span::new(start, self.text.len())));
                }
                Annotation::Unplayed(token) => {
                    let word = match token.kind {
                        TokenKind::Glyph(glyph) => format!("${glyph}").into(),
                        TokenKind::Open => "(".into(),
                        TokenKind::Close => ")".into(),
                        _ => view.string(token.text),
                    };
                    if continued.is_some() {
                        self.items.pop();
                        self.text.push(b' ');
                    }
                    self.text.extend_from_slice(word.as_bytes());
                    unplayed_from = continued.or(Some(start));
                    self.items.push(Item::Comment(Span::new(continued.unwrap_or(start), self.text.len())));
                }
            }
        });
    }
}
