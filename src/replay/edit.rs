//! The edits of a replayed record. New text goes into the record's scratch buffer, and its source is never touched.

use super::item::Comment;
use super::record::Replay;
use super::stepper::Stepper;
use crate::facts::without_command;
use crate::games::{Game, Line, Played};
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

    /// Shows `new_value` the name and the value of each tag, and replaces the value if it returns another.
    /// Says whether any was replaced.
    pub fn edit_tags(&mut self, mut new_value: impl FnMut(&str, &str) -> Option<String>) -> bool {
        let mut is_changed = false;
        for index in 0..self.parsed.tags.len() {
            let (name, value) = self.parsed.tags[index];
            let old = self.view().string(value);
            if let Some(new) = new_value(&self.view().string(name), &old)
                && new != old
            {
                self.parsed.tags[index] = (name, self.parsed.store(new));
                is_changed = true;
            }
        }
        is_changed
    }

    /// Changes the first tag of this name, in any case, and removes the others. A new tag comes last.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        let old_place = self.view().tags().position(|(found, _)| found.eq_ignore_ascii_case(name));
        self.retain_tags(|found| !found.eq_ignore_ascii_case(name));
        let tag = (self.parsed.store(name), self.parsed.store(value));
        let place = old_place.unwrap_or(self.parsed.tags.len());
        self.parsed.tags.insert(place, tag);
    }

    /// Replaces the recorded result, and removes the tags that stated the old one.
    pub fn set_result(&mut self, result: RecordedResult) {
        self.retain_tags(|name| ![tag::RESULT, tag::WINNER, tag::MARGIN].contains(&name));
        self.parsed.result = result;
        let verdict = G::settle(&self.replay.line.end, self.replay.ending, self.view());
        self.replay.outcome = verdict.outcome;
    }

    /// Adds a written move to the main line.
    pub fn push(&mut self, text: &[u8]) -> Result<(), Fault> {
        let plies = self.replay.line.moves.len();
        for played in play::<G>(self.replay.line.end, [text], Some(plies))? {
            self.replay.line.push(played);
        }
        self.settle_new_end();
        Ok(())
    }

    /// Keeps the first `plies` moves, with their annotations. A recorded result stays.
    pub fn truncate(&mut self, plies: usize) {
        if let Some(end) = self.replay.line.position_after(plies) {
            self.replay.line.moves.truncate(plies);
            self.replay.line.end = end;
            self.replay.annotations.retain(|&(ply, _)| ply <= plies);
            self.settle_new_end();
        }
    }

    /// Replaces the main line. The caller must replace the annotations too. A recorded result stays.
    pub fn set_line(&mut self, line: Line<G>) {
        let old = &self.replay.line;
        if line.start != old.start || line.moves != old.moves {
            self.replay.line = line;
            self.settle_new_end();
        }
    }

    /// Works out the ending again, and the outcome too unless the record states one.
    fn settle_new_end(&mut self) {
        self.replay.passes = None;
        self.replay.ending = G::ending(&self.replay.line.end);
        let is_undecided =
            matches!(self.parsed.result, RecordedResult::Nothing | RecordedResult::Winner(Winner::None));
        if is_undecided {
            self.replay.outcome = self.replay.board_outcome();
        }
    }

    /// Returns a comment without its commands of this name, such as `[%clk 0:03:00]`, or `None` if nothing is left.
    pub fn without_command(&mut self, comment: Comment, name: &str) -> Option<Comment> {
        match without_command(&comment.text(self.view()), name) {
            None => Some(comment),
            Some(rest) if rest.is_empty() => None,
            Some(rest) => Some(Comment::Text(self.parsed.store(rest))),
        }
    }
}

/// Returns the moves that these texts stand for, one after another from `position`. Passes are left out.
/// `main_line_plies` counts the moves before them, unless they are a variation.
pub fn play<'a, G: Game>(
    position: G::Position,
    texts: impl IntoIterator<Item = &'a [u8]>,
    main_line_plies: Option<usize>,
) -> Result<Vec<G::Move>, Fault> {
    let mut stepper = Stepper::<G>::new(position, Leniency::Exact);
    let mut moves = Vec::new();
    for text in texts {
        let before = stepper;
        match stepper.step(text, TokenKind::Moves) {
            Some((Played::Move(played), _)) => moves.push(played),
            Some((Played::Pass, _)) => {}
            Some((Played::Setup, _)) | None => {
                return Err(before.explain(text, TokenKind::Moves, text, main_line_plies));
            }
        }
    }
    Ok(moves)
}
