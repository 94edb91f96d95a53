//! The export form of PGN.

use std::borrow::Cow;
use std::ops::Range;

use crate::formats::syntax::result::stated;
use crate::formats::{Canonical, Encoder, Loss, Losses, SpeltMove};
use crate::games::{GameKind, Players, players};
use crate::model::{Outcome, RecordedResult, Side, Winner, tag};
use crate::replay::Item;
use crate::text::{find_any, is_single_spaced, push_first};

const STANDARD_TAGS: [&str; 6] = [tag::EVENT, tag::SITE, tag::DATE, tag::ROUND, tag::WHITE, tag::BLACK];

/// The longest line, unless one word is longer.
const WIDTH: usize = 79;

#[derive(Default)]
pub struct PgnEncoder {
    /// A record's tags in its own order, each as it is written.
    tags: Vec<u8>,
}

impl Encoder for PgnEncoder {
    fn encode(&mut self, record: &Canonical, out: &mut Vec<u8>) -> Result<Losses, String> {
        let mut losses = record.left_out;
        let result = result(record.game, record.outcome);
        self.write_tags(record, &result, &mut losses, out);
        out.push(b'\n');
        let mut text = Movetext { line_start: out.len(), out, is_glued: true };
        text.items(record, &mut losses);
        text.word(&[result.as_bytes()]);
        out.extend_from_slice(b"\n\n");
        Ok(losses)
    }
}

/// PGN was made for such games. Any other is named in a `Game` tag.
fn is_white_first(game: GameKind) -> bool {
    players(game) == Players::Two { first: Side::White }
}

/// Where Black moves first, programs use `1-0` for either side. So a win with no score is `*` and a `Winner` tag.
fn result(game: GameKind, outcome: Outcome) -> Cow<'static, str> {
    Cow::Borrowed(match (outcome.discs(), outcome.winner) {
        (Some((black, white)), _) if black + white > 1 => {
            return [itoa::Buffer::new().format(black), "-", itoa::Buffer::new().format(white)]
                .concat()
                .into();
        }
        (_, Winner::Draw) => "1/2-1/2",
        (_, Winner::White) if is_white_first(game) => "1-0",
        (_, Winner::Black) if is_white_first(game) => "0-1",
        _ => "*",
    })
}

impl PgnEncoder {
    fn write_tags(&mut self, record: &Canonical, result: &str, losses: &mut Losses, out: &mut Vec<u8>) {
        let mut is_whole = true;
        let (mut standard, mut others) = ([const { None }; STANDARD_TAGS.len()], Vec::<Range<usize>>::new());
        self.tags.clear();
        record.for_each_tag(|name, value| {
            if name == tag::RESULT.as_bytes() || !record.is_own_tag(name, value) {
                return;
            }
            let (start, place) =
                (self.tags.len(), STANDARD_TAGS.iter().position(|known| known.as_bytes() == name));
            let first = place.filter(|&place| standard[place].is_none());
            // A reader would take a second player for the start of another game.
            if first.is_none()
                && place.is_some_and(|place| [tag::WHITE, tag::BLACK].contains(&STANDARD_TAGS[place]))
            {
                write_tag(&[name, b"_"].concat(), value, &mut self.tags);
                is_whole = false;
            } else {
                is_whole &= write_tag(name, value, &mut self.tags);
            }
            match (first, others.last_mut()) {
                (Some(place), _) => standard[place] = Some(start..self.tags.len()),
                (None, Some(last)) if last.end == start => last.end = self.tags.len(),
                (None, _) => others.push(start..self.tags.len()),
            }
        });
        let mut pair = |name: &str, value: &str, out: &mut Vec<u8>| {
            is_whole &= write_tag(name.as_bytes(), value.as_bytes(), out)
        };
        for (name, written) in STANDARD_TAGS.into_iter().zip(standard) {
            match written {
                Some(range) => out.extend_from_slice(&self.tags[range]),
                None => pair(name, if name == tag::DATE { "????.??.??" } else { "?" }, out),
            }
        }
        pair(tag::RESULT, result, out);
        if !is_white_first(record.game) {
            pair(tag::GAME, record.game.title(), out);
        }
        if result == "*" && record.outcome.winner != Winner::None {
            pair(tag::WINNER, record.outcome.winner.name(), out);
        }
        // A result that could not be understood is kept under another name.
        if let Some(source) = record.view.tag(tag::RESULT)
            && stated(source.as_bytes()).is_none_or(|stated| {
                record.outcome.winner == Winner::None && stated != RecordedResult::Nothing
            })
        {
            pair("SourceResult", &source, out);
        }
        if let Some(variant) =
            record.variant.filter(|_| record.game.is_variant() || record.view.tag(tag::VARIANT).is_none())
        {
            pair(tag::VARIANT, variant, out);
        }
        others.into_iter().for_each(|range| out.extend_from_slice(&self.tags[range]));
        if let Some(start) = &record.start {
            pair(tag::SET_UP, "1", out);
            pair(tag::FEN, start, out);
        }
        losses.add_if(Loss::Characters, !is_whole);
    }
}

