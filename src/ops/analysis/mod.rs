//! Finding where games were won and lost.
//!
//! An [`Analyst`] evaluates the positions of records, and judges each record's moves in a [`Review`].
//! A [`Reviewer`] feeds it from a long input.

mod analyst;
mod annotate;
mod error;
mod focus;
mod judged_move;
mod kept;
mod position;
mod recorded;
mod review;
mod reviewer;
mod rows;
mod source;
mod suite;
mod task;
mod theoretical;
mod totals;

pub use analyst::{Analyst, PositionCount, Update};
pub use annotate::annotate;
pub use focus::Focus;
pub use judged_move::JudgedMove;
pub use position::PositionReview;
pub use review::Review;
pub use reviewer::Reviewer;
pub use rows::write_rows;
pub use suite::SuiteTest;
pub use theoretical::{Theoretical, WrongScore};
pub use totals::PlayerTotals;
