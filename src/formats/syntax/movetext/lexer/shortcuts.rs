//! The lexer's quick paths. Each may decline, and gives the same tokens as the grammar where it does not.

use fearless_simd::Simd;

use super::plain::PlainStretch;
use super::state::{Lexeme, Lexer};
use crate::formats::syntax::result::{WrittenResult, usual_result};
use crate::model::{Mapping, Span, TokenKind};
use crate::text::{find_any, word_len};

/// A shorter run of letters and digits is left to the other paths.
const SHORTEST_LONG_RUN: usize = 16;

impl Lexer<'_> {
    /// Takes a run of moves that may be longer than a block, as a whole record of Othello or 2048 is.
    /// Returns where the next word begins, or `at` if no such run stands there.
    #[inline(always)]
    pub fn take_long_run(&mut self, at: usize) -> usize {
        let rest = &self.source[at..];
        let (run, after) = rest.split_at(word_len(rest, [b'=']));
        let is_long_run = run.len() >= SHORTEST_LONG_RUN
            && run[0].is_ascii_alphabetic()
            && !run.ends_with(b"=")
            && after.first().is_none_or(u8::is_ascii_whitespace);
        if !is_long_run {
            return at;
        }
        self.record.push(TokenKind::Moves, Span::new(at, at + run.len()));
        self.source.len() - after.trim_ascii_start().len()
    }

    /// Takes as much text as is plain, and returns where that ends.
    #[inline(always)]
    pub fn take_plain_text(&mut self, simd: impl Simd, mut at: usize) -> usize {
        while at < self.source.len() {
            let mut stretch = PlainStretch::first_of(simd, &self.source[at..], self.options);
            if stretch.is_all_moves {
                // This loop saves a branch on the kind of each token.
                for token in &mut stretch {
                    self.record.push(TokenKind::Moves, Span::new(at + token.start, at + token.end));
                }
            } else {
                for token in &mut stretch {
                    self.take_plain_token(at + token.start, at + token.end);
                }
            }
            at += stretch.len;
            if stretch.is_stopped {
                // A comment that runs past the end of a block stops a stretch, but is plain all the same.
                let Some(close) = self.closing_brace(at) else { break };
                self.push_comment(at + 1..close);
                at = close + 1;
            }
        }
        at
    }

    /// Takes a comment, a move number or moves, which their first byte tells apart.
    #[inline(always)]
    fn take_plain_token(&mut self, start: usize, end: usize) {
        match self.source[start] {
            b'{' => self.push_comment(start + 1..end),
            b'0'..=b'9' => {
                let span = Span::new(start, end);
                self.push_number(Lexeme { text: &self.source[start..end], span, mapping: Mapping::Same });
                let after_dots = self.source[end..].iter().find(|&&byte| byte != b'.');
                if after_dots.is_some_and(u8::is_ascii_alphanumeric) {
                    self.report_tight_number(span);
                }
            }
            _ => self.record.push(TokenKind::Moves, Span::new(start, end)),
        }
    }

    /// Returns the place of the `}` that closes a comment at `at`, if one opens there and holds no other `{`.
    #[inline(always)]
    fn closing_brace(&self, at: usize) -> Option<usize> {
        let inside = self.source[at..].strip_prefix(b"{")?;
        let brace = at + 1 + find_any(inside, *b"{}")?;
        (self.source[brace] == b'}').then_some(brace)
    }

    /// Returns the result at `at`, if it is one of the usual three, is all that is left, and closes the game.
    #[inline(always)]
    pub fn usual_terminator(&self, at: usize) -> Option<WrittenResult> {
        let word = self.source[at..].trim_ascii_end();
        let result = usual_result(word)?;
        if self.is_in_variation() || self.terminator.is_some() {
            return None;
        }
        Some(WrittenResult { result, span: Span::of(word, self.source) })
    }
}
