//! Othello as text: squares, passes and position strings.

use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case, take};
use nom::combinator::{map_opt, opt, value};
use nom::sequence::preceded;
use nom::{IResult, Parser};

use super::position::Position;
use super::square::{Square, Squares};
use crate::model::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    Disc(Square),
    Pass,
}

/// The move that opens `text`, and its length.
#[inline]
pub fn read(text: &[u8]) -> Option<(Written, usize)> {
    if let [column, row, ..] = *text
        && let Some(square) = Square::from_ascii(column, row)
    {
        // A hyphen between two squares joins them. If it was a pass, that is inferred anyway.
        let is_joined = match text[2..] {
            [b'-', column, row, ..] => Square::from_ascii(column, row).is_some(),
            [b'-'] => true,
            _ => false,
        };
        return Some((Written::Disc(square), 2 + usize::from(is_joined)));
    }
    written(text).ok().map(|(rest, found)| (found, text.len() - rest.len()))
}

#[cold]
fn written(text: &[u8]) -> IResult<&[u8], Written, ()> {
    let square = map_opt(take(2usize), |pair: &[u8]| Square::from_ascii(pair[0], pair[1]));
    let pass =
        alt((tag_no_case("pass"), tag_no_case("pa"), tag_no_case("ps"), tag("--"), tag("-"), tag("@@@@")));
    alt((preceded(opt(tag("P@")), square).map(Written::Disc), value(Written::Pass, pass))).parse(text)
}

/// The length of the move that opens `text`. What is unreadable reaches to the next square.
pub fn move_len(text: &[u8]) -> usize {
    let next_square = || {
        let is_square = |pair: &[u8]| Square::from_ascii(pair[0], pair[1]).is_some();
        text.windows(2).position(is_square).unwrap_or(text.len())
    };
    read(text).map_or_else(next_square, |(_, len)| len)
}

fn side(symbol: char) -> Option<Side> {
    match symbol {
        'X' | 'x' | '*' | 'b' | 'B' => Some(Side::Black),
        'O' | 'o' | 'w' | 'W' => Some(Side::White),
        _ => None,
    }
}

/// Reads 64 cells and a side, or the FEN that Edax writes.
pub fn read_position(text: &str) -> Result<Position, String> {
    let symbols = if text.contains('/') { cells_of_fen(text) } else { text.to_owned() };
    let symbols: Vec<char> = symbols.chars().filter(|c| !c.is_whitespace() && *c != ';').collect();
    let Some((&turn, cells)) = symbols.split_last().filter(|_| symbols.len() == 65) else {
        let count = symbols.len();
        return Err(format!("a position is 65 symbols, 64 cells and the side to move, but this has {count}"));
    };
    let (mut black, mut white): (Squares, Squares) = (0, 0);
    for (square, &symbol) in Square::all_in(Squares::MAX).zip(cells) {
        match side(symbol) {
            Some(Side::Black) => black |= square.bit(),
            Some(Side::White) => white |= square.bit(),
            None if matches!(symbol, '-' | '.') => {}
            None => return Err(format!("{symbol:?} on {square} is none of X, O and -")),
        }
    }
    let turn = side(turn).ok_or(format!("the side to move is {turn:?}, not X or O"))?;
    Ok(Position::new(black, white, turn))
}

/// As in chess, such a FEN begins with row 8, and its capitals are White's.
fn cells_of_fen(fen: &str) -> String {
    let mut fields = fen.split_whitespace();
    let mut cells = String::new();
    for symbol in fields.next().unwrap_or("").rsplit('/').flat_map(str::chars) {
        match symbol {
            'p' => cells.push('X'),
            'P' => cells.push('O'),
            '1'..='8' => cells.extend(('1'..=symbol).map(|_| '-')),
            _ => cells.push('?'),
        }
    }
    cells + fields.next().unwrap_or("")
}

/// For each row of eight bits, eight bytes that are 0 or 1.
static BYTES_OF_ROW: [u64; 256] = {
    let (mut table, mut row) = ([0; 256], 1);
    while row < 256 {
        table[row] = table[row / 2] << 8 | row as u64 & 1;
        row += 1;
    }
    table
};

#[inline]
pub fn write_position(position: &Position, out: &mut Vec<u8>) {
    let [black, white] = [Side::Black, Side::White].map(|side| position.discs(side).to_le_bytes());
    let of = |row: u8, symbol: u8| BYTES_OF_ROW[usize::from(row)] * u64::from(symbol - b'-');
    let rows: [_; 8] = std::array::from_fn(|row| {
        (u64::from_le_bytes([b'-'; 8]) + of(black[row], b'X') + of(white[row], b'O')).to_le_bytes()
    });
    out.extend_from_slice(rows.as_flattened());
    out.extend_from_slice(if position.after_forced_pass().turn == Side::Black { b" X" } else { b" O" });
}

/// The length of the position string that opens `line`: 64 cells, then a side.
pub fn position_len(line: &[u8]) -> Option<usize> {
    let is_cell = |byte: &u8| b"XxOo*-.wW".contains(byte) || matches!(byte, b'b' | b'B');
    let mut symbols = line.iter().enumerate().filter(|(_, byte)| **byte != b' ');
    if symbols.by_ref().take(64).all(|(_, byte)| is_cell(byte))
        && let Some((at, side)) = symbols.next()
        && is_cell(side)
        && !b"-.".contains(side)
    {
        return Some(at + 1);
    }
    // A board with a cell too many or too few is still a board, so that its error can say so.
    let cells = line.iter().take_while(|byte| is_cell(byte)).count();
    let is_board = (48..80).contains(&cells) && line[..cells].iter().any(u8::is_ascii_alphabetic);
    is_board.then(|| if matches!(line[cells..], [b' ', b'X' | b'O', ..]) { cells + 2 } else { cells })
}
