//! The shape of a table: its delimiter, its header, and the column that holds the moves.

use csv::{ByteRecord, ReaderBuilder};

use crate::formats::syntax::field_names::Field;
use crate::formats::syntax::result::terminator;
use crate::formats::syntax::shape::{Shape, shape};
use crate::formats::{Frame, FrameKind, Sample, embedded};
use crate::games::{GameKind, Notate, with_game};
use crate::table::unguard;
use crate::text::{BOM, TextLine, decode, lines, trim};

/// The lines that may stand above the table, and the rows that are looked at below.
const LOOKED_AT: usize = 12;
/// A column that marks a table as one that kifu wrote.
const OUR_COLUMN: &[u8] = b"white_score";

/// Whether a blank follows each delimiter, as in a table that was typed.
#[derive(Clone, Copy)]
pub enum Padding {
    Tight,
    Spaced,
}

impl Padding {
    fn of(header: &ByteRecord) -> Padding {
        let is_spaced = header.len() > 1 && header.iter().skip(1).all(|cell| cell.starts_with(b" "));
        if is_spaced { Padding::Spaced } else { Padding::Tight }
    }

    /// A cell without its padding, and without any quotes that the padding hid.
    pub fn strip(self, cell: &[u8]) -> &[u8] {
        match (self, cell.trim_ascii()) {
            (Padding::Tight, _) => cell,
            (Padding::Spaced, [b'"', inside @ .., b'"'] | inside) => inside,
        }
    }
}

pub struct Table {
    pub delimiter: u8,
    pub padding: Padding,
    /// Each column's meaning and name.
    pub columns: Vec<(Field, Vec<u8>)>,
    pub moves: usize,
    /// The header row without its line break, or nothing.
    pub header: Vec<u8>,
    /// The header, and whatever stands above it.
    pub preamble: Vec<Frame>,
}

impl Table {
    pub fn find(sample: &Sample) -> Option<Table> {
        let is_table_file = matches!(sample.extension, "csv" | "tsv");
        let top: Vec<TextLine> = lines(sample.bytes).take(LOOKED_AT).collect();
        let found = top.iter().enumerate().flat_map(|(index, line)| {
            let text = trim(line.text);
            let is_row = !text.is_empty()
                && !text.starts_with(b"{")
                && !text.starts_with(b"[")
                && !text.starts_with(b"(;");
            let mut delimiters: Vec<u8> =
                [b',', b';', b'\t'].into_iter().filter(|byte| is_row && text.contains(byte)).collect();
            delimiters.sort_by_key(|&delimiter| {
                std::cmp::Reverse(text.iter().filter(|&&byte| byte == delimiter).count())
            });
            if is_row && delimiters.is_empty() && is_table_file && Field::named(text) == Field::Moves {
                delimiters.push(b',');
            }
            delimiters.into_iter().map(move |delimiter| (index, delimiter))
        });
        // Lines of moves are not a title, so the table cannot begin below one.
        let first_moves = top.iter().position(|line| shape(line.text).moves() > Some(0)).unwrap_or(LOOKED_AT);
        let tables = found.take_while(|&(index, _)| index <= first_moves);
        let mut tables: Vec<Table> =
            tables.filter_map(|(index, delimiter)| Table::at(sample, &top[..=index], delimiter)).collect();
        let named =
            tables.iter().position(|table| Field::named(&table.columns[table.moves].1) == Field::Moves);
        (!tables.is_empty()).then(|| tables.swap_remove(named.unwrap_or(0)))
    }

