//! 2048 as text: sizes, tiles, turns and position strings.

use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case, take};
use nom::character::complete::{u8 as small_number, u64 as number};
use nom::combinator::{map_opt, opt};
use nom::sequence::{preceded, separated_pair, terminated};
use nom::{IResult, Parser};

use super::position::Position;
use super::turn::{Direction, NewTile, Square, Turn, exponent, value};
use crate::games::Layout;

type Parsed<'a, T> = IResult<&'a [u8], T, ()>;

/// A part of a record as it is written. A tile's `worth` is the number in the text, which may be no tile at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrittenStep {
    /// The board's size, as in `3x3:`.
    Size { columns: u8, rows: u8 },
    /// A tile of the start, as in `a1=2`.
    StartTile { square: Square, worth: u64 },
    /// A slide and its new tile, as in `Lb2=4`, or `Lb2` for a 2.
    Turn { direction: Direction, square: Square, worth: u64 },
}

/// Reads a turn as kifu writes it, which is nearly all of any record, and returns it with its length.
/// This is a shortcut: [`read`] reads these too.
#[inline(always)]
pub fn read_turn(text: &[u8]) -> Option<(Turn, usize)> {
    let ([letter, column, row], rest) = text.split_first_chunk()?;
    let direction = Direction::from_ascii(*letter)?;
    let square = Square::from_ascii(*column, *row)?;
    let (tile, len) = match rest {
        [b'=', _, b'0'..=b'9', ..] => return None,
        [b'=', b'2', ..] => (NewTile::Two, 5),
        [b'=', b'4', ..] => (NewTile::Four, 5),
        [b'=', ..] => return None,
        _ => (NewTile::Two, 3),
    };
    Some((Turn { direction, square, tile }, len))
}

/// Reads the step that opens `text`, and returns it with its length.
pub fn read(text: &[u8]) -> Option<(WrittenStep, usize)> {
    let (rest, step) = alt((turn, start_tile, size)).parse(text).ok()?;
    Some((step, text.len() - rest.len()))
}

/// Reads a text that is one step and nothing more.
pub fn read_whole(text: &[u8]) -> Option<WrittenStep> {
    let (step, len) = read(text)?;
    (len == text.len()).then_some(step)
}

fn square(text: &[u8]) -> Parsed<'_, Square> {
    map_opt(take(2usize), |pair: &[u8]| Square::from_ascii(pair[0], pair[1])).parse(text)
}

fn worth(text: &[u8]) -> Parsed<'_, u64> {
    preceded(tag("="), number).parse(text)
}

fn turn(text: &[u8]) -> Parsed<'_, WrittenStep> {
    let direction = map_opt(take(1usize), |letter: &[u8]| Direction::from_ascii(letter[0]));
    let (rest, (direction, square, worth)) = (direction, square, opt(worth)).parse(text)?;
    Ok((rest, WrittenStep::Turn { direction, square, worth: worth.unwrap_or(2) }))
}

fn start_tile(text: &[u8]) -> Parsed<'_, WrittenStep> {
    let (rest, (square, worth)) = (square, worth).parse(text)?;
    Ok((rest, WrittenStep::StartTile { square, worth }))
}

fn size(text: &[u8]) -> Parsed<'_, WrittenStep> {
    let sides = separated_pair(small_number, tag_no_case("x"), small_number);
    let (rest, (columns, rows)) = terminated(sides, opt(tag(":"))).parse(text)?;
    Ok((rest, WrittenStep::Size { columns, rows }))
}

/// Returns the length of the step that opens `text`. An unreadable one reaches to the next turn.
pub fn move_len(text: &[u8]) -> usize {
    if let Some((_, len)) = read(text)
        && text.get(len) != Some(&b'=')
    {
        return len;
    }
    let next_turn = (1..text.len()).find(|&at| read_turn(&text[at..]).is_some());
    next_turn.unwrap_or(text.len())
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

/// Writes the board's size, unless it is the usual one.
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

/// Reads rows such as `2,0/0,4`. After a blank may come the square of the start tile that was written first.
pub fn read_position(text: &str) -> Result<Position, String> {
    let Some((cells, last_word)) = text.rsplit_once(' ') else { return read_cells(text) };
    let Ok((_, first_tile)) = square(last_word.as_bytes()) else { return read_cells(text) };
    let mut position = read_cells(cells)?;
    position.name_first_tile(first_tile);
    Ok(position)
}

fn read_cells(text: &str) -> Result<Position, String> {
    // One part more than the largest board has is enough to refuse the text.
    const MOST_PARTS: usize = 9;
    let rows: Vec<Vec<&str>> =
        text.splitn(MOST_PARTS, '/').map(|row| row.splitn(MOST_PARTS, ',').collect()).collect();
    let width = rows[0].len() as u8;
    let height = rows.len() as u8;
    let is_rectangle = rows.iter().all(|row| row.len() == rows[0].len());
    if !is_rectangle || !Position::is_playable_size(width, height) {
        return Err("a position is 2 to 8 equal rows of 2 to 8 cells, such as 2,0/0,4".to_owned());
    }

    let mut position = Position::empty(width, height);
    for (square, cell) in position.squares().zip(rows.concat()) {
        let cell = cell.trim();
        if cell == "0" {
            continue;
        }
        let Some(tile) = cell.parse().ok().and_then(exponent) else {
            return Err(format!("the value on {square} is not a tile"));
        };
        position.put(square, tile);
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
