//! The edits of a replayed record. New text goes into the record's scratch buffer, and its source is never touched.

mod eval_list;
mod summaries;
mod tags;

use std::marker::PhantomData;

use self::summaries::{Extent, Summary};
pub use self::tags::TagsMut;
use super::item::{Annotation, Comment, Item};
use super::record::Replay;
use super::stepper::Stepper;
use crate::games::othello::Othello;
use crate::games::{AnyGame, Family, Game, Line, Played};
use crate::model::{
    Fault, Leniency, ParsedRecord, RecordedResult, Span, Token, TokenKind, View, Winner, tag,
};

pub struct RecordMut<'a, G: Game> {
    pub source: &'a [u8],
    pub parsed: &'a mut ParsedRecord,
    pub replay: &'a mut Replay<G>,
}

impl<G: Game> RecordMut<'_, G> {
    pub fn view(&self) -> View<'_> {
        self.parsed.view(self.source)
    }

    pub fn tags(&mut self) -> TagsMut<'_> {
        TagsMut { source: self.source, parsed: self.parsed }
    }

    /// Borrows the record as one of Othello, if it is one. The edits that are for Othello alone are then compiled once.
    pub fn as_othello(&mut self) -> Option<RecordMut<'_, Othello>> {
        struct BorrowedReplay<'a>(PhantomData<&'a ()>);

        impl<'a> Family for BorrowedReplay<'a> {
            type Of<G: Game> = &'a mut Replay<G>;
        }

        let AnyGame::Othello(replay) = G::wrap::<BorrowedReplay>(&mut *self.replay) else { return None };
        Some(RecordMut { source: self.source, parsed: self.parsed, replay })
    }

    /// Replaces the recorded result, and removes the tags that stated the old one.
    pub fn set_result(&mut self, result: RecordedResult) {
        let result_tags = [tag::RESULT, tag::WINNER, tag::MARGIN];
        self.tags().retain(|name| !result_tags.iter().any(|stated| stated.eq_ignore_ascii_case(name)));
        self.parsed.set_result(result, Span::default());
        let verdict = G::settle(&self.replay.line.end, self.replay.ending, self.view());
        self.replay.outcome = verdict.outcome;
    }

    /// Adds a written move to the main line.
    pub fn push(&mut self, text: &[u8]) -> Result<(), Fault> {
        let plies = self.replay.line.moves.len();
        let moves = play::<G>(self.replay.line.end, [text], Some(plies))?;
        self.change_line(|replay| {
            for played in moves {
                replay.line.push(played);
            }
        });
        Ok(())
    }

    /// Keeps the first `plies` moves, with their annotations. A recorded result stays.
    pub fn truncate(&mut self, plies: usize) {
        if plies >= self.replay.line.moves.len() {
            return;
        }
        let Some(end) = self.replay.line.position_after(plies) else { return };
        self.change_line(|replay| {
            replay.line.moves.truncate(plies);
            replay.line.end = end;
            replay.annotations.retain(|&(ply, _)| ply <= plies);
        });
        self.edit_comments(|comment| eval_list::cut_after(comment, plies));
    }

    /// Replaces the main line. The caller must replace the annotations too. A recorded result stays.
    pub fn set_line(&mut self, line: Line<G>) {
        let old = &self.replay.line;
        if line.start != old.start || line.moves != old.moves {
            self.change_line(|replay| replay.line = line);
        }
    }

    pub fn set_annotations(&mut self, annotations: Vec<(usize, Annotation<G::Move>)>) {
        let old_extent = self.extent();
        self.replay.annotations = annotations;
        self.carry_summaries_over(old_extent);
    }

    /// Shows `new_text` each comment, and replaces it if it returns another. A comment that is left empty goes.
    pub fn edit_comments(&mut self, mut new_text: impl FnMut(&str) -> Option<String>) {
        self.replay.annotations.retain_mut(|(_, item)| {
            let Item::Comment(
                Comment::Text(text) | Comment::Unplayed(Token { kind: TokenKind::Comment, text, .. }),
            ) = item
            else {
                return true;
            };
            let Some(new) = new_text(&self.parsed.view(self.source).string(*text)) else { return true };
            *text = self.parsed.store(&new);
            !new.is_empty()
        });
    }

    /// Measures the moves, unless no tag sums them up.
    pub fn extent(&self) -> Option<Extent> {
        Extent::of(self.view(), self.replay)
    }

    /// Makes a change to the main line, and then to all that follows from it.
    fn change_line(&mut self, change: impl FnOnce(&mut Replay<G>)) {
        let old_extent = self.extent();
        let old_points = self.replay.board_outcome().points();
        change(self.replay);
        self.settle_new_end();
        // Points are the sum of the moves, and so they follow them, unless the record had others.
        if old_points.is_some() && self.replay.outcome.points() == old_points {
            self.parsed.result = RecordedResult::Nothing;
            self.replay.outcome = self.replay.board_outcome();
        }
        self.carry_summaries_over(old_extent);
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
        // A `*` spoke of the moves as they were, so it gives way to the result of the new ones.
        if self.replay.ending.is_finished() && self.view().written_result() == "*" {
            self.tags().retain(|name| !name.eq_ignore_ascii_case(tag::RESULT));
            self.parsed.result_span = Span::default();
        }
    }

    /// Makes each tag that summed up the moves as they were say the same of them now.
    fn carry_summaries_over(&mut self, old_extent: Option<Extent>) {
        let Some(old) = old_extent else { return };
        let Some(new) = self.extent() else { return };
        self.tags().edit(|name, value| Summary::named(name)?.carried_over(value, &old, &new));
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
