//! A game in progress, apart from any user interface.

pub mod typed;
