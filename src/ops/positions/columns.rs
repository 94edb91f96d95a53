//! The columns that `positions` adds when it is asked to.

use crate::facts::{Eval, Seconds};
use crate::games::board::Piece;
use crate::games::{Game, Players, Spelling};
use crate::replay::MoveFacts;
use crate::table::{Cells, ColumnType};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExtraColumn {
    /// The move as people spell it.
    San,
    Clock,
    Eval,
    Mate,
    /// The legal moves of the position.
    Legal,
    /// A number for each square of the board.
    Board,
    /// The points that the move scores, in a game for one.
    Reward,
    /// The mover's final margin under perfect play.
    Exact,
    /// A move that gets that margin.
    Best,
}

/// The move that a row is about, with all that is known of it.
pub struct RowSubject<'a, G: Game> {
    pub before: &'a G::Position,
    pub played: G::Move,
    pub facts: MoveFacts,
    /// The mover's final margin under perfect play, if the position was solved.
    pub exact: Option<i32>,
    /// A move that gets that margin.
    pub best: Option<G::Move>,
}

impl ExtraColumn {
    pub const ALL: [ExtraColumn; 9] = [
        ExtraColumn::San,
        ExtraColumn::Clock,
        ExtraColumn::Eval,
        ExtraColumn::Mate,
        ExtraColumn::Legal,
        ExtraColumn::Board,
        ExtraColumn::Reward,
        ExtraColumn::Exact,
        ExtraColumn::Best,
    ];

    pub fn name(self) -> &'static str {
        match self {
            ExtraColumn::San => "san",
            ExtraColumn::Clock => "clock",
            ExtraColumn::Eval => "eval",
            ExtraColumn::Mate => "mate",
            ExtraColumn::Legal => "legal",
            ExtraColumn::Board => "board",
            ExtraColumn::Reward => "reward",
            ExtraColumn::Exact => "exact",
            ExtraColumn::Best => "best",
        }
    }

    pub(super) fn kind(self) -> ColumnType {
        match self {
            ExtraColumn::San | ExtraColumn::Best => ColumnType::Text,
            ExtraColumn::Clock | ExtraColumn::Eval => ColumnType::Decimal,
            ExtraColumn::Mate | ExtraColumn::Reward | ExtraColumn::Exact => ColumnType::Integer,
            ExtraColumn::Legal => ColumnType::Words,
            ExtraColumn::Board => ColumnType::Bytes,
        }
    }

    /// Says whether the column's values are read from a record's comments.
    pub(super) fn is_in_comments(self) -> bool {
        matches!(self, ExtraColumn::Clock | ExtraColumn::Eval | ExtraColumn::Mate)
    }

    /// Adds this column's cell to a row.
    pub(super) fn write<G: Game>(self, subject: &RowSubject<G>, scratch: &mut Vec<u8>, row: &mut Cells) {
        let &RowSubject { before, played, ref facts, exact, best } = subject;
        match self {
            ExtraColumn::San => row.spelt(false, |out| G::write_move(before, played, Spelling::HUMAN, out)),
            ExtraColumn::Clock => row.decimal(facts.clock.map(Seconds::to_the_millisecond)),
            ExtraColumn::Eval => match facts.eval {
                Some(Eval::Lead(lead)) => row.decimal(Some(lead)),
                _ => row.null(),
            },
            ExtraColumn::Mate => match facts.eval {
                Some(Eval::Mate(moves)) => row.integer(Some(moves)),
                _ => row.null(),
            },
            ExtraColumn::Legal => {
                scratch.clear();
                G::write_choices(before, Spelling::PLAIN, scratch);
                row.words(scratch);
            }
            ExtraColumn::Board => row.bytes(&square_numbers::<G>(before)),
            ExtraColumn::Reward => row.integer(reward::<G>(before, played)),
            ExtraColumn::Exact => row.integer(exact),
            ExtraColumn::Best => match best {
                Some(best) => row.spelt(false, |out| G::write_move(before, best, Spelling::PLAIN, out)),
                None => row.null(),
            },
        }
    }
}

/// Returns the points that a move scores. A game for two has no rewards.
fn reward<G: Game>(before: &G::Position, played: G::Move) -> Option<i64> {
    if G::PLAYERS != Players::One {
        return None;
    }
    let mut after = *before;
    G::play(&mut after, played);
    Some(G::measure(&after) - G::measure(before))
}

/// Returns the number of the piece on each square, or 0 where there is none.
fn square_numbers<G: Game>(position: &G::Position) -> Vec<i8> {
    let board = G::board(position, None);
    board.cells.iter().map(|cell| cell.piece.map_or(0, piece_number::<G>)).collect()
}

/// Numbers a disc 1, the chessmen from 1 for a pawn to 6 for a king, and a tile by its power of two.
/// The second player's pieces are negative.
fn piece_number<G: Game>(piece: Piece) -> i8 {
    let sign = |side| if G::PLAYERS == (Players::Two { first: side }) { 1 } else { -1 };
    match piece {
        Piece::Disc(side) => sign(side),
        Piece::Chess(side, role) => sign(side) * (role as i8 + 1),
        Piece::Tile(value) => value.trailing_zeros() as i8,
    }
}
