//! Runs a job over the inputs, on several threads, with its results in input order.

mod job;
pub mod pool;
mod report;
mod runner;
mod worker;

#[cfg(feature = "cli")]
pub use job::Validate;
pub use job::{Filter, Job};
#[cfg(feature = "cli")]
pub use report::ProblemContext;
pub use report::{Report, Summary, TagValues};
pub use runner::run;
pub use worker::{BatchOutput, RunConfig};
