//! The public face of the library. Whatever is exported from here is kept in every release.

mod error;
mod format;
mod record;
mod records;
mod writer;

pub use error::Error;
pub use format::Format;
pub use record::Record;
pub use records::{Options, Records, open, read};
pub use writer::{Loss, Writer};
