//! Plain movetext, found a block at a time. Nearly all movetext is plain: blanks, `12.`, comments, and
//! moves with no glyphs.
//!
//! The search takes no branch for each word. It stops at whatever it is unsure of, and leaves that to the
//! grammar. In a set of places, `set << 1` is the place after each of them, and `set >> 1` the place before.

use std::ops::Range;

use fearless_simd::Simd;

use crate::model::ParseOptions;
use crate::text::{BLOCK_LEN, BitMask, Block, before_first, through_last};

/// The start of a text, as far as it needs no grammar and lies within one block. It iterates over the
/// ranges of its moves, and of its comments and move numbers if the options ask for them.
pub struct PlainStretch {
    /// The first place of each token that is still to be given.
    starts: BitMask,
    /// The place after each of those tokens.
    ends: BitMask,
    /// The length of the stretch, which ends with a blank or a comment.
    pub len: usize,
    /// This is set if the stretch ends at something that is not plain, and not only with its block.
    pub is_stopped: bool,
    /// This is set if the stretch gives no comment and no number.
    pub is_all_moves: bool,
}

impl PlainStretch {
    #[inline(always)]
    pub fn first_of(simd: impl Simd, text: &[u8], options: ParseOptions) -> PlainStretch {
        let block = Block::first_of(simd, text);
        let comments = block.comments();
        let gaps = block.any_of(*b" \n\r") | comments;
        let digits = block.digits();
        let dots = block.any_of([b'.']);
        // With no `p`, the `ep` of en passant is not taken for a move.
        let letters = block.letters_but(b'p');
        // A `-` or an `=` belongs to a move only if more of the move follows. Otherwise it is an evaluation.
        let hyphens = block.any_of([b'-']) & (letters >> 1);
        let equals_signs = block.any_of([b'=']) & ((letters | digits) >> 1);
        let words = (letters | digits | block.any_of(*b"+#") | hyphens | equals_signs) & !comments;

        let word_starts = words & !(words << 1);
        let move_starts = word_starts & letters;
        let move_ends = ends_of_runs(words, move_starts);
        let number_starts = word_starts & !letters;
        let number_ends = ends_of_runs(digits & words, number_starts);

        let other_bytes = !(gaps | words | dots);
        let moves_without_gap = move_ends & !gaps;
        let numbers_without_dot = number_ends & !dots;
        // A word that ends in N may be a novelty mark.
        let novelties = block.any_of([b'N']) & words & !(words >> 1);
        let stops = other_bytes | moves_without_gap | numbers_without_dot | novelties;
        let stretch = through_last(gaps & before_first(stops));

        let kept_comments = if options.keeps_annotations() { comments } else { 0 };
        let comment_starts = block.any_of([b'{']) & kept_comments;
        let comment_ends = block.any_of([b'}']) & kept_comments;
        let kept_number_starts = if options.is_strict() { number_starts } else { 0 };
        let kept_number_ends = if options.is_strict() { number_ends } else { 0 };
        PlainStretch {
            starts: (move_starts | kept_number_starts | comment_starts) & stretch,
            ends: move_ends | kept_number_ends | comment_ends,
            len: BLOCK_LEN - stretch.leading_zeros() as usize,
            is_stopped: stops != 0 || stretch == 0,
            is_all_moves: (kept_number_starts | kept_comments) & stretch == 0,
        }
    }
}

/// Returns the place after each run that begins at one of `starts`. Adding a run's first place to the run
/// carries to just that place.
#[inline(always)]
fn ends_of_runs(runs: BitMask, starts: BitMask) -> BitMask {
    runs.wrapping_add(starts) & !runs
}

impl Iterator for PlainStretch {
    /// A comment's range has its opening brace, but not its closing one.
    type Item = Range<usize>;

    #[inline(always)]
    fn next(&mut self) -> Option<Range<usize>> {
        if self.starts == 0 {
            return None;
        }
        let start = self.starts.trailing_zeros() as usize;
        let end = self.ends.trailing_zeros() as usize;
        // Each of these takes the first place out of its set.
        self.starts &= self.starts - 1;
        self.ends &= self.ends.wrapping_sub(1);
        Some(start..end)
    }
}
