//! Where pieces reach on an empty board, and what lies between two squares.

use std::hint::select_unpredictable;

use super::square::{Square, Squares};
use crate::games::board::Role;
use crate::model::Side;

/// The squares that `role`, which is not a pawn, reaches from `square` on an empty board.
#[inline(always)]
pub fn reach(role: Role, square: Square) -> Squares {
    REACH[square.index()][role as usize]
}

/// The squares that a pawn of `side` attacks from `square`.
#[inline(always)]
pub fn pawn_attacks(side: Side, square: Square) -> Squares {
    REACH[square.index()][PAWN_ATTACKS + side as usize]
}

/// The squares from which `role` of `side` could reach `to` on an empty board, taking something or not.
#[inline(always)]
pub fn sources(role: Role, side: Side, takes: bool, to: Square) -> Squares {
    let of_pawn = if takes { PAWN_ATTACKS + side.other() as usize } else { PAWN_STEPS + side as usize };
    REACH[to.index()][select_unpredictable(role == Role::Pawn, of_pawn, role as usize)]
}

/// The squares strictly between two on one line. Empty if they share none.
#[inline(always)]
pub fn between(a: Square, b: Square) -> Squares {
    BETWEEN[a.index()][b.index()]
}

/// Where the two sides' pawn attacks follow the six roles in a square's row of [`REACH`].
const PAWN_ATTACKS: usize = 6;
/// After those: where each side's pawns step to the square from.
const PAWN_STEPS: usize = 8;

static REACH: [[Squares; 10]; 64] = {
    let mut table = [[0; 10]; 64];
    let mut pair = 0;
    while pair < 64 * 64 {
        let (from, to) = (pair / 64, pair % 64);
        let (across, up) = offset(from, to);
        let (files, ranks) = (across.abs(), up.abs());
        let (straight, diagonal) = ((files == 0) != (ranks == 0), files == ranks && files > 0);
        let row = &mut table[from];
        row[Role::Knight as usize] |= ((files * ranks == 2) as u64) << to;
        row[Role::Bishop as usize] |= (diagonal as u64) << to;
        row[Role::Rook as usize] |= (straight as u64) << to;
        row[Role::Queen as usize] |= ((straight || diagonal) as u64) << to;
        row[Role::King as usize] |= ((files | ranks == 1) as u64) << to;
        row[PAWN_ATTACKS + Side::White as usize] |= ((files == 1 && up == 1) as u64) << to;
        row[PAWN_ATTACKS + Side::Black as usize] |= ((files == 1 && up == -1) as u64) << to;
        row[PAWN_STEPS + Side::White as usize] |=
            ((files == 0 && (up == -1 || (up == -2 && to / 8 == 1))) as u64) << to;
        row[PAWN_STEPS + Side::Black as usize] |=
            ((files == 0 && (up == 1 || (up == 2 && to / 8 == 6))) as u64) << to;
        pair += 1;
    }
    table
};

static BETWEEN: [[Squares; 64]; 64] = {
    let mut table = [[0; 64]; 64];
    let mut pair = 0;
    while pair < 64 * 64 {
        let (from, to) = (pair / 64, pair % 64);
        let (across, up) = offset(from, to);
        if across == 0 || up == 0 || across.abs() == up.abs() {
            let step = across.signum() + 8 * up.signum();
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

const fn offset(from: usize, to: usize) -> (isize, isize) {
    ((to % 8) as isize - (from % 8) as isize, (to / 8) as isize - (from / 8) as isize)
}
