//! The record formats, and the list of them. The syntax that several of them share is in `syntax`.

pub mod by_name;
mod canonical;
mod csv;
mod embedded;
mod encoder;
mod epd;
mod format;
mod frame;
mod g2048;
mod json;
mod kept_result;
mod loss;
mod loss_examples;
mod othello;
#[cfg(feature = "parquet")]
pub mod parquet;
pub mod pgn;
mod sample;
pub mod sgf;
mod spooled;
mod syntax;
mod transcript;

pub use canonical::{Canonical, SpeltMove};
pub use embedded::parse_as_moves;
pub use encoder::{Companion, Depth, Encoder, Writing};
pub use epd::write_line as write_epd_line;
pub use format::{Boundaries, Closing, Confidence, Format, Medium, Parser, Rewrite, Skipper};
pub use frame::{End, Frame, FrameKind};
pub use loss::{Loss, Losses};
pub use loss_examples::{ExampleKind, LossExample, LossExamples};
pub use othello::npy::FortranArray;
pub use othello::wthor::FORMAT as WTHOR;
pub use sample::{SAMPLE_BYTES, Sample};
pub use sgf::{declared_encoding, declares_encodings};
pub use syntax::movetext::{Gap, GapNumber};
pub use syntax::result::terminator as read_result;
pub use syntax::transcript::parse_moves;

use crate::sorting::Arrange;

/// Every way to read a file. Of two that fit equally well, the earlier is preferred.
pub static FORMATS: &[&Format] = &[
    &othello::npy::FORMAT,
    &othello::wthor::FORMAT,
    &json::FORMAT,
    &othello::ggf::FORMAT,
    &sgf::FORMAT,
    &othello::openings::FORMAT,
    &epd::FORMAT,
    &csv::FORMAT,
    &pgn::FORMAT,
    &g2048::verse::FORMAT,
    &g2048::tcg::FORMAT,
    &othello::logistello::FORMAT,
    &othello::obf::FORMAT,
    &othello::diagram::FORMAT,
    &othello::grid::FORMAT,
    &othello::numbers::FORMAT,
    &transcript::lines::DOUBLE_SPACED,
    &transcript::lines::FORMAT,
    &transcript::compact::FORMAT,
];

/// Returns the formats that a sample could be in, most preferred first. This spares a small file most of the sniffing.
pub fn candidates(sample: &Sample) -> impl Iterator<Item = &'static Format> + use<> {
    let is_transcript = sample.has_only_short_moves();
    FORMATS
        .iter()
        .copied()
        .filter(move |format| !is_transcript || format.boundaries == Boundaries::Whitespace)
}

/// Returns every format once, sorted by name. Of two entries of one name, the later stands for the format.
pub fn all() -> Vec<&'static Format> {
    let mut formats: Vec<_> = FORMATS.iter().rev().copied().collect();
    formats.arrange_by_key(|format| format.name);
    formats.dedup_by_key(|format| format.name);
    formats
}

/// Returns the formats that the commands write. Parquet is not read, so [`FORMATS`] does not have it.
pub fn written() -> impl Iterator<Item = &'static Format> {
    let formats = all().into_iter().filter(|format| format.writing.is_some());
    #[cfg(feature = "parquet")]
    let formats = formats.chain([&parquet::FORMAT]);
    formats
}

/// Returns the format that has this name or alias, whatever its case.
pub fn named(name: &str) -> Option<&'static Format> {
    let is_name = |known: &&str| known.eq_ignore_ascii_case(name);
    FORMATS.iter().rev().copied().find(|format| is_name(&format.name) || format.aliases.iter().any(is_name))
}

/// Returns the format that files with this extension are in. A file of FENs is read as EPD.
pub fn with_extension(extension: &str) -> Option<&'static Format> {
    let extension = if extension.eq_ignore_ascii_case("fen") { "epd" } else { extension };
    let has_it = |format: &&Format| format.extension.is_some_and(|own| own.eq_ignore_ascii_case(extension));
    FORMATS.iter().rev().copied().find(has_it)
}

/// Returns the format of an extension that is used for records alone.
pub fn claiming(extension: &str) -> Option<&'static Format> {
    with_extension(extension).filter(|format| format.owns_extension())
}

/// Returns the format, with a parser, of moves that come from no file.
pub fn standalone() -> (&'static Format, Box<dyn Parser>) {
    (&transcript::compact::FORMAT, Box::new(transcript::compact::Compact::default()))
}

/// Says whether a line of text is mostly moves.
pub fn is_moves(line: &[u8]) -> bool {
    syntax::shape::shape(line).moves().is_some_and(|count| count > 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_format_that_is_left_out_of_the_candidates_would_fit() {
        let words =
            ["f5", "F5", "Nf3", "exd8=Q+", "O-O", "--", "pass", "4x4", "a1=2", "Lb2=4", "34", "1-0", "#", ""];
        let other_lines =
            ["moves", "---XO---", "-------b1", "f5d6 Tiger", "34 42 19", "[A \"b\"]", "(;GM[2])"];
        let mut rng = fastrand::Rng::with_seed(1);
        let mut shortened = 0;
        for _ in 0..5_000 {
            let mut lines = Vec::from_iter((0..rng.usize(1..12)).map(|_| rng.choice(words).unwrap()));
            if rng.bool() {
                lines.insert(rng.usize(..=lines.len()), rng.choice(other_lines).unwrap());
            }
            let text = lines.join("\n");
            let extension = rng.choice(["", "csv", "tsv", "pgn"]).unwrap();
            let sample = Sample::new(text.as_bytes(), "", extension, &|_| None);
            let candidates = Vec::from_iter(candidates(&sample));
            shortened += usize::from(candidates.len() < FORMATS.len());
            for format in FORMATS.iter().filter(|format| !candidates.contains(format)) {
                assert!((format.sniff)(&sample) == Confidence::No, "{format:?} fits {text:?}");
            }
        }
        assert!(shortened > 100, "{shortened}");
    }

    #[test]
    fn a_column_of_squares_fits_single_spaced_lines_and_no_format_better() {
        for text in ["f5\n", "f5\nd6\n", "E4\nE5\nf4\n", &"a1\n".repeat(200)] {
            let sample = Sample::new(text.as_bytes(), "", "record", &|_| None);
            assert!(sample.is_column_of_squares(), "{text:?}");
            for format in FORMATS {
                let fits = std::ptr::eq(*format, &by_name::LINES) || *format == &by_name::COMPACT;
                assert!((format.sniff)(&sample) == Confidence::Maybe.when(fits), "{format:?}, {text:?}");
            }
        }
        for text in ["", "f5", "f5\n\nd6\n", "f5\nd9\n", "f5 d6\n"] {
            assert!(
                !Sample::new(text.as_bytes(), "", "record", &|_| None).is_column_of_squares(),
                "{text:?}"
            );
        }
    }
}
