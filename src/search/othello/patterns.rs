//! An estimate of the final margin, as a sum of weights.
//!
//! A pattern is a group of squares, such as an edge. It has a weight for each way of filling those squares, which it
//! shares with its turned and mirrored copies. The estimate adds a weight for each of 46 such groups, and three more
//! for the numbers of our moves, their moves and the empty squares.

use super::discs::Discs;
use super::kernel::Kernel;
use super::squares::{COLUMN_A, transposed};
use crate::games::othello::Squares;

/// The value of one disc, in the unit of the weights and the estimates.
pub const DISC: i32 = 8;
/// An estimate stays short of a wipe-out.
const GREATEST_ESTIMATE: i32 = 63 * DISC;

/// The most empty squares of each stage of the game but the opening. Each stage has weights of its own.
const STAGE_LIMITS: [u32; 3] = [12, 20, 32];
pub const STAGES: usize = STAGE_LIMITS.len() + 1;

/// The number of weights for something that is counted, such as our moves.
const WEIGHTS_PER_COUNT: usize = 64;
/// The number of weights of one stage, in the order in which [`features`] reads them.
pub const WEIGHTS_PER_STAGE: usize = {
    let edge_and_corners = 2 * fillings(10) + fillings(9);
    let rows = 3 * fillings(8);
    let diagonals = fillings(8) + fillings(7) + fillings(6) + fillings(5) + fillings(4);
    edge_and_corners + rows + diagonals + 3 * WEIGHTS_PER_COUNT
};

/// Each number of ten bits, with its digits read in base three.
static TERNARY: [u16; 1024] = {
    let mut table = [0; 1024];
    let mut bits = 1;
    while bits < 1024 {
        table[bits] = 3 * table[bits / 2] + bits as u16 % 2;
        bits += 1;
    }
    table
};

/// The weights as signed bytes, stage by stage.
#[derive(Clone, Copy)]
pub struct Weights<'a>(pub &'a [u8; STAGES * WEIGHTS_PER_STAGE]);

impl Weights<'_> {
    /// The weights that `cargo bench --bench fit_weights` makes.
    pub const FITTED: Weights<'static> = Weights(include_bytes!("weights.bin"));

    /// Estimates our final margin, in parts of a [`DISC`].
    #[inline(always)]
    pub fn estimate(self, kernel: impl Kernel, discs: Discs) -> i32 {
        let first = stage(discs) * WEIGHTS_PER_STAGE;
        let weights = &self.0[first..][..WEIGHTS_PER_STAGE];
        let mut sum = 0;
        features(
            kernel,
            discs,
            #[inline(always)]
            |index| sum += i32::from(weights[index] as i8),
        );
        sum.clamp(-GREATEST_ESTIMATE, GREATEST_ESTIMATE)
    }
}

/// Returns the stage of a position, where 0 is the end of the game.
#[inline(always)]
pub fn stage(discs: Discs) -> usize {
    STAGE_LIMITS.iter().filter(|&&most| discs.empties() > most).count()
}

/// Hands `take` the index, within a stage, of each weight that counts in this position.
#[inline(always)]
pub fn features(kernel: impl Kernel, discs: Discs, take: impl FnMut(usize)) {
    let our_views = views(discs.ours);
    let their_views = views(discs.theirs);
    let mut reader =
        FeatureReader { our_views: &our_views, their_views: &their_views, first_weight: 0, take };

    reader.pattern(Shape { squares: 10, copies: 4 }, edge_and_x_squares);
    reader.pattern(Shape { squares: 10, copies: 8 }, corner_2_by_5);
    reader.pattern(Shape { squares: 9, copies: 4 }, corner_3_by_3);
    for index in 1..4 {
        reader.pattern(Shape { squares: 8, copies: 4 }, |set| row(set, index));
    }
    reader.pattern(Shape { squares: 8, copies: 2 }, |set| diagonal(set, 0));
    for column in 1..5 {
        reader.pattern(Shape { squares: 8 - column, copies: 4 }, |set| diagonal(set, column));
    }

    reader.count(kernel.moves(discs));
    reader.count(kernel.moves(discs.passed()));
    reader.count(discs.empty_squares());
}

