//! Analysis of the whole game, and the keys that lead from one mistake to the next.

use super::Session;
use crate::cli::viewer::analysis::Analysis;
use crate::cli::viewer::background::Background;
use crate::cli::viewer::keys::Direction;
use crate::cli::viewer::screen::Mistake;
use crate::ops::analysis::Review;
use crate::text::plural;

impl Session<'_> {
    pub(super) fn analyse(&mut self) {
        let end = self.open.tree().end();
        if self.open.analysis.as_ref().is_some_and(|analysis| analysis.finding(end).is_some()) {
            self.tell("the game is analysed; x goes to the next mistake");
        } else if self.open.background.is_none() {
            let record = self.open.game.study.record();
            match Background::start(record, self.viewer.jobs, self.viewer.settings.clone()) {
                Ok(background) => self.open.background = Some(background),
                Err(error) => self.tell(format!("no analysis: {error}")),
            }
        }
    }

    /// Writes the analysis into the record, if it has just ended.
    pub(super) fn poll_analysis(&mut self) {
        let Some(background) = self.open.background.take_if(|background| background.is_finished()) else {
            return;
        };
        let awaited_mistake = self.awaited_mistake.take();
        if let Err(why) = background.finish().and_then(|review| self.take_review(&review)) {
            self.tell(format!("no analysis: {why}"));
        } else if let Some(direction) = awaited_mistake {
            self.show_mistake(direction);
        }
    }

    fn take_review(&mut self, review: &Review) -> Result<(), String> {
        let replaced = self.open.game.study.annotate(review)?;
        self.open.game.follow_edit();
        self.open.analysis = Some(Analysis::of(review, self.open.tree()));
        self.forget_position();
        let judged = review.moves.iter().filter(|judged| judged.judgement().is_some()).count();
        let mut message = format!("analysed: {} marked", plural(judged as u64, "move"));
        if replaced.glyphs > 0 {
            message += &format!(", in place of {} that disagreed", plural(replaced.glyphs, "glyph"));
        }
        self.tell(message);
        Ok(())
    }

    pub(super) fn look_at(&mut self, mistake: Mistake) {
        self.go_to(self.open.tree().previous(mistake.node));
        self.open.here.mistake = Some(mistake);
    }

    /// Goes to the position before the nearest mistake. If none is known yet, it has the game analysed first.
    pub(super) fn show_mistake(&mut self, direction: Direction) {
        let mistakes = self.open.mistakes();
        if mistakes.analysis.is_none() && (mistakes.is_empty() || self.open.background.is_some()) {
            self.awaited_mistake = Some(direction);
            self.analyse();
            return;
        }
        let tree = self.open.tree();
        // A mistake that is looked at counts as played when going on, and as not yet played when going back.
        let node = match self.open.here.mistake {
            Some(mistake) if direction == Direction::Next => mistake.node,
            _ => self.open.node(),
        };
        match mistakes.beside(tree.ply(tree.on_main_line(node)), direction) {
            Some(mistake) => self.look_at(mistake),
            None if mistakes.is_empty() => self.tell("the analysis has found no mistake"),
            None if direction == Direction::Next => self.tell("no mistake comes later; X goes back to one"),
            None => self.tell("no mistake comes earlier; x goes on to one"),
        }
    }
}
