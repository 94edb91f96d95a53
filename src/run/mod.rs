//! Runs a job over the inputs, on several threads, with its results in input order.

mod batches;
mod config;
mod job;
mod ledger;
mod pool;
mod report;
mod runner;
mod window;
mod worker;

pub use config::RunConfig;
pub use job::{Collect, Filter, Job, Validate};
pub use pool::Pool;
pub use report::{BatchOutput, ProblemContext, Report, Summary, TagValues};
pub use runner::run;
