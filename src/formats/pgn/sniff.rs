//! The detection of PGN, with tags or without.

use memchr::memmem;

use super::closing::ends_in_result;
use super::tag_pair;
use crate::formats::syntax::shape::{Shape, ends_inside_comment};
use crate::formats::{Confidence, Sample};
use crate::text::{lines, trim};

pub fn sniff(sample: &Sample) -> Confidence {
    let mut text_lines = lines(sample.bytes).map(|line| trim(line.text)).filter(|line| !line.is_empty());
    // Markdown holds PGN only in a code fence.
    let may_hold_games = || !sample.is_markdown() || memmem::find(sample.bytes, b"```").is_some();
    match text_lines.position(is_line_of_tags) {
        Some(0) => Confidence::Sure,
        Some(_) if may_hold_games() => Confidence::Likely,
        _ => sniff_bare_movetext(sample),
    }
}

/// Says whether a line opens with a tag, perhaps after a forum's `[pgn]`. A link of Markdown ends in `)`.
fn is_line_of_tags(line: &[u8]) -> bool {
    const FORUM_TAG: &[u8] = b"[pgn]";
    let line = match line.split_at_checked(FORUM_TAG.len()) {
        Some((head, rest)) if head.eq_ignore_ascii_case(FORUM_TAG) => trim(rest),
        _ => line,
    };
    tag_pair::opens(line) && !line.ends_with(b")")
}

/// Numbered movetext with no tags may be PGN if it runs over several lines to a result, or if it holds a
/// comment that runs over several lines.
fn sniff_bare_movetext(sample: &Sample) -> Confidence {
    let mut lines = sample.shapes().iter();
    let Some(&(first_line, shape)) = lines.find(|(_, shape)| shape.moves().is_some()) else {
        return Confidence::No;
    };
    if !first_line.starts_with(b"1.") && !first_line.starts_with(b"{") {
        return Confidence::No;
    }
    if sample.extension == "pgn" {
        return Confidence::Likely;
    }
    // Games with no results would run together in PGN, so `compact` is tried too.
    if ends_inside_comment(first_line) {
        return Confidence::Maybe;
    }
    // A line with only one or two moves is more likely from the format `lines`.
    let is_wrapped = shape.moves() > Some(2) && !ends_in_result(first_line);
    let later_lines = lines.filter(|(_, shape)| *shape != Shape::Blank).map(|&(line, _)| line);
    let mut rest_of_game = later_lines.take_while(|line| !line.starts_with(b"1. "));
    Confidence::Maybe.when(is_wrapped && rest_of_game.any(ends_in_result))
}
