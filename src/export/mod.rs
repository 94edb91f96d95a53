//! From replayed records to a file in some format.

mod assembler;
mod spelling;
mod target;

pub use assembler::{Assembler, LossCounts};
pub use spelling::Buffers;
pub use target::Target;
