//! The reasons why a size, a start tile or a turn of 2048 cannot be played.

use super::notation::{WrittenStep, read_whole};
use super::position::{Phase, Position};
use super::turn::{Direction, Square, exponent, value};
use crate::model::{Code, Fault};

pub fn check_start(start: &Position) -> Result<(), Fault> {
    if start.tile_count() < Position::START_TILES {
        return Err(Code::BadPosition.because("a game opens with at least two tiles"));
    }
    Ok(())
}

pub fn explain(position: &Position, written: &[u8]) -> Option<Fault> {
    match read_whole(written)? {
        WrittenStep::Size { columns, rows } => Some(size_refusal(columns, rows)),
        WrittenStep::StartTile { square, worth } => start_tile_refusal(position, square, worth),
        WrittenStep::Turn { direction, square, worth } => match check_start(position) {
            Ok(()) => Some(Code::IllegalMove.because(turn_refusal(position, direction, square, worth))),
            Err(fault) => Some(fault),
        },
    }
}

fn size_refusal(columns: u8, rows: u8) -> Fault {
    if Position::is_playable_size(columns, rows) {
        Code::IllegalMove.because("the board's size comes once, before any tile")
    } else {
        Code::Unsupported.because(format!("kifu plays 2048 from 2x2 to 8x8, not on {columns}x{rows}"))
    }
}

fn start_tile_refusal(position: &Position, square: Square, worth: u64) -> Option<Fault> {
    if position.phase == Phase::Play {
        return Some(Code::IllegalMove.because(format!("the tile on {square} has no slide before it")));
    }
    let message = match exponent(worth) {
        Some(_) => obstacle(position, square)?,
        None => format!("a tile is a power of two from 2 to 2^48, not {worth}"),
    };
    Some(Code::BadPosition.because(message))
}

fn turn_refusal(position: &Position, direction: Direction, square: Square, worth: u64) -> String {
    let way = direction.name();
    let Some(slid) = position.slid(direction) else { return format!("sliding {way} moves nothing") };
    match obstacle(&slid, square) {
        Some(obstacle) => format!("after sliding {way}, {obstacle}"),
        None => format!("a new tile is a 2 or a 4, not {worth}"),
    }
}

/// Says why no tile can land on `square`, if none can.
fn obstacle(position: &Position, square: Square) -> Option<String> {
    if !position.contains(square) {
        let (columns, rows) = position.size();
        return Some(format!("{square} is off the {columns}x{rows} board"));
    }
    let held = value(position.tile(square));
    (held != 0).then(|| format!("{square} is not empty: it holds {held}"))
}
