//! The moves of an object: one string of them, or a list with annotations beside it.

use serde_json::value::RawValue;

use super::annotations;
use super::document::{Document, unquoted};
use super::move_object::MoveObject;
use crate::formats::embedded::{EmbeddedMoves, Width};
use crate::formats::othello::numbers;
use crate::model::{Code, Fault, ParseOptions, ParsedRecord, TokenKind};
use crate::text::fold;

/// Adds the moves of a string, which may be a whole game.
pub fn read_string(
    document: &Document,
    json: &str,
    options: ParseOptions,
    record: &mut ParsedRecord,
) -> Result<(), Fault> {
    let written = &document.source[document.span(unquoted(json)).range()];
    let text = document.string(json)?;
    let moves = EmbeddedMoves { written, text: text.as_bytes(), first_width };
    moves.parse(document.source, options, record);
    Ok(())
}

/// Measures the first character of a string as it is written.
fn first_width(written: &[u8]) -> Width {
    match written {
        [b'\\', b'u', digits @ ..] => {
            // Each half of a surrogate pair counts for half of the pair's four bytes.
            let in_text = escaped_character(digits).map_or(2, char::len_utf8);
            Width { in_source: r"\u0000".len(), in_text }
        }
        [b'\\', ..] => Width { in_source: 2, in_text: 1 },
        _ => Width { in_source: 1, in_text: 1 },
    }
}

/// Returns the character that the first four hexadecimal digits stand for, unless it is a surrogate.
fn escaped_character(digits: &[u8]) -> Option<char> {
    let digits = str::from_utf8(digits.get(..4)?).ok()?;
    let code = u32::from_str_radix(digits, 16).ok()?;
    char::from_u32(code)
}

/// Adds the moves of a list, and each annotation after the move that it follows.
pub fn read_list(
    document: &Document,
    json: &str,
    annotations: &[&RawValue],
    options: ParseOptions,
    record: &mut ParsedRecord,
) -> Result<(), Fault> {
    let moves: Vec<&RawValue> = document.deserialize(json)?;
    annotations::interleave(document, annotations, moves.len(), record, |plies, record| {
        read_moves(document, &moves[plies], options, record)
    })
}

/// Adds the moves of a list if they are Othello's squares as numbers, and says whether they are.
pub fn read_numbers(document: &Document, json: &str, record: &mut ParsedRecord) -> bool {
    numbers::read_field(&document.source[document.span(json).range()], document.source, record)
}

fn read_moves(
    document: &Document,
    moves: &[&RawValue],
    options: ParseOptions,
    record: &mut ParsedRecord,
) -> Result<(), Fault> {
    for raw in moves {
        let json = raw.get();
        if json.starts_with('{') {
            read_move_object(document, json, options, record)?;
        } else {
            read_move(document, json, record)?;
        }
    }
    Ok(())
}

fn read_move_object(
    document: &Document,
    json: &str,
    options: ParseOptions,
    record: &mut ParsedRecord,
) -> Result<(), Fault> {
    let object = MoveObject::parse(document, json)?;
    if let Some(text) = object.text() {
        read_move(document, text, record)?;
    } else if let Some(uci) = object.uci() {
        record.push_stored(TokenKind::Moves, uci, document.span(json));
    } else {
        record.fault(Code::DroppedField, "this has no move in it, so it is dropped", document.span(json));
        return Ok(());
    }
    object.add_remarks(options, record)
}

#[inline]
fn read_move(document: &Document, json: &str, record: &mut ParsedRecord) -> Result<(), Fault> {
    // Nearly every move is a plain word, which needs no call to serde.
    if is_plain_word(json) {
        record.push(TokenKind::Moves, document.span(unquoted(json)));
        return Ok(());
    }
    let text = document.string(json)?;
    if text.trim().is_empty() {
        return Err(Code::Syntax.because("this move is empty").at(document.span(json)));
    }
    let span = document.span(unquoted(json));
    let is_verbatim = text.bytes().all(|byte| byte.is_ascii_graphic()) && text.len() == span.range().len();
    if is_verbatim {
        record.push(TokenKind::Moves, span);
    } else {
        let folded: Vec<u8> = text.trim().chars().map(fold).collect();
        record.push_stored(TokenKind::Moves, folded, span);
    }
    Ok(())
}

/// Says whether a piece of JSON is a string of nothing but letters, digits and `=`.
#[inline]
fn is_plain_word(json: &str) -> bool {
    let [b'"', inside @ .., b'"'] = json.as_bytes() else { return false };
    !inside.is_empty() && inside.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'=')
}
