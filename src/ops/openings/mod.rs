//! The names of openings, by position. The tables are built when they are first asked.
//!
//! Chess has Lichess's CC0 catalogue, which the crate `esca` carries. Othello has the customary
//! names in `othello.txt`.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::games::chess::Chess;
use crate::games::othello::{Othello, Position, Square};
use crate::games::{Game, Line, Notate, Symmetric};
use crate::model::Side;

/// Names are looked for so far into a game. The longest named line has 36 plies.
const PLIES: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    pub eco: Option<&'static str>,
    pub name: &'static str,
}

fn discs(position: &Position) -> [u64; 2] {
    [Side::Black, Side::White].map(|side| position.discs(side))
}

/// Each line of the table: the position that its moves reach, if they are legal, and its name.
fn othello_lines() -> impl Iterator<Item = (Option<Position>, &'static str)> {
    let play = |position: Position, square: &[u8]| position.after(Square::from_ascii(square[0], square[1])?);
    let lines = include_str!("othello.txt").lines().filter_map(|line| line.split_once(' '));
    lines.map(move |(moves, name)| (moves.as_bytes().chunks_exact(2).try_fold(Position::START, play), name))
}

static OTHELLO: LazyLock<HashMap<[u64; 2], &str>> = LazyLock::new(|| {
    let named = othello_lines().filter_map(|(position, name)| Some((position?, name)));
    named
        .flat_map(|(position, name)| {
            Othello::SYMMETRIES.iter().map(move |&symmetry| (discs(&position.transformed(symmetry)), name))
        })
        .collect()
});

/// The last named position that a line reaches.
pub fn of<G: Game>(line: &Line<G>) -> Option<Opening> {
    if let Some(line) = line.as_game::<Chess>() {
        let named = |position: &_| {
            esca::openings::lookup(&esca::Position::from_fen(&Chess::position_string(position)).ok()?)
        };
        let found = Vec::from_iter(line.positions().take(PLIES + 1)).iter().rev().find_map(named)?;
        return Some(Opening { eco: Some(found.eco), name: found.name });
    }
    let named = line
        .as_game::<Othello>()?
        .positions()
        .take(PLIES / 2)
        .filter_map(|position| OTHELLO.get(&discs(&position)));
    named.last().map(|&name| Opening { eco: None, name })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_othello_line_is_legal_and_has_a_position_of_its_own() {
        for (position, name) in othello_lines() {
            assert_eq!(position.map(|position| OTHELLO[&discs(&position)]), Some(name));
        }
        assert_eq!(othello_lines().count(), include_str!("othello.txt").lines().count());
    }
}
