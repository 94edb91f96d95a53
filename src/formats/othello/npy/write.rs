//! The writing of games as the rows of an array.

use std::io::{self, Write};

use super::element::ElementType;
use super::header::{self, ROW_LEN};
use crate::formats::othello::square_numbering::number_without_centre;
use crate::formats::spooled::SpooledRecords;
use crate::formats::{Canonical, Companion, Encoder, Losses};
use crate::games::GameKind;
use crate::games::othello::Othello;

#[derive(Default)]
pub struct NpyEncoder {
    rows: SpooledRecords,
    row_count: u64,
}

impl Encoder for NpyEncoder {
    fn encode(&mut self, record: &Canonical, out: &mut Vec<u8>) -> Result<Losses, String> {
        if record.start.is_some() {
            return Err("npy cannot hold a start position".to_owned());
        }
        let line = record.line_of::<Othello>(GameKind::Othello)?;
        let mut row = [0; ROW_LEN];
        for (token, &square) in row.iter_mut().zip(&line.moves) {
            *token = number_without_centre(square);
        }
        out.extend_from_slice(&row);
        Ok(record.losses_of_bare_moves())
    }

    fn push(&mut self, row: &[u8], _: &mut dyn Write) -> io::Result<Losses> {
        self.row_count += 1;
        self.rows.push(row)?;
        Ok(Losses::default())
    }

    fn finish(&mut self, out: &mut dyn Write) -> io::Result<Vec<Companion>> {
        self.rows.write_after(&header::write(ElementType::INT8, self.row_count), out)?;
        Ok(Vec::new())
    }
}
