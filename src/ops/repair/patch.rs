//! An edit made in the source text, in the manner of the text around it.

use std::ops::{Range, RangeInclusive};

use super::edit::{Edit, is_illegible};
use crate::formats::{Gap, GapNumber};
use crate::model::{Numbering, Span, TokenKind, View};
use crate::replay::MoveText;
use crate::text::{chars, is_line_break};

/// Besides blanks, these characters may stand between two moves and mean nothing.
const PUNCTUATION: &str = ",;\"、，";

const FULL_WIDTH: RangeInclusive<char> = '！'..='～';
/// The full-width form of an ASCII character comes this much later in Unicode.
const FULL_WIDTH_OFFSET: u32 = 0xFEE0;

/// A record's source, with the moves that are written in it.
#[derive(Clone, Copy)]
pub struct Movetext<'a> {
    pub view: View<'a>,
    pub written: &'a [MoveText<'a>],
    pub numbering: Numbering,
}

/// New text for a range of the source.
struct Splice {
    range: Range<usize>,
    new: Vec<u8>,
}

impl Movetext<'_> {
    /// Returns the source with an edit made. It still has to be shown to read as intended.
    /// `ply` is the number of the move at the edit's index. `separator` is the game's own, for a record that has
    /// none to copy.
    pub fn apply(self, edit: &Edit, ply: usize, separator: &str) -> Vec<u8> {
        let source = self.view.source;
        let mut text = Vec::new();
        let mut copied = 0;
        for splice in self.splices(edit, ply, separator) {
            text.extend_from_slice(source.get(copied..splice.range.start).unwrap_or_default());
            text.extend_from_slice(&splice.new);
            copied = splice.range.end;
        }
        text.extend_from_slice(&source[copied..]);
        text
    }

    /// Returns the splices of an edit, in the order of the text.
    fn splices(self, edit: &Edit, ply: usize, separator: &str) -> Vec<Splice> {
        match edit {
            Edit::Replace { index, new } => vec![self.replacement(*index, new)],
            Edit::Insert { index, new } => vec![self.insertion(*index, new, ply, separator)],
            Edit::Delete { index } => vec![self.deletion(*index)],
            Edit::Swap { index, later } => vec![
                Splice { range: self.range(*index), new: self.as_typed(*later).to_vec() },
                Splice { range: self.range(*later), new: self.as_typed(*index).to_vec() },
            ],
            Edit::ReplaceAll { new_moves, .. } => {
                let mut splices = Vec::new();
                for (index, new) in new_moves.iter().enumerate() {
                    splices.push(Splice { range: self.range(index), new: self.in_width_of(index, new) });
                }
                splices
            }
        }
    }

    fn replacement(self, index: usize, new: &[u8]) -> Splice {
        let old = self.range(index);
        let range = if is_illegible(self.written[index].text) {
            self.through_question_marks(old)
        } else {
            self.blotted_range(index, new).unwrap_or(old)
        };
        Splice { range, new: self.in_width_of(index, new) }
    }

    /// Widens a range over the question marks right after it.
    fn through_question_marks(self, range: Range<usize>) -> Range<usize> {
        let after = &self.view.source[range.end..];
        let question_marks = after.iter().take_while(|&&byte| byte == b'?').count();
        range.start..range.end + question_marks
    }

    fn insertion(self, index: usize, new: &[u8], ply: usize, separator: &str) -> Splice {
        let mut new = self.in_width_of(index, new);
        if let Some(range) = self.illegible_before(index) {
            return Splice { range, new };
        }
        let gap = self.gap_before(index);
        if let Some(range) = gap.placeholder {
            return self.set_apart(range, &new);
        }
        if let Some(number) = gap.number {
            if self.is_of_next_move(&number, ply) {
                return self.insertion_before_number(index, &new, number.digits.start);
            }
            if self.has_dots_for(&number, ply) {
                let range = number.digits.end..self.range(index).start;
                return Splice { range, new: [b". ", &new[..], b" "].concat() };
            }
        }
        match self.gap_near(index) {
            Some(gap) => new.extend_from_slice(&self.view.source[gap]),
            None if self.written.len() == 1 => new.extend_from_slice(separator.as_bytes()),
            None => new.push(b' '),
        }
        let start = self.range(index).start;
        Splice { range: start..start, new }
    }

    /// Says whether the text before the move at `index` marks a place for move `ply`.
    pub fn has_place_for(self, index: usize, ply: usize) -> bool {
        let has_dots = |number| self.has_dots_for(&number, ply);
        self.placeholder_before(index).is_some() || self.gap_before(index).number.is_some_and(has_dots)
    }

    /// Says whether the dots of a number stand for move `ply`, as those of `2... Nc6` do for White's move.
    fn has_dots_for(self, number: &GapNumber, ply: usize) -> bool {
        let is_whites = self.numbering.number(ply) == self.numbering.number(ply + 1);
        is_whites && number.dots > 1
    }

    /// Says whether a written number is not that of move `ply`, but that of the move after it.
    fn is_of_next_move(self, number: &GapNumber, ply: usize) -> bool {
        let own = self.numbering.number(ply);
        if self.numbering != Numbering::Plies {
            return number.value > own;
        }
        // A sheet may number such a game in pairs too. Digits with no dot may be something else, such as points.
        let opens_next_pair = own > 2 && own.is_multiple_of(2) && number.value == own / 2 + 1;
        number.dots > 0 && (number.value == own + 1 || opens_next_pair)
    }

    /// Puts a move before the number at `number_start`. It stays on the line of the move before, if it can.
    fn insertion_before_number(self, index: usize, new: &[u8], number_start: usize) -> Splice {
        let text_end = self.view.source[..number_start].trim_ascii_end().len();
        let follows_move = index > 0 && self.range(index - 1).end == text_end;
        let at = if follows_move { text_end } else { number_start };
        self.set_apart(at..at, new)
    }

    /// Puts a move in the place of a range, with a blank on each side that has none.
    fn set_apart(self, range: Range<usize>, new: &[u8]) -> Splice {
        let blank_beside = |neighbour: Option<&u8>| -> &[u8] {
            if neighbour.is_some_and(|byte| !byte.is_ascii_whitespace() && *byte != b',') {
                b" "
            } else {
                b""
            }
        };
        let before = blank_beside(self.view.source[..range.start].last());
        let after = blank_beside(self.view.source.get(range.end));
        Splice { range, new: [before, new, after].concat() }
    }

    /// Removes a move with the gap after it, or else with the gap before it.
    fn deletion(self, index: usize) -> Splice {
        let mut range = self.range(index);
        if let Some(gap) = self.gap_after(index) {
            range.end = gap.end;
        } else if index > 0
            && let Some(gap) = self.gap_after(index - 1)
        {
            range.start = gap.start;
        }
        Splice { range, new: Vec::new() }
    }

    pub fn span(self, index: usize) -> Span {
        self.written[index].span(self.view)
    }

    fn range(self, index: usize) -> Range<usize> {
        self.span(index).range()
    }

    fn as_typed(&self, index: usize) -> &[u8] {
        &self.view.source[self.range(index)]
    }

    /// Returns the range between a move and the next, if it holds only blanks and punctuation.
    fn gap_after(self, index: usize) -> Option<Range<usize>> {
        if index + 1 >= self.written.len() {
            return None;
        }
        let gap = self.range(index).end..self.range(index + 1).start;
        let text = self.view.source.get(gap.clone())?;
        let is_bare =
            chars(text).all(|(character, _)| character.is_whitespace() || PUNCTUATION.contains(character));
        is_bare.then_some(gap)
    }

    /// Returns the gap after a move, or else the one before it, or else the one after the next move.
    fn gap_near(self, index: usize) -> Option<Range<usize>> {
        [index, index.saturating_sub(1), index + 1].into_iter().find_map(|near| self.gap_after(near))
    }

    /// Returns `new` in full-width characters if the move at `index` is typed in them, or else as it is.
    fn in_width_of(self, index: usize, new: &[u8]) -> Vec<u8> {
        let is_full_width = chars(self.as_typed(index)).any(|(character, _)| FULL_WIDTH.contains(&character));
        if !is_full_width {
            return new.to_vec();
        }
        let widen = |&byte: &u8| char::from_u32(u32::from(byte) + FULL_WIDTH_OFFSET);
        new.iter().filter_map(widen).collect::<String>().into_bytes()
    }

    /// Reads the text between the move at `index` and the one before it, or else the start of its line.
    fn gap_before(self, index: usize) -> Gap {
        let source = self.view.source;
        let end = self.range(index).start;
        let start = match index.checked_sub(1) {
            Some(previous) => self.range(previous).end,
            None => source.iter().take(end).rposition(|&byte| is_line_break(byte)).map_or(0, |at| at + 1),
        };
        Gap::read(source, start..end)
    }

    /// Returns the range of `??`, `...` or `(?)` before the move at `index`. A restored move takes its place.
    pub fn placeholder_before(self, index: usize) -> Option<Range<usize>> {
        self.illegible_before(index).or_else(|| self.gap_before(index).placeholder)
    }

    /// Returns the place that a message about an edit points at.
    pub fn span_of(self, edit: &Edit) -> Span {
        if let Edit::Insert { index, .. } = edit
            && let Some(placeholder) = self.placeholder_before(*index)
        {
            return Span::new(placeholder.start, placeholder.end);
        }
        self.span(edit.index())
    }

    /// Returns a loose `??` of the main line just before the move at `index`, which may stand for a missing move.
    pub fn illegible_before(self, index: usize) -> Option<Range<usize>> {
        let previous = index.checked_sub(1)?;
        let gap = self.range(previous).end..self.range(index).start;
        let mut depth = 0usize;
        for token in &self.view.parsed.tokens {
            match token.kind {
                TokenKind::Open => depth += 1,
                TokenKind::Close => depth = depth.saturating_sub(1),
                TokenKind::LooseGlyph(_) if depth == 0 && gap.contains(&(token.at as usize)) => {
                    return Some(self.through_question_marks(self.view.span(token).range()));
                }
                _ => {}
            }
        }
        None
    }

    /// Returns the range of the move at `index` with a `?` that touches it, if `new` has a character in that place.
    /// In `c?` or `?f3`, the question mark stands for the character that could not be read.
    pub fn blotted_range(self, index: usize, new: &[u8]) -> Option<Range<usize>> {
        let old = self.written[index].text;
        let range = self.range(index);
        if new.len() <= old.len() {
            None
        } else if new.starts_with(old) && self.view.source[range.end..].starts_with(b"?") {
            Some(range.start..range.end + 1)
        } else if new.ends_with(old) && self.view.source[..range.start].ends_with(b"?") {
            Some(range.start - 1..range.end)
        } else {
            None
        }
    }
}
