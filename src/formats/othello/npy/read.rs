//! The reading of an array's rows as games.

use super::element::ElementType;
use super::header::{ArrayHeader, ROW_LEN};
use crate::formats::othello::square_numbering::{SquareNumbering, WrittenNumber};
use crate::formats::{End, Frame, FrameKind, Parser, Sample};
use crate::model::{Code, ParseOptions, ParsedRecord, Span};

pub fn open(sample: &Sample) -> Result<Box<dyn Parser>, String> {
    let header = ArrayHeader::read(sample.bytes)?;
    if header.is_in_fortran_order {
        return Err("it is in Fortran order, and has not been put in rows".to_owned());
    }
    Ok(Box::new(NpyParser { header }))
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
        end.record_of_len(bytes, self.header.row_bytes())
    }

    fn parse(&mut self, source: &[u8], _: ParseOptions, record: &mut ParsedRecord) {
        let element = self.header.element;
        if source.len() < self.header.row_bytes() {
            let message = format!("this row has {} of its {ROW_LEN} tokens", source.len() / element.len);
            record.fault(Code::TruncatedRecord, message, Span::new(0, source.len()));
            return;
        }
        match element.len {
            1 => read_row::<1>(source, element, record),
            2 => read_row::<2>(source, element, record),
            4 => read_row::<4>(source, element, record),
            _ => read_row::<8>(source, element, record),
        }
    }

    fn declared_records(&self) -> Option<u64> {
        Some(self.header.rows)
    }
}

/// Adds the moves of a row whose integers take `LEN` bytes each.
fn read_row<const LEN: usize>(row: &[u8], element: ElementType, record: &mut ParsedRecord) {
    let (integers, _) = row.as_chunks::<LEN>();
    let span_of = |index: usize| Span::new(index * LEN, (index + 1) * LEN);
    let mut stray_index = None;
    // The tokens stop at the first integer that is negative or huge, which is reported after the moves before it.
    let tokens = integers.iter().enumerate().map_while(|(index, &bytes)| {
        let Ok(value @ 0..) = i16::try_from(element.value(bytes)) else {
            stray_index = Some(index);
            return None;
        };
        Some(WrittenNumber { value, span: span_of(index) })
    });
    SquareNumbering::WithoutCentre.add_moves(tokens, record);
    if let Some(index) = stray_index {
        let message = format!("{} is not a square, and only 0 pads", element.value(integers[index]));
        let fault = Code::UnreadableMove.because(message).at(span_of(index));
        record.faults.push(fault.on_ply(record.tokens.len() + 1));
    }
}
