//! The one iterator over all of a replayed record, for writers, pictures and the API.

use std::borrow::Cow;

use super::item::{Annotation, Comment, Item};
use super::record::Replay;
use crate::games::Game;
use crate::model::{Side, View};

pub struct Items<'a, G: Game> {
    view: View<'a>,
    moves: &'a [G::Move],
    /// The annotations that have not been given yet.
    annotations: &'a [(usize, Annotation<G::Move>)],
    /// The number of main-line moves that have been given.
    ply: usize,
    current: LastMove<G::Position>,
    /// The last move of each line that resumes when a variation closes.
    suspended: Vec<LastMove<G::Position>>,
    /// The move that follows the pass which was given last.
    after_pass: Option<G::Move>,
    /// The side that made the last move.
    pub mover: Option<Side>,
}

/// The positions around the last move of a line.
#[derive(Clone, Copy)]
struct LastMove<P> {
    /// A variation would begin from this position.
    before: P,
    after: P,
}

impl<G: Game> Replay<G> {
    /// Returns the moves, passes and annotations in the order of the text, each with the position before it.
    /// All that a variation holds from an illegal move on is one comment.
    pub fn items<'a>(&'a self, view: View<'a>) -> Items<'a, G> {
        Items {
            view,
            moves: &self.line.moves,
            annotations: &self.annotations,
            ply: 0,
            current: LastMove { before: self.line.start, after: self.line.start },
            suspended: Vec::new(),
            after_pass: None,
            mover: None,
        }
    }
}

impl<'a, G: Game> Items<'a, G> {
    /// Plays a move and returns it. If a pass comes first, it returns the pass and holds the move back.
    #[inline(always)]
    fn play(&mut self, played: G::Move) -> Item<G::Move, Cow<'a, str>> {
        self.current.before = self.current.after;
        let (mover, follows_pass) = G::play_turn(&mut self.current.after, played);
        self.mover = mover;
        match mover {
            Some(side) if follows_pass => {
                self.after_pass = Some(played);
                Item::Pass(side.other())
            }
            _ => Item::Move(played),
        }
    }

    #[inline]
    fn follow(&mut self, annotation: Annotation<G::Move>) -> Item<G::Move, Cow<'a, str>> {
        match annotation {
            Item::Move(played) => self.play(played),
            Item::Pass(side) => Item::Pass(side),
            Item::Glyph(glyph) => Item::Glyph(glyph),
            Item::Open => {
                self.suspended.push(self.current);
                self.current.after = self.current.before;
                Item::Open
            }
            Item::Close => {
                if let Some(resumed) = self.suspended.pop() {
                    self.current = resumed;
                }
                Item::Close
            }
            Item::Comment(comment @ Comment::Text(_)) => Item::Comment(comment.text(self.view)),
            Item::Comment(first @ Comment::Unplayed(_)) => Item::Comment(self.join_unplayed(first)),
        }
    }

    /// Returns the text of an unplayed token together with that of the unplayed tokens right after it.
    fn join_unplayed(&mut self, first: Comment) -> Cow<'a, str> {
        let mut text = first.text(self.view);
        while let [(ply, Item::Comment(next @ Comment::Unplayed(_))), rest @ ..] = self.annotations
            && *ply == self.ply
        {
            text.to_mut().push(' ');
            text.to_mut().push_str(&next.text(self.view));
            self.annotations = rest;
        }
        text
    }
}

impl<'a, G: Game> Iterator for Items<'a, G> {
    type Item = (G::Position, Item<G::Move, Cow<'a, str>>);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        if let Some(played) = self.after_pass.take() {
            return Some((self.current.before, Item::Move(played)));
        }
        let position = self.current.after;
        let item = match self.annotations {
            [(ply, annotation), rest @ ..] if *ply == self.ply => {
                self.annotations = rest;
                self.follow(*annotation)
            }
            _ => {
                let &played = self.moves.get(self.ply)?;
                self.ply += 1;
                self.play(played)
            }
        };
        Some((position, item))
    }
}
