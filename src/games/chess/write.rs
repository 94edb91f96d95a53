//! Writing a legal move, and checking the marks on a written one.

use std::hint::select_unpredictable;

use super::legal::{movement, origins};
use super::moves::{Kind, Move};
use super::playable::{Check, Playable};
use super::position::{Position, Variant};
use super::read::{Link, read, read_common};
use super::square::Square;
use crate::games::board::Role;
use crate::games::{Marks, Notation};
use crate::text::push_first;

#[inline]
pub fn write(before: &impl Playable, played: Move, notation: Notation, out: &mut Vec<u8>) {
    if notation == Notation::Uci {
        return write_uci(before.board().variant, played, out);
    }
    write_unchecked(before, played, notation, out);
    write_check(before.check_given(played), out);
}

/// Writes a [plain](Kind::Plain) move in SAN. It is out of line so that the position stays in memory.
#[inline(never)]
pub fn write_and_play(position: &mut Position, played: &Move, out: &mut Vec<u8>) {
    let played = Move { kind: Kind::Plain, ..*played };
    write_unchecked(position, played, Notation::San, out);
    position.play_unchecked(played);
    write_check(position.check(), out);
}

#[inline]
fn write_check(check: Option<Check>, out: &mut Vec<u8>) {
    if let Some(check) = check {
        out.push(if check == Check::Mate { b'#' } else { b'+' });
    }
}

#[inline(always)]
pub fn write_uci(variant: Variant, played: Move, out: &mut Vec<u8>) {
    let to = match played.kind {
        _ if played.kind == Kind::Plain => played.to,
        Kind::Null => return out.extend_from_slice(b"0000"),
        Kind::Drop => return write_drop(played, out),
        _ if variant == Variant::Standard => played.landing(),
        _ => played.to,
    };
    let ([a, b], [c, d]) = (played.from.ascii(), to.ascii());
    out.extend_from_slice(&[a, b, c, d]);
    if let Some(role) = played.promotion() {
        out.push(role.letter().to_ascii_lowercase());
    }
}

/// A pawn has its letter too, as UCI needs and Lichess writes.
fn write_drop(played: Move, out: &mut Vec<u8>) {
    let [file, rank] = played.to.ascii();
    out.extend_from_slice(&[played.role.letter(), b'@', file, rank]);
}

/// Writes SAN or long algebraic, without the check mark.
#[inline(always)]
pub fn write_unchecked(before: &impl Playable, played: Move, notation: Notation, out: &mut Vec<u8>) {
    match played.kind {
        Kind::Null => return out.extend_from_slice(b"--"),
        Kind::Drop => return write_drop(played, out),
        Kind::Castle if played.to > played.from => return out.extend_from_slice(b"O-O"),
        Kind::Castle => return out.extend_from_slice(b"O-O-O"),
        Kind::Plain | Kind::EnPassant => {}
    }
    let (is_pawn, takes) = (played.role == Role::Pawn, before.board().taken_by(played) != 0);
    let is_long = notation == Notation::Lan;
    let (file_hint, rank_hint) = if is_long { (true, true) } else { hints(before, played) };
    let ([file, rank], [to_file, to_rank]) = (played.from.ascii(), played.to.ascii());
    // The text is built from its end, with each part kept or not: a branch for each would be mispredicted often.
    let (mut text, mut len) = (u64::from(u16::from_le_bytes([to_file, to_rank])), 2);
    for (byte, is_due) in [
        (select_unpredictable(takes, b'x', b'-'), takes | is_long),
        (rank, rank_hint),
        (file, file_hint | (is_pawn & takes)),
        (played.role.letter(), !is_pawn),
    ] {
        text = select_unpredictable(is_due, text << 8 | u64::from(byte), text);
        len += usize::from(is_due);
    }
    push_first(out, text.to_le_bytes(), len);
    if let Some(role) = played.promotion() {
        out.extend_from_slice(&[b'=', role.letter()]);
    }
}

