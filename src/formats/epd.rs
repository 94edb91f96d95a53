//! EPD, and lists of FENs: a chess position on each line, with its operations as tags.

use std::borrow::Cow;

use nom::branch::alt;
use nom::bytes::complete::{is_a, tag, take_till, take_while, take_while1};
use nom::character::complete::{alpha1, digit1, one_of};
use nom::combinator::{eof, not, opt, peek, recognize, verify};
use nom::multi::{many0_count, many1_count};
use nom::sequence::{delimited, preceded, terminated};
use nom::{IResult, Parser};

use super::canonical::Canonical;
use super::encoder::{Depth, Encoder, Writing};
use super::format::{Confidence, Format};
use super::loss::{Loss, Losses};
use crate::formats::syntax::by_line::{ByLine, any_line};
use crate::formats::syntax::character::character;
use crate::games::{GameKind, Notate, Rules, likeness, with_game};
use crate::model::{Code, ParseOptions, ParsedRecord, Span, tag};
use crate::text::{decode, fold, folded, trim};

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

/// Web pages and word processors have their own blanks, dashes and quotes.
fn blanks(text: &[u8]) -> Parsed<'_> {
    recognize(many1_count(character(char::is_whitespace))).parse(text)
}

fn dash(text: &[u8]) -> Parsed<'_> {
    character(|found| fold(found) == b'-').parse(text)
}

/// What is between the quotes.
fn string(text: &[u8]) -> Parsed<'_> {
    let plain = delimited(tag("\""), take_till(|byte| byte == b'"'), tag("\""));
    let curly = recognize(many0_count(character(|found| !"\"“”".contains(found))));
    alt((plain, delimited(tag("“"), curly, tag("”")))).parse(text)
}

fn word_end(text: &[u8]) -> Parsed<'_, ()> {
    not(character(char::is_alphanumeric)).parse(text)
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
    let checks = || (blanks, opt(tag("+")), digit1, tag("+"), digit1);
    let rights = alt((is_a("-KQkqABCDEFGHabcdefgh"), dash));
    let passed_over = alt((dash, recognize((one_of("abcdefgh"), digit1))));
    // With no square after them, rights by file could as well be an opcode, such as `ce`.
    let state =
        alt((recognize((rights, blanks, passed_over)), terminated(alt((is_a("KQkq"), dash)), word_end)));
    let counters = (blanks, digit1, blanks, digit1);
    recognize((
        pieces,
        opt(hands),
        blanks,
        one_of("wbWB"),
        opt((blanks, state)),
        opt(checks()),
        opt(counters),
        opt(checks()),
    ))
    .parse(text)
}

/// An opcode and its operands, up to a semicolon that is not in a string.
fn operation(text: &[u8]) -> Parsed<'_, (&[u8], &[u8])> {
    let opcode = preceded(peek(alpha1), take_while1(|byte: u8| byte.is_ascii_alphanumeric() || byte == b'_'));
    let other = character(|found| !matches!(found, ';' | '"'));
    let operands = recognize(many0_count(alt((string, other))));
    let operation = (terminated(opcode, word_end), preceded(opt(blanks), operands));
    terminated(operation, alt((tag(";"), eof))).parse(text)
}

fn gap(text: &[u8]) -> Parsed<'_, usize> {
    many0_count(alt((blanks, is_a(";,")))).parse(text)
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
    let mut counters = [None, None];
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
        let operands = match string(operands.trim_ascii_end()) {
            Ok(([], inside)) => decode(inside).into_owned(),
            _ => decode(operands)
                .replace(|found: char| !found.is_ascii() && found.is_whitespace(), " ")
                .trim_end()
                .to_owned(),
        };
        match COUNTERS.iter().position(|(name, _)| name.as_bytes() == opcode) {
            Some(counter) => counters[counter] = Some(operands),
            None if opcode == VARIANT.as_bytes() => {
                let (name, span) = (&operands, Span::of(next, source));
                record.variant = Some((record.store(name), span));
                record.store_tag(tag::VARIANT, name, span);
            }
            None => record.store_tag(opcode, operands, Span::of(next, source)),
        }
        rest = after;
    }
    let plain = folded(&decode(fen)).into_owned();
    let mut fields = Vec::from_iter(plain.split_whitespace());
    let checks = fields.iter().position(|field| field.contains('+')).map(|place| fields.remove(place));
    fields.resize(6, "-");
    fields[4..]
        .iter_mut()
        .zip(&counters)
        .for_each(|(field, counter)| *field = counter.as_deref().unwrap_or(field));
    fields.extend(checks);
    record.start = Some((record.store(fields.join(" ")), Span::of(fen, source)));
}

#[derive(Default)]
pub struct EpdEncoder;

impl Encoder for EpdEncoder {
    fn encode(&mut self, record: &Canonical, out: &mut Vec<u8>) -> Result<Losses, String> {
        let (plies, usual) = with_game!(record.game, G => (record.line_of::<G>(record.game)?.moves.len(), G::position_string(&G::initial(record.game))));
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
