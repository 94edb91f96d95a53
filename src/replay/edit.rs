//! Changing a replayed record. New text goes into the record's scratch buffer, and its source is never touched.

use super::item::{Annotation, Comment, Item};
use super::record::Replay;
use super::stepper::Stepper;
use crate::games::{Game, Step};
use crate::model::{Fault, Leniency, ParsedRecord, RecordedResult, TokenKind, View, Winner, tag};

pub struct RecordMut<'a, G: Game> {
    pub source: &'a [u8],
    pub parsed: &'a mut ParsedRecord,
    pub replay: &'a mut Replay<G>,
}

impl<G: Game> RecordMut<'_, G> {
    pub fn view(&self) -> View<'_> {
        self.parsed.view(self.source)
    }

    /// Keeps the tags whose names pass `keep`.
    pub fn retain_tags(&mut self, mut keep: impl FnMut(&str) -> bool) {
        let mut tags = std::mem::take(&mut self.parsed.tags);
        tags.retain(|&(name, _)| keep(&self.view().string(name)));
        self.parsed.tags = tags;
    }

    /// Changes the first tag of this name, in any case, and removes the others. A new tag comes last.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        let first = self.view().tags().position(|(found, _)| found.eq_ignore_ascii_case(name));
        self.retain_tags(|found| !found.eq_ignore_ascii_case(name));
        let tag = (self.parsed.store(name), self.parsed.store(value));
        self.parsed.tags.insert(first.unwrap_or(self.parsed.tags.len()), tag);
    }

    /// Replaces the recorded result, and removes the tags that stated the old one.
    pub fn set_result(&mut self, result: RecordedResult) {
        self.retain_tags(|name| ![tag::RESULT, tag::WINNER, tag::MARGIN].contains(&name));
        self.parsed.result = result;
        self.replay.outcome = G::settle(&self.replay.line.end, self.replay.ending, self.view()).outcome;
    }

    /// Adds a written move to the main line.
    pub fn push(&mut self, text: &[u8]) -> Result<(), Fault> {
        let plies = self.replay.line.moves.len();
        for played in play::<G>(self.replay.line.end, [text], Some(plies))? {
            self.replay.line.push(played);
        }
        self.after_new_end();
        Ok(())
    }

    /// Keeps the first `plies` moves, with their annotations. A recorded result stays.
    pub fn truncate(&mut self, plies: usize) {
        if let Some(end) = self.replay.line.position_after(plies) {
            self.replay.line.moves.truncate(plies);
            self.replay.line.end = end;
            self.replay.annotations.retain(|&(ply, _)| ply <= plies);
            self.after_new_end();
        }
    }

    fn after_new_end(&mut self) {
        self.replay.passes = None;
        self.replay.ending = G::ending(&self.replay.line.end);
        if matches!(self.parsed.result, RecordedResult::Nothing | RecordedResult::Winner(Winner::None)) {
            self.replay.outcome = self.replay.board_outcome();
        }
    }

    /// Adds a comment after move `ply` and its other comments, before its variations.
    pub fn add_comment(&mut self, ply: usize, text: &str) {
        let comment = Item::Comment(Comment::Text(self.parsed.store(text)));
        self.insert(ply, |item| matches!(item, Item::Open), [comment]);
    }

    /// A comment less each command such as `[%clk 0:03:00]` of this name. `None` if that was all of it.
    pub fn without_command(&mut self, comment: Comment, name: &str) -> Option<Comment> {
        let old = comment.text(self.view());
        let (mut rest, mut parts) = (&*old, Vec::new());
        while let Some((_, range)) = crate::model::command(rest, name) {
            parts.push(rest[..range.start].trim());
            rest = &rest[range.end..];
        }
        if parts.is_empty() {
            return Some(comment);
        }
        let new =
            Vec::from_iter(parts.into_iter().chain([rest.trim()]).filter(|part| !part.is_empty())).join(" ");
        (!new.is_empty()).then(|| Comment::Text(self.parsed.store(new)))
    }

    /// Adds a glyph after move `ply` and its other glyphs.
    pub fn add_glyph(&mut self, ply: usize, glyph: u8) {
        self.insert(ply, |item| !matches!(item, Item::Glyph(_)), [Item::Glyph(glyph)]);
    }

    /// Adds a variation that replaces move `ply`. The moves must be legal from the position before it.
    pub fn add_variation(&mut self, ply: usize, moves: &[G::Move]) {
        if !moves.is_empty() {
            let moves = moves.iter().map(|&played| Item::Move(played));
            self.insert(ply, |_| false, [Item::Open].into_iter().chain(moves).chain([Item::Close]));
        }
    }

    /// Puts items among the annotations of `ply`: before the first that passes `is_later`, or else last.
    fn insert(
        &mut self,
        ply: usize,
        is_later: fn(&Annotation<G::Move>) -> bool,
        items: impl IntoIterator<Item = Annotation<G::Move>>,
    ) {
        let annotations = &mut self.replay.annotations;
        let first = annotations.partition_point(|&(at, _)| at < ply);
        let at = first
            + annotations[first..].iter().take_while(|(at, item)| *at == ply && !is_later(item)).count();
        annotations.splice(at..at, items.into_iter().map(|item| (ply, item)));
    }
}

/// The moves that these texts stand for, one after another from `position`. Passes are left out.
pub fn play<'a, G: Game>(
    position: G::Position,
    texts: impl IntoIterator<Item = &'a [u8]>,
    plies: Option<usize>,
) -> Result<Vec<G::Move>, Fault> {
    let (mut stepper, mut moves) = (Stepper::<G>::new(position, Leniency::Exact), Vec::new());
    for text in texts {
        let before = stepper;
        match stepper.step(text, TokenKind::Moves) {
            Some((Step::Move(played), _)) => moves.push(played),
            Some((Step::Pass, _)) => {}
            _ => return Err(before.explain(text, TokenKind::Moves, text, plies)),
        }
    }
    Ok(moves)
}
