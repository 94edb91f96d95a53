//! The lexer's state, and the ways in which it adds tokens to a record.

use std::ops::Range;

use crate::formats::syntax::movetext::grammar::Style;
use crate::formats::syntax::result::WrittenResult;
use crate::model::{Code, Mapping, ParseOptions, ParsedRecord, Span, Text, Token, TokenKind};
use crate::text::{is_single_spaced, single_spaced};

pub struct Lexer<'a> {
    /// The record's source, up to the end of the movetext.
    pub source: &'a [u8],
    pub style: Style,
    pub options: ParseOptions,
    pub record: &'a mut ParsedRecord,
    /// The result that has closed the moves.
    pub terminator: Option<WrittenResult>,
    pub open_variations: usize,
    /// The last move number that had no dot.
    pub last_bare_number: Option<u32>,
    /// This is set once `W1.` has been seen. Until then, `B1.` is a square.
    pub has_side_numbers: bool,
    has_reported_tight_number: bool,
}

/// The text of a token, with the source bytes that it came from.
#[derive(Clone, Copy)]
pub struct Lexeme<'t> {
    pub text: &'t [u8],
    pub span: Span,
    pub mapping: Mapping,
}

impl<'a> Lexer<'a> {
    #[inline(always)]
    pub fn new(source: &'a [u8], style: Style, options: ParseOptions, record: &'a mut ParsedRecord) -> Self {
        Lexer {
            source,
            style,
            options,
            record,
            terminator: None,
            open_variations: 0,
            last_bare_number: None,
            has_side_numbers: false,
            has_reported_tight_number: false,
        }
    }

    #[inline(always)]
    pub fn has_failed(&self) -> bool {
        self.record.faults.error.is_some()
    }

    #[inline(always)]
    pub fn is_in_variation(&self) -> bool {
        self.open_variations > 0
    }

    /// Adds a token. A glyph is added only if annotations are kept.
    #[inline]
    pub fn push(&mut self, kind: TokenKind, lexeme: Lexeme) {
        if matches!(kind, TokenKind::Glyph(_)) && !self.options.keeps_annotations() {
            return;
        }
        let Lexeme { text, span, mapping } = lexeme;
        let text = if mapping == Mapping::Same { Text::source(span) } else { self.record.store(text) };
        self.record.tokens.push(Token { kind, text, at: span.start() as u32, mapping });
    }

    #[inline]
    pub fn push_glyph(&mut self, glyph: u8, span: Span, mapping: Mapping) {
        self.push(TokenKind::Glyph(glyph), Lexeme { text: b"", span, mapping });
    }

    /// Adds a move number, if the reading is strict. Nothing else looks at move numbers.
    #[inline(always)]
    pub fn push_number(&mut self, digits: Lexeme) {
        if self.options.is_strict() {
            self.push(TokenKind::Number, digits);
        }
    }

    /// Reports a move number with no blank after it. Only strict PGN minds, and only once in a record.
    #[inline(always)]
    pub fn report_tight_number(&mut self, span: Span) {
        if self.options.is_strict() && self.style == Style::Pgn && !self.has_reported_tight_number {
            self.has_reported_tight_number = true;
            self.record.fault(Code::MoveNumber, "a blank belongs between a move number and its move", span);
        }
    }

    /// Adds the comment whose text is `source[range]`, if annotations are kept.
    #[inline(always)]
    pub fn push_comment(&mut self, range: Range<usize>) {
        if self.options.keeps_annotations() {
            self.push_single_spaced_comment(self.source[range].trim_ascii());
        }
    }

    /// Adds a comment, with one space for each run of blanks in it.
    fn push_single_spaced_comment(&mut self, text: &[u8]) {
        let span = Span::of(text, self.source);
        if is_single_spaced(&self.source[span.start()..], text.len(), []) {
            self.record.push(TokenKind::Comment, span);
        } else {
            self.record.push_stored(TokenKind::Comment, single_spaced(text), span);
        }
    }
}
