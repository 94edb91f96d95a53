//! The customary names of Othello's openings, found by position.
//!
//! Each row of `openings.txt` is a run of moves, a blank, and the name of the position that they lead to.

use std::sync::LazyLock;

use foldhash::{HashMap, HashMapExt};

use super::position::Position;
use super::rules::Othello;
use super::square::{Square, Squares};
use crate::games::{Line, Opening, Symmetric};
use crate::model::Side;

/// Names are looked for in this many positions from the start of a game.
const POSITIONS_SEARCHED: usize = 20;

const CATALOGUE: &str = include_str!("openings.txt");

/// The discs of a position, whoever is to move.
#[derive(PartialEq, Eq, Hash)]
struct Discs {
    black: Squares,
    white: Squares,
}

impl Discs {
    fn of(position: &Position) -> Discs {
        Discs { black: position.discs(Side::Black), white: position.discs(Side::White) }
    }
}

/// The name of each named position, in each of its symmetric forms. The table is built when it is first asked.
static NAMED: LazyLock<HashMap<Discs, &str>> = LazyLock::new(|| {
    let mut named = HashMap::new();
    for (position, name) in CATALOGUE.lines().filter_map(read_row) {
        for &symmetry in Othello::SYMMETRIES {
            named.insert(Discs::of(&position.transformed(symmetry)), name);
        }
    }
    named
});

/// Returns the position that a row names, and its name.
fn read_row(row: &str) -> Option<(Position, &str)> {
    let (moves, name) = row.split_once(' ')?;
    let mut position = Position::START;
    for square in moves.as_bytes().chunks_exact(2) {
        position = position.after(Square::from_ascii(square[0], square[1])?)?;
    }
    Some((position, name))
}

/// Returns the opening of the last named position that a line reaches.
pub fn last_named(line: &Line<Othello>) -> Option<Opening> {
    let positions = line.positions().take(POSITIONS_SEARCHED);
    let name = positions.filter_map(|position| NAMED.get(&Discs::of(&position))).last()?;
    Some(Opening { eco: None, name })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_row_is_legal_and_has_a_position_of_its_own() {
        for row in CATALOGUE.lines() {
            let (position, name) = read_row(row).expect(row);
            assert_eq!(NAMED[&Discs::of(&position)], name);
        }
    }
}
