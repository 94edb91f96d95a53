//! The writing of a game as a grid.

use std::io::Write;

use super::rows::{CELL_COUNT, SIDE_LEN};
use crate::formats::{Canonical, Encoder, Losses};
use crate::games::GameKind;
use crate::games::othello::{Othello, Square};
use crate::model::Side;

#[derive(Default)]
pub struct GridEncoder;

impl Encoder for GridEncoder {
    fn encode(&mut self, record: &Canonical, out: &mut Vec<u8>) -> Result<Losses, String> {
        if record.start.is_some() {
            return Err("a grid cannot hold a start position".to_owned());
        }
        let line = record.line_of::<Othello>(GameKind::Othello)?;
        let mut move_numbers = [None; CELL_COUNT];
        for (index, square) in line.moves.iter().enumerate() {
            move_numbers[square.index()] = Some(index + 1);
        }
        for square in Square::all_in(u64::MAX) {
            match (move_numbers[square.index()], line.start.owner(square)) {
                (Some(number), _) => write!(out, "{number:>2}").map_err(|error| error.to_string())?,
                (None, Some(Side::Black)) => out.extend_from_slice(b" x"),
                (None, Some(Side::White)) => out.extend_from_slice(b" o"),
                (None, None) => out.extend_from_slice(b" ."),
            }
            let ends_row = usize::from(square.column()) == SIDE_LEN - 1;
            out.push(if ends_row { b'\n' } else { b' ' });
        }
        Ok(record.losses_of_bare_moves())
    }
}
