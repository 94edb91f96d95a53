//! Positions as lines of EPD.

use std::borrow::Cow;

use super::escapes::quote;
use super::opcodes::{HALFMOVE_CLOCK, MOVE_NUMBER, VARIANT, is_move};
use super::operands::{Subject, can_stand_bare};
use crate::formats::{Canonical, Encoder, Loss, Losses};
use crate::games::{Game, GameKind, with_game};

#[derive(Default)]
pub struct EpdEncoder;

impl Encoder for EpdEncoder {
    fn encode(&mut self, record: &Canonical, out: &mut Vec<u8>) -> Result<Losses, String> {
        let plies = with_game!(record.game, G => count_plies::<G>(record))?;
        if plies > 0 {
            return Err(
                "EPD holds positions and no moves; `kifu positions` writes those of a game".to_owned()
            );
        }
        let fen = match &record.start {
            Some(start) => start,
            None => &with_game!(record.game, G => usual_start::<G>(record.game)),
        };
        let mut losses = record.left_out;
        for name in write_naming_changes(record.game, fen, record.own_tags(), out) {
            record.respell_tag(name.as_bytes(), &mut losses);
        }
        record.count_merged_names(&mut losses);
        losses.add_if(Loss::Results, record.outcome != record.board_outcome);
        Ok(losses)
    }
}

fn count_plies<G: Game>(record: &Canonical) -> Result<usize, String> {
    Ok(record.line_of::<G>(record.game)?.moves.len())
}

fn usual_start<G: Game>(game: GameKind) -> String {
    G::position_string(&G::initial(game))
}

/// Writes a FEN and tags as one line, and says whether every character could be kept.
pub fn write_line<'a>(
    game: GameKind,
    fen: &str,
    tags: impl Iterator<Item = (Cow<'a, str>, Cow<'a, str>)>,
    out: &mut Vec<u8>,
) -> bool {
    write_naming_changes(game, fen, tags, out).is_empty()
}

/// Writes a line, and returns the names of the tags that could not keep every character.
fn write_naming_changes<'a>(
    game: GameKind,
    fen: &str,
    tags: impl Iterator<Item = (Cow<'a, str>, Cow<'a, str>)>,
    out: &mut Vec<u8>,
) -> Vec<Cow<'a, str>> {
    let (without_number, move_number) = split_off_last_field(fen);
    let (position, halfmove_clock) = split_off_last_field(without_number);
    out.extend_from_slice(position.as_bytes());
    if game.is_variant() {
        write_operation(VARIANT, &quote(&game.engine_name()), out);
    }
    let mut respelt = Vec::new();
    for (name, value) in tags {
        if !write_tag(&name, &value, Subject { game, fen }, out) {
            respelt.push(name);
        }
    }
    if halfmove_clock != "0" {
        write_operation(HALFMOVE_CLOCK, halfmove_clock, out);
    }
    if move_number != "1" {
        write_operation(MOVE_NUMBER, move_number, out);
    }
    out.push(b'\n');
    respelt
}

fn split_off_last_field(fields: &str) -> (&str, &str) {
    fields.rsplit_once(' ').unwrap_or(("", fields))
}

/// Writes a tag as an operation, and says whether it is whole. An underscore for a dot in its name leaves it so.
fn write_tag(name: &str, value: &str, subject: Subject, out: &mut Vec<u8>) -> bool {
    let opcode = opcode_for(name);
    let has_no_escape = |character: char| character.is_control() && !matches!(character, '\t' | '\n' | '\r');
    let operands = value.replace(has_no_escape, " ");
    if can_stand_bare(&opcode, &operands, subject) {
        write_operation(&opcode, &operands, out);
    } else {
        write_operation(&opcode, &quote(&operands), out);
    }
    opcode == name.replace('.', "_") && operands == value
}

fn write_operation(opcode: &str, operands: &str, out: &mut Vec<u8>) {
    let gap = if operands.is_empty() { "" } else { " " };
    out.extend_from_slice(format!(" {opcode}{gap}{operands};").as_bytes());
}

/// Returns an opcode that is read back as a tag, and is as near to the tag's name as it can be.
fn opcode_for(name: &str) -> String {
    let opcode = name.replace(|character: char| !character.is_ascii_alphanumeric(), "_");
    let means_something_else =
        matches!(opcode.as_str(), HALFMOVE_CLOCK | MOVE_NUMBER | VARIANT) || is_move(opcode.as_bytes());
    let opens_with_letter = opcode.starts_with(|first: char| first.is_ascii_alphabetic());
    if means_something_else || !opens_with_letter { format!("X_{opcode}") } else { opcode }
}
