//! The settings of a run.

use crate::model::Strictness;

/// The settings of a run, which all its workers share.
#[derive(Clone, Copy, Debug, Default)]
pub struct RunConfig {
    pub strictness: Strictness,
    /// Whether the text of each record that is not valid is copied to the output's `rejects`.
    pub keeps_rejects: bool,
    /// How many errors, and how many warnings, come with their source line and record.
    pub problems_in_full: usize,
    /// The run ends once this many records have been selected.
    pub limit: Option<u64>,
    /// The output of this many selected records is dropped before the limit begins to count.
    pub skip: u64,
}