    /// The table whose first row is the last of `top`, if it has a column of moves.
    fn at(sample: &Sample, top: &[TextLine], delimiter: u8) -> Option<Table> {
        let (first, above) = top.split_last()?;
        let mut reader = reader(delimiter).comment(Some(b'#')).from_reader(&sample.bytes[first.start..]);
        let is_filled = |row: &ByteRecord| row.iter().any(|cell| !trim(cell).is_empty());
        let rows: Vec<ByteRecord> =
            reader.byte_records().map_while(Result::ok).filter(is_filled).take(LOOKED_AT).collect();
        let head = rows
            .first()
            .filter(|head| is_filled(head) && head.position().is_some_and(|at| at.byte() == 0))?;
        if first.text.starts_with(b"#") || !first.text.iter().any(|&byte| byte != delimiter) {
            return None;
        }
        let moves_in = |cell: &[u8]| {
            embedded::count_moves(unguard(trim(cell))).filter(|_| !cell.iter().all(u8::is_ascii_digit))
        };
        let has_header = head.iter().all(|cell| moves_in(cell) < Some(2));
        let body = &rows[usize::from(has_header)..];
        let cells = |column: usize| {
            body.iter().filter_map(move |row| row.get(column)).filter(|cell| !trim(cell).is_empty())
        };
        let weight = |column: usize| cells(column).filter_map(moves_in).sum::<usize>();

        let is_named = |&column: &usize| has_header && Field::named(&head[column]) == Field::Moves;
        let is_plausible = |&column: &usize| {
            weight(column) > 0
                || head.iter().any(|name| name == OUR_COLUMN)
                || cells(column).all(|cell| !cell.iter().all(u8::is_ascii_digit))
                    && (cells(column).count() == 0 || sample.extension == "csv")
        };
        let by_content = || {
            let best = (0..head.len())
                .max_by_key(|&column| weight(column))
                .filter(|&best| weight(best) >= 3 * cells(best).count().max(1))?;
            // Moves that are parted by commas, or followed by a result, are a transcript.
            let is_label = |cell: &[u8]| {
                !matches!(shape(cell), Shape::Blank | Shape::Moves(1..))
                    || cell.len() > 3 && cell.iter().all(u8::is_ascii_digit)
            };
            let has_labels = |column| {
                column != best && cells(column).any(|cell| is_label(cell) && terminator(trim(cell)).is_none())
            };
            let is_even = body.iter().filter(|row| row.len() == head.len()).count() * 2 > body.len();
            let is_sheet = !has_header
                && head.len() == 2
                && best == 1
                && sample.extension != "csv"
                && head[0].ends_with(b".");
            let is_board = matches!(shape(first.text), Shape::Position(_));
            (is_even && !is_sheet && !is_board && (0..head.len()).any(has_labels)).then_some(best)
        };
        let is_whole = |&column: &usize| cells(column).any(embedded::is_whole_game);
        let named = || (0..head.len()).filter(is_named).filter(is_plausible);
        let moves = named().find(is_whole).or_else(|| named().next()).or_else(by_content)?;
        // With no header to say so, the first column of positions gives the starts.
        let is_position = |cell: &[u8]| {
            GameKind::ALL
                .iter()
                .any(|&game| with_game!(game, G => G::setup(game, Some(&decode(cell)), None).is_ok()))
        };
        let start =
            (0..head.len()).find(|&column| !has_header && cells(column).next().is_some_and(is_position));

        let padding = Padding::of(head);
        let column = |(index, name): (usize, &[u8])| match trim(unguard(
            padding.strip(name.strip_prefix(BOM).unwrap_or(name)),
        )) {
            name if has_header && !name.is_empty() => (Field::named(name), name.to_vec()),
            _ => (
                if start == Some(index) { Field::Start } else { Field::Other },
                format!("Column{}", index + 1).into_bytes(),
            ),
        };
        let mut preamble: Vec<Frame> = above.iter().map(above_the_table).collect();
        preamble.extend(has_header.then(|| FrameKind::Header.of(first.next - first.start)));
        let header = if has_header { first.text.to_vec() } else { Vec::new() };
        Some(Table {
            delimiter,
            padding,
            columns: head.iter().enumerate().map(column).collect(),
            moves,
            header,
            preamble,
        })
    }

    /// Whether kifu wrote it, so that its `game` column can only name games.
    pub fn is_ours(&self) -> bool {
        self.columns.iter().any(|(field, _)| *field == Field::Game)
            && self.columns.iter().any(|(_, name)| name == OUR_COLUMN)
    }
}

fn above_the_table(line: &TextLine) -> Frame {
    let is_hint = trim(line.text).starts_with(b"sep=");
    let is_filler = is_hint || matches!(shape(line.text), Shape::Blank | Shape::Comment);
    if is_filler { FrameKind::Filler } else { FrameKind::Skipped }.of(line.next - line.start)
}

pub fn reader(delimiter: u8) -> ReaderBuilder {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    builder
}
