//! Flips and legal moves for the search: by AVX2 where the processor has it, and by the rules' own code elsewhere.

use super::board::Board;
use crate::games::othello::{Squares, flips, legal_squares};

pub trait Kernel: Copy {
    /// The discs that a disc on an empty square would flip.
    fn flips(self, board: Board, square: u32) -> Squares;

    fn moves(self, board: Board) -> Squares;

    /// Runs `work`, compiled for this kernel's instructions if it is inlined.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    /// Says that `item` will soon be read.
    fn prefetch<T>(self, _item: &T) {}
}

#[derive(Clone, Copy)]
pub struct Portable;

impl Kernel for Portable {
    #[inline(always)]
    fn flips(self, board: Board, square: u32) -> Squares {
        flips(board.ours, board.theirs, 1 << square)
    }

    #[inline(always)]
    fn moves(self, board: Board) -> Squares {
        legal_squares(board.ours, board.theirs)
    }

    #[inline]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}

/// Evaluates `$body` with `$kernel` as the fastest kernel that this processor runs.
macro_rules! with_kernel {
    ($kernel:ident => $body:expr) => {
        match $crate::search::othello::kernel::Avx2::detect() {
            Some($kernel) => $body,
            None => {
                let $kernel = $crate::search::othello::kernel::Portable;
                $body
            }
        }
    };
}
#[cfg(target_arch = "x86_64")]
pub use avx2::Avx2;
pub(crate) use with_kernel;
#[cfg(not(target_arch = "x86_64"))]
pub struct Avx2;

#[cfg(not(target_arch = "x86_64"))]
impl Avx2 {
    pub fn detect() -> Option<Portable> {
        None
    }
}

/// The four directions take a lane each.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2 {
    use std::arch::x86_64::*;

    use super::{Board, Kernel, Squares};

    /// For each square, the rays that lead up the board from it and those that lead down, by steps of 1, 7, 8 and 9.
    static RAYS: [[[Squares; 4]; 2]; 64] = {
        const STEPS: [(i32, i32); 4] = [(1, 0), (-1, 1), (0, 1), (1, 1)];
        let (mut rays, mut at) = ([[[0; 4]; 2]; 64], 0);
        while at < 64 * 8 {
            let (square, way, lane) = (at / 8, at / 4 % 2, at % 4);
            let sign = 1 - 2 * way as i32;
            let (across, along) = (sign * STEPS[lane].0, sign * STEPS[lane].1);
            let (mut column, mut row) = (square as i32 % 8 + across, square as i32 / 8 + along);
            while (column | row) & !7 == 0 {
                rays[square][way][lane] |= 1 << (8 * row + column);
                (column, row) = (column + across, row + along);
            }
            at += 1;
        }
        rays
    };

    /// A value of this type shows that the processor has the instructions, which is why each call below is safe.
    #[derive(Clone, Copy)]
    pub struct Avx2(());

    impl Avx2 {
        pub fn detect() -> Option<Avx2> {
            let has_bits = is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2");
            (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") && has_bits)
                .then_some(Avx2(()))
        }
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn run<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    impl Avx2 {
        #[inline(always)]
        fn lanes(self, [a, b, c, d]: [u64; 4]) -> __m256i {
            // SAFETY: see `Avx2`.
            unsafe { _mm256_setr_epi64x(a as i64, b as i64, c as i64, d as i64) }
        }

        #[inline(always)]
        fn union(self, lanes: __m256i) -> Squares {
            // SAFETY: see `Avx2`.
            unsafe {
                let halves =
                    _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
                _mm_cvtsi128_si64(_mm_or_si128(halves, _mm_unpackhi_epi64(halves, halves))) as Squares
            }
        }
    }

    impl Kernel for Avx2 {
        #[inline(always)]
        fn flips(self, board: Board, square: u32) -> Squares {
            let (ours, theirs) = (self.lanes([board.ours; 4]), self.lanes([board.theirs; 4]));
            let rays = &RAYS[square as usize % 64];
            let (up, down, zero) = (self.lanes(rays[0]), self.lanes(rays[1]), self.lanes([0; 4]));
            // SAFETY: see `Avx2`.
            unsafe {
                // A run of theirs ends at the nearest other square: the lowest bit going up, and the highest going down.
                let stops = _mm256_andnot_si256(theirs, up);
                let end = _mm256_and_si256(_mm256_and_si256(stops, ours), _mm256_sub_epi64(zero, stops));
                let before_end = _mm256_sub_epi64(
                    _mm256_add_epi64(end, self.lanes([u64::MAX; 4])),
                    _mm256_cmpeq_epi64(end, zero),
                );
                let (mut stops, own) = (_mm256_andnot_si256(theirs, down), _mm256_and_si256(ours, down));
                let is_closed = _mm256_cmpgt_epi64(own, _mm256_xor_si256(stops, own));
                for steps in [[1, 7, 8, 9], [2, 14, 16, 18], [4, 28, 32, 36]] {
                    stops = _mm256_or_si256(stops, _mm256_srlv_epi64(stops, self.lanes(steps)));
                }
                let flips_down = _mm256_andnot_si256(stops, _mm256_and_si256(down, is_closed));
                self.union(_mm256_or_si256(_mm256_and_si256(before_end, up), flips_down))
            }
        }

        #[inline(always)]
        fn moves(self, board: Board) -> Squares {
            const INNER: Squares = 0x7E7E_7E7E_7E7E_7E7E;
            let (ours, one, two) =
                (self.lanes([board.ours; 4]), self.lanes([1, 7, 8, 9]), self.lanes([2, 14, 16, 18]));
            // SAFETY: see `Avx2`.
            unsafe {
                let theirs = _mm256_and_si256(
                    self.lanes([board.theirs; 4]),
                    self.lanes([INNER, INNER, u64::MAX, INNER]),
                );
                let pairs_up = _mm256_and_si256(theirs, _mm256_sllv_epi64(theirs, one));
                let pairs_down = _mm256_srlv_epi64(pairs_up, one);
                let mut up = _mm256_and_si256(theirs, _mm256_sllv_epi64(ours, one));
                let mut down = _mm256_and_si256(theirs, _mm256_srlv_epi64(ours, one));
                for (over_up, over_down, step) in
                    [(theirs, theirs, one), (pairs_up, pairs_down, two), (pairs_up, pairs_down, two)]
                {
                    up = _mm256_or_si256(up, _mm256_and_si256(over_up, _mm256_sllv_epi64(up, step)));
                    down = _mm256_or_si256(down, _mm256_and_si256(over_down, _mm256_srlv_epi64(down, step)));
                }
                self.union(_mm256_or_si256(_mm256_sllv_epi64(up, one), _mm256_srlv_epi64(down, one)))
                    & board.empty_squares()
            }
        }

        #[inline(always)]
        fn run<R>(self, work: impl FnOnce() -> R) -> R {
            // SAFETY: see `Avx2`.
            unsafe { run(work) }
        }

        #[inline(always)]
        fn prefetch<T>(self, item: &T) {
            // SAFETY: see `Avx2`. The address is that of a live value.
            unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(item).cast()) }
        }
    }
}
