//! Corrections of what a record says about itself.

use super::tally::Tally;
use crate::facts::DateReadings;
use crate::games::Game;
use crate::games::othello::empties_to_winner;
use crate::model::{Outcome, RecordedResult, Score, tag};
use crate::replay::RecordMut;
use crate::text::{plural, quoted};

const DATE_TAGS: [&str; 3] = [tag::DATE, tag::UTC_DATE, "EventDate"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fix {
    /// The result of a finished game is taken from its board.
    Results,
    /// Dates are spelt as YYYY.MM.DD.
    Dates,
}

/// The number of records that each [`Fix`] changed, and the dates that could not be mended.
#[derive(Clone, Default)]
pub struct Corrections {
    results: u64,
    dates: u64,
    dates_left: Tally,
}

impl Corrections {
    pub fn add(&mut self, later: &Corrections) {
        self.results += later.results;
        self.dates += later.dates;
        self.dates_left.add(&later.dates_left);
    }

    /// Adds the notes that tell the user what a fix changed and what it left.
    pub fn add_notes(&self, fix: Fix, notes: &mut Vec<String>) {
        match fix {
            Fix::Results => notes.push(format!("corrected the result of {}", plural(self.results, "record"))),
            Fix::Dates => {
                notes.push(format!("corrected the dates of {}", plural(self.dates, "record")));
                if let Some(example) = &self.dates_left.example {
                    let dates = plural(self.dates_left.count, "date");
                    let example = quoted(example.as_bytes());
                    notes.push(format!("left {dates} that cannot be mended, such as {example}"));
                }
            }
        }
    }
}

/// Makes these fixes in a record, and counts those that change it.
pub fn fix<G: Game>(record: &mut RecordMut<G>, fixes: &[Fix], corrections: &mut Corrections) {
    if fixes.contains(&Fix::Results) {
        corrections.results += u64::from(fix_result(record));
    }
    if fixes.contains(&Fix::Dates) {
        fix_dates(record, corrections);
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

/// Spells each date of a record in kifu's way, and counts those that it must leave.
fn fix_dates<G: Game>(record: &mut RecordMut<G>, corrections: &mut Corrections) {
    let is_changed = record.edit_tags(|name, old| {
        let is_date = DATE_TAGS.iter().any(|date_tag| date_tag.eq_ignore_ascii_case(name));
        if !is_date || tag::is_unknown(old) {
            return None;
        }
        match fix_date(old) {
            DateFix::Unchanged => None,
            DateFix::Corrected(new) => Some(new),
            DateFix::Left(text) => {
                corrections.dates_left.add_one(&text);
                None
            }
        }
    });
    corrections.dates += u64::from(is_changed);
}

/// What becomes of one date.
enum DateFix {
    /// The date has kifu's spelling already.
    Unchanged,
    /// The date is to be replaced by this text.
    Corrected(String),
    /// The date has this text, and cannot be mended.
    Left(String),
}

fn fix_date(old: &str) -> DateFix {
    let date = DateReadings::parse(old).and_then(DateReadings::unambiguous);
    match date.map(|date| date.to_string()) {
        Some(new) if new == old => DateFix::Unchanged,
        Some(new) => DateFix::Corrected(new),
        None => DateFix::Left(old.to_owned()),
    }
}
