//! A board drawn on eight lines, then perhaps the side to move, then perhaps a line of moves.

use super::grid::is_margin;
use crate::formats::format::Stateless;
use crate::formats::frame::next_line;
use crate::formats::syntax::shape::{Shape, shape};
use crate::formats::syntax::transcript;
use crate::formats::{Confidence, End, Format, Frame, FrameKind, Sample};
use crate::games::GameKind;
use crate::model::{Code, ParseOptions, ParsedRecord, Span};
use crate::text::{decode, lines, trim};

pub static FORMAT: Format = Format::text("diagram", &[GameKind::Othello], sniff, |_| {
    Ok(Box::new(Stateless { frame, resume: next_line, parse }))
});

/// The eight cells of a row as a position string has them. A number may stand at either end.
fn row(line: &[u8]) -> Option<Vec<u8>> {
    let line = decode(line.get(..80).map_or(line, |_| b""));
    let cell = |symbol| match symbol {
        'X' | 'x' | '*' | '#' | 'B' | 'b' | '●' | '⚫' => Some(b'X'),
        'O' | 'o' | 'W' | 'w' | '○' | '◯' | '⚪' => Some(b'O'),
        '-' | '.' | '_' | '·' | '・' | '＋' | '+' | '□' => Some(b'-'),
        _ => None,
    };
    let inside = line.trim().trim_matches(|symbol| ('1'..='8').contains(&symbol));
    let cells: Option<Vec<u8>> =
        inside.chars().filter(|&symbol| !symbol.is_whitespace() && symbol != '|').map(cell).collect();
    cells.filter(|cells| cells.len() == 8)
}

/// `X`, `White to move`, `Black's turn`.
fn side_to_move(line: &[u8]) -> Option<u8> {
    let line = decode(trim(line)).to_lowercase();
    let words: Vec<&str> = line
        .split([' ', ':', '\'', '.'])
        .filter(|word| !["", "to", "move", "play", "s", "turn", "side"].contains(word))
        .collect();
    match words[..] {
        ["x" | "*" | "black" | "●"] => Some(b'X'),
        ["o" | "white" | "○"] => Some(b'O'),
        _ => None,
    }
}

fn sniff(sample: &Sample) -> Confidence {
    let rows: Vec<_> = lines(sample.bytes)
        .take(24)
        .filter(|line| !is_margin(line.text))
        .map(|line| row(line.text))
        .collect();
    let is_board = |rows: &[Option<Vec<u8>>]| {
        rows.iter().all(Option::is_some)
            && rows[3..5].iter().flatten().all(|row| row[3..5].iter().all(|&cell| cell != b'-'))
    };
    Confidence::Sure.when(rows.windows(8).any(is_board) && sample.extension != "md")
}

fn frame(bytes: &[u8], end: End) -> Option<Frame> {
    let mut line = end.line(bytes, 0)?;
    if row(line.text).is_none() {
        let is_filler = is_margin(line.text) || matches!(shape(line.text), Shape::Blank | Shape::Comment);
        return end.close(if is_filler { FrameKind::Filler } else { FrameKind::Skipped }, bytes, line.next);
    }
    let mut rows = 0;
    while line.next > line.start {
        match row(line.text) {
            Some(_) if rows < 8 => rows += 1,
            None if is_margin(line.text)
                || side_to_move(line.text).is_some()
                || matches!(shape(line.text), Shape::Moves(1..)) => {}
            _ => break,
        }
        line = end.line(bytes, line.next)?;
    }
    end.close(FrameKind::Record, bytes, line.start)
}

fn parse(source: &[u8], options: ParseOptions, record: &mut ParsedRecord) {
    let (mut cells, mut side, first) = (Vec::new(), None, Span::new(0, 1));
    for line in lines(source).filter(|line| !is_margin(line.text)) {
        match (row(line.text), side_to_move(line.text)) {
            (Some(row), _) => cells.extend(row),
            (_, Some(symbol)) => side = Some(symbol),
            _ => transcript::parse_part(source, line.text, options, record),
        }
    }
    if cells.len() != 64 {
        return record.fault(
            Code::TruncatedRecord,
            format!("a board has 8 rows, not {}", cells.len() / 8),
            first,
        );
    }
    let side = side.unwrap_or_else(|| {
        let (symbol, name) = if cells.iter().filter(|&&cell| cell == b'-').count() % 2 == 0 {
            (b'X', "Black")
        } else {
            (b'O', "White")
        };
        record.fault(
            Code::OddPosition,
            format!("no line says whose move it is, so it is taken to be {name}'s, as if nobody had passed"),
            first,
        );
        symbol
    });
    cells.extend([b' ', side]);
    record.start = Some((record.store(cells), first));
}
