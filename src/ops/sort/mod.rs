//! The keys by which `convert` and `list` sort records.

mod key;
mod value;

pub use key::{SortField, SortKey};
pub use value::SortValue;
