//! The rules of 2048.

use super::position::Position;
use super::reason;
use super::turn::{Direction, Exponent, NewTile, Square, Turn, value};
use crate::games::symmetry::Symmetric;
use crate::games::{
    GameKind, Line, Notate, Players, RandomPlay, Rng, Rules, Shortcuts, SpawnOptions, Spelling, Symmetry,
    TileFall, Verdict,
};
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
                turns.extend([NewTile::Two, NewTile::Four].map(|tile| Turn { direction, square, tile }));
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
            RecordedResult::Score(score @ Score::Points(points)) => {
                let warning = (points != position.score).then(|| {
                    let made = position.score;
                    let message = format!("the record gives {points} points, but its moves make {made}");
                    Code::ResultMismatch.because(message)
                });
                Verdict { outcome: Outcome { score: Some(score), ..outcome }, warning }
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
        out.extend(<[u8; 2]>::from(position.size()));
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
        let sum = |at: &Position| at.squares().map(|square| value(at.tile(square))).sum::<u64>();
        let Some(mut missing) = sum(target).checked_sub(sum(&line.start)) else { return false };
        let mut position = line.start;
        for &turn in &line.moves {
            let Some(less) = missing.checked_sub(value(turn.tile as Exponent)) else { break };
            missing = less;
            position.try_play(turn);
        }
        position.bare() == *target
    }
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
        position.squares().for_each(|square| {
            turned.put(square.transformed(symmetry, (columns, rows)), position.tile(square))
        });
        (turned.score, turned.phase) = (position.score, position.phase);
        turned
    }

    fn transform_move_in(position: &Position, turn: Turn, symmetry: Symmetry) -> Turn {
        Turn {
            direction: turn.direction.transformed(symmetry),
            square: turn.square.transformed(symmetry, position.size()),
            ..turn
        }
    }
}

impl RandomPlay for G2048 {
    fn random_start(_: GameKind, spawn_options: SpawnOptions, rng: &mut impl Rng) -> Position {
        let mut position = Position::empty(spawn_options.columns, spawn_options.rows);
        for _ in 0..2 {
            if let Some((square, tile)) = spawn(&position, spawn_options, rng) {
                position.put(square, tile as Exponent);
            }
        }
        position
    }

    fn random_move(position: &Position, spawn_options: SpawnOptions, rng: &mut impl Rng) -> Option<Turn> {
        let slides = Direction::ALL.map(|direction| Some((direction, position.slid(direction)?)));
        let count = Some(slides.iter().flatten().count()).filter(|&count| count > 0)?;
        let (direction, slid) = slides.iter().flatten().nth(rng.below(count))?;
        let (square, tile) = spawn(slid, spawn_options, rng)?;
        Some(Turn { direction: *direction, square, tile })
    }

    fn count_fours(line: &Line<Self>) -> u64 {
        line.moves.iter().filter(|turn| turn.tile == NewTile::Four).count() as u64
    }

    fn for_each_new_tile(line: &Line<Self>, mut visit: impl FnMut(TileFall)) {
        for (before, turn) in line.steps() {
            let Some(slid) = before.slid(turn.direction) else { continue };
            let empty_squares = slid.empty_squares().fold(0, |all, square| all | 1 << square.index());
            visit(TileFall { square: turn.square.index(), empty_squares });
        }
    }

    fn complete(position: &Position, typed: &str, spawn_options: SpawnOptions, rng: &mut impl Rng) -> String {
        let is_typed = |way: &Direction| {
            [way.name(), &way.name()[..1]].iter().any(|name| typed.eq_ignore_ascii_case(name))
        };
        let Some(direction) = Direction::ALL.into_iter().find(is_typed) else {
            return typed.to_owned();
        };
        // A slide that moves nothing gets any tile, so that `explain` can refuse the slide itself.
        let spawned = position.slid(direction).and_then(|slid| spawn(&slid, spawn_options, rng));
        let (square, tile) = spawned.unwrap_or((Square::new(0, 0), NewTile::Two));
        Self::move_string(position, Turn { direction, square, tile }, Spelling::PLAIN)
    }
}

/// Draws an empty square, then the tile.
pub fn spawn(
    position: &Position,
    spawn_options: SpawnOptions,
    rng: &mut impl Rng,
) -> Option<(Square, NewTile)> {
    let count = Some(position.empty_squares().count()).filter(|&count| count > 0)?;
    let square = position.empty_squares().nth(rng.below(count))?;
    Some((square, if rng.chance(spawn_options.four_odds) { NewTile::Four } else { NewTile::Two }))
}
