//! The rule of Othello, without a branch, so that one source serves both scalar and vector code.

use super::square::Squares;

/// Columns b to g. Only there can a disc be outflanked sideways or diagonally.
const INNER: Squares = 0x7E7E_7E7E_7E7E_7E7E;

/// The unbroken runs of `theirs` that lead away from `from`, up the board and down it.
#[inline(always)]
fn runs<const STEP: u32>(from: Squares, theirs: Squares) -> (Squares, Squares) {
    let theirs = if STEP == 8 { theirs } else { theirs & INNER };
    let pairs_up = theirs & (theirs << STEP);
    let pairs_down = pairs_up >> STEP;
    let (mut up, mut down) = (theirs & (from << STEP), theirs & (from >> STEP));
    up |= theirs & (up << STEP);
    down |= theirs & (down >> STEP);
    for _ in 0..2 {
        up |= pairs_up & (up << (2 * STEP));
        down |= pairs_down & (down >> (2 * STEP));
    }
    (up, down)
}

#[inline(always)]
fn flips_along<const STEP: u32>(ours: Squares, theirs: Squares, placed: Squares) -> Squares {
    let (up, down) = runs::<STEP>(placed, theirs);
    let closed = |run, beyond: Squares| if beyond & ours == 0 { 0 } else { run };
    closed(up, up << STEP) | closed(down, down >> STEP)
}

/// The discs that a disc on `placed` would flip. It does not check that the square is empty.
#[inline(always)]
pub fn flips(ours: Squares, theirs: Squares, placed: Squares) -> Squares {
    flips_along::<1>(ours, theirs, placed)
        | flips_along::<7>(ours, theirs, placed)
        | flips_along::<8>(ours, theirs, placed)
        | flips_along::<9>(ours, theirs, placed)
}

#[inline(always)]
fn legal_squares_along<const STEP: u32>(ours: Squares, theirs: Squares) -> Squares {
    let (up, down) = runs::<STEP>(ours, theirs);
    (up << STEP) | (down >> STEP)
}

/// Whether there is a legal square. There usually is one along a column, and then the other lines are not looked at.
#[inline(always)]
pub fn has_legal_square(ours: Squares, theirs: Squares) -> bool {
    legal_squares_along::<8>(ours, theirs) & !(ours | theirs) != 0 || legal_squares(ours, theirs) != 0
}

/// The empty squares from which at least one disc would flip.
#[inline(always)]
pub fn legal_squares(ours: Squares, theirs: Squares) -> Squares {
    let ends = legal_squares_along::<1>(ours, theirs)
        | legal_squares_along::<7>(ours, theirs)
        | legal_squares_along::<8>(ours, theirs)
        | legal_squares_along::<9>(ours, theirs);
    ends & !(ours | theirs)
}
