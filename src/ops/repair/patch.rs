//! An edit made in the source text, in the manner of the text around it.

use std::ops::Range;

use super::edit::Edit;
use crate::model::{Span, TokenKind, View};
use crate::replay::MoveText;
use crate::text::chars;

/// The record's source with the edit made. It still has to be shown to read as intended.
pub fn apply(edit: &Edit, view: View, written: &[MoveText], separator: &str) -> Vec<u8> {
    let source = view.source;
    let range = |index: usize| written[index].span(view).range();
    // What stands between a move and the next, if it is only punctuation.
    let gap = |index: usize| {
        let gap = range(index).end..written.get(index + 1)?.span(view).start();
        let is_punctuation =
            |text: &[u8]| chars(text).all(|(found, _)| found.is_whitespace() || ",;\"、，".contains(found));
        source.get(gap.clone()).is_some_and(is_punctuation).then_some(gap)
    };
    let like = |index: usize, new: &[u8]| in_width_of(&source[range(index)], new);
    let splices: Vec<(Range<usize>, Vec<u8>)> = match *edit {
        Edit::Replace(index, ref new) => {
            // In `c?`, the question mark stands for the character that could not be read.
            let Range { start, end } = range(index);
            let marks = source[end..]
                .iter()
                .take(new.len().saturating_sub(end - start))
                .take_while(|&&byte| byte == b'?')
                .count();
            vec![(start..end + marks, like(index, new))]
        }
        Edit::Insert(index, ref new) if illegible_before(view, written, index).is_some() => Vec::from_iter(
            illegible_before(view, written, index).map(|mark| (mark.range(), like(index, new))),
        ),
        Edit::Insert(index, ref new) => {
            let near = [index, index.saturating_sub(1), index + 1]
                .into_iter()
                .filter(|&near| near < written.len())
                .find_map(gap);
            let is_alone = written.len() == 1;
            let between = near.map_or(if is_alone { separator.as_bytes() } else { b" " }, |gap| &source[gap]);
            vec![(range(index).start..range(index).start, [&like(index, new), between].concat())]
        }
        Edit::Delete(index) => {
            let with_next = gap(index).map(|gap| range(index).start..gap.end);
            let with_last = || index.checked_sub(1).and_then(gap).map(|gap| gap.start..range(index).end);
            vec![(with_next.or_else(with_last).unwrap_or(range(index)), Vec::new())]
        }
        Edit::Swap(index, other) => {
            vec![(range(index), source[range(other)].to_vec()), (range(other), source[range(index)].to_vec())]
        }
        Edit::All(_, ref new) => {
            new.iter().enumerate().map(|(index, new)| (range(index), like(index, new))).collect()
        }
    };
    let (mut text, mut done) = (Vec::new(), 0);
    for (range, new) in splices {
        text.extend_from_slice(source.get(done..range.start).unwrap_or_default());
        text.extend_from_slice(&new);
        done = range.end;
    }
    text.extend_from_slice(&source[done..]);
    text
}

/// `new` in full-width characters, if `model` is.
fn in_width_of(model: &[u8], new: &[u8]) -> Vec<u8> {
    if !chars(model).any(|(found, _)| ('！'..='～').contains(&found)) {
        return new.to_vec();
    }
    new.iter().filter_map(|&byte| char::from_u32(u32::from(byte) + 0xFEE0)).collect::<String>().into_bytes()
}

/// A loose `??` just before the move at `index`, where a move may be missing.
pub fn illegible_before(view: View, written: &[MoveText], index: usize) -> Option<Span> {
    let gap = written[index.checked_sub(1)?].span(view).end()..written[index].span(view).start();
    let marks = view.parsed.tokens.iter().filter(|token| matches!(token.kind, TokenKind::LooseGlyph(_)));
    marks.map(|token| view.span(token)).find(|span| gap.contains(&span.start()))
}
