//! The things that the user should know about the values that went into the rows.

use std::collections::BTreeMap;

use super::request::RowRequest;
use crate::facts::{GameClocks, GameEvals, Underivable};
use crate::run::TagValues;
use crate::text::{plural, quoted};

#[derive(Default)]
pub struct RowFindings {
    /// The values of each tag that has a column.
    pub tags: Vec<TagValues>,
    /// The clocks that could not be read, counted by record.
    clocks: TagValues,
    /// The evaluations that could not be read, counted by record.
    evals: TagValues,
    /// The number of records with clocks that were worked out, and not read.
    derived_clocks: u64,
    /// The number of records with the times of moves whose clocks could not be worked out, by the reason.
    underivable_clocks: BTreeMap<Underivable, u64>,
    /// The number of records with a tag whose name or value EPD cannot hold as it is.
    pub respelt_in_epd: u64,
    /// The number of records that were to be written under symmetries, in a game that has none.
    pub without_symmetries: u64,
    /// The number of records that have no moves, and so no rows.
    pub without_moves: u64,
    pub met: Content,
}

/// The things that at least one record has had. A flag has no effect without the one that it needs.
#[derive(Default)]
pub struct Content {
    pub moves: bool,
    pub rows: bool,
    /// This stands for a game whose endgames kifu solves.
    pub solvable_game: bool,
    pub solved_rows: bool,
    clocks: bool,
    evaluations: bool,
}

impl Content {
    fn merge(&mut self, later: Content) {
        self.moves |= later.moves;
        self.rows |= later.rows;
        self.solvable_game |= later.solvable_game;
        self.solved_rows |= later.solved_rows;
        self.clocks |= later.clocks;
        self.evaluations |= later.evaluations;
    }
}

impl RowFindings {
    /// Counts what is amiss with the clocks of one record.
    pub fn add_clocks(&mut self, clocks: &GameClocks) {
        if let Some(text) = &clocks.unreadable {
            self.clocks.add_unreadable(text);
        }
        let has_times = clocks.moves.iter().any(|times| times.clock.is_some() || times.elapsed.is_some());
        self.met.clocks |= has_times || clocks.unreadable.is_some();
        self.derived_clocks += u64::from(clocks.has_derived);
        if let Some(cause) = clocks.underivable {
            *self.underivable_clocks.entry(cause).or_default() += 1;
        }
    }

    /// Counts what is amiss with the evaluations of one record.
    pub fn add_evaluations(&mut self, evals: &GameEvals) {
        if let Some(text) = &evals.unreadable {
            self.evals.add_unreadable(text);
        }
        let has_values = evals.by_ply.iter().any(Option::is_some);
        self.met.evaluations |= has_values || evals.unreadable.is_some();
    }

    pub fn merge(&mut self, later: RowFindings) {
        if self.tags.len() < later.tags.len() {
            self.tags.resize(later.tags.len(), TagValues::default());
        }
        for (values, later_values) in self.tags.iter_mut().zip(later.tags) {
            values.merge(later_values);
        }
        self.clocks.merge(later.clocks);
        self.evals.merge(later.evals);
        for (cause, records) in later.underivable_clocks {
            *self.underivable_clocks.entry(cause).or_default() += records;
        }
        self.derived_clocks += later.derived_clocks;
        self.respelt_in_epd += later.respelt_in_epd;
        self.without_symmetries += later.without_symmetries;
        self.without_moves += later.without_moves;
        self.met.merge(later.met);
    }

    /// Puts the findings in words.
    pub fn notes(&self, request: &RowRequest) -> Vec<String> {
        let mut notes = self.notes_on_absences(request);
        for (name, values) in request.tags.iter().zip(&self.tags) {
            if !values.is_present {
                notes.push(format!("no record has the tag {name}"));
            } else if values.unreadable > 0 {
                notes.push(unreadable_note(name, values));
            }
        }
        if self.clocks.unreadable > 0 {
            notes.push(unreadable_note("a clock", &self.clocks));
        }
        if self.evals.unreadable > 0 {
            notes.push(unreadable_note("an evaluation", &self.evals));
        }
        if self.derived_clocks > 0 {
            let records = plural(self.derived_clocks, "record");
            notes.push(format!(
                "the clocks were worked out from the time control and the times of the moves in {records}"
            ));
        }
        for (cause, &count) in &self.underivable_clocks {
            let records = plural(count, "record");
            notes.push(format!(
                "in {records}, a clock is null though its move has a time: {}",
                cause.reason()
            ));
        }
        if self.respelt_in_epd > 0 {
            let records = plural(self.respelt_in_epd, "record");
            notes.push(format!("in {records}, a tag has characters that epd cannot hold, and was respelt"));
        }
        if self.without_symmetries > 0 {
            let records = plural(self.without_symmetries, "record");
            notes.push(format!("chess has no symmetries, so --augment wrote each row once for {records}"));
        }
        notes
    }

    /// Tells of the rows and the values that were asked for, and that no record could give.
    fn notes_on_absences(&self, request: &RowRequest) -> Vec<String> {
        let mut notes = Vec::new();
        if self.without_moves > 0 {
            let records = plural(self.without_moves, "record");
            notes.push(format!("a row is a move, so there is none for {records} with no moves"));
        }
        if self.met.moves && !self.met.rows {
            notes.push(format!("--min-ply {} left no rows: no record is so long", request.plies.start()));
        }
        if let Some(empties) = request.solved_empties
            && self.met.solvable_game
            && !self.met.solved_rows
        {
            let why = if self.met.moves {
                "no row has so few empty squares"
            } else {
                "`kifu analyze` solves bare positions"
            };
            notes.push(format!("--solve {empties} solved nothing: {why}"));
        }
        if self.met.rows && request.wants_clocks() && !self.met.clocks {
            notes.push("no record has clocks".to_owned());
        }
        if self.met.rows && request.wants_evaluations() && !self.met.evaluations {
            notes.push("no record has evaluations".to_owned());
        }
        notes
    }
}

fn unreadable_note(what: &str, values: &TagValues) -> String {
    let records = plural(values.unreadable, "record");
    let example = quoted(values.example.as_bytes());
    format!("in {records}, {what} could not be read and is null, as in {example}")
}
