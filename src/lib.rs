//! Reads Othello, chess and 2048 records, replays each through the rules, and writes them.
//!
//! Nothing is dropped, cut or guessed in silence: a bad record comes with its [`Problem`]s, and a
//! [`Writer`] says what its format could not hold.
//!
//! ```
//! use kifu::{Format, Game, Notation, Status, Winner, Writer};
//!
//! // `kifu::open("games.pgn.zst")` reads a file, a directory or a zip in the same way.
//! let text = "f2f3 e7e5 g2g4 d8h4\ne2e4 e7e5 a1a3\n";
//! let records = kifu::read(text.as_bytes()).collect::<Result<Vec<_>, _>>()?;
//!
//! let mate = &records[0];
//! assert_eq!((mate.game(), mate.winner()), (Game::Chess, Winner::Black));
//! assert_eq!(mate.moves(Notation::San), ["f3", "e5", "g4", "Qh4#"]);
//! assert_eq!(mate.positions()[1], "rnbqkbnr/pppppppp/8/8/8/5P2/PPPPP1PP/RNBQKBNR b KQkq - 0 1");
//!
//! assert_eq!(records[1].status(), Status::Invalid);
//! assert_eq!(records[1].problems()[0].message(), "the rook on a1 is blocked at a2");
//!
//! let mut pgn = Vec::new();
//! let mut writer = Writer::new(&mut pgn, Format::from_name("pgn").unwrap())?;
//! writer.write(mate)?;
//! assert_eq!(writer.finish()?, []);
//! assert!(pgn.ends_with(b"1. f3 e5 2. g4 Qh4# 0-1\n\n"));
//! # Ok::<(), kifu::Error>(())
//! ```
//!
//! | to | see |
//! |---|---|
//! | build a record, or edit one | [`Record::from_moves`] |
//! | read comments and variations | [`Record::items`] |
//! | look at the board | [`Record::board`] |
//! | choose records | [`Selection`] |
//! | repair a record | [`Record::repair`] |
//! | use every core | [`Records::par_map`] |
//!
//! The default `cli` feature builds the `kifu` binary. A program that only wants the library
//! turns it off with `default-features = false`.

// What only the binary uses is compiled for the library too. The default build finds what nothing uses.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]
#![deny(unsafe_code)]
#![warn(missing_docs)]

mod api;
#[cfg(feature = "cli")]
mod cli;
mod facts;
mod formats;
mod games;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod invariants;
mod model;
mod ops;
mod read;
mod render;
mod replay;
mod run;
mod search;
#[cfg(test)]
mod seeded;
mod table;
mod text;
mod tree;
mod write;

pub use api::{
    Board, Error, Format, Item, Loss, Options, Record, Records, Repair, Selection, Square, Writer, open, read,
};
/// The binary's entry point. It is no part of the library's API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as __main;
pub use games::board::{Piece, Role};
pub use games::{GameKind as Game, Notation};
pub use model::{Location, Problem, Score, Severity, Side, Winner};
pub use read::Status;
