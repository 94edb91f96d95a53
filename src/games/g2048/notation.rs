//! 2048 as text: sizes, tiles, turns and position strings.

use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case, take};
use nom::character::complete::{u8 as small, u64 as number};
use nom::combinator::{map_opt, opt};
use nom::sequence::{preceded, separated_pair, terminated};
use nom::{IResult, Parser};

use super::position::{Position, SIDES};
use super::turn::{Direction, NewTile, Square, Turn, exponent, value};
use crate::games::Layout;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    Size { columns: u8, rows: u8 },
    Tile(Square, u64),
    Turn(Direction, Square, u64),
}

#[inline(always)]
fn square_from_ascii(column: u8, row: u8) -> Option<Square> {
    let (column, row) = ((column | 0x20).wrapping_sub(b'a'), row.wrapping_sub(b'1'));
    ((column | row) < 8).then(|| Square::new(column, row))
}

/// A turn as kifu writes it, which is nearly all of any record. [`read`] reads these too.
#[inline(always)]
pub fn read_turn(text: &[u8]) -> Option<(Turn, usize)> {
    let ([letter, column, row], rest) = text.split_first_chunk()?;
    let (direction, square) = (Direction::from_ascii(*letter)?, square_from_ascii(*column, *row)?);
    let (tile, len) = match rest {
        [b'=', _, b'0'..=b'9', ..] => return None,
        [b'=', b'2', ..] => (NewTile::Two, 5),
        [b'=', b'4', ..] => (NewTile::Four, 5),
        [b'=', ..] => return None,
        _ => (NewTile::Two, 3),
    };
    Some((Turn { direction, square, tile }, len))
}

fn square(text: &[u8]) -> IResult<&[u8], Square, ()> {
    map_opt(take(2usize), |pair: &[u8]| square_from_ascii(pair[0], pair[1])).parse(text)
}

/// What opens `text`, and its length.
pub fn read(text: &[u8]) -> Option<(Written, usize)> {
    let worth = || preceded(tag("="), number);
    let direction = map_opt(take(1usize), |letter: &[u8]| Direction::from_ascii(letter[0]));
    let size = terminated(separated_pair(small, tag_no_case("x"), small), opt(tag(":")));
    let mut written = alt((
        (direction, square, opt(worth())).map(|(way, at, n)| Written::Turn(way, at, n.unwrap_or(2))),
        (square, worth()).map(|(at, worth)| Written::Tile(at, worth)),
        size.map(|(columns, rows)| Written::Size { columns, rows }),
    ));
    written.parse(text).ok().map(|(rest, found)| (found, text.len() - rest.len()))
}

/// The length of what opens `text`. What is unreadable reaches to the next turn.
pub fn move_len(text: &[u8]) -> usize {
    let next_turn = |from| (from..text.len()).find(|&at| read_turn(&text[at..]).is_some());
    match read(text) {
        Some((_, len)) if text.get(len) != Some(&b'=') => len,
        _ => next_turn(1).unwrap_or(text.len()),
    }
}

pub fn write_turn(turn: Turn, layout: Layout, out: &mut Vec<u8>) {
    out.push(turn.direction.letter());
    out.extend_from_slice(&turn.square.ascii());
    match (turn.tile, layout) {
        (NewTile::Two, Layout::Joined) => {}
        (NewTile::Two, Layout::Alone) => out.extend_from_slice(b"=2"),
        (NewTile::Four, _) => out.extend_from_slice(b"=4"),
    }
}

pub fn write_size(position: &Position, layout: Layout, out: &mut Vec<u8>) {
    let (columns, rows) = position.size();
    if (columns, rows) != (4, 4) {
        let end = if layout == Layout::Joined { b':' } else { b'\n' };
        out.extend_from_slice(&[b'0' + columns, b'x', b'0' + rows, end]);
    }
}

pub fn write_tile(position: &Position, square: Square, out: &mut Vec<u8>) {
    out.extend_from_slice(&square.ascii());
    out.push(b'=');
    out.extend_from_slice(itoa::Buffer::new().format(value(position.tile(square))).as_bytes());
}

pub fn read_position(text: &str) -> Result<Position, String> {
    let first_tile =
        text.rsplit_once(' ').and_then(|(cells, last)| Some((cells, square(last.as_bytes()).ok()?.1)));
    let text = first_tile.map_or(text, |(cells, _)| cells);
    let rows: Vec<Vec<&str>> = text.splitn(9, '/').map(|row| row.splitn(9, ',').collect()).collect();
    let (width, height) = (rows[0].len() as u8, rows.len() as u8);
    let is_even = rows.iter().all(|row| row.len() == rows[0].len());
    if !is_even || !SIDES.contains(&width) || !SIDES.contains(&height) {
        return Err("a position is 2 to 8 equal rows of 2 to 8 cells, such as 2,0/0,4".to_owned());
    }
    let mut position = Position::empty(width, height);
    for (square, cell) in position.squares().zip(rows.concat()) {
        if cell.trim() != "0" {
            let tile = cell.trim().parse().ok().and_then(exponent);
            position.put(square, tile.ok_or(format!("the value on {square} is not a tile"))?);
        }
    }
    if let Some((_, square)) = first_tile {
        position.name_first_tile(square);
    }
    Ok(position)
}

pub fn write_position(position: &Position, out: &mut Vec<u8>) {
    for square in position.squares() {
        match (square.column(), square.row()) {
            (0, 0) => {}
            (0, _) => out.push(b'/'),
            _ => out.push(b','),
        }
        out.extend(itoa::Buffer::new().format(value(position.tile(square))).bytes());
    }
}
