//! The keys by which `convert` and `list` sort records, and the direction of any sort.

mod direction;
mod key;
mod value;

pub use direction::{DirectedName, Direction};
pub use key::{SortField, SortKey};
pub use value::SortValue;
