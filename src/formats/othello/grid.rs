//! The numbered grid: an Othello board with the number of each move on its square.

use std::io::Write;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{take, take_while1};
use nom::combinator::verify;
use nom::multi::{many_m_n, many0_count};
use nom::sequence::preceded;

use crate::formats::encoder::Paragraphs;
use crate::formats::format::{Rewrite, Stateless};
use crate::formats::frame::next_line;
use crate::formats::syntax::pasted::{Heading, heading_len};
use crate::formats::syntax::shape::{Shape, shape};
use crate::formats::{
    Canonical, Confidence, Depth, Encoder, End, Format, Frame, FrameKind, Losses, Medium, Sample, Writing,
};
use crate::games::GameKind;
use crate::games::othello::{Othello, Square};
use crate::model::{Code, Fault, ParseOptions, ParsedRecord, Side, Span, TokenKind};
use crate::text::{TextLine, blank_len, blanks, line_at, lines, quoted};

pub static FORMAT: Format = Format {
    extension: Some("grid"),
    rewrites,
    medium: Medium::Text { gap: "\n\n" },
    writing: Some(Writing::by::<Paragraphs<GridEncoder>>(Depth::Line)),
    ..Format::text("grid", &[GameKind::Othello], sniff, |_| {
        Ok(Box::new(Stateless { frame, resume: next_line, parse }))
    })
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cell {
    Empty,
    /// A disc of the start, as a position string writes it.
    Disc(u8),
    Move(u8),
}

fn cell(word: &[u8]) -> Option<Cell> {
    Some(match word {
        b"x" | b"X" | b"##" | b"*" => Cell::Disc(b'X'),
        b"o" | b"O" | b"()" => Cell::Disc(b'O'),
        b"." | b".." | b"-" | b"--" | b"0" | b"00" => Cell::Empty,
        _ => Cell::Move(str::from_utf8(word).ok()?.parse().ok().filter(|number| (1..=64).contains(number))?),
    })
}

/// The words of a line, without a row's label at either end.
fn words(line: &[u8]) -> Vec<&[u8]> {
    let is_separator = |byte: u8| b"|,;".contains(&byte);
    let gap =
        many0_count(alt((take_while1(is_separator), verify(blanks, |blanks: &[u8]| !blanks.is_empty()))));
    let word = alt((take_while1(|byte: u8| byte.is_ascii_graphic() && !is_separator(byte)), take(1usize)));
    let mut words = many_m_n(0, 12, preceded(gap, word)).parse(line).map_or(Vec::new(), |(_, words)| words);
    if matches!(words[..], [[b'1'..=b'8'], ..])
        && (words.len() == 9 || (words.len() == 10 && words[0] == words[9]))
    {
        words = words[1..9].to_vec();
    }
    words
}

fn is_row(line: &[u8]) -> bool {
    let words = words(line);
    (6..=10).contains(&words.len()) && words.iter().filter(|word| cell(word).is_some()).count() >= 6
}

/// The letters of the columns, or a border.
pub fn is_margin(line: &[u8]) -> bool {
    let marks = || line.iter().filter(|byte| !b" \t|,;".contains(byte)).map(u8::to_ascii_lowercase);
    !is_row(line)
        && (marks().eq(*b"abcdefgh") || (marks().count() > 8 && marks().all(|byte| b"+-=".contains(&byte))))
}

/// The lines of a record that should be rows.
fn rows(source: &[u8]) -> impl Iterator<Item = TextLine<'_>> {
    let is_heading = |line: &TextLine| line.start == 0 && Heading::read(line.text).is_some();
    lines(source).filter(move |line| {
        blank_len(line.text) < line.text.len() && !is_margin(line.text) && !is_heading(line)
    })
}

fn sniff(sample: &Sample) -> Confidence {
    let rows: Vec<&[u8]> = lines(sample.bytes)
        .take(40)
        .map(|line| line.text)
        .filter(|line| line.len() < 80 && is_row(line))
        .collect();
    let has_discs =
        rows.iter().flat_map(|row| words(row)).any(|word| matches!(cell(word), Some(Cell::Disc(_))));
    Confidence::Sure.when(rows.len() >= 7 && has_discs && sample.extension != "md")
}

fn frame(bytes: &[u8], end: End) -> Option<Frame> {
    let heading = heading_len(bytes, end, |line| is_row(line) || is_margin(line))?;
    let first = end.line(bytes, heading)?;
    if heading == 0 && !is_row(first.text) {
        let kind = match shape(first.text) {
            _ if is_margin(first.text) => Some(FrameKind::Filler),
            Shape::Blank | Shape::Comment => Some(FrameKind::Filler),
            Shape::Prose | Shape::Rule => Some(FrameKind::Skipped),
            _ => None,
        };
        if let Some(kind) = kind {
            return end.close(kind, bytes, first.next);
        }
    }
    let (mut at, mut rows, mut blanks) = (first.next, usize::from(!is_margin(first.text)), 0);
    while rows < 8 && end.at_eof(bytes) != Some(at) {
        let line = end.line(bytes, at)?;
        let is_blank = blank_len(line.text) == line.text.len();
        // A grid is double-spaced if its first row has a blank line after it.
        if is_blank && blanks + 1 != rows {
            break;
        }
        blanks += usize::from(is_blank);
        rows += usize::from(!is_blank && !is_margin(line.text));
        at = line.next;
    }
    end.close(FrameKind::Record, bytes, at)
}

