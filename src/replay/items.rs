//! The one iterator over all of a replayed record, for writers, pictures and the API.

use std::borrow::Cow;

use super::item::{Annotation, Comment, Item};
use super::record::Replay;
use crate::games::Game;
use crate::model::{Side, View};

pub struct Items<'a, G: Game> {
    view: View<'a>,
    moves: &'a [G::Move],
    annotations: &'a [(usize, Annotation<G::Move>)],
    /// The moves of the main line that have been given.
    ply: usize,
    position: G::Position,
    /// The position before the last move, where a variation would begin.
    before: G::Position,
    /// Those two positions in each line that resumes when a variation closes.
    outer: Vec<(G::Position, G::Position)>,
    /// The move that follows the pass which was given last.
    after_pass: Option<G::Move>,
    /// Who made the last move.
    pub mover: Option<Side>,
}

impl<G: Game> Replay<G> {
    /// The moves, passes and annotations in the order of the text, each with the position before it.
    /// What a variation holds from an illegal move on is one comment.
    pub fn items<'a>(&'a self, view: View<'a>) -> Items<'a, G> {
        let (moves, annotations, position) = (&self.line.moves[..], &self.annotations[..], self.line.start);
        Items {
            view,
            moves,
            annotations,
            ply: 0,
            position,
            before: position,
            outer: Vec::new(),
            after_pass: None,
            mover: None,
        }
    }
}

impl<'a, G: Game> Items<'a, G> {
    #[inline(always)]
    fn play(&mut self, played: G::Move) -> Item<G::Move, Cow<'a, str>> {
        let follows_pass;
        self.before = self.position;
        (self.mover, follows_pass) = G::play_turn(&mut self.position, played);
        match self.mover.filter(|_| follows_pass) {
            Some(side) => {
                self.after_pass = Some(played);
                Item::Pass(side.other())
            }
            None => Item::Move(played),
        }
    }

    #[inline]
    fn annotation(&mut self, annotation: Annotation<G::Move>) -> Item<G::Move, Cow<'a, str>> {
        match annotation {
            Item::Move(played) => self.play(played),
            Item::Pass(side) => Item::Pass(side),
            Item::Glyph(glyph) => Item::Glyph(glyph),
            Item::Open => {
                self.outer.push((self.before, self.position));
                self.position = self.before;
                Item::Open
            }
            Item::Close => {
                (self.before, self.position) = self.outer.pop().unwrap_or((self.before, self.position));
                Item::Close
            }
            Item::Comment(comment) => {
                let mut text = comment.text(self.view);
                while let (
                    Comment::Unplayed(_),
                    [(ply, Item::Comment(next @ Comment::Unplayed(_))), rest @ ..],
                ) = (comment, self.annotations)
                    && *ply == self.ply
                {
                    text.to_mut().extend([" ", &next.text(self.view)]);
                    self.annotations = rest;
                }
                Item::Comment(text)
            }
        }
    }
}

impl<'a, G: Game> Iterator for Items<'a, G> {
    type Item = (G::Position, Item<G::Move, Cow<'a, str>>);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let position = self.position;
        let item = match (self.after_pass.take(), self.annotations) {
            (Some(played), _) => return Some((self.before, Item::Move(played))),
            (None, [(ply, annotation), rest @ ..]) if *ply == self.ply => {
                self.annotations = rest;
                self.annotation(*annotation)
            }
            (None, _) => {
                let &played = self.moves.get(self.ply)?;
                self.ply += 1;
                self.play(played)
            }
        };
        Some((position, item))
    }
}
