//! Runs a job over the inputs, on several threads, with its results in input order.

mod batches;
mod config;
mod job;
mod ledger;
mod needs;
mod numbers;
mod pool;
mod report;
mod runner;
mod tag_values;
mod window;
mod worker;

pub use config::{Purpose, RunConfig};
pub use job::{Collect, Filter, Job, Validate};
pub use needs::{Need, NeedFindings};
pub use numbers::{NumberFilter, RecordNumbers};
pub use pool::Pool;
pub use report::{BatchOutput, ProblemContext, Report, Summary};
pub use runner::run;
pub use tag_values::{TagValues, date_order_hint};