/// Returns whether every character could be kept.
fn write_tag(name: &[u8], value: &[u8], out: &mut Vec<u8>) -> bool {
    let mut is_whole = !name.is_empty();
    out.push(b'[');
    out.extend(name.iter().map(|&byte| {
        let is_symbol = byte.is_ascii_alphanumeric() || byte == b'_';
        is_whole &= is_symbol;
        if is_symbol { byte } else { b'_' }
    }));
    out.extend(name.is_empty().then_some(b'_'));
    out.extend_from_slice(b" \"");
    let plain =
        value.iter().position(|&byte| byte < b' ' || byte == b'"' || byte == b'\\').unwrap_or(value.len());
    out.extend_from_slice(&value[..plain]);
    for &byte in &value[plain..] {
        match byte {
            b'"' | b'\\' => out.extend_from_slice(&[b'\\', byte]),
            b'\n' | b'\r' | b'\t' => {
                out.push(b' ');
                is_whole = false;
            }
            _ => out.push(byte),
        }
    }
    out.extend_from_slice(b"\"]\n");
    is_whole
}

/// Words, filled greedily into lines.
struct Movetext<'a> {
    out: &'a mut Vec<u8>,
    line_start: usize,
    /// Whether the next word needs no blank before it.
    is_glued: bool,
}

