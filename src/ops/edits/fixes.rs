//! Corrections of what a record says about itself.

use crate::facts::Date;
use crate::games::Game;
use crate::games::othello::empties_to_winner;
use crate::model::{Outcome, RecordedResult, Score, tag};
use crate::replay::RecordMut;
use crate::text::plural;

const DATE_TAGS: [&str; 3] = [tag::DATE, tag::UTC_DATE, "EventDate"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fix {
    /// The result of a finished game is taken from its board.
    Results,
    /// Dates are spelt as YYYY.MM.DD.
    Dates,
}

/// The number of records that each [`Fix`] changed.
#[derive(Clone, Copy, Default)]
pub struct Corrections {
    results: u64,
    dates: u64,
}

impl Corrections {
    pub fn add(&mut self, more: Corrections) {
        self.results += more.results;
        self.dates += more.dates;
    }

    /// Tells the user how many records a fix changed.
    pub fn note(&self, fix: Fix) -> String {
        match fix {
            Fix::Results => format!("corrected the result of {}", plural(self.results, "record")),
            Fix::Dates => format!("corrected the dates of {}", plural(self.dates, "record")),
        }
    }
}

/// Makes these fixes in a record, and counts those that change it.
pub fn fix<G: Game>(record: &mut RecordMut<G>, fixes: &[Fix], corrections: &mut Corrections) {
    if fixes.contains(&Fix::Results) {
        corrections.results += u64::from(fix_result(record));
    }
    if fixes.contains(&Fix::Dates) {
        corrections.dates += u64::from(fix_dates(record));
    }
}

/// Gives a finished game the result that its board shows, and says whether it had another.
fn fix_result<G: Game>(record: &mut RecordMut<G>) -> bool {
    if !record.replay.ending.is_finished() {
        return false;
    }
    let recorded = record.replay.outcome;
    let on_board = record.replay.board_outcome();
    let score = final_score(on_board);
    if recorded.winner == on_board.winner && recorded.score == score {
        return false;
    }
    record.set_result(match score {
        Some(score) => RecordedResult::Score(score),
        None => RecordedResult::Winner(on_board.winner),
    });
    true
}

/// Returns the score of a finished board. In Othello, the empty squares count for the winner.
fn final_score(on_board: Outcome) -> Option<Score> {
    let Some(discs) = on_board.discs() else { return on_board.score };
    let (black, white) = empties_to_winner(discs);
    Some(Score::Discs { black, white })
}

/// Spells each date of a record in kifu's way, as far as it is certain, and says whether any was changed.
fn fix_dates<G: Game>(record: &mut RecordMut<G>) -> bool {
    let mut is_changed = false;
    for name in DATE_TAGS {
        if let Some(new) = record.view().tag(name).and_then(|old| respelt_date(&old)) {
            record.set_tag(name, &new);
            is_changed = true;
        }
    }
    is_changed
}

/// Returns kifu's spelling of a date, unless the date has it already or cannot be read.
fn respelt_date(old: &str) -> Option<String> {
    let new = Date::certain(old)?.to_string();
    (new != old).then_some(new)
}