/// The size of a pattern, and the number of places that it has on the board.
#[derive(Clone, Copy)]
struct Shape {
    squares: u32,
    copies: usize,
}

/// Goes through the weights of a stage in order, and hands `take` the index of each that counts.
struct FeatureReader<'a, F> {
    our_views: &'a [Squares; 8],
    their_views: &'a [Squares; 8],
    /// The index at which the next feature's weights begin.
    first_weight: usize,
    take: F,
}

impl<F: FnMut(usize)> FeatureReader<'_, F> {
    /// Takes a weight for each copy of a pattern. `gather` packs the pattern's squares into the lowest bits.
    ///
    /// The weight's number has a digit in base three for each square: 0 if it is empty, 1 if ours and 2 if theirs.
    #[inline(always)]
    fn pattern(&mut self, shape: Shape, gather: impl Fn(Squares) -> u64) {
        for view in 0..shape.copies {
            let ours = ternary(gather(self.our_views[view]));
            let theirs = ternary(gather(self.their_views[view]));
            (self.take)(self.first_weight + ours + 2 * theirs);
        }
        self.first_weight += fillings(shape.squares);
    }

    /// Takes a weight for the number of squares in a set.
    #[inline(always)]
    fn count(&mut self, set: Squares) {
        (self.take)(self.first_weight + set.count_ones() as usize % WEIGHTS_PER_COUNT);
        self.first_weight += WEIGHTS_PER_COUNT;
    }
}

/// Returns the number of ways in which so many squares can be filled.
#[inline(always)]
const fn fillings(squares: u32) -> usize {
    3usize.pow(squares)
}

#[inline(always)]
fn ternary(bits: u64) -> usize {
    // The remainder saves a check of the index.
    usize::from(TERNARY[bits as usize % TERNARY.len()])
}

/// Returns a set after each of the four quarter turns, and then their mirror images.
/// Reversing the bits makes a half turn, and reversing the bytes turns the board upside down.
#[inline(always)]
fn views(set: Squares) -> [Squares; 8] {
    let half_turned = set.reverse_bits();
    let mirrored = transposed(set);
    let mirrored_half_turned = mirrored.reverse_bits();
    [
        set,
        mirrored.swap_bytes(),
        half_turned,
        mirrored_half_turned.swap_bytes(),
        mirrored,
        set.swap_bytes(),
        mirrored_half_turned,
        half_turned.swap_bytes(),
    ]
}

/// Gathers a1 to h1, b2 and g2.
#[inline(always)]
fn edge_and_x_squares(set: Squares) -> u64 {
    (set & 0xFF) | ((set >> 1) & 0x100) | ((set >> 5) & 0x200)
}

/// Gathers a1 to e1, and a2 to e2.
#[inline(always)]
fn corner_2_by_5(set: Squares) -> u64 {
    (set & 0x1F) | ((set >> 3) & (0x1F << 5))
}

/// Gathers a1 to c1, a2 to c2, and a3 to c3.
#[inline(always)]
fn corner_3_by_3(set: Squares) -> u64 {
    (set & 0b111) | ((set >> 5) & 0b111_000) | ((set >> 10) & 0b111_000_000)
}

/// Gathers a row, counted from 0.
#[inline(always)]
fn row(set: Squares, index: u32) -> u64 {
    (set >> (8 * index)) & 0xFF
}

/// Gathers the diagonal that begins at this column of the first row, and runs beside a1 to h8.
#[inline(always)]
fn diagonal(set: Squares, column: u32) -> u64 {
    const LONG_DIAGONAL: Squares = 0x8040_2010_0804_0201;
    let on_long_diagonal = (set >> column) & (LONG_DIAGONAL >> (9 * column));
    // Each of those squares has a column of its own, and the product adds all the rows together in the top byte.
    let gathered = on_long_diagonal.wrapping_mul(COLUMN_A) >> 56;
    gathered & (0xFF >> column)
}