impl Movetext<'_> {
    fn items(&mut self, record: &Canonical, losses: &mut Losses) {
        // Moves and passes so far, and that count before the last move.
        let (mut turn, mut before) = (record.first_turn, record.first_turn);
        let mut outer = Vec::new();
        let mut needs_number = true;
        let mut has_passed = false;
        for &item in record.items {
            match item {
                Item::Move(..) | Item::Pass(_) => {
                    if turn % 2 == 0 || needs_number {
                        self.number(turn / 2 + 1, if turn % 2 == 0 { 1 } else { 3 });
                    }
                    match item {
                        Item::Move(SpeltMove(_, span)) => {
                            match record.text[span.start()..].first_chunk().filter(|_| span.range().len() < 8)
                            {
                                Some(&eight) => {
                                    self.short_word(u64::from_le_bytes(eight), span.range().len())
                                }
                                None => self.word(&[record.bytes(span)]),
                            }
                        }
                        _ => self.word(&[b"--"]),
                    }
                    before = if has_passed { before } else { turn };
                    has_passed = matches!(item, Item::Pass(_));
                    turn = turn.saturating_add(1);
                }
                Item::Comment(span) => self.comment(&record.text[span.start()..], span.range().len(), losses),
                Item::Glyph(glyph) => self.word(&[b"$", itoa::Buffer::new().format(glyph).as_bytes()]),
                Item::Open => {
                    outer.push((turn, before));
                    turn = before;
                    self.word(&[b"("]);
                    self.is_glued = true;
                }
                Item::Close => {
                    (turn, before) = outer.pop().unwrap_or((turn, before));
                    self.is_glued = true;
                    self.word(&[b")"]);
                }
            }
            needs_number = !matches!(item, Item::Move(..) | Item::Pass(_));
        }
    }

    #[inline(always)]
    fn number(&mut self, number: u32, dots: usize) {
        let (digits, len) = match number {
            0..10 => (0x30 | number, 1),
            10..100 => (0x3030 | (number / 10) | (number % 10) << 8, 2),
            _ => return self.word(&[itoa::Buffer::new().format(number).as_bytes(), &b"..."[..dots]]),
        };
        let text = u64::from(digits) | u64::from_le_bytes(*b"........") << (8 * len);
        self.short_word(text, len + dots);
    }

    /// Writes the lowest `len` bytes of `text`, which are at most seven.
    #[inline(always)]
    fn short_word(&mut self, text: u64, len: usize) {
        if self.is_glued {
            return self.word(&[&text.to_le_bytes()[..len]]);
        }
        let start = self.out.len();
        push_first(self.out, (text << 8 | u64::from(b' ')).to_le_bytes(), 1 + len);
        self.wrap(start);
    }

    fn word(&mut self, parts: &[&[u8]]) {
        let start = self.begin_word();
        parts.iter().for_each(|part| self.out.extend_from_slice(part));
        self.wrap(start);
    }

    /// Writes any blank that is due, and returns where that is.
    #[inline]
    fn begin_word(&mut self) -> usize {
        let start = self.out.len();
        self.out.extend((!std::mem::take(&mut self.is_glued)).then_some(b' '));
        start
    }

    /// Moves the last word, which begins at `start`, to a new line if it does not fit.
    #[inline(always)]
    fn wrap(&mut self, start: usize) {
        if self.out.len() - self.line_start > WIDTH && start > self.line_start {
            self.break_line(start);
        }
    }

    #[inline]
    fn break_line(&mut self, at: usize) {
        if self.out[at] == b' ' {
            self.out[at] = b'\n';
        } else {
            self.out.insert(at, b'\n');
        }
        self.line_start = at + 1;
    }

    /// Writes the first `len` bytes of `text`.
    #[inline]
    fn comment(&mut self, text: &[u8], len: usize, losses: &mut Losses) {
        let (comment, is_tidy) = (&text[..len], is_single_spaced(text, len, [b'}']));
        if is_tidy && comment.trim_ascii().len() == len {
            return self.braced(comment);
        }
        losses.add_if(Loss::Characters, find_any(comment, *b"\n\r\t\x0C").is_some());
        let tidy = Vec::from_iter(comment.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()))
            .join(&b' ');
        if tidy.contains(&b'}') {
            self.word(&[b"; ", &tidy]);
            self.out.push(b'\n');
            (self.line_start, self.is_glued) = (self.out.len(), true);
        } else {
            self.braced(&tidy);
        }
    }

    /// Writes a comment whose words have one space between them, and then breaks it into lines.
    #[inline]
    fn braced(&mut self, text: &[u8]) {
        let start = self.begin_word();
        self.out.push(b'{');
        self.out.extend_from_slice(text);
        self.out.push(b'}');
        while self.out.len() - self.line_start > WIDTH {
            // At the start of a line, these would look like an escape or a new game.
            let is_misread = |rest: &[u8]| rest.starts_with(b"%") || rest.starts_with(b"[Event");
            let can_break =
                |&at: &usize| at == start || (self.out[at] == b' ' && !is_misread(&self.out[at + 1..]));
            let first = start.max(self.line_start + 1);
            let past = first.max(self.line_start + WIDTH + 1);
            let Some(at) = (first..past).rfind(can_break).or_else(|| (past..self.out.len()).find(can_break))
            else {
                return;
            };
            self.break_line(at);
        }
    }
}
