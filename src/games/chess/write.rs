//! Writing a legal move.

use std::hint::select_unpredictable;

use super::legal::{movement, origins};
use super::moves::{Move, MoveKind, Wing};
use super::playable::{Check, Playable};
use super::position::{CastlingStyle, Position};
use super::square::Square;
use crate::games::Notation;
use crate::games::board::Role;
use crate::text::push_first;

#[inline]
pub fn write(before: &impl Playable, played: Move, notation: Notation, out: &mut Vec<u8>) {
    if notation == Notation::Uci {
        write_uci(before.board().castling_style, played, out);
    } else {
        write_algebraic(before, played, notation, out);
        write_check(before.check_given(played), out);
    }
}

/// Writes a [plain](MoveKind::Plain) move that is not mate in SAN, and plays it. It is out of line so that the position
/// stays in memory.
#[inline(never)]
pub fn write_and_play(position: &mut Position, played: &Move, out: &mut Vec<u8>) {
    // Stating the kind lets the compiler leave out the code for the others.
    let played = Move { kind: MoveKind::Plain, ..*played };
    write_algebraic(position, played, Notation::San, out);
    position.play_unchecked(played);
    let gives_check = position.checker().is_some();
    push_first(out, [b'+'], usize::from(gives_check));
}

#[inline]
fn write_check(check: Option<Check>, out: &mut Vec<u8>) {
    if let Some(check) = check {
        out.push(if check == Check::Mate { b'#' } else { b'+' });
    }
}

#[inline(always)]
pub fn write_uci(style: CastlingStyle, played: Move, out: &mut Vec<u8>) {
    let mut to = played.to;
    // Nearly every move is plain, and then this is the only test of its kind.
    if played.kind != MoveKind::Plain {
        if played.kind == MoveKind::Null {
            out.extend_from_slice(b"0000");
            return;
        }
        if played.kind == MoveKind::Drop {
            write_drop(played, out);
            return;
        }
        if style == CastlingStyle::Standard {
            to = played.landing();
        }
    }
    let [from_file, from_rank] = played.from.ascii();
    let [to_file, to_rank] = to.ascii();
    out.extend_from_slice(&[from_file, from_rank, to_file, to_rank]);
    if let Some(role) = played.promotion() {
        out.push(role.letter().to_ascii_lowercase());
    }
}

/// Writes a drop. A pawn has its letter too, as UCI needs and Lichess writes.
fn write_drop(played: Move, out: &mut Vec<u8>) {
    let [file, rank] = played.to.ascii();
    out.extend_from_slice(&[played.role.letter(), b'@', file, rank]);
}

/// Writes SAN or long algebraic, without the check mark.
#[inline(always)]
pub fn write_algebraic(before: &impl Playable, played: Move, notation: Notation, out: &mut Vec<u8>) {
    match played.kind {
        MoveKind::Null => out.extend_from_slice(b"--"),
        MoveKind::Drop => write_drop(played, out),
        MoveKind::Castle if played.wing() == Wing::King => out.extend_from_slice(b"O-O"),
        MoveKind::Castle => out.extend_from_slice(b"O-O-O"),
        MoveKind::Plain | MoveKind::EnPassant => write_path(before, played, notation, out),
    }
}

/// Writes the move of one piece from one square to another.
#[inline(always)]
fn write_path(before: &impl Playable, played: Move, notation: Notation, out: &mut Vec<u8>) {
    let is_pawn = played.role == Role::Pawn;
    let takes = before.board().taken_by(played) != 0;
    let is_long = notation == Notation::Lan;
    let hints = if is_long { Hints { file: true, rank: true } } else { needed_hints(before, played) };
    let [from_file, from_rank] = played.from.ascii();

    // The text is built in one number, from its end, with each part kept or not. A branch for each part would often
    // be mispredicted.
    let mut text = u64::from(u16::from_le_bytes(played.to.ascii()));
    let mut len = 2;
    for (byte, is_due) in [
        (select_unpredictable(takes, b'x', b'-'), takes | is_long),
        (from_rank, hints.rank),
        (from_file, hints.file | (is_pawn & takes)),
        (played.role.letter(), !is_pawn),
    ] {
        text = select_unpredictable(is_due, (text << 8) | u64::from(byte), text);
        len += usize::from(is_due);
    }
    push_first(out, text.to_le_bytes(), len);
    if let Some(role) = played.promotion() {
        out.extend_from_slice(&[b'=', role.letter()]);
    }
}

/// The parts of a move's origin that are written.
struct Hints {
    file: bool,
    rank: bool,
}

/// Returns the hints that SAN needs to tell a piece from its rivals, which are those that could legally go there too.
#[inline(always)]
fn needed_hints(before: &impl Playable, played: Move) -> Hints {
    let twins = origins(before.board(), played.role, played.to) & !played.from.bit();
    let mut has_rival = false;
    let mut has_rival_on_file = false;
    let mut has_rival_on_rank = false;
    for twin in Square::all_in(twins) {
        if before.is_playable(movement(before.board(), played.role, twin, played.to)) {
            has_rival = true;
            has_rival_on_file |= twin.file() == played.from.file();
            has_rival_on_rank |= twin.rank() == played.from.rank();
        }
    }
    Hints { file: has_rival && (!has_rival_on_file || has_rival_on_rank), rank: has_rival_on_file }
}
