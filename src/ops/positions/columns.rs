//! The columns that `positions` adds when it is asked to.

use crate::facts::{Eval, MoveFacts, Seconds};
use crate::games::board::Piece;
use crate::games::{Game, Players, Spelling};
use crate::table::{Cells, ColumnType};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    San,
    Clock,
    Eval,
    Mate,
    Legal,
    Board,
    Reward,
    Exact,
    Best,
}

/// What a row is about.
pub struct Step<'a, G: Game> {
    pub before: &'a G::Position,
    pub played: G::Move,
    pub readings: MoveFacts,
    /// The mover's final margin under perfect play, and a move that gets it.
    pub solution: Option<(i32, Option<G::Move>)>,
}

impl Extra {
    pub const ALL: [Extra; 9] = [
        Extra::San,
        Extra::Clock,
        Extra::Eval,
        Extra::Mate,
        Extra::Legal,
        Extra::Board,
        Extra::Reward,
        Extra::Exact,
        Extra::Best,
    ];

    pub fn name(self) -> &'static str {
        ["san", "clock", "eval", "mate", "legal", "board", "reward", "exact", "best"][self as usize]
    }

    pub fn kind(self) -> ColumnType {
        match self {
            Extra::San | Extra::Best => ColumnType::Text,
            Extra::Clock | Extra::Eval => ColumnType::Decimal,
            Extra::Mate | Extra::Reward | Extra::Exact => ColumnType::Integer,
            Extra::Legal => ColumnType::Words,
            Extra::Board => ColumnType::Bytes,
        }
    }

    pub fn is_in_comments(self) -> bool {
        matches!(self, Extra::Clock | Extra::Eval | Extra::Mate)
    }

    pub fn write<G: Game>(self, step: &Step<G>, scratch: &mut Vec<u8>, row: &mut Cells) {
        let Step { before, played, readings, solution } = step;
        match (self, readings.eval, *solution) {
            (Extra::San, ..) => row.spelt(false, |out| G::write_move(before, *played, Spelling::HUMAN, out)),
            (Extra::Clock, ..) => row.decimal(readings.clock.map(Seconds::to_the_millisecond)),
            (Extra::Eval, Some(Eval::Lead(lead)), _) => row.decimal(Some(lead)),
            (Extra::Mate, Some(Eval::Mate(moves)), _) => row.integer(Some(moves)),
            (Extra::Legal, ..) => {
                scratch.clear();
                G::write_choices(before, Spelling::PLAIN, scratch);
                row.words(scratch);
            }
            (Extra::Board, ..) => row.bytes(&Vec::from_iter(
                G::board(before, None).cells.iter().map(|cell| cell.piece.map_or(0, number::<G>)),
            )),
            (Extra::Reward, ..) if G::PLAYERS == Players::One => {
                let mut after = **before;
                G::play(&mut after, *played);
                row.integer(Some(G::measure(&after) - G::measure(before)));
            }
            (Extra::Exact, _, Some((margin, _))) => row.integer(Some(margin)),
            (Extra::Best, _, Some((_, Some(best)))) => {
                row.spelt(false, |out| G::write_move(before, best, Spelling::PLAIN, out))
            }
            (Extra::Eval | Extra::Mate | Extra::Reward | Extra::Exact | Extra::Best, ..) => row.null(),
        }
    }
}

/// The first player's pieces are positive.
fn number<G: Game>(piece: Piece) -> i8 {
    let sign = |side| if G::PLAYERS == (Players::Two { first: side }) { 1 } else { -1 };
    match piece {
        Piece::Disc(side) => sign(side),
        Piece::Chess(side, role) => sign(side) * (role as i8 + 1),
        Piece::Tile(value) => value.trailing_zeros() as i8,
    }
}