/// Whether SAN must give the file and the rank of the origin. Only other pieces that could legally go there count.
#[inline(always)]
fn hints(before: &impl Playable, played: Move) -> (bool, bool) {
    let twins = origins(before.board(), played.role, played.to) & !played.from.bit();
    let (mut any, mut same_file, mut same_rank) = (false, false, false);
    for alternative in Square::all_in(twins) {
        if before.is_playable(movement(before.board(), played.role, alternative, played.to)) {
            any = true;
            same_file |= alternative.file() == played.from.file();
            same_rank |= alternative.rank() == played.from.rank();
        }
    }
    (any && (!same_file || same_rank), same_file)
}

/// How the marks in `text` fit a move that takes or not, and is due `check`.
#[inline(always)]
pub fn marks(takes: bool, check: Option<Check>, text: &[u8]) -> Marks {
    let has_plus = text.ends_with(b"+");
    let has_x = text[(text.len() - usize::from(has_plus)).max(3) - 3] == b'x';
    let fit = (has_x == takes) & (has_plus.then_some(Check::Plain) == check);
    if fit & read_common(text).is_some() { Marks::Right } else { any_marks(takes, check, text) }
}

#[inline(never)]
fn any_marks(takes: bool, check: Option<Check>, text: &[u8]) -> Marks {
    let Some(written) = read(text) else { return Marks::Right };
    match (written.check, check) {
        _ if written.link == Link::Capture && !takes => Marks::False("takes nothing"),
        (Some(_), None) => Marks::False("gives no check"),
        (Some(Check::Mate), Some(Check::Plain)) => Marks::False("gives check, but not mate"),
        _ if written.is_bare_coordinates() => Marks::Right,
        _ if written.link != Link::Capture && takes => Marks::Missing("is a capture, but has no x"),
        (None | Some(Check::Plain), Some(Check::Mate)) => Marks::Missing("is mate, but has no #"),
        (None, Some(_)) => Marks::Missing("gives check, but has no +"),
        _ => Marks::Right,
    }
}

/// Offers each move, written in the manner of `model`.
pub fn respell(before: &impl Playable, moves: &[Move], model: &[u8], offer: &mut dyn FnMut(&[u8])) {
    let mut text = Vec::new();
    for &played in moves {
        text.clear();
        write_like(before, played, model, &mut text);
        offer(&text);
    }
}

/// Writes a move in the manner of `model`: its notation, its case and its closing marks.
fn write_like(before: &impl Playable, played: Move, model: &[u8], out: &mut Vec<u8>) {
    let body_len = model.iter().rposition(|byte| !b"+#!?".contains(byte)).map_or(0, |at| at + 1);
    let (body, closing) = model.split_at(body_len);
    let is_capitals = !body.iter().any(|byte| (b'a'..=b'h').contains(byte));
    // The model may be miswritten, so any letter will do for a file, but not the piece in `N5h6`.
    let is_file = |letter: u8| {
        letter.is_ascii_lowercase()
            || (letter.is_ascii_uppercase() && (is_capitals || !b"KQRBN".contains(&letter)))
    };
    let is_square = |pair: &[u8]| is_file(pair[0]) && pair[1].is_ascii_digit();
    let has_origin = body.windows(2).filter(|pair| is_square(pair)).count() == 2;
    let is_linked = body.iter().any(|byte| b"-xX".contains(byte));
    let start = out.len();
    if has_origin && !is_linked && is_square(&body[..2]) {
        write_uci(before.board().variant, played, out);
    } else if has_origin && is_linked {
        write_unchecked(before, played, Notation::Lan, out);
        let is_lettered = played.kind == Kind::Plain && played.role != Role::Pawn;
        if is_lettered && is_square(&body[..2]) {
            out.remove(start);
        }
    } else {
        write_unchecked(before, played, Notation::San, out);
        if body.starts_with(b"0-") && played.kind == Kind::Castle {
            out[start..].iter_mut().filter(|byte| **byte == b'O').for_each(|byte| *byte = b'0');
        }
    }
    if has_origin && is_capitals {
        out[start..].make_ascii_uppercase();
    }
    out.extend_from_slice(closing);
}
