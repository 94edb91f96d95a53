//! The review of a long input. Its records are held, and then reviewed together, so that the time left can be told.

use std::collections::BTreeMap;

use super::analyst::{Analyst, Update};
use super::error::AnalysisError;
use crate::read::OwnedRecord;
use crate::search::{Settings, Valuation};
use crate::text::plural;

const MOST_HELD_RECORDS: usize = 100_000;
/// The most text that the held records should have.
const MOST_HELD_BYTES: usize = 32 << 20;

/// Holds records until they are reviewed, and counts those that cannot be.
pub struct Reviewer {
    analyst: Analyst,
    held: Vec<OwnedRecord>,
    held_bytes: usize,
    /// The records that the engine has no rules for, counted by the reason.
    refused: BTreeMap<String, u64>,
    has_begun: bool,
    /// Whether any record has been of a game that engines play.
    has_met_chess: bool,
}

impl Reviewer {
    pub fn new(analyst: Analyst) -> Reviewer {
        Reviewer {
            analyst,
            held: Vec::new(),
            held_bytes: 0,
            refused: BTreeMap::new(),
            has_begun: false,
            has_met_chess: false,
        }
    }

    pub fn hold(&mut self, records: Vec<OwnedRecord>) {
        for record in records {
            self.held_bytes += record.place().text.len();
            self.has_met_chess |= Valuation::of(record.game()).needs_engine;
            self.held.push(record);
        }
    }

    /// Says whether the held records should be reviewed before any more are read.
    pub fn is_full(&self) -> bool {
        self.held.len() >= MOST_HELD_RECORDS || self.held_bytes >= MOST_HELD_BYTES
    }

    /// Says whether any records have been reviewed yet.
    pub fn has_begun(&self) -> bool {
        self.has_begun
    }

    /// Says whether there have been records of chess, and all were judged by their own evaluations.
    pub fn has_spared_engine(&self) -> bool {
        self.has_met_chess && !self.analyst.has_started_engine()
    }

    /// Returns the records that wait to be reviewed.
    pub fn held(&self) -> &[OwnedRecord] {
        &self.held
    }

    /// Returns roughly how long one core would take over the held records with these settings.
    pub fn seconds(&self, settings: &Settings) -> Result<f64, AnalysisError> {
        self.analyst.seconds(&self.held, settings)
    }

    /// Reviews the held records and lets them go. It tells `listen` of each step, as [`Analyst::review_all`] does.
    pub fn review_held<E: From<AnalysisError>>(
        &mut self,
        listen: &mut dyn FnMut(Update) -> Result<(), E>,
    ) -> Result<(), E> {
        self.has_begun = true;
        self.held_bytes = 0;
        let records = std::mem::take(&mut self.held);
        for why in self.analyst.review_all(&records, listen)? {
            *self.refused.entry(why).or_default() += 1;
        }
        Ok(())
    }

    /// Counts the records that the engine has refused.
    pub fn refused(&self) -> u64 {
        self.refused.values().sum()
    }

    /// Returns the notes on the engine's faults, and one for each reason for which records were refused.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = self.analyst.notes();
        for (why, &count) in &self.refused {
            notes.push(format!("{} not analysed, because {why}", plural(count, "record")));
        }
        notes
    }
}
