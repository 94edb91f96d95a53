//! The squares that pieces reach on an empty board, and the squares between two others.

use std::hint::select_unpredictable;

use super::square::{Square, Squares};
use crate::games::board::Role;
use crate::model::Side;

/// Returns the squares that `role`, which is not a pawn, reaches from `square` on an empty board.
#[inline(always)]
pub fn reach(role: Role, square: Square) -> Squares {
    REACH[square.index()][role as usize]
}

/// Returns the squares that a pawn of `side` attacks from `square`.
#[inline(always)]
pub fn pawn_attacks(side: Side, square: Square) -> Squares {
    REACH[square.index()][PAWN_ATTACKS + side as usize]
}

/// Returns the squares from which `role` of `side` could reach `to` on an empty board, taking something or not.
#[inline(always)]
pub fn sources(role: Role, side: Side, takes: bool, to: Square) -> Squares {
    // A pawn attacks `to` from the squares that an opposing pawn on `to` would attack.
    let of_pawn =
        if takes { PAWN_ATTACKS + side.other() as usize } else { PAWN_STEP_ORIGINS + side as usize };
    REACH[to.index()][select_unpredictable(role == Role::Pawn, of_pawn, role as usize)]
}

/// Returns the squares strictly between two that share a line. Two that share none have none between them.
#[inline(always)]
pub fn between(a: Square, b: Square) -> Squares {
    BETWEEN[a.index()][b.index()]
}

/// The place in a row of [`REACH`] of the squares that a pawn attacks: White's, and then Black's.
const PAWN_ATTACKS: usize = 6;
/// The place in a row of [`REACH`] of the squares from which a pawn steps to the row's own: White's, and then Black's.
const PAWN_STEP_ORIGINS: usize = 8;

/// A row for each square. It begins with the reach of the six roles, of which the pawn's is empty. All the sets are in
/// one table so that [`sources`] can choose among them with no branch.
static REACH: [[Squares; 10]; 64] = {
    let mut table = [[0; 10]; 64];
    let mut pair = 0;
    while pair < 64 * 64 {
        let square = pair / 64;
        let other = pair % 64;
        let Offset { right, up } = Offset::new(square, other);
        let files = right.abs();
        let ranks = up.abs();
        let is_straight = (files == 0) != (ranks == 0);
        let is_diagonal = files == ranks && files > 0;
        let is_white_step = files == 0 && (up == -1 || (up == -2 && other / 8 == 1));
        let is_black_step = files == 0 && (up == 1 || (up == 2 && other / 8 == 6));

        let row = &mut table[square];
        row[Role::Knight as usize] |= bit_if(files * ranks == 2, other);
        row[Role::Bishop as usize] |= bit_if(is_diagonal, other);
        row[Role::Rook as usize] |= bit_if(is_straight, other);
        row[Role::Queen as usize] |= bit_if(is_straight || is_diagonal, other);
        row[Role::King as usize] |= bit_if(files <= 1 && ranks <= 1 && other != square, other);
        row[PAWN_ATTACKS + Side::White as usize] |= bit_if(files == 1 && up == 1, other);
        row[PAWN_ATTACKS + Side::Black as usize] |= bit_if(files == 1 && up == -1, other);
        row[PAWN_STEP_ORIGINS + Side::White as usize] |= bit_if(is_white_step, other);
        row[PAWN_STEP_ORIGINS + Side::Black as usize] |= bit_if(is_black_step, other);
        pair += 1;
    }
    table
};

static BETWEEN: [[Squares; 64]; 64] = {
    let mut table = [[0; 64]; 64];
    let mut pair = 0;
    while pair < 64 * 64 {
        let from = pair / 64;
        let to = pair % 64;
        let Offset { right, up } = Offset::new(from, to);
        if right == 0 || up == 0 || right.abs() == up.abs() {
            let step = right.signum() + 8 * up.signum();
            let mut at = from as isize + step;
            while at != to as isize {
                table[from][to] |= 1 << at;
                at += step;
            }
        }
        pair += 1;
    }
    table
};

/// The way from one square to another, in files towards h and ranks towards 8.
struct Offset {
    right: isize,
    up: isize,
}

impl Offset {
    const fn new(from: usize, to: usize) -> Offset {
        Offset { right: (to % 8) as isize - (from % 8) as isize, up: (to / 8) as isize - (from / 8) as isize }
    }
}

/// Returns the set of one square if the condition holds, and otherwise the empty set.
const fn bit_if(condition: bool, square: usize) -> Squares {
    (condition as Squares) << square
}
