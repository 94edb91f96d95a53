//! One record, read and replayed.

use std::borrow::Cow;
use std::fmt;

use super::format::Format;
use crate::games::{GameKind, Notate, Notation, Spelling, with_game};
use crate::model::{Outcome, Problem, Score, Winner};
use crate::read::{OwnedRecord, Status};
use crate::tree::Tree;

/// One played game. If it is not valid, its moves and positions stop before the fault.
#[derive(Clone)]
pub struct Record {
    /// The tags, the result and the main line are always up to date here.
    pub(super) owned: OwnedRecord,
    /// Once an annotation has been edited, this holds the annotations, and those of `owned` are out of date.
    pub(super) edited: Option<Box<Tree>>,
}

impl Record {
    pub(super) fn new(owned: OwnedRecord) -> Record {
        Record { owned, edited: None }
    }

    /// Returns the record with its annotations up to date, for the code that streams.
    pub(super) fn with_annotations(&self) -> Cow<'_, OwnedRecord> {
        let mut owned = Cow::Borrowed(&self.owned);
        if let Some(tree) = &self.edited {
            owned.to_mut().set_tree(tree);
        }
        owned
    }

    pub(super) fn tree_mut(&mut self) -> &mut Tree {
        self.edited.get_or_insert_with(|| Box::new(self.owned.tree()))
    }

    /// The rules that it was replayed by.
    pub fn game(&self) -> GameKind {
        self.owned.game()
    }

    /// The format that it was read from. For a record that was built, `compact`.
    pub fn format(&self) -> Format {
        let format = self.owned.place().source.format;
        Format::from_name(format.name).unwrap_or(Format(format))
    }

    /// The file that it was read from, as messages name it.
    pub fn file(&self) -> &str {
        &self.owned.place().source.name
    }

    /// Its number in that file, from 1.
    pub fn number(&self) -> u64 {
        self.owned.place().number
    }

    /// Whether it is valid, invalid or unsupported.
    pub fn status(&self) -> Status {
        self.owned.status()
    }

    /// The warnings and the first error that it had when it was read, in the order of the text.
    pub fn problems(&self) -> Vec<Problem> {
        with_game!(self.game(), G => self.owned.as_game::<G>().problems().collect())
    }

    /// Every tag's name and value, in source order.
    pub fn tags(&self) -> impl Iterator<Item = (Cow<'_, str>, Cow<'_, str>)> {
        self.owned.view().tags()
    }

    /// The first tag of this name, in any case.
    pub fn tag(&self, name: &str) -> Option<Cow<'_, str>> {
        self.owned.view().tag(name)
    }

    /// The recorded winner, or else that of a finished board.
    pub fn winner(&self) -> Winner {
        self.outcome().winner
    }

    /// The recorded score, or else that of a finished board.
    pub fn score(&self) -> Option<Score> {
        self.outcome().score
    }

    /// Whether the rules end the game where its moves stop.
    pub fn is_finished(&self) -> bool {
        with_game!(self.game(), G => self.owned.as_game::<G>().replay.ending.is_finished())
    }

    /// The number of moves in the main line.
    pub fn plies(&self) -> usize {
        with_game!(self.game(), G => self.owned.as_game::<G>().replay.line.moves.len())
    }

    /// The main line, without passes or start tiles. Only chess has a choice of notation.
    pub fn moves(&self, notation: Notation) -> Vec<String> {
        let how = Spelling { notation, ..Spelling::PLAIN };
        with_game!(self.game(), G => {
            self.owned.as_game::<G>().replay.line.steps().map(|(before, played)| G::move_string(&before, played, how)).collect()
        })
    }

    /// The position string of the start, and then of the position after each move.
    pub fn positions(&self) -> Vec<String> {
        with_game!(self.game(), G => {
            self.owned.as_game::<G>().replay.line.positions().map(|position| G::position_string(&position)).collect()
        })
    }

    fn outcome(&self) -> Outcome {
        with_game!(self.game(), G => self.owned.as_game::<G>().replay.outcome)
    }
}

impl fmt::Debug for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Record");
        fields.field("file", &self.file()).field("number", &self.number());
        fields.field("game", &self.game()).field("status", &self.status()).finish_non_exhaustive()
    }
}
