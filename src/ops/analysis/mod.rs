//! Finding where games were won and lost.

mod annotate;
mod crew;
mod review;
mod rows;
mod solved;

pub use annotate::annotate;
pub use crew::{Crew, Evaluations};
pub use review::{Review, Totals, Verdict};
pub use rows::{write_position_row, write_rows};
pub use solved::{PositionReview, theoretical};
