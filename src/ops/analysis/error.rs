//! The ways in which analysis can fail.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnalysisError {
    /// No engine could be started, or it failed. The message says which engine, and how.
    Engine(String),
    /// The engine lacks the rules of the record's variant, as the message says.
    UnsupportedVariant(String),
    /// The caller, on being told of the progress, asked to stop.
    Cancelled,
}

impl fmt::Display for AnalysisError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            AnalysisError::Engine(message) | AnalysisError::UnsupportedVariant(message) => {
                f.write_str(message)
            }
            AnalysisError::Cancelled => f.write_str("the analysis was cancelled"),
        }
    }
}

impl std::error::Error for AnalysisError {}
