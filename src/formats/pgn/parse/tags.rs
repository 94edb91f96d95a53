//! The tags of a game, and the comments among them, into a record.

use memchr::memchr;

use crate::formats::pgn::tag_pair::{self, Quoting, TagPair};
use crate::formats::syntax::movetext::{self, Style};
use crate::formats::syntax::result::{WrittenResult, WrittenWinner, stated};
use crate::games::GameKind;
use crate::model::{Code, ParseOptions, ParsedRecord, RecordedResult, Span, Text, Winner, tag};
use crate::text::{blank_len, decode, line_at, quoted};

/// The facts about a game's tags that the rest of the parser needs.
pub struct TagSection {
    /// The offset at which the movetext begins.
    pub end: usize,
    pub result: Option<WrittenResult>,
    pub winner: Option<WrittenWinner>,
}

/// Adds the tags that open `source` to the record. If one is malformed, it reports that and returns `None`.
#[inline]
pub fn read_tags(source: &[u8], options: ParseOptions, record: &mut ParsedRecord) -> Option<TagSection> {
    let mut reader = TagReader { source, record, result: None, winner: None, seen: 0, repeated: 0 };
    let mut at = blank_len(source);
    while let Some(&first) = source.get(at) {
        if first == b'[' {
            let Some(pair) = tag_pair::read(&source[at..]) else {
                let line = Span::of(line_at(source, at).text, source);
                reader.record.fault(Code::Syntax, "a tag is written [Name \"value\"]", line);
                return None;
            };
            reader.take(&pair, at);
            at += pair.len;
        } else if let Some(end) = reader.comment_end(at) {
            movetext::parse(source, at..end, Style::Pgn, options, reader.record);
            at = end;
        } else {
            break;
        }
        at += blank_len(&source[at..]);
    }
    if reader.repeated != 0 {
        reader.handle_repeated_tags();
    }
    Some(TagSection { end: at, result: reader.result, winner: reader.winner })
}

/// A set of the tags that no program writes twice in one game, with a bit for each.
type OnceOnlySet = u8;

/// Returns the set of just this tag, which is empty if it may be repeated. Edax, for one, repeats `Date`.
#[inline(always)]
fn once_only(name: &[u8]) -> OnceOnlySet {
    match name {
        b"White" => 1 << 0,
        b"Black" => 1 << 1,
        b"Event" => 1 << 2,
        b"Site" => 1 << 3,
        b"Round" => 1 << 4,
        b"Result" => 1 << 5,
        _ => 0,
    }
}

struct TagReader<'a> {
    source: &'a [u8],
    record: &'a mut ParsedRecord,
    result: Option<WrittenResult>,
    winner: Option<WrittenWinner>,
    seen: OnceOnlySet,
    repeated: OnceOnlySet,
}

