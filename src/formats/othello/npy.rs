//! NumPy's array file, with a row of 60 tokens for each game, as Othello-GPT takes them.

use std::io::{self, Seek, Write};

use nom::branch::alt;
use nom::bytes::complete::{is_not, tag};
use nom::character::complete::{alpha1, multispace0, one_of, u64 as number};
use nom::combinator::opt;
use nom::multi::{length_data, many0};
use nom::number::complete::{le_u16, le_u32};
use nom::sequence::{delimited, preceded, separated_pair, terminated};
use nom::{IResult, Parser as _};
use tempfile::SpooledTempFile;

use super::numbers::Numbering;
use crate::formats::{
    Canonical, Companion, Confidence, Depth, Encoder, End, Format, Frame, FrameKind, Losses, Medium, Parser,
    Sample, Writing,
};
use crate::games::GameKind;
use crate::games::othello::Othello;
use crate::model::{Code, ParseOptions, ParsedRecord, Span};
use crate::text::quoted;

pub static FORMAT: Format = Format {
    extension: Some("npy"),
    medium: Medium::Binary { recount },
    writing: Some(Writing::by::<NpyEncoder>(Depth::Line)),
    ..Format::text(
        "npy",
        &[GameKind::Othello],
        |sample| Confidence::Sure.when(sample.bytes.starts_with(MAGIC)),
        open,
    )
};

const MAGIC: &[u8] = b"\x93NUMPY";
const ROW_LEN: usize = 60;

type Parsed<'a, T> = IResult<&'a [u8], T, ()>;

/// The text of the header, after the version and the length.
fn header(bytes: &[u8]) -> Parsed<'_, &[u8]> {
    let short = preceded(tag(&[1, 0][..]), length_data(le_u16));
    let long = preceded((one_of("\x02\x03"), tag(&[0][..])), length_data(le_u32));
    preceded(tag(MAGIC), alt((short, long))).parse(bytes)
}

enum Value<'a> {
    Word(&'a [u8]),
    Shape(Vec<u64>),
}

/// A dictionary, as Python writes it.
fn entries(text: &[u8]) -> Parsed<'_, Vec<(&[u8], Value<'_>)>> {
    let mark = |mark| delimited(multispace0, tag(mark), multispace0);
    let string = || delimited(one_of("'\""), is_not("'\""), one_of("'\""));
    let shape = delimited(mark("("), many0(terminated(number, (opt(tag("L")), opt(mark(","))))), mark(")"));
    let value = alt((alt((string(), alpha1)).map(Value::Word), shape.map(Value::Shape)));
    delimited(
        mark("{"),
        many0(terminated(separated_pair(string(), mark(":"), value), opt(mark(",")))),
        mark("}"),
    )
    .parse(text)
}

fn open(sample: &Sample) -> Result<Box<dyn Parser>, String> {
    let (rest, text) = header(sample.bytes).map_err(|_| "it does not open with a whole header of NumPy's")?;
    let (_, entries) = entries(text).map_err(|_| "its header does not describe an array of plain numbers")?;
    let find = |name: &str| entries.iter().find(|(key, _)| *key == name.as_bytes()).map(|(_, value)| value);
    let (Some(Value::Word(kind)), Some(Value::Word(order)), Some(Value::Shape(shape))) =
        (find("descr"), find("fortran_order"), find("shape"))
    else {
        return Err("its header lacks the type, the order or the shape".to_owned());
    };
    match shape[..] {
        _ if !matches!(kind, [.., b'i', b'1']) => {
            Err(format!("its type is {}, not int8; .astype(\"int8\") converts it", quoted(kind)))
        }
        [rows, 60] if *order == b"False" || rows < 2 => {
            Ok(Box::new(Rows { header_len: sample.bytes.len() - rest.len(), rows }))
        }
        [_, 60] => Err("it is in Fortran order; numpy.ascontiguousarray converts it".to_owned()),
        _ => Err(format!("its shape is {:?}, not [N, 60]", &shape[..shape.len().min(8)])),
    }
}

