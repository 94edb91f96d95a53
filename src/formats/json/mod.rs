//! `jsonl`: a JSON object for each record. It holds everything that any format can.

mod document;
mod entries;
mod extent;
mod frame;
mod moves;
mod parse;
mod schema;
mod write;

use memchr::memchr_iter;

use self::extent::is_moves_key;
use self::frame::Framer;
use super::frame::next_line;
use super::{Confidence, Depth, End, Format, Frame, Parser, Sample, Writing};
use crate::games::GameKind;
use crate::model::{ParseOptions, ParsedRecord};
use crate::text::{lines, trim};

pub static FORMAT: Format = Format {
    aliases: &["json", "ndjson"],
    extension: Some("jsonl"),
    writing: Some(Writing::by::<write::JsonEncoder>(Depth::Tree)),
    ..Format::text("jsonl", GameKind::STANDARD, sniff, |_| Ok(Box::new(JsonParser::default())))
};

/// The first object must open within this many lines that are not blank.
const SNIFFED_LINES: usize = 12;

#[derive(Clone, Default)]
struct JsonParser {
    framer: Framer,
}

impl Parser for JsonParser {
    fn fork(&self) -> Box<dyn Parser> {
        Box::new(self.clone())
    }

    fn frame(&mut self, bytes: &[u8], end: End) -> Option<Frame> {
        self.framer.frame(bytes, end)
    }

    fn parse(&mut self, source: &[u8], options: ParseOptions, record: &mut ParsedRecord) {
        parse::parse(source, options, record);
    }

    fn is_unclosed(&self) -> bool {
        self.framer.is_open()
    }
}

fn sniff(sample: &Sample) -> Confidence {
    let bytes = sample.bytes;
    let mut first_lines = lines(bytes).filter(|line| !trim(line.text).is_empty()).take(SNIFFED_LINES);
    if sample.is_markdown() || !first_lines.any(|line| opens_object(&bytes[line.start..])) {
        return Confidence::No;
    }
    // kifu's own reports have a `moves` too, but theirs is a number.
    let has_moves = memchr_iter(b'"', bytes).any(|quote| is_moves_key(&bytes[quote + 1..]));
    let is_list_of_games = trim(bytes).starts_with(b"{\"games\":[");
    Confidence::Sure.when(has_moves || is_list_of_games || is_start_of_long_record(sample))
}

/// Says whether a text opens with `{"`, perhaps inside lists.
fn opens_object(text: &[u8]) -> bool {
    let mut marks = text.iter().filter(|byte| !byte.is_ascii_whitespace()).skip_while(|&&byte| byte == b'[');
    marks.next() == Some(&b'{') && marks.next() == Some(&b'"')
}

/// Says whether the sample is only the start of a record that kifu wrote, whose moves may lie past it.
fn is_start_of_long_record(sample: &Sample) -> bool {
    sample.bytes.starts_with(b"{\"game\":") && !sample.is_whole && next_line(sample.bytes).is_none()
}
