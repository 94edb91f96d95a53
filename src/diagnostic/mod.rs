//! What can be wrong with a record: a [`Fault`] within it, and a [`Problem`] placed in its file.

mod code;
mod fault;
mod problem;

pub use code::{Code, Severity};
pub use fault::{Complaint, Fault, Faults, Span};
pub use problem::{Excerpt, Location, Problem};
