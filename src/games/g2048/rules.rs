//! The rules of 2048.

use super::position::Position;
use super::reason;
use super::turn::{Exponent, NewTile, Turn, value};
use crate::games::symmetry::Symmetric;
use crate::games::{GameKind, Line, Players, Rules, Shortcuts, Symmetry, Verdict};
use crate::model::{Code, Ending, Fault, Outcome, RecordedResult, Score, Side, View, Winner};

#[derive(Clone, Debug)]
pub struct G2048;

impl Rules for G2048 {
    type Position = Position;

    type Move = Turn;

    const PLAYERS: Players = Players::One;

    #[inline]
    fn game(_: &Position) -> GameKind {
        GameKind::G2048
    }

    fn endings(_: GameKind) -> &'static [Ending] {
        &[Ending::BLOCKED]
    }

    #[inline]
    fn initial(_: GameKind) -> Position {
        Position::empty(4, 4)
    }

    #[inline]
    fn play(position: &mut Position, turn: Turn) {
        position.try_play(turn);
    }

    fn legal_moves(position: &Position) -> Vec<Turn> {
        let mut turns = Vec::new();
        for (direction, slid) in position.slides() {
            for square in slid.empty_squares() {
                turns.push(Turn { direction, square, tile: NewTile::Two });
                turns.push(Turn { direction, square, tile: NewTile::Four });
            }
        }
        turns
    }

    fn ending(position: &Position) -> Ending {
        let is_stuck = position.slides().next().is_none() && position.tile_count() > 0;
        if is_stuck { Ending::BLOCKED } else { Ending::UNFINISHED }
    }

    fn mover(_: &Position) -> Option<Side> {
        None
    }

    fn board_outcome(position: &Position, _: Ending) -> Outcome {
        Outcome { winner: Winner::None, score: Some(Score::Points(position.score)), margin: None }
    }

    fn settle(position: &Position, ending: Ending, record: View) -> Verdict {
        let outcome = Self::board_outcome(position, ending);
        match record.parsed.result {
            RecordedResult::Nothing | RecordedResult::Winner(Winner::None) => {
                Verdict { outcome, warning: None }
            }
            RecordedResult::Score(Score::Points(points)) if points == position.score => {
                Verdict { outcome, warning: None }
            }
            RecordedResult::Score(score @ Score::Points(points)) => {
                let message =
                    format!("the record gives {points} points, but its moves make {}", position.score);
                let recorded = Outcome { score: Some(score), ..outcome };
                Verdict { outcome: recorded, warning: Some(Code::ResultMismatch.because(message)) }
            }
            _ => {
                let warning = Code::OddResult.because("2048 has one player, so this result is ignored");
                Verdict { outcome, warning: Some(warning) }
            }
        }
    }

    fn check_start(start: &Position) -> Result<(), Fault> {
        reason::check_start(start)
    }

    fn normalized(position: &Position) -> Position {
        position.bare()
    }

    fn write_key(position: &Position, out: &mut Vec<u8>) {
        let (columns, rows) = position.size();
        out.extend([columns, rows]);
        out.extend(position.squares().map(|square| position.tile(square)));
    }

    #[inline]
    fn write_moves_key(moves: impl Iterator<Item = Turn>, out: &mut Vec<u8>) {
        out.extend(moves.flat_map(|turn| [turn.direction as u8, turn.square.index() as u8, turn.tile as u8]));
    }
}

impl Shortcuts for G2048 {
    fn reaches(line: &Line<Self>, target: &Position) -> bool {
        // Every turn adds to the sum of the tiles, so only one ply can match.
        let Some(mut missing) = tile_sum(target).checked_sub(tile_sum(&line.start)) else { return false };
        let mut position = line.start;
        for &turn in &line.moves {
            let added = value(turn.tile as Exponent);
            if added > missing {
                break;
            }
            missing -= added;
            position.try_play(turn);
        }
        position.bare() == *target
    }

    fn last_ply_near(line: &Line<Self>, origin: &Position, plies: usize) -> Option<usize> {
        let highest_sum = tile_sum(origin) + plies as u64 * value(NewTile::Four as Exponent);
        let room = highest_sum.checked_sub(tile_sum(&line.start))?;
        Some((room / value(NewTile::Two as Exponent)) as usize)
    }
}

fn tile_sum(position: &Position) -> u64 {
    position.squares().map(|square| value(position.tile(square))).sum()
}

impl Symmetric for G2048 {
    const BOARD_SYMMETRIES: &'static [Symmetry] = &Symmetry::ALL;

    fn transform_position(position: &Position, symmetry: Symmetry) -> Position {
        if symmetry == Symmetry::Identity {
            return *position;
        }
        let (columns, rows) = position.size();
        let mut turned = if symmetry.transposes() {
            Position::empty(rows, columns)
        } else {
            Position::empty(columns, rows)
        };
        for square in position.squares() {
            turned.put(square.transformed(symmetry, columns, rows), position.tile(square));
        }
        turned.score = position.score;
        turned.phase = position.phase;
        turned
    }

    fn transform_move_in(position: &Position, turn: Turn, symmetry: Symmetry) -> Turn {
        let (columns, rows) = position.size();
        Turn {
            direction: turn.direction.transformed(symmetry),
            square: turn.square.transformed(symmetry, columns, rows),
            ..turn
        }
    }
}
