//! Records that are rewritten or copied, as they are by `convert`, `filter` and `dedupe`.
//!
//! The [`Emit`] job encodes each batch on a worker, and an [`EmitWriter`] takes the batches in input order.

mod job;
mod writer;

pub use job::Emit;
pub use writer::EmitWriter;
