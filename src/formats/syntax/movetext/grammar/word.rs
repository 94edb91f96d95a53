//! The parts of one word of movetext. `12.Nf3!?1-0` has a number, a dot, a move, a glyph and a result.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{is_a, tag, take_while_m_n, take_while1};
use nom::character::complete::{digit1, one_of, satisfy};
use nom::combinator::{eof, map_opt, opt, peek, recognize, value};
use nom::sequence::terminated;

use crate::formats::syntax::parsers::Parsed;
use crate::formats::syntax::result::{LONGEST_TERMINATOR, terminator};
use crate::games::is_moves;
use crate::model::RecordedResult;

/// The results and signs that may be glued to the end of a move.
const GLUED_ENDINGS: [&str; 14] =
    ["1-0", "0-1", "1/2-1/2", "1/2-0", "0-1/2", "*", "+/-", "-/+", "+/=", "=/+", "+-", "-+", "+=", "=+"];

/// At most this much of one move stands before a character that could not be read, as in `exd8=?+`.
const LONGEST_BLOTTED_HEAD: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordPart {
    /// Dots, commas, a check that stands apart, and the mark for en passant.
    Punctuation,
    /// Digits with a dot after them. The dot is not part of it.
    Number,
    /// Digits alone: a move number, a move in correspondence notation, or a slip.
    Digits,
    /// `W1.` or `B1.` before a move.
    SideNumber,
    Glyph(u8),
    Result(RecordedResult),
    Moves,
}

/// Returns the part of a word that opens `text`, and its length. The text must be folded, and not empty.
pub fn word_part(text: &[u8]) -> (WordPart, usize) {
    if opens_only_moves(text) {
        return (WordPart::Moves, moves_len(text));
    }
    match part_other_than_moves(text) {
        Ok((rest, part)) => (part, text.len() - rest.len()),
        Err(_) => (WordPart::Moves, moves_len(text)),
    }
}

/// Returns the length of a move whose first characters could not be read, such as `?f3`, if one opens `text`.
#[cold]
pub fn blotted_move_len(text: &[u8]) -> Option<usize> {
    let blots = text.iter().take_while(|&&byte| byte == b'?').count();
    let rest = &text[blots..];
    let next = rest.first()?;
    if !next.is_ascii_alphanumeric() && !b"-@".contains(next) {
        return None;
    }
    let (part, len) = word_part(rest);
    matches!(part, WordPart::Moves | WordPart::Digits).then_some(blots + len)
}

/// Says whether a text opens as `e4`, `exd5` or `Nf3` does, and so as no other part can.
#[inline]
fn opens_only_moves(text: &[u8]) -> bool {
    matches!(text, [b'a'..=b'h', b'1'..=b'8' | b'x', ..] | [b'A'..=b'Z', b'a'..=b'h' | b'x', ..])
}

#[inline]
fn part_other_than_moves(text: &[u8]) -> Parsed<'_, WordPart> {
    // No result or sign is longer. Looking further would read a long word again for each of its parts.
    let up_to_gap = || take_while_m_n(1, LONGEST_TERMINATOR, |byte| !is_gap(byte));
    let up_to_gap_or_dot = take_while_m_n(1, LONGEST_TERMINATOR, |byte| !is_gap(byte) && byte != b'.');
    let en_passant =
        (alt((tag("e.p"), terminated(tag("ep"), alt((before_gap, peek(is_a("+#!?"))))))), opt(tag(".")));
    let glued_to_check = alt((is_a("!?"), recognize(map_opt(up_to_gap(), terminator))));
    let check = (alt((tag("++"), tag("+"), tag("#"))), alt((before_gap, peek(glued_to_check))));
    let side_number = (one_of("WB"), digit1, tag("."), peek(satisfy(|next| next.is_ascii_alphabetic())));
    alt((
        value(WordPart::Punctuation, take_while1(|byte| is_gap(byte) || byte == b'.')),
        value(WordPart::Punctuation, en_passant),
        map_opt(up_to_gap(), terminator).map(WordPart::Result),
        map_opt(up_to_gap_or_dot, terminator).map(WordPart::Result),
        value(WordPart::Punctuation, check),
        value(WordPart::SideNumber, side_number),
        value(WordPart::Number, (digit1, peek(tag(".")))),
        value(WordPart::Digits, (digit1, before_gap)),
        move_glyph.map(WordPart::Glyph),
        map_opt(up_to_gap(), evaluation_glyph).map(WordPart::Glyph),
    ))
    .parse(text)
}

