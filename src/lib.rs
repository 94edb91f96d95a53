//! Reads Othello, chess and 2048 records, replays each through the rules, and writes them.
//!
//! Nothing is dropped, cut or guessed in silence: a bad record comes with its [`Problem`]s, and a
//! [`Writer`] says what its format could not hold.
//!
//! This program saves the games that end in checkmate, each once, and prints their last moves:
//!
//! ```
//! use kifu::{Deduplicator, Ending, Format, Notation, Status, Writer};
//!
//! # let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/good/chess");
//! let mut pgn = Vec::new();
//! let mut writer = Writer::new(&mut pgn, Format::PGN)?;
//! let mut seen = Deduplicator::new();
//! // A path may be a file, a folder or an archive. Games, formats and encodings are detected.
//! for record in kifu::open(folder) {
//!     let record = record?;
//!     if record.status() != Status::Valid {
//!         for problem in record.problems() {
//!             eprintln!("{problem}");
//!         }
//!         continue;
//!     }
//!     let Some(last) = record.turns().last() else { continue };
//!     let is_mate = last.after().ending() == Some(Ending::Checkmate);
//!     if is_mate && seen.insert(&record) {
//!         let opening = record.opening().map_or("no opening", |opening| opening.name());
//!         println!("{} after {} plies, in {opening}", last.spell(Notation::San), last.ply());
//!         writer.write(&record)?;
//!     }
//! }
//! for loss in writer.finish()? {
//!     eprintln!("PGN has no room for the {} of {} records", loss.what, loss.records);
//! }
//! # assert!(pgn.contains(&b'#'));
//! # Ok::<(), kifu::Error>(())
//! ```
//!
//! | to | see |
//! |---|---|
//! | read a path, a stream or borrowed bytes | [`open`], [`read`], [`read_slice`] |
//! | walk a game's moves, positions, clocks and evaluations | [`Record::turns`] |
//! | list, read and play moves, or draw a position | [`Position`] |
//! | read a record's date, players, ratings and opening | [`Record::date`] |
//! | read comments and variations | [`Record::items`] |
//! | build a record, or edit one | [`Record::from_moves`] |
//! | choose records | [`Selection`] |
//! | count, explore or deduplicate a collection | [`Counter`], [`Explorer`], [`Deduplicator`] |
//! | find where a game was lost | [`Analyzer`] |
//! | repair a record | [`Record::repair`] |
//! | tell one error from another | [`Error`], [`Refusal`] |
//! | use every core | [`Records::par_map`] |
//!
//! The default `cli` feature builds the `kifu` binary. A program that only wants the library
//! turns it off with `default-features = false`.

#![deny(unsafe_code)]
// Without the binary, `internal` exports items that are no part of the API.
#![cfg_attr(feature = "cli", warn(missing_docs))]

mod api;
#[cfg(feature = "cli")]
mod cli;
mod facts;
mod formats;
mod games;
#[doc(hidden)]
pub mod internal;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod invariants;
mod locking;
mod model;
mod ops;
mod read;
mod render;
mod replay;
mod run;
mod search;
#[cfg(test)]
mod seeded;
mod sorting;
mod spawning;
mod table;
mod temporary;
mod text;
mod tree;
mod write;

pub use api::*;
/// The binary's entry point. It is no part of the library's API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as __main;
pub use facts::Eval;
pub use games::board::{Piece, Role};
pub use games::{GameKind as Game, Notation, Opening};
pub use model::{Location, Problem, Score, Severity, Side, Winner};
pub use read::Status;
pub use search::{Effort, Judgement};
