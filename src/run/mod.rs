//! Runs a job over the inputs, on several threads, with its results in input order.

mod job;
pub mod pool;
mod report;
mod runner;
mod worker;

pub use job::{Collect, Filter, Job, Validate};
pub use report::{ProblemContext, Report, Summary, TagValues};
pub use runner::run;
pub use worker::{BatchOutput, RunConfig};
