//! Repairing one record.

use super::record::Record;
use crate::games::with_game;
use crate::ops::repair::{Diagnosis, Patch, diagnose};
use crate::read::Status;

/// The result of [`Record::repair`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Repair {
    /// The record has no error.
    NotNeeded,
    /// Exactly one small change makes the record legal.
    #[non_exhaustive]
    Repaired {
        /// The record with that change made.
        record: Box<Record>,
        /// The change in words. The wording may change between releases.
        change: String,
    },
    /// No change is certain.
    #[non_exhaustive]
    NotRepaired {
        /// Why, with the changes that would fit if there are any. The wording may change between releases.
        reason: String,
    },
}

impl Record {
    /// Looks for the one wrong, missing, doubled or swapped move that made the record invalid, as
    /// `kifu repair` does. It does not join or part records.
    ///
    /// ```
    /// use kifu::{Notation, Repair};
    ///
    /// let damaged = kifu::read(&b"1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf8# 1-0"[..]).next().unwrap()?;
    /// let Repair::Repaired { record, .. } = damaged.repair() else { panic!("not repaired") };
    /// assert_eq!(record.moves(Notation::San)[6], "Qxf7#");
    /// # Ok::<(), kifu::Error>(())
    /// ```
    pub fn repair(&self) -> Repair {
        if self.status() == Status::Valid {
            return Repair::NotNeeded;
        }
        let (suggestion, text) = match with_game!(self.game(), G => diagnose(&self.owned.as_game::<G>())) {
            Some(Diagnosis::Certain(suggestion, Patch::Text(text))) => (suggestion, text),
            Some(diagnosis) => return Repair::NotRepaired { reason: diagnosis.to_string() },
            None => return Repair::NotRepaired { reason: "its error is not in its moves".to_owned() },
        };
        let repaired = self.owned.with_text(text);
        if repaired.status() != Status::Valid {
            return Repair::NotRepaired { reason: suggestion.advice };
        }
        Repair::Repaired { record: Box::new(Record::new(repaired)), change: suggestion.done }
    }
}
