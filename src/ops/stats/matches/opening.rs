//! The start of a game, which shows whether another game had the same opening.

use crate::facts::book_plies;
use crate::games::Game;
use crate::read::RecordRef;

/// No more moves than this are kept of a game.
const KEPT_PLIES: usize = 40;

/// Games that share this many moves seldom do so by chance.
const CONVINCING_PLIES: usize = 8;

/// Games that share fewer moves than this have different openings.
const FEWEST_PLIES: usize = 2;

/// How far two games are seen to have one opening, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum OpeningLikeness {
    Different,
    /// They share a few moves, as two games may by chance.
    Possible,
    /// They share a set-up position, the moves of a book, or many moves.
    Same,
}

pub struct OpeningMoves {
    /// The key of the start position. It is empty for the usual one.
    start: Vec<u8>,
    /// The keys of the first moves, which all have the same length.
    moves: Vec<u8>,
    plies: usize,
    /// The number of those moves that are marked as a book's.
    book_plies: usize,
}

impl OpeningMoves {
    pub fn of<G: Game>(record: &RecordRef<G>) -> OpeningMoves {
        let line = &record.replay.line;
        let mut start = Vec::new();
        if !line.has_usual_start() {
            G::write_key(&G::normalized(&line.start), &mut start);
        }
        let plies = line.moves.len().min(KEPT_PLIES);
        let mut moves = Vec::new();
        G::write_moves_key(line.moves[..plies].iter().copied(), &mut moves);
        OpeningMoves { start, moves, plies, book_plies: book_plies(record.view).min(plies) }
    }

    fn plies_shared_with(&self, other: &OpeningMoves) -> usize {
        if self.moves.is_empty() {
            return 0;
        }
        let bytes_per_ply = self.moves.len() / self.plies;
        let shared_bytes = self.moves.iter().zip(&other.moves).take_while(|(a, b)| a == b).count();
        shared_bytes / bytes_per_ply
    }

    pub(super) fn likeness(&self, other: &OpeningMoves) -> OpeningLikeness {
        if self.start != other.start {
            return OpeningLikeness::Different;
        }
        let shared = self.plies_shared_with(other);
        // An engine's own book may go on after the match's, so only the shorter of the two must be shared.
        let book = self.book_plies.min(other.book_plies);
        if shared < book {
            OpeningLikeness::Different
        } else if book > 0 || !self.start.is_empty() || shared >= CONVINCING_PLIES {
            OpeningLikeness::Same
        } else if shared >= FEWEST_PLIES || (shared > 0 && self.moves == other.moves) {
            OpeningLikeness::Possible
        } else {
            OpeningLikeness::Different
        }
    }
}
