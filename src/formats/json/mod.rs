//! `jsonl`: a JSON object for each record. It holds everything that any format can.

mod frame;
mod parse;
mod schema;
mod write;

use super::frame::next_line;
use super::{Confidence, Depth, Format, Sample, Writing};
use crate::formats::{End, Frame, Parser};
use crate::games::GameKind;
use crate::model::{ParseOptions, ParsedRecord};
use crate::text::{lines, trim};

pub static FORMAT: Format = Format {
    aliases: &["json", "ndjson"],
    extension: Some("jsonl"),
    writing: Some(Writing::by::<write::JsonEncoder>(Depth::Tree)),
    ..Format::text("jsonl", GameKind::STANDARD, sniff, |_| Ok(Box::new(Objects::default())))
};

#[derive(Clone, Default)]
struct Objects(frame::Framer);

impl Parser for Objects {
    fn fork(&self) -> Box<dyn Parser> {
        Box::new(self.clone())
    }

    fn frame(&mut self, bytes: &[u8], end: End) -> Option<Frame> {
        self.0.frame(bytes, end)
    }

    fn parse(&mut self, source: &[u8], options: ParseOptions, record: &mut ParsedRecord) {
        parse::parse(source, options, record);
    }

    fn is_unclosed(&self) -> bool {
        self.0.is_open()
    }
}

fn sniff(sample: &Sample) -> Confidence {
    let opens_object = |start: usize| {
        let mut marks = sample.bytes[start..]
            .iter()
            .filter(|byte| !byte.is_ascii_whitespace())
            .skip_while(|&&byte| byte == b'[');
        marks.next() == Some(&b'{') && marks.next() == Some(&b'"')
    };
    let mut openings = lines(sample.bytes).filter(|line| !trim(line.text).is_empty()).take(12);
    if !openings.any(|line| opens_object(line.start)) || sample.extension == "md" {
        return Confidence::No;
    }
    // kifu's own reports have a `moves` too, but theirs is a number.
    let has_moves =
        memchr::memchr_iter(b'"', sample.bytes).any(|at| frame::is_moves_key(&sample.bytes[at + 1..]));
    Confidence::Sure.when(
        has_moves
            || trim(sample.bytes).starts_with(b"{\"games\":[")
            || sample.bytes.starts_with(b"{\"game\":")
                && !sample.is_whole
                && next_line(sample.bytes).is_none(),
    )
}
