//! An estimate of the final margin: a sum of weights, one for what stands on each of 46 groups of squares.

use super::board::Board;
use super::kernel::Kernel;
use crate::games::othello::Squares;

/// The weights and estimates that make one disc.
pub const DISC: i32 = 8;
/// Each stage of the game has weights of its own.
pub const STAGES: usize = 4;
/// The weights of one stage.
pub const WEIGHTS: usize = 2 * 59_049 + 19_683 + 4 * 6561 + 2187 + 729 + 243 + 81 + 3 * 64;

/// Signed bytes, stage by stage.
#[derive(Clone, Copy)]
pub struct Weights<'a>(pub &'a [u8; STAGES * WEIGHTS]);

impl Weights<'_> {
    /// As `cargo bench --bench fit_weights` makes them.
    pub const FITTED: Weights<'static> = Weights(include_bytes!("weights.bin"));

    /// Our final margin, in parts of a [`DISC`].
    #[inline(always)]
    pub fn estimate(self, kernel: impl Kernel, board: Board) -> i32 {
        let (weights, mut sum) = (&self.0[stage(board) * WEIGHTS..][..WEIGHTS], 0);
        features(
            kernel,
            board,
            #[inline(always)]
            |index| sum += i32::from(weights[index] as i8),
        );
        sum.clamp(-63 * DISC, 63 * DISC)
    }
}

#[inline(always)]
pub fn stage(board: Board) -> usize {
    [12, 20, 32].iter().filter(|&&most| board.empties() > most).count()
}

/// Each number of ten bits, read in base three.
static TERNARY: [u16; 1024] = {
    let (mut table, mut bits) = ([0; 1024], 1);
    while bits < 1024 {
        table[bits] = 3 * table[bits / 2] + bits as u16 % 2;
        bits += 1;
    }
    table
};

/// Exchanges rows and columns.
#[inline(always)]
pub fn transposed(mut set: Squares) -> Squares {
    for (mask, distance) in
        [(0x00AA_00AA_00AA_00AA, 7), (0x0000_CCCC_0000_CCCC, 14), (0x0000_0000_F0F0_F0F0, 28)]
    {
        let moved = (set ^ set >> distance) & mask;
        set ^= moved ^ moved << distance;
    }
    set
}

/// Hands `take` the index of each weight that counts on this board.
#[inline(always)]
pub fn features(kernel: impl Kernel, board: Board, mut take: impl FnMut(usize)) {
    let turns = |set: Squares| {
        let (half, across) = (set.reverse_bits(), transposed(set));
        let other = across.reverse_bits();
        [
            set,
            across.swap_bytes(),
            half,
            other.swap_bytes(),
            across,
            set.swap_bytes(),
            other,
            half.swap_bytes(),
        ]
    };
    // The four quarter turns, and then their mirror images.
    let (ours, theirs) = (turns(board.ours), turns(board.theirs));
    let mut first = 0;
    macro_rules! pattern {
        ($squares:expr, $turns:expr, $pick:expr) => {
            for turn in 0..$turns {
                let digits = |set: Squares| usize::from(TERNARY[$pick(set) as usize % 1024]);
                take(first + digits(ours[turn]) + 2 * digits(theirs[turn]));
            }
            first += 3usize.pow($squares);
        };
    }
    let diagonal = |set: Squares, from: u32| {
        (set >> from & 0x8040_2010_0804_0201 >> (9 * from)).wrapping_mul(0x0101_0101_0101_0101) >> 56
    };
    let diagonal = |set: Squares, from: u32| diagonal(set, from) & 0xFF >> from;
    pattern!(10, 4, |set: Squares| set & 0xFF | set >> 1 & 0x100 | set >> 5 & 0x200);
    pattern!(10, 8, |set: Squares| set & 0x1F | set >> 3 & 0x3E0);
    pattern!(9, 4, |set: Squares| set & 7 | set >> 5 & 0x38 | set >> 10 & 0x1C0);
    for row in 1..4 {
        pattern!(8, 4, |set: Squares| set >> (8 * row) & 0xFF);
    }
    pattern!(8, 2, |set| diagonal(set, 0));
    for from in 1..5 {
        pattern!(8 - from, 4, |set| diagonal(set, from));
    }
    take(first + kernel.moves(board).count_ones() as usize % 64);
    take(first + 64 + kernel.moves(board.passed()).count_ones() as usize % 64);
    take(first + 128 + board.empties() as usize % 64);
}
