//! The numbered grid: an Othello board with the number of each move on its square.

mod frame;
mod parse;
mod rewrites;
mod rows;
mod write;

pub use self::rows::is_margin;
use self::rows::{GridCell, is_row, words};
use crate::formats::encoder::Paragraphs;
use crate::formats::format::Stateless;
use crate::formats::frame::next_line;
use crate::formats::{Confidence, Depth, Format, Medium, Sample, Writing};
use crate::games::GameKind;
use crate::text::lines;

pub static FORMAT: Format = Format {
    extension: Some("grid"),
    rewrites: rewrites::rewrites,
    medium: Medium::Text { gap: "\n\n" },
    writing: Some(Writing::by::<Paragraphs<write::GridEncoder>>(Depth::Line)),
    ..Format::text("grid", &[GameKind::Othello], sniff, |_| {
        Ok(Box::new(Stateless { frame: frame::frame, resume: next_line, parse: parse::parse }))
    })
};

const SNIFFED_LINES: usize = 40;
/// A line of this many bytes is too long to be a row.
const LONG_LINE: usize = 80;
/// A grid is still recognised with one of its rows damaged.
const FEWEST_ROWS: usize = 7;

fn sniff(sample: &Sample) -> Confidence {
    let mut row_count = 0;
    let mut has_discs = false;
    for line in lines(sample.bytes).take(SNIFFED_LINES) {
        if line.text.len() < LONG_LINE && is_row(line.text) {
            row_count += 1;
            has_discs |= words(line.text).into_iter().any(is_disc);
        }
    }
    Confidence::Sure.when(row_count >= FEWEST_ROWS && has_discs && !sample.is_markdown())
}

fn is_disc(word: &[u8]) -> bool {
    matches!(GridCell::read(word), Some(GridCell::Disc(_)))
}
