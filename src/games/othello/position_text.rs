//! The positions of Othello as text: 64 cells, and then the side to move.

use std::ops::Range;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag_no_case;
use nom::combinator::{opt, recognize};

use super::position::Position;
use super::square::{Square, Squares};
use crate::model::Side;
use crate::text::is_line_break;

/// A board with a few cells too many or too few is still taken for a board, so that its error can say so.
pub const PLAUSIBLE_CELLS: Range<usize> = 48..80;

/// Returns the side that a symbol stands for.
fn side_of(symbol: char) -> Option<Side> {
    match symbol {
        'X' | 'x' | '*' | 'b' | 'B' => Some(Side::Black),
        'O' | 'o' | 'w' | 'W' => Some(Side::White),
        _ => None,
    }
}

fn is_empty_cell(symbol: char) -> bool {
    matches!(symbol, '-' | '.')
}

/// Says whether a symbol may stand among the cells, or between them and the side.
fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ';' | ',' | '/')
}

/// Returns the length of the side that opens `text`, which is one symbol or words such as `Black to move`.
fn side_len(text: &[u8]) -> Option<usize> {
    let colour = alt((tag_no_case::<_, _, ()>("black"), tag_no_case("white")));
    match recognize((colour, opt(tag_no_case(" to move")))).parse(text) {
        Ok((_, words)) => Some(words.len()),
        Err(_) => side_of((*text.first()?).into()).map(|_| 1),
    }
}

/// Reads 64 cells and a side, or the FEN that Edax writes.
pub fn read(text: &str) -> Result<Position, String> {
    const SYMBOLS: usize = 65;
    let is_fen = text.contains('/') && text.contains(|symbol| matches!(symbol, 'p' | 'P' | '1'..='8'));
    let text = if is_fen { symbols_of_fen(text) } else { text.to_owned() };
    let mut symbols = Vec::from_iter(text.chars().filter(|&symbol| !is_separator(symbol)));
    // A side in words counts by its first letter.
    if symbols.len() > SYMBOLS && exact_position_len(text.as_bytes()) == Some(text.trim_end().len()) {
        symbols.truncate(SYMBOLS);
    }
    let count = symbols.len();
    if count != SYMBOLS {
        return Err(format!(
            "a position is {SYMBOLS} symbols, 64 cells and the side to move, but this has {count}"
        ));
    }

    let mut black: Squares = 0;
    let mut white: Squares = 0;
    for (square, &symbol) in Square::all_in(Squares::MAX).zip(&symbols) {
        match side_of(symbol) {
            Some(Side::Black) => black |= square.bit(),
            Some(Side::White) => white |= square.bit(),
            None if is_empty_cell(symbol) => {}
            None => return Err(format!("{symbol:?} on {square} is none of X, O and -")),
        }
    }
    let last = symbols[64];
    let turn = side_of(last).ok_or_else(|| format!("the side to move is {last:?}, not X or O"))?;
    Ok(Position::new(black, white, turn))
}

/// Respells a FEN as cells and a side. As in chess, the FEN begins with row 8, and its capitals are White's.
fn symbols_of_fen(fen: &str) -> String {
    let mut fields = fen.split_whitespace();
    let rows = fields.next().unwrap_or("");
    let turn = fields.next().unwrap_or("");
    let mut cells = String::new();
    for symbol in rows.rsplit('/').flat_map(str::chars) {
        match symbol {
            'p' => cells.push('X'),
            'P' => cells.push('O'),
            '1'..='8' => cells.extend(std::iter::repeat_n('-', usize::from(symbol as u8 - b'0'))),
            _ => cells.push('?'),
        }
    }
    cells + turn
}

/// For each row of eight bits, this has eight bytes that are each 0 or 1.
static BYTES_OF_ROW: [u64; 256] = {
    let mut table = [0; 256];
    let mut row = 1;
    while row < 256 {
        table[row] = (table[row / 2] << 8) | (row as u64 & 1);
        row += 1;
    }
    table
};

#[inline]
pub fn write(position: &Position, out: &mut Vec<u8>) {
    // A row is spelt all at once: it begins as eight hyphens, and an addition turns some of them into a symbol.
    const EMPTY_ROW: u64 = u64::from_le_bytes([b'-'; 8]);
    let discs_as = |row: u8, symbol: u8| BYTES_OF_ROW[usize::from(row)] * u64::from(symbol - b'-');

    let black = position.discs(Side::Black).to_le_bytes();
    let white = position.discs(Side::White).to_le_bytes();
    let rows: [_; 8] = std::array::from_fn(|row| {
        (EMPTY_ROW + discs_as(black[row], b'X') + discs_as(white[row], b'O')).to_le_bytes()
    });
    out.extend_from_slice(rows.as_flattened());
    out.extend_from_slice(if position.after_forced_pass().turn == Side::Black { b" X" } else { b" O" });
}

/// Returns the length of the position string that opens `line`, if one does.
pub fn position_len(line: &[u8]) -> Option<usize> {
    exact_position_len(line).or_else(|| miscounted_position_len(line))
}

fn is_cell(byte: u8) -> bool {
    side_of(byte.into()).is_some() || is_empty_cell(byte.into())
}

/// Measures 64 cells and a side, with any separators among them.
pub fn exact_position_len(line: &[u8]) -> Option<usize> {
    if !is_cell(*line.trim_ascii_start().first()?) {
        return None;
    }
    let is_gap = |byte: u8| byte.is_ascii() && is_separator(byte.into()) && !is_line_break(byte);
    let mut symbols = line.iter().enumerate().filter(|&(_, &byte)| !is_gap(byte));
    if !symbols.by_ref().take(64).all(|(_, &byte)| is_cell(byte)) {
        return None;
    }
    let (side_at, _) = symbols.next()?;
    let len = side_at + side_len(&line[side_at..])?;
    // Moves may follow a side at once. But in a field of its own, the `B` of `Bob` is no side.
    let has_own_field = line[..side_at].iter().any(|byte| b";,\t".contains(byte));
    let goes_on = line.get(len).is_some_and(|&byte| !is_separator(byte.into()));
    (!has_own_field || !goes_on).then_some(len)
}

/// Measures a run of about 64 cells, and the side that follows it, if any.
fn miscounted_position_len(line: &[u8]) -> Option<usize> {
    let cells = line.iter().take_while(|&&byte| is_cell(byte)).count();
    // A rule of hyphens, dots or stars is no board.
    if !PLAUSIBLE_CELLS.contains(&cells) || !line[..cells].iter().any(u8::is_ascii_alphabetic) {
        return None;
    }
    let has_side = matches!(line[cells..], [b' ', b'X' | b'O', ..]);
    Some(if has_side { cells + 2 } else { cells })
}
