//! Movetext into tokens: the one lexer for PGN, transcripts and the moves in a table's cell.

use std::ops::Range;

use fearless_simd::Simd;

use super::grammar::{Element, Style, WordPart, element, evaluation, word_part};
use super::plain::Plain;
use crate::formats::syntax::result::usual_result;
use crate::model::{Code, Mapping, ParseOptions, ParsedRecord, RecordedResult, Span, Text, Token, TokenKind};
use crate::text::{chars, decode, find_any, fold, is_single_spaced, quoted, with_simd, word_len};

/// The result that closed the moves, and where it stood.
pub type Closing = Option<(RecordedResult, Span)>;

/// Adds the tokens of `source[range]` to `record`, up to the first error.
#[inline]
pub fn parse(
    source: &[u8],
    range: Range<usize>,
    style: Style,
    options: ParseOptions,
    record: &mut ParsedRecord,
) -> Closing {
    let source = &source[..range.end];
    let mut lexer = Lexer::new(source, style, options, record);
    let mut at = lexer.long_run(range.start);
    while at < source.len() && lexer.record.faults.error.is_none() {
        if lexer.closing.is_none() {
            at = with_simd!(simd => lexer.plain_words(simd, at));
        }
        if at < source.len() && !lexer.closes_plainly(at) {
            at = lexer.anything(at);
        } else {
            break;
        }
    }
    lexer.closing
}

struct Lexer<'a> {
    source: &'a [u8],
    style: Style,
    options: ParseOptions,
    record: &'a mut ParsedRecord,
    closing: Closing,
    depth: usize,
    /// The last move number that had no dot.
    number: Option<u32>,
    /// Whether a number has been seen with no blank after it.
    is_tight: bool,
    /// Whether `W1.` has been seen. Until then, `B1.` is a square.
    has_side_numbers: bool,
}

