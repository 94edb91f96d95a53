//! OBF: an Othello position on each line, with the scores of its moves.
//!
//! Other lists of positions have the same fields, with a name before the board or a description after it.

use nom::Parser;
use nom::bytes::complete::{tag, take};
use nom::character::complete::{i32 as integer, space0};
use nom::combinator::{all_consuming, opt, recognize};
use nom::multi::many1;
use nom::sequence::delimited;

use crate::formats::syntax::by_line::{ByLine, any_line};
use crate::formats::syntax::shape::is_comment;
use crate::formats::{Confidence, Format, Sample, is_moves};
use crate::games::GameKind;
use crate::games::othello::{exact_position_len, position_len};
use crate::model::tag::MOVE_SCORES;
use crate::model::{Code, ParseOptions, ParsedRecord, Span, Text};
use crate::text::{quoted, trim};

pub static FORMAT: Format = Format {
    extension: Some("obf"),
    ..Format::text("obf", &[GameKind::Othello], sniff, |_| Ok(Box::new(ByLine { is_record, parse })))
};

/// The tag for the name of a position, which is the one that EPD has.
const NAME_TAG: &str = "id";
const DESCRIPTION_TAG: &str = "Description";

/// Any of these parts the fields of a list.
const DELIMITERS: &[u8] = b";,\t";

/// The fields of a line.
struct Fields<'a> {
    name: Option<&'a [u8]>,
    position: &'a [u8],
    /// The scores or the description.
    rest: &'a [u8],
}

impl<'a> Fields<'a> {
    /// Splits a line that has a position in its first field or its second.
    fn of(line: &'a [u8]) -> Option<Fields<'a>> {
        if let Some(len) = position_len(line) {
            let (position, rest) = line.split_at(len);
            return Some(Fields { name: None, position, rest });
        }
        if is_comment(line) {
            return None;
        }
        let name_len = line.iter().position(|byte| DELIMITERS.contains(byte))?;
        let after_name = trim(&line[name_len + 1..]);
        let (position, rest) = after_name.split_at(position_len(after_name)?);
        Some(Fields { name: Some(trim(&line[..name_len])), position, rest })
    }

    /// Splits a line whose position is damaged. The position is taken to reach the first semicolon.
    fn of_damaged(line: &'a [u8]) -> Fields<'a> {
        let len = line.iter().position(|&byte| byte == b';').unwrap_or(line.len());
        let (position, rest) = line.split_at(len);
        Fields { name: None, position, rest }
    }

    /// Returns the text after the position, without the delimiters around it.
    fn remarks(&self) -> &'a [u8] {
        let is_text = |byte: &u8| !DELIMITERS.contains(byte) && *byte != b' ';
        let start = self.rest.iter().position(is_text).unwrap_or(0);
        let end = self.rest.iter().rposition(is_text).map_or(0, |last| last + 1);
        &self.rest[start..end]
    }

    /// Says whether the line has a name, or its side in a field of its own, as neither OBF nor a transcript has.
    fn is_of_other_list(&self) -> bool {
        let has_side_apart = self.position.iter().any(|byte| DELIMITERS.contains(byte));
        (self.name.is_some() || has_side_apart) && exact_position_len(self.position).is_some()
    }

    /// Says whether the line is of OBF or of a list like it. A line with moves after its position is a transcript.
    fn is_plainly_listed(&self) -> bool {
        let has_scores = split_parts(self.remarks()).next().is_some_and(|part| scores_in(part).is_some());
        has_scores || (self.is_of_other_list() && !is_moves(self.remarks()))
    }
}

fn sniff(sample: &Sample) -> Confidence {
    let is_listed = |line: &[u8]| Fields::of(line).is_some_and(|fields| fields.is_plainly_listed());
    Confidence::Sure.when(any_line(sample, is_listed))
}

fn is_record(line: &[u8]) -> bool {
    Fields::of(line).is_some()
}

/// Returns the parts between semicolons that are not blank.
fn split_parts(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| byte == b';').map(<[u8]>::trim_ascii).filter(|part| !part.is_empty())
}

/// Reads a text that is a move and its score, such as `G8:+18`, or several with a full stop after each.
fn scores_in(text: &[u8]) -> Option<Vec<&[u8]>> {
    let square = take(2usize);
    let score = recognize((square, tag::<_, _, ()>(":"), space0, integer));
    let (_, scores) = all_consuming(many1(delimited(space0, score, opt(tag("."))))).parse(text).ok()?;
    Some(scores)
}

fn parse(source: &[u8], _: ParseOptions, record: &mut ParsedRecord) {
    let line = trim(source);
    let fields = Fields::of(line).unwrap_or_else(|| Fields::of_damaged(line));
    let position_span = Span::of(fields.position, source);
    record.start = Some((Text::source(position_span), position_span));
    if let Some(name) = fields.name {
        record.store_tag(NAME_TAG, name, Span::of(name, source));
    }

    let remarks = fields.remarks();
    if let Some(odd) = split_parts(remarks).find(|part| scores_in(part).is_none()) {
        if fields.is_of_other_list() && !is_moves(remarks) {
            record.store_tag(DESCRIPTION_TAG, remarks, Span::of(remarks, source));
            return;
        }
        let message = format!("{} is not a move and its score", quoted(odd));
        record.fault(Code::OddTag, message, Span::of(odd, source));
    }
    let scores: Vec<&[u8]> =
        split_parts(remarks).flat_map(|part| scores_in(part).unwrap_or_else(|| vec![part])).collect();
    if !scores.is_empty() {
        record.store_tag(MOVE_SCORES, scores.join("; ".as_bytes()), Span::of(fields.rest, source));
    }
}
