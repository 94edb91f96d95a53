//! Why a 2048 token cannot be played.

use super::notation::{Written, read};
use super::position::{Phase, Position, SIDES};
use super::turn::{Square, exponent, value};
use crate::model::{Code, Fault};

pub fn check_start(start: &Position) -> Result<(), Fault> {
    match start.tile_count() {
        0 | 1 => Err(Code::BadPosition.because("a game opens with at least two tiles")),
        _ => Ok(()),
    }
}

pub fn explain(position: &Position, written: &[u8]) -> Option<Fault> {
    let (found, _) = read(written).filter(|&(_, len)| len == written.len())?;
    let illegal = |message: String| Some(Code::IllegalMove.because(message));
    let bad_start = |message: String| Some(Code::BadPosition.because(message));
    match found {
        Written::Size { columns, rows } if !SIDES.contains(&columns) || !SIDES.contains(&rows) => {
            let message = format!("kifu plays 2048 from 2x2 to 8x8, not on {columns}x{rows}");
            Some(Code::Unsupported.because(message))
        }
        Written::Size { .. } => illegal("the board's size comes once, before any tile".to_owned()),
        Written::Tile(square, _) if position.phase == Phase::Play => {
            illegal(format!("the tile on {square} has no slide before it"))
        }
        Written::Tile(_, worth) if exponent(worth).is_none() => {
            bad_start(format!("a tile is a power of two from 2 to 2^48, not {worth}"))
        }
        Written::Tile(square, _) => bad_start(obstacle(position, square)?),
        Written::Turn(direction, square, worth) => {
            if let Err(fault) = check_start(position) {
                return Some(fault);
            }
            let way = direction.name();
            let Some(slid) = position.slid(direction) else {
                return illegal(format!("sliding {way} moves nothing"));
            };
            illegal(match obstacle(&slid, square) {
                Some(obstacle) => format!("after sliding {way}, {obstacle}"),
                None => format!("a new tile is a 2 or a 4, not {worth}"),
            })
        }
    }
}

/// Why no tile can land on `square`.
fn obstacle(position: &Position, square: Square) -> Option<String> {
    if !position.contains(square) {
        let (columns, rows) = position.size();
        return Some(format!("{square} is off the {columns}x{rows} board"));
    }
    let held = value(position.tile(square));
    (held != 0).then(|| format!("{square} is not empty: it holds {held}"))
}
