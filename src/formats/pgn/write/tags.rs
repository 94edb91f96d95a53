//! The tags of a game, in the order of PGN's export form.

use std::ops::Range;

use super::result::{NO_RESULT, SpeltResult, is_white_first};
use crate::formats::syntax::result::stated;
use crate::formats::{Canonical, Losses};
use crate::model::{RecordedResult, View, Winner, tag};

/// Every game opens with these tags in this order, and then with Result.
const STANDARD_TAGS: [&str; 6] = [tag::EVENT, tag::SITE, tag::DATE, tag::ROUND, tag::WHITE, tag::BLACK];

/// Writes the standard tags, the result and the game, then the record's other tags, and last its start.
/// `buffer` is only room to work in.
pub fn write(
    record: &Canonical,
    result: &SpeltResult,
    buffer: &mut Vec<u8>,
    losses: &mut Losses,
    out: &mut Vec<u8>,
) {
    let own = OwnTags::of(record, buffer);
    let mut lines =
        TagLines { text: out, respelt: own.lines.respelt, has_dotted_name: own.lines.has_dotted_name };
    for (name, written) in STANDARD_TAGS.into_iter().zip(own.standard) {
        match written {
            Some(range) => lines.text.extend_from_slice(&own.lines.text[range]),
            None if name == tag::DATE => lines.add_str(name, "????.??.??"),
            None => lines.add_str(name, "?"),
        }
    }
    write_result_and_game(record, result, &mut lines);
    for range in own.others {
        lines.text.extend_from_slice(&own.lines.text[range]);
    }
    if let Some(start) = &record.start {
        lines.add_str(tag::SET_UP, "1");
        lines.add_str(tag::FEN, start);
    }
    for name in &lines.respelt {
        record.respell_tag(name, losses);
    }
    if lines.has_dotted_name {
        record.count_merged_names(losses);
    }
}

#[inline]
fn write_result_and_game(record: &Canonical, result: &SpeltResult, lines: &mut TagLines) {
    let winner = record.outcome.winner;
    lines.add_str(tag::RESULT, result.kept.as_deref().unwrap_or(&result.terminator));
    if !is_white_first(record.game) {
        lines.add_str(tag::GAME, record.game.title());
    }
    if result.kept.is_none() && result.terminator == NO_RESULT && winner != Winner::None {
        lines.add_str(tag::WINNER, winner.name());
    }
    if let Some(source_result) = record.view.tag(tag::RESULT)
        && !is_understood(&source_result, winner)
        && result.kept.as_ref() != Some(&source_result)
    {
        lines.add_str("SourceResult", &source_result);
    }
    // In a standard game, a Variant tag of the record's own is written among its other tags.
    if let Some(variant) = record.variant
        && (record.game.is_variant() || record.view.tag(tag::VARIANT).is_none())
    {
        lines.add_str(tag::VARIANT, variant);
    }
}

/// Says whether the Result tag of the source has led to a winner, or says only that there is no result.
#[inline]
fn is_understood(source_result: &str, winner: Winner) -> bool {
    match stated(source_result.as_bytes()) {
        Some(result) => winner != Winner::None || result == RecordedResult::Nothing,
        None => false,
    }
}

/// A record's own tags. They are written in the record's order, and then copied out in the order of PGN.
struct OwnTags<'a> {
    lines: TagLines<'a>,
    /// The range in `lines` of the tag that takes each place in [`STANDARD_TAGS`].
    standard: [Option<Range<usize>>; STANDARD_TAGS.len()],
    /// Whether the record has each standard tag in its exact spelling, once that has had to be found out.
    has_exact: [Option<bool>; STANDARD_TAGS.len()],
    /// The ranges of all other tags. Neighbours share one range, so that they are copied at once.
    others: Vec<Range<usize>>,
}

