//! An estimate of the final margin, as a sum of weights.
//!
//! Each pattern has a weight for each of its fillings, which all its copies share. The estimate adds the weights of the
//! 46 copies, and three more for the numbers of our moves, their moves and the empty squares.

use std::ops::Range;

use super::kernel::Kernel;
use super::patterns::{ALL_COPIES, Board, COPIES, PATTERNS, ways_to_fill};
use crate::games::othello::Squares;

/// The value of one disc, in the unit of the weights and the estimates.
pub const DISC: i32 = 8;
/// An estimate stays short of a wipe-out.
const GREATEST_ESTIMATE: i32 = 63 * DISC;

/// The most empty squares of each part of the game but the opening.
const PART_LIMITS: [u32; 9] = [8, 12, 16, 20, 24, 28, 32, 38, 46];
pub const PARTS: usize = PART_LIMITS.len() + 1;
/// Each part is two stages, with weights of their own: one for an even number of empty squares, and one for an odd.
/// That number decides who is to have the last move.
pub const STAGES: usize = 2 * PARTS;

/// The number of things that are counted, and the number of weights for each.
const COUNTS: usize = 3;
const WEIGHTS_PER_COUNT: usize = 64;
/// The number of weights that count in one position.
pub const TERMS: usize = COUNTS + COPIES;

/// The weights of a stage end with padding, so that no filling can lie beyond them and none need be checked.
pub const WEIGHTS_PER_STAGE: usize = first_weight(PATTERNS.len() - 1) + (1 << u16::BITS);

/// The index at which the weights of each copy's pattern begin.
const FIRST_WEIGHTS: [usize; COPIES] = {
    let mut table = [0; COPIES];
    let mut copy = 0;
    while copy < COPIES {
        table[copy] = first_weight(ALL_COPIES[copy].pattern);
        copy += 1;
    }
    table
};

static STAGE_BY_EMPTIES: [u8; 65] = {
    let mut table = [0; 65];
    let mut part = 0;
    let mut empties = 0;
    while empties <= 64 {
        if part < PART_LIMITS.len() && empties > PART_LIMITS[part] {
            part += 1;
        }
        table[empties as usize] = 2 * part as u8 + empties as u8 % 2;
        empties += 1;
    }
    table
};

/// Returns the index, within a stage, at which the weights of a pattern begin. Those of the counts come first.
pub const fn first_weight(pattern: usize) -> usize {
    match pattern {
        0 => COUNTS * WEIGHTS_PER_COUNT,
        _ => first_weight(pattern - 1) + ways_to_fill(PATTERNS[pattern - 1]),
    }
}

/// Returns the stage of a position with so many empty squares. Stages 0 and 1 are the end of the game.
#[inline(always)]
pub fn stage(empties: u32) -> usize {
    usize::from(STAGE_BY_EMPTIES[empties as usize])
}

/// The weights as signed bytes, stage by stage.
#[derive(Clone, Copy)]
pub struct Weights<'a>(pub &'a [u8; STAGES * WEIGHTS_PER_STAGE]);

/// The weights that `cargo bench --bench fit_weights` makes.
pub const FITTED: Weights<'static> = Weights(&FITTED_BYTES);
static FITTED_BYTES: [u8; STAGES * WEIGHTS_PER_STAGE] = *include_bytes!("weights.bin");

impl Weights<'_> {
    /// Estimates our final margin, in parts of a [`DISC`]. `moves` are our moves.
    #[inline(always)]
    pub fn estimate(self, kernel: impl Kernel, board: &Board, moves: Squares) -> i32 {
        let first = stage(board.discs.empties()) * WEIGHTS_PER_STAGE;
        let weights = &self.0[first..][..WEIGHTS_PER_STAGE];
        let mut sum = 0;
        for_each_term(
            kernel,
            board,
            moves,
            #[inline(always)]
            |index| sum += i32::from(weights[index] as i8),
        );
        sum.clamp(-GREATEST_ESTIMATE, GREATEST_ESTIMATE)
    }
}

/// Hands `take` the index, within a stage, of each weight that counts in this position. `moves` are our moves.
#[inline(always)]
pub fn for_each_term(kernel: impl Kernel, board: &Board, moves: Squares, mut take: impl FnMut(usize)) {
    let their_moves = kernel.moves(board.discs.passed());
    let counted = |set: Squares| set.count_ones() as usize % WEIGHTS_PER_COUNT;
    take(counted(moves));
    take(WEIGHTS_PER_COUNT + counted(their_moves));
    take(2 * WEIGHTS_PER_COUNT + counted(board.discs.empty_squares()));
    // The compiler unrolls short loops, and then knows each first weight. It would not unroll one long loop.
    take_copies(board, 0..12, &mut take);
    take_copies(board, 12..24, &mut take);
    take_copies(board, 24..36, &mut take);
    take_copies(board, 36..COPIES, &mut take);
}

#[inline(always)]
fn take_copies(board: &Board, copies: Range<usize>, take: &mut impl FnMut(usize)) {
    let mut copy = copies.start;
    while copy < copies.end {
        take(FIRST_WEIGHTS[copy] + usize::from(board.our_view.0[copy]));
        copy += 1;
    }
}
