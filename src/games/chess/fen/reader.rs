//! Reading a FEN.

use super::checks::{check_pieces, check_waiting_side};
use super::rights::{castling_rook, has_standard_rights};
use crate::games::Setup;
use crate::games::board::Role;
use crate::games::chess::position::{CastlingStyle, Position};
use crate::games::chess::square::{Square, relative_rank};
use crate::model::{Code, Fault};
use crate::text::quoted;

/// The largest move counter, which leaves room to count on through any record.
const LARGEST_COUNTER: u32 = 1_000_000_000;

/// A warning names no more than this many castling rights.
const MOST_RIGHTS_NAMED: usize = 4;

/// Reads a FEN of chess itself. The fields after the side to move may be left out.
pub fn read(text: &str, style: CastlingStyle) -> Result<Setup<Position>, String> {
    let setup = read_checked(text, style, &|position| {
        check_pieces(position)?;
        check_waiting_side(position, Position::checker)
    });
    setup.map_err(
        |why| if has_hands(text) { format!("{why}; only Crazyhouse has pieces in hand") } else { why },
    )
}

fn has_hands(text: &str) -> bool {
    text.split_whitespace().next().is_some_and(|pieces| pieces.ends_with(']'))
}

/// Reads a FEN, with `check` to say whether the pieces can stand so.
pub fn read_checked(
    text: &str,
    style: CastlingStyle,
    check: &dyn Fn(&Position) -> Result<(), String>,
) -> Result<Setup<Position>, String> {
    let mut fields = text.split_whitespace();
    let mut position = read_pieces(fields.next().unwrap_or(""))?;
    match fields.next() {
        Some("w" | "W") => {}
        Some("b" | "B") => position.change_sides(),
        _ => return Err("the FEN must give the side to move, w or b".to_owned()),
    }
    check(&position)?;

    // This names each part of the FEN that the pieces rule out.
    let mut dropped = Vec::new();
    if let Some(field) = given(fields.next()) {
        read_castling_rights(field, style, &mut position, &mut dropped)?;
    }
    if let Some(field) = given(fields.next()) {
        let square = read_en_passant_square(field)?;
        if can_have_passed_over(&position, square) {
            position.passed_over = square.bit();
        } else {
            dropped.push(format!("en passant square {square}"));
        }
    }
    if let Some(field) = given(fields.next()) {
        position.clock = read_counter(field)?;
    }
    if let Some(field) = given(fields.next()) {
        position.move_number = read_counter(field)?.max(1);
    }
    if fields.next().is_some() {
        return Err("the FEN has more than six fields".to_owned());
    }

    position.castling_style = if has_standard_rights(&position) { style } else { CastlingStyle::Chess960 };
    Ok(Setup { position, warning: warning_of(&dropped) })
}

/// Returns a field, unless it is left out or is only a hyphen.
fn given(field: Option<&str>) -> Option<&str> {
    field.filter(|&field| field != "-")
}

/// Returns the kind of piece that a letter in either case stands for.
pub fn role_of_symbol(symbol: char) -> Option<Role> {
    let capital = u8::try_from(symbol.to_ascii_uppercase()).ok()?;
    Role::from_letter(capital)
}

/// Reads the first field, and returns its pieces with White to move.
fn read_pieces(field: &str) -> Result<Position, String> {
    let ranks = field.split('/').count();
    if ranks != 8 {
        return Err(format!("a FEN has 8 ranks, not {ranks}"));
    }
    let mut position = Position { roles: [0; 6], ours: 0, theirs: 0, castling: 0, ..Position::START };
    for (rank, symbols) in (0..8).rev().zip(field.split('/')) {
        read_rank(symbols, rank, &mut position)?;
    }
    Ok(position)
}

/// Puts the pieces of one rank on a board that has White to move.
fn read_rank(symbols: &str, rank: u8, position: &mut Position) -> Result<(), String> {
    let mut file = 0;
    // A ninth symbol is enough to refuse the rank, and stopping there keeps `file` from overflowing.
    for symbol in symbols.chars().take(9) {
        if let '1'..='8' = symbol {
            file += symbol as u8 - b'0';
            continue;
        }
        let role = role_of_symbol(symbol).ok_or_else(|| format!("{symbol:?} in the FEN is not a piece"))?;
        let square = Square::new(file % 8, rank);
        position.roles[role as usize] |= square.bit();
        if symbol.is_ascii_uppercase() {
            position.ours |= square.bit();
        } else {
            position.theirs |= square.bit();
        }
        file += 1;
    }
    if file != 8 {
        return Err(format!("rank {} of the FEN does not have 8 squares", rank + 1));
    }
    Ok(())
}

fn read_castling_rights(
    field: &str,
    style: CastlingStyle,
    position: &mut Position,
    dropped: &mut Vec<String>,
) -> Result<(), String> {
    for letter in field.chars() {
        if !matches!(letter.to_ascii_lowercase(), 'a'..='h' | 'k' | 'q') {
            return Err(format!("{letter:?} is not a castling right"));
        }
        if let Some(rook) = castling_rook(position, letter, style) {
            position.castling |= rook.bit();
        } else if dropped.len() < MOST_RIGHTS_NAMED {
            dropped.push(format!("castling right {letter}"));
        }
    }
    Ok(())
}

fn read_en_passant_square(field: &str) -> Result<Square, String> {
    if let [file, rank] = *field.as_bytes()
        && let Some(square) = Square::from_ascii(file, rank)
    {
        return Ok(square);
    }
    Err(format!("{} is not an en passant square", quoted(field.as_bytes())))
}

/// Says whether the last move can have been a pawn's double step over `square`.
fn can_have_passed_over(position: &Position, square: Square) -> bool {
    let pawn = square.behind(position.turn);
    let origin = square.behind(position.turn.other());
    square.rank() == relative_rank(position.turn, 5)
        && position.all(Role::Pawn) & position.theirs & pawn.bit() != 0
        && position.occupied() & (square.bit() | origin.bit()) == 0
}

fn read_counter(field: &str) -> Result<u32, String> {
    match field.parse() {
        Ok(count) if count <= LARGEST_COUNTER => Ok(count),
        _ => Err(format!("{} is not a move counter", quoted(field.as_bytes()))),
    }
}

fn warning_of(dropped: &[String]) -> Option<Fault> {
    if dropped.is_empty() {
        return None;
    }
    let message = format!("dropped from the FEN, as the pieces rule it out: {}", dropped.join(", "));
    Some(Code::OddPosition.because(message))
}