impl<'a> Lexer<'a> {
    #[inline(always)]
    fn new(source: &'a [u8], style: Style, options: ParseOptions, record: &'a mut ParsedRecord) -> Lexer<'a> {
        Lexer {
            source,
            style,
            options,
            record,
            closing: None,
            depth: 0,
            number: None,
            is_tight: false,
            has_side_numbers: false,
        }
    }

    /// Takes a run of moves that may be longer than a block, as a whole record of Othello or 2048 is.
    #[inline(always)]
    fn long_run(&mut self, at: usize) -> usize {
        let rest = &self.source[at..];
        let (run, after) = rest.split_at(word_len(rest, [b'=']));
        if run.len() < 16
            || !run[0].is_ascii_alphabetic()
            || run.ends_with(b"=")
            || after.first().is_some_and(|next| !next.is_ascii_whitespace())
        {
            return at;
        }
        self.record.push(TokenKind::Moves, Span::new(at, at + run.len()));
        self.source.len() - after.trim_ascii_start().len()
    }

    /// Takes as much as is plain, and returns where that ends.
    #[inline(always)]
    fn plain_words(&mut self, simd: impl Simd, mut at: usize) -> usize {
        while at < self.source.len() {
            let mut plain = Plain::first_of(simd, &self.source[at..], self.options);
            if plain.is_all_moves {
                plain.by_ref().for_each(|word| {
                    self.record.push(TokenKind::Moves, Span::new(at + word.start, at + word.end))
                });
            }
            for Range { start, end } in &mut plain {
                let (start, end) = (at + start, at + end);
                match self.source[start] {
                    b'{' => _ = self.comment(start + 1..end),
                    b'0'..=b'9' => {
                        let is_tight = self.source[end..]
                            .iter()
                            .find(|&&byte| byte != b'.')
                            .is_some_and(u8::is_ascii_alphanumeric);
                        self.number(&self.source[start..end], Span::new(start, end), Mapping::Same, is_tight);
                    }
                    _ => self.record.push(TokenKind::Moves, Span::new(start, end)),
                }
            }
            at += plain.len;
            if plain.is_stopped {
                let Some(next) = self.braced(at) else { break };
                at = next;
            }
        }
        at
    }

    /// Takes a result, if it is one of the usual three and all that is left.
    #[inline(always)]
    fn closes_plainly(&mut self, at: usize) -> bool {
        let word = self.source[at..].trim_ascii_end();
        let result = usual_result(word).filter(|_| self.depth == 0 && self.closing.is_none());
        result.map(|result| self.closing = Some((result, Span::of(word, self.source)))).is_some()
    }

    /// Takes whatever stands at `at`, and returns where it ends.
    #[inline(never)]
    fn anything(&mut self, at: usize) -> usize {
        let before = at.checked_sub(1).map_or(b'\n', |last| self.source[last]);
        let Ok((rest, element)) = element(&self.source[at..], self.style, before, self.depth) else {
            return self.source.len();
        };
        let span = Span::new(at, self.source.len() - rest.len());
        match element {
            Element::Ignored => {}
            Element::Comment(text) => {
                if self.source[at] == b'{' && text.contains(&b'{') {
                    let message =
                        "this comment holds another {; if its } was lost, moves are being read as comment";
                    self.record.fault(Code::SwallowedText, message, Span::new(at, at + 1));
                }
                self.comment(Span::of(text, self.source).range());
            }
            Element::Result(_, text) if self.depth > 0 && self.source[at] != b'(' => {
                _ = self.comment(Span::of(text, self.source).range())
            }
            Element::Result(result, text) => self.closing = Some((result, Span::of(text, self.source))),
            Element::Open => {
                self.depth += 1;
                self.record.push(TokenKind::Open, span);
            }
            Element::Close => {
                self.depth = self.depth.saturating_sub(1);
                self.record.push(TokenKind::Close, span);
            }
            Element::Glyph(glyph) => self.push(TokenKind::Glyph(glyph), b"", span, Mapping::Same),
            Element::Word => self.word(span),
            Element::Stray(code, message) => self.record.fault(code, message, span),
        }
        span.end()
    }

    /// Takes the comment in braces at `at`, if a whole one stands there, and returns where it ends.
    #[inline(always)]
    fn braced(&mut self, at: usize) -> Option<usize> {
        let end = at + 1 + find_any(self.source[at..].strip_prefix(b"{")?, *b"{}")?;
        (self.source[end] == b'}').then(|| self.comment(at + 1..end) + 1)
    }

    /// Takes a comment's text, and returns where that ends.
    #[inline(always)]
    fn comment(&mut self, range: Range<usize>) -> usize {
        if self.options.keeps_annotations() {
            self.keep_comment(self.source[range.clone()].trim_ascii());
        }
        range.end
    }

    /// Any run of blanks in a comment is one space.
    fn keep_comment(&mut self, text: &[u8]) {
        let span = Span::of(text, self.source);
        if is_single_spaced(&self.source[span.start()..], text.len(), []) {
            self.record.push(TokenKind::Comment, span);
        } else {
            let words: Vec<&[u8]> =
                text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()).collect();
            self.record.push_stored(TokenKind::Comment, words.join(&b' '), span);
        }
    }

    fn word(&mut self, span: Span) {
        let (word, at) = (&self.source[span.range()], span.start());
        if word.is_ascii() {
            self.word_parts(word, at, None);
        } else if let Some((len, glyph)) = closing_sign(word) {
            if len > 0 {
                self.word(Span::new(at, at + len));
            }
            self.push(TokenKind::Glyph(glyph), b"", Span::new(at + len, span.end()), Mapping::Folded);
        } else {
            let (folded, widths): (Vec<u8>, Vec<u8>) =
                chars(word).map(|(found, width)| (fold(found), width as u8)).unzip();
            self.word_parts(&folded, at, Some(&widths));
        }
    }

    /// Takes the parts of a word that begins at `at`. If it was folded, `widths` has its source bytes.
    fn word_parts(&mut self, word: &[u8], mut at: usize, widths: Option<&[u8]>) {
        let mapping = if widths.is_some() { Mapping::Folded } else { Mapping::Same };
        let (mut done, mut last) = (0, WordPart::Punctuation);
        while done < word.len() && self.record.faults.error.is_none() {
            let (found, len) = word_part(&word[done..]);
            let text = &word[done..done + len];
            let width =
                widths.map_or(len, |widths| widths[done..done + len].iter().map(|&n| usize::from(n)).sum());
            let span = Span::new(at, at + width);
            match found {
                WordPart::Punctuation => {}
                WordPart::SideNumber if self.has_side_numbers || text[0] == b'W' => {
                    self.has_side_numbers = true
                }
                WordPart::SideNumber => {
                    self.push(TokenKind::Moves, &text[..len - 1], Span::new(at, span.end() - 1), mapping)
                }
                WordPart::Glyph(glyph @ (2 | 4)) if self.closing.is_none() => {
                    self.question_marks(glyph, text, span, mapping)
                }
                WordPart::Glyph(glyph) => self.push(TokenKind::Glyph(glyph), b"", span, mapping),
                WordPart::Result(result) => self.result(result, text, span, last),
                _ if self.closing.is_some() => self.after_result(span),
                WordPart::Number => {
                    self.number(text, span, mapping, word[done + len..].iter().any(|&b| b > b'.'))
                }
                WordPart::Digits if self.is_number(text, span) => self.number(text, span, mapping, false),
                WordPart::Digits | WordPart::Moves => self.push(TokenKind::Moves, text, span, mapping),
            }
            (done, at, last) = (done + len, at + width, found);
        }
    }

    #[inline]
    fn push(&mut self, kind: TokenKind, text: &[u8], span: Span, mapping: Mapping) {
        if !matches!(kind, TokenKind::Glyph(_)) || self.options.keeps_annotations() {
            let text = if mapping == Mapping::Same { Text::source(span) } else { self.record.store(text) };
            self.record.tokens.push(Token { kind, text, at: span.start() as u32, mapping });
        }
    }

    /// `?` and `??` judge the move before them, but people also write them for a move that they cannot read.
    fn question_marks(&mut self, glyph: u8, text: &[u8], span: Span, mapping: Mapping) {
        let (before, after) = (&self.source[..span.start()], &self.source[span.end()..]);
        let is_apart = before.last().is_none_or(|byte| byte.is_ascii_whitespace() || b".,".contains(byte));
        let has_no_move = match before.trim_ascii_end() {
            [.., b'0'..=b'9' | b'.', b'.'] | [] => true,
            [.., blank, b'?', b'?'] => is_apart && blank.is_ascii_whitespace(),
            _ => false,
        };
        let kind = match is_apart || after.first().is_some_and(u8::is_ascii_alphabetic) {
            _ if has_no_move => TokenKind::Moves,
            true => TokenKind::LooseGlyph(glyph),
            false => TokenKind::Glyph(glyph),
        };
        self.push(kind, text, span, mapping);
    }

    #[inline(always)]
    fn number(&mut self, digits: &[u8], span: Span, mapping: Mapping, is_tight: bool) {
        if self.options.is_strict() {
            self.push(TokenKind::Number, digits, span, mapping);
            if is_tight && self.style == Style::Pgn && !std::mem::replace(&mut self.is_tight, true) {
                self.record.fault(
                    Code::MoveNumber,
                    "a blank belongs between a move number and its move",
                    span,
                );
            }
        }
    }

    /// Whether digits with no dot are a move number. If not, they are left for the game to read or refuse.
    fn is_number(&mut self, digits: &[u8], span: Span) -> bool {
        let Some(number) = str::from_utf8(digits).ok().and_then(|text| text.parse::<u32>().ok()) else {
            return false;
        };
        let is_blank = |byte: &&u8| matches!(byte, b' ' | b'\t' | b',' | b';');
        let is_edge = |byte: Option<&u8>| byte.is_none_or(|byte| matches!(byte, b'\n' | b'\r'));
        let opens_line = is_edge(self.source[..span.start()].iter().rev().find(|byte| !is_blank(byte)));
        let ends_line = is_edge(self.source[span.end()..].iter().find(|byte| !is_blank(byte)));
        let is_due =
            self.number.map_or(number == 1, |last| (last..=last.saturating_add(2)).contains(&number));
        let is_small = digits.len() <= 3 && (self.style == Style::Pgn || (opens_line && !ends_line));
        self.number = if is_due || is_small { Some(number) } else { self.number };
        is_due || is_small
    }

    fn result(&mut self, result: RecordedResult, text: &[u8], span: Span, last: WordPart) {
        // A result that closes a variation is not the game's.
        if self.depth > 0 {
            return self.push(TokenKind::Comment, text, span, Mapping::Same);
        }
        if self.closing.is_some_and(|(first, _)| first != result) {
            return self.record.fault(Code::OddResult, "a second result is passed over", span);
        }
        self.closing = Some((result, span));
        if self.style == Style::Pgn && last == WordPart::Moves {
            self.record.fault(Code::OddResult, "a blank belongs between the last move and the result", span);
        } else if self.style == Style::Pgn && text == b"1/2" {
            self.record.fault(Code::OddResult, "a draw is written 1/2-1/2", span);
        }
    }

    fn after_result(&mut self, span: Span) {
        let text = quoted(&self.source[span.range()]);
        let message = format!("{text} follows the result, with nothing to part it from the game before");
        self.record.fault(Code::JoinedRecords, message, span);
    }
}

