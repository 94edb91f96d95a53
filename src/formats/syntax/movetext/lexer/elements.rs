//! The lexer's general path, which takes one element of the grammar at a time.

use super::state::{Lexeme, Lexer};
use crate::formats::syntax::movetext::grammar::{Context, Element, element};
use crate::formats::syntax::result::WrittenResult;
use crate::model::{Code, Mapping, Span, TokenKind};
use crate::text::lines;

impl Lexer<'_> {
    /// Takes whatever stands at `at`, and returns where it ends.
    #[inline(never)]
    pub fn take_element(&mut self, at: usize) -> usize {
        let byte_before = if at == 0 { b'\n' } else { self.source[at - 1] };
        let context = Context { style: self.style, byte_before, is_in_variation: self.is_in_variation() };
        let Ok((rest, element)) = element(&self.source[at..], context) else {
            return self.source.len();
        };
        let span = Span::new(at, self.source.len() - rest.len());
        match element {
            Element::Ignored => {}
            Element::Number(text) => {
                self.push_number(Lexeme { text, span: Span::of(text, self.source), mapping: Mapping::Same });
            }
            Element::Comment(text) => self.take_comment(text, at),
            Element::CommentLines(text) => self.take_comment_lines(text),
            Element::Result(result, text) => {
                let span = Span::of(text, self.source);
                self.take_result_element(WrittenResult { result, span }, at);
            }
            Element::Open => {
                self.open_variations += 1;
                self.record.push(TokenKind::Open, span);
            }
            Element::Close => {
                self.open_variations = self.open_variations.saturating_sub(1);
                self.record.push(TokenKind::Close, span);
            }
            Element::Glyph(glyph) => self.push_glyph(glyph, span, Mapping::Same),
            Element::Word => self.take_word(span),
            Element::Stray(code, message) => self.record.fault(code, message, span),
        }
        span.end()
    }

    /// Takes the text of a comment whose opening mark is at `at`.
    #[inline]
    fn take_comment(&mut self, text: &[u8], at: usize) {
        if self.source[at] == b'{' && text.contains(&b'{') {
            let message = "this comment holds another {; if its } was lost, moves are being read as comment";
            self.record.fault(Code::SwallowedText, message, Span::new(at, at + 1));
        }
        self.push_comment(Span::of(text, self.source).range());
    }

    /// Takes each line as a comment, without the `;` that opens it.
    #[cold]
    fn take_comment_lines(&mut self, text: &[u8]) {
        for line in lines(text) {
            let trimmed = line.text.trim_ascii_start();
            let words = trimmed.strip_prefix(b";").unwrap_or(trimmed);
            self.push_comment(Span::of(words, self.source).range());
        }
    }

    /// Takes the result in the element at `at`. In a variation it is only a comment, unless it has
    /// parentheses of its own.
    #[inline]
    fn take_result_element(&mut self, written: WrittenResult, at: usize) {
        if self.is_in_variation() && self.source[at] != b'(' {
            self.push_comment(written.span.range());
        } else {
            self.terminator = Some(written);
        }
    }
}
