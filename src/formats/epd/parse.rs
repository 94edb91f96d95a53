//! One line of EPD into a record.

use super::grammar::{Operation, gap, operation, position};
use super::opcodes::{HALFMOVE_CLOCK, MOVE_NUMBER, VARIANT, is_square};
use crate::model::{Code, ParseOptions, ParsedRecord, Span, tag};
use crate::text::{decode, folded, trim};

/// The last two fields of a FEN, as far as operations give them.
#[derive(Default)]
struct Counters {
    halfmove_clock: Option<String>,
    move_number: Option<String>,
}

pub fn parse(source: &[u8], _: ParseOptions, record: &mut ParsedRecord) {
    let line = unquoted(trim(source));
    let Ok((operations, fields)) = position(line) else {
        let message = "a line of EPD opens with the pieces and the side to move";
        record.fault(Code::BadPosition, message, Span::of(line, source));
        return;
    };
    let counters = take_operations(source, operations, record);
    let fen = record.store(full_fen(fields, &counters));
    record.start = Some((fen, Span::of(fields, source)));
}

/// Returns a line without the quotes that a spreadsheet may have put around it.
fn unquoted(line: &[u8]) -> &[u8] {
    match line {
        [b'"', inside @ .., b'"'] => inside,
        _ => line,
    }
}

/// Adds operations to the record as tags. The counters belong to the position, so it returns those instead.
fn take_operations(source: &[u8], mut rest: &[u8], record: &mut ParsedRecord) -> Counters {
    let mut counters = Counters::default();
    while let Ok((text, _)) = gap(rest)
        && !text.is_empty()
    {
        let span = Span::of(text, source);
        let Ok((after, operation)) = operation(text) else {
            let message = "this is not an operation such as bm e4; so it is kept in the tag c0";
            record.fault(Code::OddTag, message, span);
            record.store_tag("c0", text, span);
            break;
        };
        if seems_to_be_moves(&operation, text) {
            let message = format!(
                "EPD holds no moves, so these are kept in the tag {}; a game is written position fen FEN moves MOVES",
                decode(operation.opcode)
            );
            record.fault(Code::OddTag, message, span);
        }
        let value = operation.string.unwrap_or_else(|| bare_value(operation.operands));
        match &*decode(operation.opcode) {
            HALFMOVE_CLOCK => counters.halfmove_clock = Some(value),
            MOVE_NUMBER => counters.move_number = Some(value),
            VARIANT => {
                record.variant = Some((record.store(&value), span));
                record.store_tag(tag::VARIANT, value, span);
            }
            name => record.store_tag(name, value, span),
        }
        rest = after;
    }
    counters
}

/// Says whether an operation is more likely the moves of a game, as `moves e7e5` and `e5 Nf3` are.
/// `text` is the line from the operation on. With a semicolon after it, an opcode such as `c4` is a comment.
fn seems_to_be_moves(operation: &Operation, text: &[u8]) -> bool {
    if operation.string.is_some() {
        return false;
    }
    let first_word = operation.operands.split(u8::is_ascii_whitespace).next().unwrap_or_default();
    let is_count = !first_word.is_empty() && first_word.iter().all(u8::is_ascii_digit);
    let opens_with_pawn_move = is_square(operation.opcode) && !text.contains(&b';');
    !is_count && (opens_with_pawn_move || operation.opcode.eq_ignore_ascii_case(b"moves"))
}

/// Returns operands that are no single string as the value of a tag. Each blank beyond ASCII becomes a space.
fn bare_value(operands: &[u8]) -> String {
    let is_odd_blank = |character: char| !character.is_ascii() && character.is_whitespace();
    decode(operands).replace(is_odd_blank, " ").trim_end().to_owned()
}

/// Returns a position as a FEN in ASCII with all six fields, where `-` stands for one that is not given.
/// The checks of Three-check come after them.
fn full_fen(position: &[u8], counters: &Counters) -> String {
    const FIELDS: usize = 6;
    let decoded = decode(position);
    let ascii = folded(&decoded);
    let mut fields = Vec::from_iter(ascii.split_whitespace());
    let mut checks = None;
    if let Some(place) = fields.iter().position(|field| field.contains('+')) {
        checks = Some(fields.remove(place));
    }
    fields.resize(FIELDS, "-");
    if let Some(halfmove_clock) = &counters.halfmove_clock {
        fields[FIELDS - 2] = halfmove_clock;
    }
    if let Some(move_number) = &counters.move_number {
        fields[FIELDS - 1] = move_number;
    }
    fields.extend(checks);
    fields.join(" ")
}
