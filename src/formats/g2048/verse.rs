//! 2048verse replays: `4x4-1_`, then three characters for each event.

use nom::bytes::complete::tag;
use nom::character::complete::{alphanumeric1, u8 as number};
use nom::{IResult, Parser};

use crate::facts::Seconds;
use crate::formats::syntax::by_line::{ByLine, any_line};
use crate::formats::{Confidence, Format};
use crate::games::GameKind;
use crate::model::{Code, ParseOptions, ParsedRecord, Span, TokenKind};
use crate::text::{decode, trim};

pub static FORMAT: Format = Format {
    extension: Some("vrs"),
    has_own_encoding: true,
    ..Format::text(
        "verse",
        &[GameKind::G2048],
        |sample| Confidence::Sure.when(any_line(sample, is_record)),
        |_| Ok(Box::new(ByLine { is_record, parse })),
    )
};

const OLD_FORM: &[u8] = b"replay_";

fn is_record(line: &[u8]) -> bool {
    header(line).is_ok()
        || (line.starts_with(OLD_FORM) && !line.iter().take(40).any(|byte| b" .".contains(byte)))
}

/// Rows, columns and the mode.
fn header(text: &[u8]) -> IResult<&[u8], (u8, u8, &[u8]), ()> {
    let fields = (number, tag("x"), number, tag("-"), alphanumeric1, tag("_"));
    fields.map(|(rows, _, columns, _, mode, _)| (rows, columns, mode)).parse(text)
}

fn digit(character: char) -> Option<u32> {
    let from = |first: char, value: u32| Some(character as u32 - first as u32 + value);
    match character {
        '0'..='9' => from('0', 0),
        'a'..='z' => from('a', 10),
        'A'..='Z' => from('A', 36),
        'À'..='ÿ' => from('À', 62),
        '¤' => Some(126),
        '¾' => Some(127),
        _ => None,
    }
}

fn milliseconds(event: u32) -> Option<u32> {
    const STEPS: [u32; 8] = [1, 3, 12, 48, 192, 768, 3072, 12288];
    const BASES: [u32; 8] = [0, 256, 1024, 4096, 16384, 65536, 266_734, 1_053_166];
    let (band, count) = ((event >> 10 & 7) as usize, event >> 13);
    ((band, count) != (7, 255)).then(|| BASES[band] + STEPS[band] * count)
}

fn parse(source: &[u8], options: ParseOptions, record: &mut ParsedRecord) {
    let line = trim(source);
    let Ok((events, (rows, columns, mode))) = header(line) else {
        let span = Span::of(&line[..line.len().min(OLD_FORM.len())], source);
        return match line.starts_with(OLD_FORM) {
            true => record.fault(
                Code::Unsupported,
                "kifu does not read 2048verse's older form, which begins replay_",
                span,
            ),
            false => {
                record.fault(Code::Syntax, "a replay opens with its size and mode, such as 4x4-1_", span)
            }
        };
    };
    let mut at = Span::of(events, source).start();
    let opening = Span::new(Span::of(line, source).start(), at);
    if mode != b"1" {
        record.store_tag("Mode", mode, opening);
    }
    record.push_stored(TokenKind::Moves, format!("{columns}x{rows}:"), opening);

    let text = decode(events);
    let width = |character: char| if text.len() == events.len() { character.len_utf8() } else { 1 };
    let (mut event, mut digits, mut start) = (0, 0, at);
    for character in text.chars() {
        at += width(character);
        let Some(value) = digit(character) else {
            return record.fault(
                Code::Syntax,
                format!("{character:?} is not a digit of a replay"),
                Span::new(at - width(character), at),
            );
        };
        (event, digits) = (event << 7 | value, digits + 1);
        if digits % 3 == 0 {
            push_event(event, digits <= 6, Span::new(start, at), options, record);
            (event, start) = (0, at);
        }
    }
    if digits % 3 != 0 {
        record.fault(
            Code::TruncatedRecord,
            "the replay stops in the middle of an event",
            Span::new(start, at),
        );
    }
}

fn push_event(event: u32, is_opening: bool, span: Span, options: ParseOptions, record: &mut ParsedRecord) {
    let field = |shift: u32, mask: u32| (event >> shift & mask) as u8;
    let direction = b"UDLR"[usize::from(field(0, 3))];
    let tile: &[u8] = [&b"2"[..], b"4", b"8", b"16"][usize::from(field(2, 3))];
    let turn = [direction, b'a' + field(4, 7), b'1' + field(7, 7), b'=', tile[0], tile[tile.len() - 1]];
    record.push_stored(TokenKind::Moves, &turn[usize::from(is_opening)..4 + tile.len()], span);
    if let Some(time) =
        milliseconds(event).filter(|&time| time > 0 && !is_opening && options.keeps_annotations())
    {
        record.push_stored(TokenKind::Comment, Seconds(f64::from(time) / 1000.0).elapsed_command(), span);
    }
}
