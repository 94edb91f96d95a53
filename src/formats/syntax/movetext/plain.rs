//! What nearly all movetext is, found a block at a time: blanks, `12.`, comments, and moves with no glyphs.
//!
//! It takes no branch for each word. Whatever it is unsure of, it leaves to the lexer, which would
//! read the rest the same.

use std::ops::Range;

use fearless_simd::Simd;

use crate::model::ParseOptions;
use crate::text::{BLOCK_LEN, BitMask, Block, before_first, through_last};

/// The part at the start of a text that needs no grammar. It iterates over its moves, and over the comments and numbers that are asked for.
pub struct Plain {
    starts: BitMask,
    ends: BitMask,
    /// Its length, up to a blank or the end of a comment.
    pub len: usize,
    /// Whether it stops at something that is not plain, and not only at the end of a block.
    pub is_stopped: bool,
    /// Whether it gives no comment and no number.
    pub is_all_moves: bool,
}

impl Plain {
    #[inline(always)]
    pub fn first_of(simd: impl Simd, text: &[u8], options: ParseOptions) -> Plain {
        let block = Block::first_of(simd, text);
        let comments = block.comments();
        let gaps = block.any_of(*b" \n\r") | comments;
        // With no `p`, the `ep` of en passant is not taken for a move.
        let (letters, digits, dots) = (block.letters_but(b'p'), block.digits(), block.any_of([b'.']));
        // An `=` or a `-` that leads to no more of the move is an evaluation.
        let joints = block.any_of([b'-']) & letters >> 1 | block.any_of([b'=']) & (letters | digits) >> 1;
        let words = (letters | digits | block.any_of(*b"+#") | joints) & !comments;

        // Adding a run's first place to the run carries to the place just after it.
        let firsts = words & !(words << 1);
        let (starts, numbers) = (firsts & letters, firsts & !letters);
        let ends = words.wrapping_add(starts) & !words;
        let after_numbers = (digits & words).wrapping_add(numbers) & !(digits & words);

        // A word that ends in N may be a novelty mark.
        let novelties = block.any_of([b'N']) & words & !(words >> 1);
        let stops = novelties | !(gaps | words | dots) | ends & !gaps | after_numbers & !dots;

        let whole = through_last(gaps & before_first(stops));
        let kept = if options.keeps_annotations() { comments } else { 0 };
        let (numbers, after_numbers) = if options.is_strict() { (numbers, after_numbers) } else { (0, 0) };
        Plain {
            starts: (starts | numbers | block.any_of([b'{']) & kept) & whole,
            ends: ends | after_numbers | block.any_of([b'}']) & kept,
            len: BLOCK_LEN - whole.leading_zeros() as usize,
            is_stopped: stops != 0 || whole == 0,
            is_all_moves: (numbers | kept) & whole == 0,
        }
    }
}

impl Iterator for Plain {
    /// A comment's range has its opening brace, but not its closing one.
    type Item = Range<usize>;

    #[inline(always)]
    fn next(&mut self) -> Option<Range<usize>> {
        let range = (self.starts != 0)
            .then(|| self.starts.trailing_zeros() as usize..self.ends.trailing_zeros() as usize)?;
        self.starts &= self.starts - 1;
        self.ends &= self.ends.wrapping_sub(1);
        Some(range)
    }
}
