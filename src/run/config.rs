//! The settings of a run.

use std::sync::Arc;

use super::needs::Need;
use crate::model::Strictness;

/// The settings of a run, which all its workers share.
#[derive(Clone, Default)]
pub struct RunConfig {
    pub strictness: Strictness,
    pub purpose: Purpose,
    /// Whether the text of each record that is not valid is copied to the output's `rejects`.
    pub keeps_rejects: bool,
    /// How many errors, and how many warnings, come with their source line and record.
    pub problems_in_full: usize,
    /// The run ends once this many records have been selected.
    pub limit: Option<u64>,
    /// The output of this many selected records is dropped before the limit begins to count.
    pub skip: u64,
    /// The facts that are looked for in each selected record, so that the user can be told of any that are amiss.
    pub needs: Arc<[Need]>,
}

/// The reason why a run reads its records.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Purpose {
    /// The run checks them. Some warnings are reported only then.
    Validation,
    /// The run converts them, counts them or does other work with them.
    #[default]
    Work,
}