fn parse(source: &[u8], _: ParseOptions, record: &mut ParsedRecord) {
    if let Err(fault) = read(source, record) {
        record.faults.push(fault);
    }
}

fn read(source: &[u8], record: &mut ParsedRecord) -> Result<(), Fault> {
    let refuse = |message: String, part: &[u8]| Code::Syntax.because(message).at(Span::of(part, source));
    let (mut start, mut moves) = (Vec::new(), Vec::new());
    Heading::read(line_at(source, 0).text).inspect(|heading| heading.add_to(source, record));
    for line in rows(source) {
        let words = words(line.text);
        if words.len() != 8 {
            return Err(refuse(format!("a row has 8 cells, not {}", words.len()), line.text));
        }
        for word in words {
            let found = cell(word).ok_or_else(|| {
                refuse(format!("{} is neither a move's number nor a disc", quoted(word)), word)
            })?;
            if let Cell::Move(number) = found {
                moves.push((number, Square::from_index(start.len() as u8), word));
            }
            start.push(if let Cell::Disc(symbol) = found { symbol } else { b'-' });
        }
    }
    if start.len() != 64 {
        return Err(Code::TruncatedRecord
            .because(format!("a grid has 8 rows, not {}", start.len() / 8))
            .at(Span::new(0, 1)));
    }
    start.extend_from_slice(b" X");
    record.start = Some((record.store(start), Span::new(0, 1)));
    moves.sort_by_key(|&(number, ..)| number);
    for (due, &(number, square, word)) in (1..).zip(&moves) {
        if number != due {
            let missing = (1..=moves.len() as u8)
                .find(|&wanted| moves.iter().all(|&(found, ..)| found != wanted))
                .unwrap_or(due);
            let doubled = if number < due {
                format!("move {number} stands on two squares, and ")
            } else {
                String::new()
            };
            let fault = format!("{doubled}move {missing} is missing");
            return Err(refuse(fault, word));
        }
        record.push_stored(TokenKind::Moves, square.ascii(), Span::of(word, source));
    }
    Ok(())
}

/// The first number that is missing, put in each cell that is empty, unreadable or holds a number that cannot be right.
fn rewrites(source: &[u8]) -> Vec<Rewrite> {
    let words: Vec<&[u8]> = rows(source).flat_map(|line| words(line.text)).take(65).collect();
    let count = |number: u8| words.iter().filter(|word| cell(word) == Some(Cell::Move(number))).count();
    let Some(missing) = (1..=64).find(|&number| count(number) == 0).filter(|_| words.len() == 64) else {
        return Vec::new();
    };
    let is_doubtful = |word: &[u8]| match cell(word) {
        Some(Cell::Move(number)) => count(number) > 1 || (number > missing + 1 && count(number - 1) == 0),
        Some(Cell::Disc(_)) => false,
        Some(Cell::Empty) | None => true,
    };
    let rewrite = |(index, word): (u8, &&[u8])| {
        let (span, new) = (Span::of(word, source), format!("{missing:>0$}", word.len()));
        // A wider number takes the place of a blank before it, so that the columns stay aligned.
        let has_room =
            new.len() > word.len() && matches!(source[..span.start()], [.., b' ' | b'\n', b' '] | [b' ']);
        let change = format!("move {missing} on {} in place of {}", Square::from_index(index), quoted(word));
        Rewrite { span: Span::new(span.start() - usize::from(has_room), span.end()), new, change }
    };
    (0..).zip(&words).filter(|(_, word)| is_doubtful(word)).map(rewrite).collect()
}

#[derive(Default)]
pub struct GridEncoder;

impl Encoder for GridEncoder {
    fn encode(&mut self, record: &Canonical, out: &mut Vec<u8>) -> Result<Losses, String> {
        if record.start.is_some() {
            return Err("a grid cannot hold a start position".to_owned());
        }
        let line = record.line_of::<Othello>(GameKind::Othello)?;
        let mut cells = [const { String::new() }; 64];
        for (side, disc) in [(Side::Black, "x"), (Side::White, "o")] {
            Square::all_in(line.start.discs(side))
                .for_each(|square| disc.clone_into(&mut cells[square.index()]));
        }
        (1u8..).zip(&line.moves).for_each(|(number, square)| cells[square.index()] = number.to_string());
        for (index, cell) in cells.iter().enumerate() {
            let gap = if index % 8 == 7 { '\n' } else { ' ' };
            write!(out, "{:>2}{gap}", if cell.is_empty() { "." } else { cell })
                .map_err(|error| error.to_string())?;
        }
        Ok(record.losses_of_bare_moves())
    }
}
