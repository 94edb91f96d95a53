//! `jsonl`: a JSON object for each record. It holds everything that any format can.

mod frame;
mod parse;
mod schema;
mod write;

use memchr::memmem;

use super::format::Stateless;
use super::frame::next_line;
use super::{Confidence, Depth, Format, Sample, Writing};
use crate::games::GameKind;
use crate::text::{lines, trim};

pub static FORMAT: Format = Format {
    extension: Some("jsonl"),
    writing: Some(Writing::by::<write::JsonEncoder>(Depth::Tree)),
    ..Format::text("jsonl", GameKind::ALL, sniff, |_| {
        Ok(Box::new(Stateless { frame: frame::frame, resume: next_line, parse: parse::parse }))
    })
};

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
    let has_list = |at: usize| {
        let mut marks = sample.bytes[at + 6..].iter().filter(|byte| !byte.is_ascii_whitespace());
        marks.next() == Some(&b':') && marks.next().is_some_and(|byte| b"[\"".contains(byte))
    };
    let has_moves = ["moves\"", "Moves\"", "MOVES\""]
        .iter()
        .any(|key| memmem::find_iter(sample.bytes, key).any(has_list));
    Confidence::Sure.when(
        has_moves
            || sample.bytes.starts_with(b"{\"game\":")
                && !sample.is_whole
                && next_line(sample.bytes).is_none(),
    )
}
