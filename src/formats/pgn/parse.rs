//! One PGN game into a record.

use memchr::memchr;

use super::tag_pair::{self, Quoting, TagPair};
use crate::formats::syntax::movetext::{self, Closing, Style};
use crate::formats::syntax::result::{forfeit, stated};
use crate::games::GameKind;
use crate::model::{Code, ParseOptions, ParsedRecord, RecordedResult, Score, Span, Text, Winner, tag};
use crate::text::{blank_len, decode, line_at, quoted};

pub fn parse(source: &[u8], options: ParseOptions, record: &mut ParsedRecord) {
    let mut tags = Tags { source, record, result: None, winner: None, seen: 0 };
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
                b'{' => memchr(b'}', &source[at..]).map(|len| at + len + 1).filter(|&end| {
                    tags.record.tags.is_empty() || tag_pair::opens(&source[end + blank_len(&source[end..])..])
                }),
                b';' | b'%' => Some(line_at(source, at).next),
                _ => None,
            };
            let Some(end) = end else { break };
            movetext::parse(source, at..end, Style::Pgn, options, tags.record);
            at = end;
        }
        at += blank_len(&source[at..]);
    }
    if tags.seen & Tags::REPEATED != 0 {
        tags.separate_games();
    }
    let (result, winner) = (tags.result, tags.winner);
    let forfeited = closing_forfeit(source, at, result);
    let end = forfeited.map_or(source.len(), |(_, span)| span.start());
    let closing = forfeited.or(movetext::parse(source, at..end, Style::Pgn, options, record));
    if let Some((_, span)) = forfeited.or(result).filter(|(_, span)| forfeit(&source[span.range()]).is_some())
        && record.view(source).tag(tag::TERMINATION).is_none()
    {
        record.store_tag(tag::TERMINATION, "forfeit", span);
    }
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

/// The last word of the movetext that begins at `at`, if it is a forfeit that stands alone or that the Result tag gives too.
#[inline]
fn closing_forfeit(source: &[u8], at: usize, tag: Closing) -> Closing {
    let movetext = source[at..].trim_ascii_end();
    let word = movetext.rsplit(u8::is_ascii_whitespace).next()?;
    let is_tagged = tag.is_some_and(|(_, span)| &source[span.range()] == word);
    Some((forfeit(word).filter(|_| is_tagged || word.len() == movetext.len())?, Span::of(word, source)))
}

struct Tags<'a> {
    source: &'a [u8],
    record: &'a mut ParsedRecord,
    result: Closing,
    winner: Option<(Winner, Span)>,
    /// A bit for each of [`ONCE_ONLY`] that has been read, and [`Tags::REPEATED`].
    seen: u8,
}

/// The tags that no program writes twice in one game. Edax does so with `Date`.
const ONCE_ONLY: [&str; 6] = [tag::WHITE, tag::BLACK, tag::EVENT, tag::SITE, tag::ROUND, tag::RESULT];

impl Tags<'_> {
    const REPEATED: u8 = 1 << 7;

    /// Warns of a repeated tag. If a player is named twice, a game has lost its moves, and the moves
    /// belong to the later tags. The earlier ones are then kept under other names.
    #[cold]
    fn separate_games(&mut self) {
        let names: Vec<_> = self.record.view(self.source).tags().map(|(name, _)| name.into_owned()).collect();
        let seconds = ONCE_ONLY.map(|once| (0..names.len()).filter(|&at| names[at] == once).nth(1));
        let Some(&second) = seconds.iter().flatten().min() else { return };
        let place = |text: Text| Span::of(self.record.view(self.source).bytes(text), self.source);
        let (span, name) = (place(self.record.tags[second].0), &names[second]);
        if seconds[..2] == [None, None] {
            return self.record.fault(
                Code::RepeatedTags,
                format!("{name} is given twice, and the first counts"),
                span,
            );
        }
        let message = "the tags of two games run together, so the first has lost its moves; its tags are kept with Earlier before their names";
        let (tags, mut at) = (std::mem::take(&mut self.record.tags), span.start() - 1);
        self.record.fault(Code::RepeatedTags, message, span);
        (self.record.start, self.record.variant, self.record.game, self.result, self.winner) =
            Default::default();
        while self.record.tags.len() < tags.len() - second
            && let Some(len) = memchr(b'[', &self.source[at..])
        {
            at = tag_pair::read(&self.source[at + len..])
                .map_or(at + len + 1, |pair| self.take(&pair, at + len));
        }
        for (name, (_, value)) in names.iter().zip(&tags[..second]) {
            let name = self.record.store(format!("Earlier{name}"));
            self.record.tags.push((name, *value));
        }
    }

    /// Takes the tag at `at`, and returns where it ends.
    #[inline]
    fn take(&mut self, pair: &TagPair, at: usize) -> usize {
        let (span, whole) = (Span::of(pair.value, self.source), Span::new(at, at + pair.len));
        let value = match pair.quoting {
            Quoting::Plain => Text::source(span),
            _ => self.odd_value(pair, span),
        };
        self.record.push_tag(Text::source(Span::of(pair.name, self.source)), value, whole);
        let bit = match pair.name {
            b"White" => 1,
            b"Black" => 2,
            b"Event" => 4,
            b"Site" => 8,
            b"Round" => 16,
            b"Result" => 32,
            _ => 0,
        };
        self.seen |= bit | if self.seen & bit != 0 { Tags::REPEATED } else { 0 };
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
            if tagged != closed
                && (tagged, closed) != (RecordedResult::Winner(Winner::None), RecordedResult::Nothing)
                && is_score(tagged) == is_score(closed) =>
        {
            let [tagged, closed] = [tag_span, span].map(|span| decode(&source[span.range()]));
            let message = format!("the moves end in {closed}, but the Result tag, which counts, is {tagged}");
            record.fault(Code::ResultMismatch, message, span);
        }
        (_, None) => {
            let end = source.trim_ascii_end().len();
            // Some Othello archives never write a terminator. Their tag is a score.
            if tag.is_some_and(|(result, _)| is_score(result)) {
                record.open_end = Some(Span::new(end, end));
            } else {
                record.fault(Code::MissingResult, "the game does not end in a result", Span::new(end, end));
            }
        }
        _ => {}
    }
    let scored =
        closing.filter(|&(result, _)| is_score(result) && !tag.is_some_and(|(result, _)| is_score(result)));
    if let Some((result, span)) = scored.or(tag).or(closing) {
        record.set_result(result, span);
    }
}
