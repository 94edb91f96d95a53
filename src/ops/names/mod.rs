//! The players and events that are spelt in several ways.
//!
//! The [`NameSurvey`] notes the names in each record, and a [`Register`] gathers all that the records say of each spelling.
//! Spellings that are alike are then joined, unless that evidence leaves a doubt.

mod evidence;
mod findings;
mod joining;
mod objection;
mod register;
mod survey;

pub use findings::Findings;
pub use register::Register;
pub use survey::NameSurvey;
