//! The reading of an array's rows as games.

use super::header::{ArrayHeader, ROW_LEN};
use crate::formats::othello::square_numbering::{SquareNumbering, WrittenNumber};
use crate::formats::{End, Frame, FrameKind, Parser, Sample};
use crate::model::{Code, ParseOptions, ParsedRecord, Span};

pub fn open(sample: &Sample) -> Result<Box<dyn Parser>, String> {
    Ok(Box::new(NpyParser { header: ArrayHeader::read(sample.bytes)? }))
}

#[derive(Clone, Copy)]
struct NpyParser {
    header: ArrayHeader,
}

impl Parser for NpyParser {
    fn fork(&self) -> Box<dyn Parser> {
        Box::new(*self)
    }

    fn preamble(&self) -> Vec<Frame> {
        vec![FrameKind::Header.of(self.header.len)]
    }

    fn frame(&mut self, bytes: &[u8], end: End) -> Option<Frame> {
        end.record_of_len(bytes, ROW_LEN)
    }

    fn parse(&mut self, source: &[u8], _: ParseOptions, record: &mut ParsedRecord) {
        if source.len() < ROW_LEN {
            let message = format!("this row has {} of its {ROW_LEN} tokens", source.len());
            record.fault(Code::TruncatedRecord, message, Span::new(0, source.len()));
            return;
        }
        SquareNumbering::WithoutCentre.add_moves(tokens(source).take_while(|token| token.value >= 0), record);
        if let Some(negative) = tokens(source).find(|token| token.value < 0) {
            let message = format!("{} is not a square, and only 0 pads", negative.value);
            let fault = Code::UnreadableMove.because(message).at(negative.span);
            record.faults.push(fault.on_ply(record.tokens.len() + 1));
        }
    }

    fn declared_records(&self) -> Option<u64> {
        Some(self.header.rows)
    }
}

/// Reads each byte of a row as a signed number.
fn tokens(row: &[u8]) -> impl Iterator<Item = WrittenNumber> {
    let token = |(at, &byte): (usize, &u8)| WrittenNumber {
        value: i16::from(byte as i8),
        span: Span::new(at, at + 1),
    };
    row.iter().enumerate().map(token)
}
