//! One PGN game into a record.

use memchr::memchr;

use super::tag_pair::{self, Quoting, TagPair};
use crate::formats::syntax::movetext::{self, Closing, Style};
use crate::formats::syntax::result::stated;
use crate::games::GameKind;
use crate::model::{Code, ParseOptions, ParsedRecord, RecordedResult, Score, Span, Text, Winner};
use crate::text::{blank_len, decode, line_at, quoted};

pub fn parse(source: &[u8], options: ParseOptions, record: &mut ParsedRecord) {
    let mut tags = Tags { source, record, result: None, winner: None };
    let mut at = blank_len(source);
    while let Some(&first) = source.get(at) {
        if first == b'[' {
            let Some(pair) = tag_pair::read(&source[at..]) else {
                let line = Span::of(line_at(source, at).text, source);
                return tags.record.fault(Code::Syntax, "a tag is written [Name \"value\"]", line);
            };
            at = tags.take(&pair, at);
        } else {
            let end = match first {
                b'{' if tags.record.tags.is_empty() => memchr(b'}', &source[at..]).map(|len| at + len + 1),
                b';' | b'%' => Some(line_at(source, at).next),
                _ => None,
            };
            let Some(end) = end else { break };
            movetext::parse(source, at..end, Style::Pgn, options, tags.record);
            at = end;
        }
        at += blank_len(&source[at..]);
    }
    let (result, winner) = (tags.result, tags.winner);
    let closing = movetext::parse(source, at..source.len(), Style::Pgn, options, record);
    if record.faults.error.is_none() {
        settle(source, result, closing, record);
    }
    // `Winner` stands in for a result that Othello's `1-0` could not give plainly.
    if let Some((winner, span)) =
        winner.filter(|_| matches!(record.result, RecordedResult::Nothing | RecordedResult::Point(_)))
    {
        record.set_result(RecordedResult::Winner(winner), span);
    }
}

struct Tags<'a> {
    source: &'a [u8],
    record: &'a mut ParsedRecord,
    result: Closing,
    winner: Option<(Winner, Span)>,
}

impl Tags<'_> {
    /// Takes the tag at `at`, and returns where it ends.
    #[inline]
    fn take(&mut self, pair: &TagPair, at: usize) -> usize {
        let (span, whole) = (Span::of(pair.value, self.source), Span::new(at, at + pair.len));
        let value = match pair.quoting {
            Quoting::Plain => Text::source(span),
            _ => self.odd_value(pair, span),
        };
        self.record.push_tag(Text::source(Span::of(pair.name, self.source)), value, whole);
        let given = Some((value, span)).filter(|_| !pair.value.is_empty());
        match pair.name {
            b"FEN" | b"Fen" | b"fen" => self.record.start = self.record.start.or(given),
            b"Variant" => self.record.variant = self.record.variant.or(given),
            b"Game" if GameKind::from_name(&decode(pair.value)).is_some() => self.record.game = given,
            b"Winner" => self.winner = Winner::from_name(pair.value).map(|winner| (winner, span)),
            b"Result" if self.result.is_none() => match stated(pair.value) {
                Some(result) => {
                    self.result = Some((result, span))
                        .filter(|_| result != RecordedResult::Nothing || pair.value == b"*")
                }
                None => self.record.fault(
                    Code::OddResult,
                    format!("{} is not a result", quoted(pair.value)),
                    span,
                ),
            },
            _ => {}
        }
        whole.end()
    }

    fn odd_value(&mut self, pair: &TagPair, span: Span) -> Text {
        let warning = match pair.quoting {
            Quoting::Raw => "this value holds a quote or a backslash that is not escaped",
            Quoting::Unquoted => "this value is not between two plain quotes",
            Quoting::Plain | Quoting::Escaped => {
                let mut bytes = pair.value.iter().copied().peekable();
                let unescaped = std::iter::from_fn(|| {
                    let byte = bytes.next()?;
                    bytes.next_if(|next| byte == b'\\' && b"\"\\".contains(next)).or(Some(byte))
                });
                return self.record.store(unescaped.collect::<Vec<u8>>());
            }
        };
        self.record.fault(Code::OddTag, warning, span);
        Text::source(span)
    }
}

/// Sets the recorded result from the Result tag and the terminator. Where they differ, the tag counts.
fn settle(source: &[u8], tag: Closing, closing: Closing, record: &mut ParsedRecord) {
    let is_score = |result| matches!(result, RecordedResult::Score(Score::Discs { .. }));
    match (tag, closing) {
        (Some((tagged, tag_span)), Some((closed, span)))
            if tagged != closed && is_score(tagged) == is_score(closed) =>
        {
            let [tagged, closed] = [tag_span, span].map(|span| decode(&source[span.range()]));
            let message = format!("the moves end in {closed}, but the Result tag, which counts, is {tagged}");
            record.fault(Code::ResultMismatch, message, span);
        }
        // Some Othello archives never write a terminator. Their tag is a score.
        (_, None) if !tag.is_some_and(|(result, _)| is_score(result)) => {
            let end = source.trim_ascii_end().len();
            record.fault(Code::MissingResult, "the game does not end in a result", Span::new(end, end));
        }
        _ => {}
    }
    let scored =
        closing.filter(|&(result, _)| is_score(result) && !tag.is_some_and(|(result, _)| is_score(result)));
    if let Some((result, span)) = scored.or(tag).or(closing) {
        record.set_result(result, span);
    }
}