#[inline]
fn is_gap(byte: u8) -> bool {
    matches!(byte, b' ' | b',' | b';')
}

/// Succeeds before a gap or at the end of the text, and consumes nothing.
#[inline]
fn before_gap(text: &[u8]) -> Parsed<'_> {
    peek(alt((eof, take_while1(is_gap)))).parse(text)
}

/// Parses a mark that judges a move, and gives the number of its standard glyph.
fn move_glyph(text: &[u8]) -> Parsed<'_, u8> {
    alt((
        value(3, tag("!!")),
        value(4, tag("??")),
        value(5, tag("!?")),
        value(6, tag("?!")),
        value(1, tag("!")),
        value(2, tag("?")),
    ))
    .parse(text)
}

/// Returns the number of the standard glyph for a sign such as `+-`, which says who stands better.
pub fn evaluation_glyph(sign: &[u8]) -> Option<u8> {
    let glyph = match str::from_utf8(sign).ok()? {
        "□" => 7,
        "=" => 10,
        "∞" => 13,
        "+=" | "+/=" | "⩲" => 14,
        "=+" | "=/+" | "⩱" => 15,
        "+/-" | "±" => 16,
        "-/+" | "∓" => 17,
        "+-" => 18,
        "-+" => 19,
        "N" | "TN" => 146,
        _ => return None,
    };
    Some(glyph)
}

/// Returns the length of the moves that open `text`, without whatever is glued to their end.
fn moves_len(text: &[u8]) -> usize {
    let len = len_before_stop(text);
    let (word, rest) = text.split_at(len);
    // In `exd6e.p.`, the last `e` before the dot belongs to the mark for en passant.
    if word.len() > 2 && word.ends_with(b"e") && rest.starts_with(b".p") {
        return len - 1;
    }
    // In `N?3`, the question mark judges no move. It stands for a character that could not be read.
    if let [b'?', next, ..] = rest
        && (next.is_ascii_alphanumeric() || b"+#=-".contains(next))
        && len <= LONGEST_BLOTTED_HEAD
        && (!is_moves(word) || is_last_letter_of_move(word, &rest[1..]))
    {
        return len + 1 + len_before_stop(&rest[1..]);
    }
    for ending in &GLUED_ENDINGS {
        if let Some(moves) = word.strip_suffix(ending.as_bytes())
            && !moves.is_empty()
            && is_moves(moves)
        {
            return moves.len();
        }
    }
    len
}

/// Says whether the text after a question mark ends the move before it, as in `O-O?O` or `e8?Q`.
fn is_last_letter_of_move(head: &[u8], after: &[u8]) -> bool {
    let ([letter] | [letter, b'+' | b'#']) = after[..len_before_stop(after)] else { return false };
    match head {
        b"O-O" => letter == b'O',
        [b'a'..=b'h', .., b'1' | b'8'] => b"QRBN".contains(&letter),
        _ => false,
    }
}

/// Returns the length of `text` up to its first gap, dot or glyph.
#[inline]
fn len_before_stop(text: &[u8]) -> usize {
    text.iter().position(|byte| b" ,;.!?".contains(byte)).unwrap_or(text.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shortcut_takes_for_moves_only_what_the_grammar_does() {
        for pair in (0..=u16::MAX).map(u16::to_le_bytes).filter(|pair| opens_only_moves(pair)) {
            for rest in ["", " ", "3", ".", "1.e4", "p."] {
                let text = [&pair, rest.as_bytes()].concat();
                assert!(part_other_than_moves(&text).is_err(), "{}", text.escape_ascii());
            }
        }
    }

    #[test]
    fn no_part_is_empty() {
        for text in ["1-0!", "-+?", "*!", "+-.", "e.p", "!"] {
            let (_, len) = word_part(text.as_bytes());
            assert!(len > 0, "{text}");
        }
    }
}
