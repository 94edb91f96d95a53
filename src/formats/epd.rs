//! EPD, and lists of FENs: a chess position on each line, with its operations as tags.

use std::borrow::Cow;

use nom::branch::alt;
use nom::bytes::complete::{is_not, tag, take_till, take_while, take_while1};
use nom::character::complete::{alpha1, digit1, one_of, space0, space1};
use nom::combinator::{opt, peek, recognize, verify};
use nom::multi::many0_count;
use nom::sequence::{preceded, terminated};
use nom::{IResult, Parser};

use super::canonical::Canonical;
use super::encoder::{Depth, Encoder, Writing};
use super::format::{Confidence, Format};
use super::loss::{Loss, Losses};
use crate::formats::syntax::by_line::{ByLine, any_line};
use crate::games::{GameKind, Notate, Rules, likeness, with_game};
use crate::model::{Code, ParseOptions, ParsedRecord, Span, tag};
use crate::text::trim;

pub static FORMAT: Format = Format {
    aliases: &["fen"],
    extension: Some("epd"),
    writing: Some(Writing::by::<EpdEncoder>(Depth::Line)),
    ..Format::text(
        "epd",
        &[GameKind::Chess],
        |sample| Confidence::Sure.when(any_line(sample, is_record)),
        |_| Ok(Box::new(ByLine { is_record, parse })),
    )
};

type Parsed<'a, T = &'a [u8]> = IResult<&'a [u8], T, ()>;

/// The operations that hold the last two fields of a FEN, each with its usual value.
const COUNTERS: [(&str, &str); 2] = [("hmvc", "0"), ("fmvn", "1")];

/// The operation in which Fairy-Stockfish names a variant.
const VARIANT: &str = "variant";

fn is_record(line: &[u8]) -> bool {
    position(line.strip_prefix(b"\"").unwrap_or(line)).is_ok()
}

/// The pieces and the side to move, then as many of the other fields as are there, those of the variants among them.
fn position(text: &[u8]) -> Parsed<'_> {
    let pieces = verify(
        take_while1(|byte: u8| byte.is_ascii_alphanumeric() || b"/~".contains(&byte)),
        |pieces: &[u8]| {
            (5..=9).contains(&pieces.iter().filter(|&&byte| byte == b'/').count())
                && pieces.split(|&byte| byte == b'/').take(8).all(|rank| (1..=16).contains(&rank.len()))
        },
    );
    let hands = (tag("["), take_while(|byte: u8| byte.is_ascii_alphabetic() || byte == b'-'), tag("]"));
    let checks = || (space1, opt(tag("+")), digit1, tag("+"), digit1);
    let rights = preceded(space1, take_while1(|byte| b"-KQkqABCDEFGHabcdefgh".contains(&byte)));
    let passed_over = preceded(space1, alt((tag("-"), recognize((one_of("abcdefgh"), digit1)))));
    let counters = (space1, digit1, space1, digit1);
    recognize((
        pieces,
        opt(hands),
        space1,
        one_of("wbWB"),
        opt((rights, passed_over)),
        opt(checks()),
        opt(counters),
        opt(checks()),
    ))
    .parse(text)
}

/// An opcode and its operands, up to a semicolon that is not in a string.
fn operation(text: &[u8]) -> Parsed<'_, (&[u8], &[u8])> {
    let opcode = preceded(peek(alpha1), take_while1(|byte: u8| byte.is_ascii_alphanumeric() || byte == b'_'));
    let string = recognize((tag("\""), take_till(|byte| byte == b'"'), tag("\"")));
    let operands = recognize(many0_count(alt((is_not(";\""), string))));
    terminated((opcode, preceded(space0, operands)), alt((tag(";"), nom::combinator::eof))).parse(text)
}

fn gap(text: &[u8]) -> Parsed<'_> {
    take_while(|byte| b" \t;,".contains(&byte)).parse(text)
}

