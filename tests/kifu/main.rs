//! kifu as its users meet it: the binary in a scratch directory, and the library's public API.

mod analysis;
mod collections;
mod containers;
mod convert;
mod damage;
#[cfg(unix)]
mod docs;
mod edits;
#[cfg(unix)]
mod faults;
mod field;
mod fixtures;
mod layers;
mod limits;
mod oddities;
#[cfg(unix)]
mod output;
mod page;
mod play;
mod questions;
mod repair;
mod replay;
mod scratch;
#[cfg(unix)]
mod terminal;
mod training;
mod validate;
mod variants;