impl<'a> OwnTags<'a> {
    #[inline]
    fn of(record: &Canonical, buffer: &'a mut Vec<u8>) -> OwnTags<'a> {
        buffer.clear();
        let lines = TagLines { text: buffer, respelt: Vec::new(), has_dotted_name: false };
        let mut own = OwnTags {
            lines,
            standard: Default::default(),
            has_exact: Default::default(),
            others: Vec::new(),
        };
        record.for_each_tag(|name, value| {
            if name != tag::RESULT.as_bytes() && record.is_own_tag(name, value) {
                own.add(record.view, name, value);
            }
        });
        own
    }

    #[inline]
    fn add(&mut self, record: View, name: &[u8], value: &[u8]) {
        let place = STANDARD_TAGS.iter().position(|standard| standard.as_bytes().eq_ignore_ascii_case(name));
        match place {
            Some(place) if self.standard[place].is_none() && self.may_take(place, name, record) => {
                self.standard[place] = Some(self.write(STANDARD_TAGS[place].as_bytes(), value))
            }
            // A reader would take a second player for the start of another game.
            Some(_) if name == tag::WHITE.as_bytes() || name == tag::BLACK.as_bytes() => {
                self.add_other(&[name, b"_"].concat(), value);
                self.lines.respelt.push(name.to_vec());
            }
            _ => self.add_other(name, value),
        }
    }

    /// Says whether a tag may take a standard place. One in another case may only if no tag has the exact name.
    #[inline]
    fn may_take(&mut self, place: usize, name: &[u8], record: View) -> bool {
        let standard = STANDARD_TAGS[place].as_bytes();
        let find_exact = || record.parsed.tags.iter().any(|&(other, _)| record.bytes(other) == standard);
        name == standard || !*self.has_exact[place].get_or_insert_with(find_exact)
    }

    #[inline]
    fn add_other(&mut self, name: &[u8], value: &[u8]) {
        let range = self.write(name, value);
        match self.others.last_mut() {
            Some(last) if last.end == range.start => last.end = range.end,
            _ => self.others.push(range),
        }
    }

    /// Writes a tag, and returns its range in `lines`.
    #[inline]
    fn write(&mut self, name: &[u8], value: &[u8]) -> Range<usize> {
        let start = self.lines.text.len();
        self.lines.add(name, value);
        start..self.lines.text.len()
    }
}

/// Text to which tags are added, one on each line.
struct TagLines<'a> {
    text: &'a mut Vec<u8>,
    /// The names of the tags that could not keep every character.
    respelt: Vec<Vec<u8>>,
    has_dotted_name: bool,
}

impl TagLines<'_> {
    #[inline]
    fn add_str(&mut self, name: &str, value: &str) {
        self.add(name.as_bytes(), value.as_bytes());
    }

    fn add(&mut self, name: &[u8], value: &[u8]) {
        let out = &mut *self.text;
        out.push(b'[');
        let is_name_whole = write_name(name, out);
        out.extend_from_slice(b" \"");
        let is_value_whole = write_value(value, out);
        out.extend_from_slice(b"\"]\n");
        if !(is_name_whole & is_value_whole) {
            self.count_change(name, is_value_whole);
        }
    }

    /// Counts a tag that was not written as it came. An underscore for a dot in its name is no loss by itself.
    #[cold]
    fn count_change(&mut self, name: &[u8], is_value_whole: bool) {
        let has_only_dots_changed =
            !name.is_empty() && name.iter().all(|&byte| byte == b'.' || is_in_names(byte));
        if has_only_dots_changed && is_value_whole {
            self.has_dotted_name = true;
        } else {
            self.respelt.push(name.to_vec());
        }
    }
}

#[inline(always)]
fn is_in_names(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// Writes a name with `_` for each byte that PGN does not allow there, and says whether it is unchanged.
#[inline(always)]
fn write_name(name: &[u8], out: &mut Vec<u8>) -> bool {
    if name.is_empty() {
        out.push(b'_');
        return false;
    }
    let mut is_whole = true;
    // One pass both copies and checks, and `extend` makes room only once.
    out.extend(name.iter().map(|&byte| {
        let is_allowed = is_in_names(byte);
        is_whole &= is_allowed;
        if is_allowed { byte } else { b'_' }
    }));
    is_whole
}

/// Writes a value with its escapes, and says whether it is whole. A line break or a tab becomes a space.
#[inline(always)]
fn write_value(value: &[u8], out: &mut Vec<u8>) -> bool {
    // Nearly every value is plain to its end, and is copied at once.
    let is_special = |&byte: &u8| byte < b' ' || byte == b'"' || byte == b'\\';
    let plain_len = value.iter().position(is_special).unwrap_or(value.len());
    out.extend_from_slice(&value[..plain_len]);
    let mut is_whole = true;
    for &byte in &value[plain_len..] {
        match byte {
            b'"' | b'\\' => out.extend_from_slice(&[b'\\', byte]),
            b'\n' | b'\r' | b'\t' => {
                out.push(b' ');
                is_whole = false;
            }
            _ => out.push(byte),
        }
    }
    is_whole
}
