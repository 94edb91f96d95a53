//! The reading of a collection into a book.

use std::collections::HashSet;
use std::num::NonZeroUsize;

use foldhash::fast::RandomState;

use super::index::{UnsortedVisits, Visit};
use super::lookup::Book;
use super::sieve::Sieve;
use crate::games::{Game, GameSet, Line, Players};
use crate::model::Detail;
use crate::ops::identity::{MoveCode, PositionKey, StandardForm};
use crate::read::RecordRef;
use crate::run::Job;

/// A worker keeps room for the positions of a record that is this long.
const USUAL_POSITIONS: usize = 256;

/// The job that gives the positions of each record's main line, with the move that it plays from each.
pub struct BookReading<'a> {
    /// If there is a sieve, only the positions that it may hold are given.
    pub sieve: Option<&'a Sieve>,
}

#[derive(Default)]
pub struct ReadingState {
    scratch: Vec<u8>,
    /// The positions that the current record has visited.
    visited: HashSet<PositionKey, RandomState>,
}

/// The part of a book that some records make.
#[derive(Default)]
pub struct BookBatch {
    pub(super) visits: Vec<Visit>,
    games: GameSet,
    records_with_variations: u64,
}

impl BookReading<'_> {
    pub(super) fn add_line<G: Game>(&self, line: &Line<G>, state: &mut ReadingState, batch: &mut BookBatch) {
        batch.games.insert(line.game());
        state.visited.clear();
        state.visited.shrink_to(USUAL_POSITIONS);
        for (index, position) in line.positions().enumerate() {
            let form = StandardForm::of::<G>(&position, &mut state.scratch);
            let is_wanted = self.sieve.is_none_or(|sieve| sieve.may_hold(form.key));
            // A record that comes back to a position counts once, with the move that it played first.
            if is_wanted && state.visited.insert(form.key) {
                let played = match line.moves.get(index) {
                    Some(&played) => form.code_of::<G>(played, &mut state.scratch),
                    None => MoveCode::NONE,
                };
                batch.visits.push(Visit { position: form.key, played });
            }
        }
    }
}

impl Job for BookReading<'_> {
    type State = ReadingState;
    type Output = BookBatch;

    fn detail(&self) -> Detail {
        Detail::Moves
    }

    fn process<G: Game>(
        &self,
        state: &mut ReadingState,
        record: &RecordRef<G>,
        batch: &mut BookBatch,
    ) -> Result<(), String> {
        if let Players::Two { .. } = G::PLAYERS {
            self.add_line(&record.replay.line, state, batch);
            batch.records_with_variations += u64::from(record.view.parsed.has_variations());
        }
        Ok(())
    }
}

/// A book that is still being read.
#[derive(Default)]
pub struct BookBuilder {
    visits: UnsortedVisits,
    games: GameSet,
    /// The number of records that have variations, which are no part of the book.
    pub records_with_variations: u64,
}

impl BookBuilder {
    pub fn add(&mut self, batch: &BookBatch) {
        self.visits.add(&batch.visits);
        self.games.insert_all(batch.games);
        self.records_with_variations += batch.records_with_variations;
    }

    pub fn finish(self, threads: NonZeroUsize) -> Book {
        Book { index: self.visits.sort(threads), games: self.games }
    }
}