/// Where the sign that closes a word begins, as in `Nf3±`, and its glyph. Only one is taken, so that nothing recurses far.
fn closing_sign(word: &[u8]) -> Option<(usize, u8)> {
    let sign = |word: &[u8]| {
        let starts = word.len().saturating_sub(3)..word.len();
        starts
            .filter(|&at| !word[at].is_ascii())
            .find_map(|at| Some((at, evaluation(decode(&word[at..]).as_bytes())?)))
    };
    sign(word).filter(|&(at, _)| sign(&word[..at]).is_none())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::{Detail, Strictness};

    const WORD: &str = r"( |\n|e4|Nxf3\+|O-O|12\.|\.\.|ep|N|TN|1-0|\{a b\}|f5d6c3d3c4f4c5b3|[-{}()#=;!1.p])";

    proptest! {
        #![proptest_config(crate::seeded::config(3000))]

        #[test]
        fn the_plain_path_reads_as_the_lexer_alone_does(
            words in prop::collection::vec(prop_oneof![WORD, Just(" ".to_owned())], 0..60),
            style in prop::sample::select(&[Style::Pgn, Style::Transcript]),
            detail in prop::sample::select(&[Detail::Moves, Detail::Full]),
            strictness in prop::sample::select(&[Strictness::Lenient, Strictness::Strict]),
        ) {
            let (text, options) = (words.concat(), ParseOptions { detail, strictness });
            let (mut quick, mut slow) = (ParsedRecord::default(), ParsedRecord::default());
            parse(text.as_bytes(), 0..text.len(), style, options, &mut quick);
            let (mut lexer, mut at) = (Lexer::new(text.as_bytes(), style, options, &mut slow), 0);
            while at < text.len() && lexer.record.faults.error.is_none() {
                at = lexer.anything(at);
            }
            prop_assert_eq!(format!("{quick:?}"), format!("{slow:?}"));
        }
    }
}
