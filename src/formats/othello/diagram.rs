//! A board drawn on eight lines, with perhaps the side to move above or below it, then perhaps a line of moves.

use super::grid::is_margin;
use crate::formats::format::Stateless;
use crate::formats::frame::next_line;
use crate::formats::syntax::shape::{Shape, shape};
use crate::formats::syntax::transcript;
use crate::formats::{Confidence, End, Format, Frame, FrameKind, Sample};
use crate::games::GameKind;
use crate::model::{Code, ParseOptions, ParsedRecord, Side, Span};
use crate::text::{decode, lines, trim};

pub static FORMAT: Format = Format::text("diagram", &[GameKind::Othello], sniff, |_| {
    Ok(Box::new(Stateless { frame, resume: next_line, parse }))
});

/// The number of rows, and of cells in a row.
const SIDE_LEN: usize = 8;
/// The indexes of the two rows, and of the two columns, whose shared squares are never empty.
const CENTRE: [usize; 2] = [3, 4];

const SNIFFED_LINES: usize = 24;
/// A line of this many bytes is too long to be a row.
const LONG_LINE: usize = 80;

// A position string has these for its cells.
const BLACK: u8 = b'X';
const WHITE: u8 = b'O';
const EMPTY: u8 = b'-';

type DiagramRow = [u8; SIDE_LEN];

/// Reads the cells of a row. A number may stand at either end.
fn read_row(line: &[u8]) -> Option<DiagramRow> {
    if line.len() >= LONG_LINE {
        return None;
    }
    let line = decode(line);
    let unlabelled = line.trim().trim_matches(|symbol| ('1'..='8').contains(&symbol));
    let mut cells = Vec::new();
    for symbol in unlabelled.chars() {
        if !symbol.is_whitespace() && symbol != '|' {
            cells.push(read_cell(symbol)?);
        }
    }
    cells.try_into().ok()
}

fn read_cell(symbol: char) -> Option<u8> {
    match symbol {
        'X' | 'x' | '*' | '#' | '@' | 'B' | 'b' | '●' | '⚫' => Some(BLACK),
        'O' | 'o' | 'W' | 'w' | '○' | '◯' | '⚪' => Some(WHITE),
        '-' | '.' | '_' | '·' | '・' | '＋' | '+' | '□' => Some(EMPTY),
        _ => None,
    }
}

/// Reads a line such as `X`, `White to move`, `Black's turn` or `side=b`.
fn read_side_to_move(line: &[u8]) -> Option<Side> {
    const IDLE_WORDS: [&str; 8] = ["", "to", "move", "play", "player", "s", "turn", "side"];
    let line = decode(trim(line)).to_lowercase();
    let words: Vec<&str> =
        line.split([' ', ':', '=', '\'', '.']).filter(|word| !IDLE_WORDS.contains(word)).collect();
    match words[..] {
        ["x" | "*" | "@" | "b" | "black" | "●"] => Some(Side::Black),
        ["o" | "w" | "white" | "○"] => Some(Side::White),
        _ => None,
    }
}

fn sniff(sample: &Sample) -> Confidence {
    let mut rows = Vec::new();
    for line in lines(sample.bytes).take(SNIFFED_LINES) {
        if !is_margin(line.text) {
            rows.push(read_row(line.text));
        }
    }
    Confidence::Sure.when(rows.windows(SIDE_LEN).any(is_board) && !sample.is_markdown())
}

/// Says whether eight lines are all rows, and have a disc on each square of the centre.
fn is_board(lines: &[Option<DiagramRow>]) -> bool {
    let fills_centre = |row: DiagramRow| CENTRE.iter().all(|&column| row[column] != EMPTY);
    lines.iter().all(Option::is_some) && CENTRE.iter().all(|&row| lines[row].is_some_and(fills_centre))
}

fn frame(bytes: &[u8], end: End) -> Option<Frame> {
    let mut line = end.line(bytes, 0)?;
    let has_side_above = read_side_to_move(line.text).is_some() && is_above_row(bytes, line.next, end)?;
    if has_side_above {
        line = end.line(bytes, line.next)?;
    } else if read_row(line.text).is_none() {
        let is_filler = is_margin(line.text) || matches!(shape(line.text), Shape::Blank | Shape::Comment);
        let kind = if is_filler { FrameKind::Filler } else { FrameKind::Skipped };
        return end.close(kind, bytes, line.next);
    }
    let mut rows = 0;
    // Only at the end of the file does a line take no bytes.
    while line.next > line.start {
        match read_row(line.text) {
            Some(_) if rows < SIDE_LEN => rows += 1,
            // A second line for the side belongs to the next board.
            None if has_side_above && read_side_to_move(line.text).is_some() => break,
            None if goes_with_board(line.text) => {}
            _ => break,
        }
        line = end.line(bytes, line.next)?;
    }
    end.close(FrameKind::Record, bytes, line.start)
}

/// Says whether a row begins at `at`, perhaps after the letters of the columns and a border.
fn is_above_row(bytes: &[u8], at: usize, end: End) -> Option<bool> {
    const MOST_MARGINS: usize = 2;
    let mut line = end.line(bytes, at)?;
    for _ in 0..MOST_MARGINS {
        if is_margin(line.text) {
            line = end.line(bytes, line.next)?;
        }
    }
    Some(read_row(line.text).is_some())
}

/// Says whether a line that is no row still belongs to the board above it.
fn goes_with_board(line: &[u8]) -> bool {
    is_margin(line) || read_side_to_move(line).is_some() || matches!(shape(line), Shape::Moves(1..))
}

fn parse(source: &[u8], options: ParseOptions, record: &mut ParsedRecord) {
    let mut position = Vec::new();
    let mut stated_mover = None;
    for line in lines(source) {
        if is_margin(line.text) {
            continue;
        }
        if let Some(row) = read_row(line.text) {
            position.extend(row);
        } else if let Some(side) = read_side_to_move(line.text) {
            stated_mover = Some(side);
        } else {
            transcript::parse_part(source, line.text, options, record);
        }
    }

    let first_byte = Span::new(0, 1);
    let row_count = position.len() / SIDE_LEN;
    if row_count != SIDE_LEN {
        record.fault(Code::TruncatedRecord, format!("a board has 8 rows, not {row_count}"), first_byte);
        return;
    }
    let mover = stated_mover.unwrap_or_else(|| mover_without_passes(&position));
    if stated_mover.is_none() {
        let name = mover.title();
        let message =
            format!("no line says whose move it is, so it is taken to be {name}'s, as if nobody had passed");
        record.fault(Code::OddPosition, message, first_byte);
    }
    position.push(b' ');
    position.push(if mover == Side::Black { BLACK } else { WHITE });
    record.start = Some((record.store(position), first_byte));
}

/// Returns the side whose move it is if nobody has passed.
fn mover_without_passes(cells: &[u8]) -> Side {
    let empties = cells.iter().filter(|&&cell| cell == EMPTY).count();
    if empties.is_multiple_of(2) { Side::Black } else { Side::White }
}
