//! The lexer's handling of one word, which may hold numbers, moves, glyphs and a result.

use super::state::{Lexeme, Lexer};
use crate::formats::syntax::movetext::grammar::{
    Style, WordPart, blotted_move_len, evaluation_glyph, word_part,
};
use crate::formats::syntax::result::WrittenResult;
use crate::model::{Code, Mapping, RecordedResult, Span, TokenKind};
use crate::text::{chars, decode, fold, is_line_break, quoted};

/// The glyph of `?`.
const MISTAKE: u8 = 2;

/// The glyph of `??`.
const BLUNDER: u8 = 4;

/// A number with more digits is a move number only if it is the one that is due.
pub const SMALL_NUMBER_DIGITS: usize = 3;

/// One part of a word, with its neighbours.
struct PartOfWord<'t> {
    kind: WordPart,
    lexeme: Lexeme<'t>,
    previous: WordPart,
    rest_of_word: &'t [u8],
}

impl Lexer<'_> {
    pub fn take_word(&mut self, span: Span) {
        let word = &self.source[span.range()];
        if word.is_ascii() {
            self.take_parts(word, span.start(), None);
        } else if let Some(sign) = closing_sign(word) {
            let sign_start = span.start() + sign.start;
            if sign.start > 0 {
                self.take_word(Span::new(span.start(), sign_start));
            }
            self.push_glyph(sign.glyph, Span::new(sign_start, span.end()), Mapping::Folded);
        } else {
            let mut folded = Vec::new();
            let mut widths = Vec::new();
            for (character, width) in chars(word) {
                folded.push(fold(character));
                widths.push(width as u8);
            }
            self.take_parts(&folded, span.start(), Some(&widths));
        }
    }

    /// Takes the parts of a word that begins at `at` in the source. If the word was folded, `widths` says
    /// how many source bytes each of its bytes stands for.
    fn take_parts(&mut self, word: &[u8], mut at: usize, widths: Option<&[u8]>) {
        let mapping = if widths.is_some() { Mapping::Folded } else { Mapping::Same };
        let mut start = 0;
        let mut previous = WordPart::Punctuation;
        while start < word.len() && !self.has_failed() {
            let rest = &word[start..];
            let (kind, len) = match word_part(rest) {
                // Question marks that open a word have no move to judge, so they may be part of one.
                glyph @ (WordPart::Glyph(MISTAKE | BLUNDER), _) if previous == WordPart::Punctuation => {
                    blotted_move_len(rest).map_or(glyph, |len| (WordPart::Moves, len))
                }
                part => part,
            };
            let end = start + len;
            let source_len = match widths {
                Some(widths) => widths[start..end].iter().map(|&width| usize::from(width)).sum(),
                None => len,
            };
            let lexeme = Lexeme { text: &word[start..end], span: Span::new(at, at + source_len), mapping };
            self.take_part(PartOfWord { kind, lexeme, previous, rest_of_word: &word[end..] });
            start = end;
            at += source_len;
            previous = kind;
        }
    }

    #[inline(always)]
    fn take_part(&mut self, part: PartOfWord) {
        let lexeme = part.lexeme;
        let follows_result = self.terminator.is_some();
        match part.kind {
            WordPart::Punctuation => {}
            WordPart::SideNumber => self.take_side_number(lexeme),
            WordPart::Glyph(glyph @ (MISTAKE | BLUNDER)) if !follows_result => {
                let kind = self.kind_of_question_marks(glyph, lexeme.span);
                self.push(kind, lexeme);
            }
            WordPart::Glyph(glyph) => self.push_glyph(glyph, lexeme.span, lexeme.mapping),
            WordPart::Result(result) => self.take_result(result, lexeme, part.previous),
            _ if follows_result => self.report_text_after_result(lexeme.span),
            WordPart::Number => {
                self.push_number(lexeme);
                // Letters and digits come after the dot in ASCII, and blanks and most marks before it.
                if part.rest_of_word.iter().any(|&byte| byte > b'.') {
                    self.report_tight_number(lexeme.span);
                }
            }
            WordPart::Digits => self.take_digits(lexeme),
            WordPart::Moves => self.push(TokenKind::Moves, lexeme),
        }
    }

    /// Passes over `W1.` or `B1.`, unless it is a square with a dot after it.
    fn take_side_number(&mut self, lexeme: Lexeme) {
        if self.has_side_numbers || lexeme.text[0] == b'W' {
            self.has_side_numbers = true;
            return;
        }
        let without_dot = Lexeme {
            text: &lexeme.text[..lexeme.text.len() - 1],
            span: Span::new(lexeme.span.start(), lexeme.span.end() - 1),
            mapping: lexeme.mapping,
        };
        self.push(TokenKind::Moves, without_dot);
    }

    /// Returns the kind of token for `?` or `??`. They judge the move before them, but people also write
    /// them for a move that they cannot read.
    fn kind_of_question_marks(&self, glyph: u8, span: Span) -> TokenKind {
        let before = &self.source[..span.start()];
        let after = &self.source[span.end()..];
        let stands_apart =
            before.last().is_none_or(|byte| byte.is_ascii_whitespace() || b".,".contains(byte));
        let has_no_move_to_judge = match before.trim_ascii_end() {
            // They open the text, or follow a move number.
            [] | [.., b'0'..=b'9' | b'.', b'.'] => true,
            // They follow another `??` that stands apart.
            [.., blank, b'?', b'?'] => stands_apart && blank.is_ascii_whitespace(),
            _ => false,
        };
        if has_no_move_to_judge {
            TokenKind::Moves
        } else if stands_apart || after.first().is_some_and(u8::is_ascii_alphabetic) {
            TokenKind::LooseGlyph(glyph)
        } else {
            TokenKind::Glyph(glyph)
        }
    }

    /// Takes digits with no dot. Unless they are a move number, they are left for the game to read or refuse.
    fn take_digits(&mut self, digits: Lexeme) {
        let number = str::from_utf8(digits.text).ok().and_then(|text| text.parse().ok());
        match number {
            Some(number) if self.is_due(number) || self.looks_like_move_number(digits) => {
                self.last_bare_number = Some(number);
                self.push_number(digits);
            }
            _ => self.push(TokenKind::Moves, digits),
        }
    }

    /// Says whether a move number continues the count. It may repeat the last one, or leave one out.
    fn is_due(&self, number: u32) -> bool {
        match self.last_bare_number {
            Some(last) => (last..=last.saturating_add(2)).contains(&number),
            None => number == 1,
        }
    }

    /// Says whether digits are a move number by their length and their place, whatever their value.
    fn looks_like_move_number(&self, digits: Lexeme) -> bool {
        digits.text.len() <= SMALL_NUMBER_DIGITS && (self.style == Style::Pgn || self.heads_line(digits.span))
    }

    /// Says whether a span is the first thing on its line, but not the last.
    fn heads_line(&self, span: Span) -> bool {
        let is_text = |byte: &&u8| !matches!(byte, b' ' | b'\t' | b',' | b';');
        let before = self.source[..span.start()].iter().rfind(is_text);
        let after = self.source[span.end()..].iter().find(is_text);
        let opens_line = before.is_none_or(|&byte| is_line_break(byte));
        let ends_line = after.is_none_or(|&byte| is_line_break(byte));
        opens_line && !ends_line
    }

    fn take_result(&mut self, result: RecordedResult, lexeme: Lexeme, previous: WordPart) {
        let span = lexeme.span;
        // A result that closes a variation is not the game's.
        if self.is_in_variation() {
            self.record.push(TokenKind::Comment, span);
            return;
        }
        if self.terminator.is_some_and(|first| first.result != result) {
            self.record.fault(Code::OddResult, "a second result is passed over", span);
            return;
        }
        self.terminator = Some(WrittenResult { result, span });
        if self.style != Style::Pgn {
            return;
        }
        if previous == WordPart::Moves {
            self.record.fault(Code::OddResult, "a blank belongs between the last move and the result", span);
        } else if lexeme.text == b"1/2" {
            self.record.fault(Code::OddResult, "a draw is written 1/2-1/2", span);
        }
    }

    fn report_text_after_result(&mut self, span: Span) {
        let text = quoted(&self.source[span.range()]);
        let message = format!("{text} follows the result, with nothing to part it from the game before");
        self.record.fault(Code::JoinedRecords, message, span);
    }
}

/// A sign beyond ASCII at the end of a word, as in `Nf3±`.
struct Sign {
    /// The offset of the sign in the word.
    start: usize,
    glyph: u8,
}

/// Returns the sign that closes a word, unless another stands right before it. The rest of the word is
/// taken by recursion, which a long row of signs would make deep.
fn closing_sign(word: &[u8]) -> Option<Sign> {
    let sign = last_sign(word)?;
    let follows_sign = last_sign(&word[..sign.start]).is_some();
    if follows_sign { None } else { Some(sign) }
}

fn last_sign(word: &[u8]) -> Option<Sign> {
    const WIDEST_SIGN: usize = 3;
    for start in word.len().saturating_sub(WIDEST_SIGN)..word.len() {
        if !word[start].is_ascii()
            && let Some(glyph) = evaluation_glyph(decode(&word[start..]).as_bytes())
        {
            return Some(Sign { start, glyph });
        }
    }
    None
}