fn parse(source: &[u8], _: ParseOptions, record: &mut ParsedRecord) {
    // A spreadsheet may have put the line in quotes.
    let line = trim(source);
    let line = line.strip_prefix(b"\"").and_then(|inside| inside.strip_suffix(b"\"")).unwrap_or(line);
    let Ok((mut rest, fen)) = position(line) else {
        return record.fault(
            Code::BadPosition,
            "a line of EPD opens with the pieces and the side to move",
            Span::of(line, source),
        );
    };
    let mut counters = [None; 2];
    while let Ok((next @ [_, ..], _)) = gap(rest) {
        let found = operation(next).ok().filter(|(_, (opcode, _))| likeness(GameKind::Chess, opcode) < 8);
        let Some((after, (opcode, operands))) = found else {
            record.fault(
                Code::OddTag,
                "this is not an operation such as bm e4; so it is kept in the tag c0",
                Span::of(next, source),
            );
            record.store_tag("c0", next, Span::of(next, source));
            break;
        };
        let operands = operands.trim_ascii_end();
        let inside = operands.strip_prefix(b"\"").and_then(|inside| inside.strip_suffix(b"\""));
        match COUNTERS.iter().position(|(name, _)| name.as_bytes() == opcode) {
            Some(counter) => counters[counter] = Some(operands),
            None if opcode == VARIANT.as_bytes() => {
                let (name, span) = (inside.unwrap_or(operands), Span::of(next, source));
                record.variant = Some((record.store(name), span));
                record.store_tag(tag::VARIANT, name, span);
            }
            None => record.store_tag(
                opcode,
                inside.filter(|inside| !inside.contains(&b'"')).unwrap_or(operands),
                Span::of(next, source),
            ),
        }
        rest = after;
    }
    let mut fields: Vec<&[u8]> =
        fen.split(u8::is_ascii_whitespace).filter(|field| !field.is_empty()).collect();
    let checks = fields.iter().position(|field| field.contains(&b'+')).map(|place| fields.remove(place));
    fields.resize(6, b"-");
    fields[4..].iter_mut().zip(counters).for_each(|(field, counter)| *field = counter.unwrap_or(field));
    fields.extend(checks);
    record.start = Some((record.store(fields.join(&b' ')), Span::of(fen, source)));
}

#[derive(Default)]
pub struct EpdEncoder;

impl Encoder for EpdEncoder {
    fn encode(&mut self, record: &Canonical, out: &mut Vec<u8>) -> Result<Losses, String> {
        let (plies, usual) = with_game!(record.game, G => (record.line_of::<G>()?.moves.len(), G::position_string(&G::initial())));
        if plies > 0 {
            return Err(
                "EPD holds positions and no moves; `kifu positions` writes those of a game".to_owned()
            );
        }
        let mut losses = record.left_out;
        losses.add_if(Loss::Results, record.outcome != record.board_outcome);
        let is_whole =
            write_line(record.game, record.start.as_ref().unwrap_or(&usual), record.own_tags(), out);
        losses.add_if(Loss::Characters, !is_whole);
        Ok(losses)
    }
}

/// Writes a FEN and tags as one line, and returns whether every character could be kept.
pub fn write_line<'a>(
    game: GameKind,
    fen: &str,
    tags: impl Iterator<Item = (Cow<'a, str>, Cow<'a, str>)>,
    out: &mut Vec<u8>,
) -> bool {
    let (fields, mut is_whole) = (Vec::from_iter(fen.split(' ')), true);
    let (position, counters) = fields.split_at(fields.len() - COUNTERS.len());
    out.extend_from_slice(position.join(" ").as_bytes());
    if game.is_variant() {
        out.extend_from_slice(format!(" {VARIANT} {};", game.engine_name()).as_bytes());
    }
    for (name, value) in tags {
        let mut opcode = name.replace(|found: char| !found.is_ascii_alphanumeric(), "_");
        let is_taken = COUNTERS.iter().any(|(name, _)| *name == opcode)
            || opcode == VARIANT
            || likeness(GameKind::Chess, opcode.as_bytes()) >= 8;
        if is_taken || !opcode.starts_with(|first: char| first.is_ascii_alphabetic()) {
            opcode.insert_str(0, "X_");
        }
        let text = value.replace('"', "'").replace(char::is_control, " ");
        is_whole &= opcode == name && text == value;
        // The standard's own opcodes are in lower case, and only these take a string.
        let takes_string = matches!(opcode.as_bytes(), b"id" | b"eco" | b"nic" | [b'c' | b'v', b'0'..=b'9']);
        let is_number = text.parse::<f64>().is_ok_and(f64::is_finite);
        let is_bare = text.trim() == text
            && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b" +-=#./:!?".contains(&byte));
        let quote = if !takes_string && is_bare && (is_number || opcode.starts_with(char::is_lowercase)) {
            ""
        } else {
            "\""
        };
        let gap = if text.is_empty() && quote.is_empty() { "" } else { " " };
        out.extend_from_slice(format!(" {opcode}{gap}{quote}{text}{quote};").as_bytes());
    }
    for ((name, _), value) in COUNTERS.iter().zip(counters).filter(|((_, usual), value)| usual != *value) {
        out.extend_from_slice(format!(" {name} {value};").as_bytes());
    }
    out.push(b'\n');
    is_whole
}