#[derive(Clone, Copy)]
struct Rows {
    header_len: usize,
    rows: u64,
}

impl Parser for Rows {
    fn fork(&self) -> Box<dyn Parser> {
        Box::new(*self)
    }

    fn preamble(&self) -> Vec<Frame> {
        vec![FrameKind::Header.of(self.header_len)]
    }

    fn frame(&mut self, bytes: &[u8], end: End) -> Option<Frame> {
        Some(FrameKind::Record.of(if bytes.len() < ROW_LEN { end.at_eof(bytes)? } else { ROW_LEN }))
    }

    fn parse(&mut self, source: &[u8], _: ParseOptions, record: &mut ParsedRecord) {
        if source.len() < ROW_LEN {
            let message = format!("this row has {} of its {ROW_LEN} tokens", source.len());
            return record.fault(Code::TruncatedRecord, message, Span::new(0, source.len()));
        }
        let tokens =
            source.iter().enumerate().map(|(at, &byte)| (i16::from(byte as i8), Span::new(at, at + 1)));
        Numbering::WithoutCentre.add_moves(tokens.clone().take_while(|&(token, _)| token >= 0), record);
        if let Some((token, span)) = tokens.clone().find(|&(token, _)| token < 0) {
            let fault = Code::UnreadableMove.because(format!("{token} is not a square, and only 0 pads"));
            record.faults.push(fault.at(span).on_ply(record.tokens.len() + 1));
        }
    }

    fn declared_records(&self) -> Option<u64> {
        Some(self.rows)
    }
}

/// Fills the text of a header, if it has the room.
fn describe(text: &mut [u8], rows: u64) {
    let entries = format!("{{'descr':'|i1','fortran_order':False,'shape':({rows},{ROW_LEN})}}");
    if let Some(padding) = text.len().checked_sub(entries.len() + 1) {
        text.copy_from_slice(format!("{entries}{:padding$}\n", "").as_bytes());
    }
}

fn recount(bytes: &mut [u8], rows: u32) {
    if let Ok(range) = header(bytes).map(|(_, text)| Span::of(text, bytes).range()) {
        describe(&mut bytes[range], rows.into());
    }
}

/// The rows wait until the header can count them.
struct NpyEncoder {
    waiting: io::BufWriter<SpooledTempFile>,
    rows: u64,
}

impl Default for NpyEncoder {
    fn default() -> NpyEncoder {
        NpyEncoder { waiting: io::BufWriter::new(tempfile::spooled_tempfile(4 << 20)), rows: 0 }
    }
}

impl Encoder for NpyEncoder {
    fn encode(&mut self, record: &Canonical, out: &mut Vec<u8>) -> Result<Losses, String> {
        if record.start.is_some() {
            return Err("npy cannot hold a start position".to_owned());
        }
        let mut row = [0; ROW_LEN];
        row.iter_mut()
            .zip(&record.line_of::<Othello>(GameKind::Othello)?.moves)
            .for_each(|(token, &square)| *token = Numbering::token(square));
        out.extend_from_slice(&row);
        Ok(record.losses_of_bare_moves())
    }

    fn push(&mut self, row: &[u8], _: &mut dyn Write) -> io::Result<Losses> {
        self.rows += 1;
        self.waiting.write_all(row).map(|()| Losses::default())
    }

    fn finish(&mut self, out: &mut dyn Write) -> io::Result<Vec<Companion>> {
        // With the ten bytes before it, the text ends on a multiple of 64, as NumPy asks.
        let mut text = [0; 118];
        describe(&mut text, self.rows);
        out.write_all(&[MAGIC, &[1, 0, text.len() as u8, 0], &text].concat())?;
        self.waiting.rewind()?;
        io::copy(self.waiting.get_mut(), out).map(|_| Vec::new())
    }
}
