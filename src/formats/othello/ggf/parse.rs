//! One GGF game into a record.

use jiff::Timestamp;

use super::vocabulary::{CAUSES, GAME_TYPE, VOCABULARY, for_other_view};
use crate::facts::{Date, Seconds};
use crate::formats::syntax::properties::{Part, Parts, check_closed, comment, common_date, take_tag};
use crate::model::{
    Code, Fault, ParseOptions, ParsedRecord, RecordedResult, Side, Span, Text, TokenKind, Winner, tag,
};
use crate::text::{decode, quoted};

pub fn parse(source: &[u8], options: ParseOptions, record: &mut ParsedRecord) {
    if let Err(fault) = read(source, options, record) {
        record.faults.push(fault);
    }
}

fn read(source: &[u8], options: ParseOptions, record: &mut ParsedRecord) -> Result<(), Fault> {
    let mut parts = Parts::new(source);
    if !matches!(parts.next()?, Some((Part::Open, _))) {
        return Err(Code::Syntax.because("a game opens with (;").at(Span::new(0, 1)));
    }
    loop {
        let (name, value, span) = match parts.next()?.ok_or_else(|| parts.cut_short())? {
            (Part::Property(name, value), span) => (name, value, span),
            (Part::Node, _) => continue,
            (Part::Close, _) => return Ok(()),
            (Part::Open, span) => return Err(Code::Syntax.because("GGF has no variations").at(span)),
        };
        check_closed(value, span, record);
        let unsupported =
            |what: &str| Err(Code::Unsupported.because(format!("kifu has no rules for {what}")).at(span));
        match name {
            b"B" => one_move(Side::Black, value, span, options, record)?,
            b"W" => one_move(Side::White, value, span, options, record)?,
            b"GM" if !value.eq_ignore_ascii_case(b"othello") => {
                return unsupported(&format!("the game {}", quoted(value)));
            }
            b"GM" => {}
            b"TY" => match size(value) {
                _ if value.contains(&b'a') => return unsupported("anti-Othello"),
                b"" | b"8" if value == b"8" => {}
                b"" | b"8" => record.store_tag(GAME_TYPE, value, span),
                size => return unsupported(&format!("Othello on a board of size {}", decode(size))),
            },
            b"BO" => match size(value) {
                b"8" => {
                    let cells = value.iter().position(|&byte| byte == b'8').map_or(0, |at| at + 1);
                    record.start = Some((Text::source(span).slice(cells, value.len()), span));
                }
                b"" => return Err(Code::BadPosition.because("a board opens with its size").at(span)),
                size => return unsupported(&format!("Othello on a board of size {}", decode(size))),
            },
            b"RE" if record.result == RecordedResult::Nothing => result(source, span, record),
            b"DT" if options.keeps_tags() => date(value, span, record),
            b"DT" => {}
            b"C" | b"CO" => {
                let comment = comment(value, span, record);
                record.tokens.push(comment);
            }
            _ => {
                let is_known = VOCABULARY.iter().any(|(known, _)| known.as_bytes() == name);
                if !is_known && (!record.tokens.is_empty() || name.iter().any(u8::is_ascii_lowercase)) {
                    let message = format!(
                        "{} is not a property of GGF, so it is kept as a tag, and is no move",
                        quoted(name)
                    );
                    record.fault(Code::OddTag, message, span);
                }
                take_tag(VOCABULARY, name, value, span, record);
            }
        }
    }
}

/// The first run of digits that is not the `18` of `r18`.
fn size(value: &[u8]) -> &[u8] {
    let start = value.iter().position(|byte| byte.is_ascii_digit() || *byte == b'r').unwrap_or(value.len());
    let len = value[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    &value[start..start + len]
}

/// `f5/-0.5/3.2`: the square, then an evaluation and seconds, which become a comment as in PGN.
fn one_move(
    side: Side,
    value: &[u8],
    span: Span,
    options: ParseOptions,
    record: &mut ParsedRecord,
) -> Result<(), Fault> {
    let mut parts = value.splitn(3, |&byte| byte == b'/').map(<[u8]>::trim_ascii);
    let square = parts.next().filter(|square| !square.is_empty());
    let square = square.ok_or_else(|| Code::Syntax.because("this move is empty").at(span))?;
    let start = span.start() + Span::of(square, value).start();
    record.push(TokenKind::MoveBy(side), Span::new(start, start + square.len()));
    if options.keeps_annotations() {
        let mut next = || parts.next().filter(|part| !part.is_empty()).map(decode);
        let evaluation = next()
            .map(|text| format!("[%eval {}]", for_other_view(&text, side).unwrap_or(text.into_owned())));
        let time = next().map(|text| {
            Seconds::parse(&text).map_or_else(|| format!("[%emt {text}]"), Seconds::elapsed_command)
        });
        let commands: Vec<String> = evaluation.into_iter().chain(time).collect();
        if !commands.is_empty() {
            record.push_stored(TokenKind::Comment, commands.join(" "), span);
        }
    }
    Ok(())
}

fn result(source: &[u8], span: Span, record: &mut ParsedRecord) {
    let value = &source[span.range()];
    let text = decode(value);
    let (lead, cause) = text.trim().split_once(':').unwrap_or((text.trim(), ""));
    let termination =
        CAUSES.iter().find(|(.., letter)| *letter == cause).map_or(cause, |(_, words, _)| words);
    // kifu 0.1 wrote these as tags too, which must not come back doubled.
    let restate = |name: &str, value: &str, record: &mut ParsedRecord| {
        if !value.is_empty() && record.view(source).tag(name).is_none() {
            record.store_tag(name, value, span);
        }
    };
    restate(tag::TERMINATION, termination, record);
    match lead.parse::<f64>() {
        Ok(margin) if margin % 2.0 == 0.0 && margin.abs() <= 64.0 => {
            record.set_result(RecordedResult::Margin(margin as i32), span)
        }
        Ok(margin) if margin.is_finite() => {
            // An odd lead is a count of discs on a board with empty squares, or it has a komi in it.
            let is_count = margin.fract() == 0.0 && margin.abs() < 64.0;
            let winner = if margin > 0.0 { Winner::Black } else { Winner::White };
            record.set_result(
                if is_count { RecordedResult::Margin(margin as i32) } else { RecordedResult::Winner(winner) },
                span,
            );
            if !is_count {
                restate(tag::MARGIN, lead, record);
            }
        }
        _ if matches!(lead, "" | "?") => {}
        _ => record.fault(Code::OddResult, format!("{} is not a result", quoted(value)), span),
    }
}

/// Seconds since 1970, or a date with perhaps a time after it.
fn date(value: &[u8], span: Span, record: &mut ParsedRecord) {
    let text = decode(value);
    let instant =
        text.parse().ok().filter(|_| text.len() > 8).and_then(|seconds| Timestamp::from_second(seconds).ok());
    let text =
        instant.map_or(text.to_string(), |instant| instant.strftime("%Y.%m.%d %H:%M:%S UTC").to_string());
    match text.split_once([' ', '_']).filter(|(day, _)| Date::parse(day).is_some()) {
        Some((day, time)) => {
            record.store_tag(tag::DATE, common_date(day.as_bytes()), span);
            record.store_tag(tag::TIME, time, span);
        }
        None => record.store_tag(tag::DATE, common_date(text.as_bytes()), span),
    }
}