impl TagReader<'_> {
    /// Returns the end of a comment at `at`, if one stands there and belongs to the tags. A comment in braces
    /// that follows the last tag belongs to the movetext.
    #[inline]
    fn comment_end(&self, at: usize) -> Option<usize> {
        match self.source[at] {
            b';' | b'%' => Some(line_at(self.source, at).next),
            b'{' => {
                let end = at + memchr(b'}', &self.source[at..])? + 1;
                let next = end + blank_len(&self.source[end..]);
                let belongs_to_tags = self.record.tags.is_empty() || tag_pair::opens(&self.source[next..]);
                belongs_to_tags.then_some(end)
            }
            _ => None,
        }
    }

    /// Takes the tag that was read at `at`.
    #[inline]
    fn take(&mut self, pair: &TagPair, at: usize) {
        let span = Span::of(pair.value, self.source);
        let value = match pair.quoting {
            Quoting::Plain => Text::source(span),
            _ => self.unusual_value(pair, span),
        };
        let name = Text::source(Span::of(pair.name, self.source));
        self.record.push_tag(name, value, Span::new(at, at + pair.len));

        let this_tag = once_only(pair.name);
        self.repeated |= self.seen & this_tag;
        self.seen |= this_tag;

        let given = if pair.value.is_empty() { None } else { Some((value, span)) };
        match pair.name {
            b"FEN" | b"Fen" | b"fen" if self.record.start.is_none() => self.record.start = given,
            b"Variant" if self.record.variant.is_none() => self.record.variant = given,
            b"Game" if GameKind::from_name(&decode(pair.value)).is_some() => self.record.game = given,
            b"Winner" => {
                self.winner = Winner::from_name(pair.value).map(|winner| WrittenWinner { winner, span })
            }
            b"Result" if self.result.is_none() => self.take_result(pair.value, span),
            _ => {}
        }
    }

    #[inline]
    fn take_result(&mut self, value: &[u8], span: Span) {
        match stated(value) {
            // A value such as `?` says nothing, while `*` says that the game has no result.
            Some(RecordedResult::Nothing) if value != b"*" => {}
            Some(result) => self.result = Some(WrittenResult { result, span }),
            None => self.record.fault(Code::OddResult, format!("{} is not a result", quoted(value)), span),
        }
    }

    /// Returns a value without its escapes. A value that is badly quoted is reported, and taken as it is.
    fn unusual_value(&mut self, pair: &TagPair, span: Span) -> Text {
        let warning = match pair.quoting {
            Quoting::Plain | Quoting::Escaped => return self.record.store(unescaped(pair.value)),
            Quoting::Raw => "this value holds a quote or a backslash that is not escaped",
            Quoting::Unquoted => "this value is not between two plain quotes",
        };
        self.record.fault(Code::OddTag, warning, span);
        Text::source(span)
    }

    /// Warns of the first tag that is repeated. If a player is named twice, a game has lost its moves, and the
    /// next game's tags begin with that repeated one.
    #[cold]
    fn handle_repeated_tags(&mut self) {
        // The tags are counted again, because the record has left out any that was too long.
        let view = self.record.view(self.source);
        let mut seen = 0;
        let mut repeated = 0;
        let mut first_repeat = None;
        for (index, &(name, _)) in self.record.tags.iter().enumerate() {
            let this_tag = once_only(view.bytes(name));
            repeated |= seen & this_tag;
            seen |= this_tag;
            if repeated != 0 && first_repeat.is_none() {
                first_repeat = Some((index, view.bytes(name)));
            }
        }
        let Some((index, name)) = first_repeat else { return };
        let span = Span::of(name, self.source);

        let players = once_only(tag::WHITE.as_bytes()) | once_only(tag::BLACK.as_bytes());
        if repeated & players == 0 {
            let message = format!("{} is given twice, and the first counts", decode(name));
            self.record.fault(Code::RepeatedTags, message, span);
        } else {
            let message = "the tags of two games run together, so the first has lost its moves; \
                           its tags are kept with Earlier before their names";
            self.record.fault(Code::RepeatedTags, message, span);
            self.restart_at(index, span.start() - 1);
        }
    }

    /// Reads the tags again from the one of this index, which stands at `at`. The tags before it are added
    /// after those, under other names.
    fn restart_at(&mut self, index: usize, mut at: usize) {
        let old_tags = std::mem::take(&mut self.record.tags);
        let (earlier, later) = old_tags.split_at(index);
        self.record.start = None;
        self.record.variant = None;
        self.record.game = None;
        self.result = None;
        self.winner = None;

        while self.record.tags.len() < later.len()
            && let Some(distance) = memchr(b'[', &self.source[at..])
        {
            at += distance;
            match tag_pair::read(&self.source[at..]) {
                Some(pair) => {
                    self.take(&pair, at);
                    at += pair.len;
                }
                None => at += 1,
            }
        }
        for &(name, value) in earlier {
            let new_name = format!("Earlier{}", self.record.view(self.source).string(name));
            let new_name = self.record.store(new_name);
            self.record.tags.push((new_name, value));
        }
    }
}

/// Returns a value without the backslash before each quote or backslash. Any other backslash stays.
fn unescaped(value: &[u8]) -> Vec<u8> {
    let mut plain = Vec::with_capacity(value.len());
    let mut rest = value;
    while let [b'\\', byte @ (b'"' | b'\\'), after @ ..] | [byte, after @ ..] = rest {
        plain.push(*byte);
        rest = after;
    }
    plain
}
