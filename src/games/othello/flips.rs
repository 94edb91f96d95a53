//! The rule of Othello, without a branch, so that one source serves both scalar and vector code.

use super::square::Squares;

/// Columns b to g. Only there can a disc be outflanked sideways or diagonally.
const INNER: Squares = 0x7E7E_7E7E_7E7E_7E7E;

// Shifting a set by one of these steps moves each of its squares to a neighbour along that line.
const ROW: u32 = 1;
const ANTI_DIAGONAL: u32 = 7;
const COLUMN: u32 = 8;
const DIAGONAL: u32 = 9;

/// Unbroken runs of discs in the two directions of one line.
struct Runs {
    /// The runs that lead towards the higher bits.
    up: Squares,
    /// The runs that lead towards the lower bits.
    down: Squares,
}

/// Returns the unbroken runs of `theirs` that lead away from the squares `from`.
#[inline(always)]
fn runs<const STEP: u32>(from: Squares, theirs: Squares) -> Runs {
    // Leaving out the outer columns keeps a run from wrapping round the edge of the board.
    let theirs = if STEP == COLUMN { theirs } else { theirs & INNER };
    let pairs_up = theirs & (theirs << STEP);
    let pairs_down = pairs_up >> STEP;

    // A run has at most six discs. The first two are found singly, and the others in pairs.
    let mut up = theirs & (from << STEP);
    let mut down = theirs & (from >> STEP);
    up |= theirs & (up << STEP);
    down |= theirs & (down >> STEP);
    for _ in 0..2 {
        up |= pairs_up & (up << (2 * STEP));
        down |= pairs_down & (down >> (2 * STEP));
    }
    Runs { up, down }
}

#[inline(always)]
fn flips_along<const STEP: u32>(ours: Squares, theirs: Squares, placed: Squares) -> Squares {
    let Runs { up, down } = runs::<STEP>(placed, theirs);
    // A run flips only if one of our discs closes it.
    let if_closed = |run, beyond: Squares| if beyond & ours == 0 { 0 } else { run };
    if_closed(up, up << STEP) | if_closed(down, down >> STEP)
}

/// Returns the discs that a disc on `placed` would flip. It does not check that the square is empty.
#[inline(always)]
pub fn flips(ours: Squares, theirs: Squares, placed: Squares) -> Squares {
    flips_along::<ROW>(ours, theirs, placed)
        | flips_along::<ANTI_DIAGONAL>(ours, theirs, placed)
        | flips_along::<COLUMN>(ours, theirs, placed)
        | flips_along::<DIAGONAL>(ours, theirs, placed)
}

/// Returns the squares one step on from the runs that begin at our discs. The empty ones among them are legal.
#[inline(always)]
fn beyond_runs<const STEP: u32>(ours: Squares, theirs: Squares) -> Squares {
    let Runs { up, down } = runs::<STEP>(ours, theirs);
    (up << STEP) | (down >> STEP)
}

/// Says whether there is a legal square. There usually is one along a column, and then the other lines are not
/// looked at.
#[inline(always)]
pub fn has_legal_square(ours: Squares, theirs: Squares) -> bool {
    let legal_along_columns = beyond_runs::<COLUMN>(ours, theirs) & !(ours | theirs);
    legal_along_columns != 0 || legal_squares(ours, theirs) != 0
}

/// Returns the empty squares from which at least one disc would flip.
#[inline(always)]
pub fn legal_squares(ours: Squares, theirs: Squares) -> Squares {
    let beyond = beyond_runs::<ROW>(ours, theirs)
        | beyond_runs::<ANTI_DIAGONAL>(ours, theirs)
        | beyond_runs::<COLUMN>(ours, theirs)
        | beyond_runs::<DIAGONAL>(ours, theirs);
    beyond & !(ours | theirs)
}
