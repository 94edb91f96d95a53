//! The sorting of a listing by its columns.

use super::column::ListColumn;
use super::row::Row;
use crate::games::Opening;
use crate::model::{Side, Winner, tag};
use crate::ops::arrange::{SortKey, UNKNOWN, write_text};
use crate::ops::sort_direction::{DirectedName, Direction};
use crate::run::Need;
use crate::text::{changed_nothing, quoted};

/// This byte opens the part of a key for a value that is known. It is below [`UNKNOWN`], so such a value comes first.
const KNOWN: u8 = 0;

/// One of the columns that rows are sorted by.
struct SortColumn {
    column: ListColumn,
    direction: Direction,
    /// The key of `convert --sort` that reads the same fact, if the column shows a tag.
    tag_key: Option<SortKey>,
}

impl SortColumn {
    /// Reads the name of one of `columns`, perhaps with `:asc` or `:desc` after it.
    fn parse(text: &str, columns: &[ListColumn]) -> Result<SortColumn, String> {
        let DirectedName { name, direction } = DirectedName::parse(text);
        let column = find_column(name, columns)?.clone();
        let usual_direction = if column.is_count() { Direction::Falling } else { Direction::Rising };
        let tag_key = match &column {
            ListColumn::Date => Some(SortKey::Date),
            ListColumn::Event => Some(SortKey::Tag(tag::EVENT.to_owned())),
            ListColumn::Player(Side::White) => Some(SortKey::Tag(tag::WHITE.to_owned())),
            ListColumn::Player(Side::Black) => Some(SortKey::Tag(tag::BLACK.to_owned())),
            ListColumn::Tag(name) => Some(SortKey::Tag(name.clone())),
            _ => None,
        };
        Ok(SortColumn { column, direction: direction.unwrap_or(usual_direction), tag_key })
    }

    /// Returns bytes that rise with a row's value in this column, unless it has none.
    /// No value's bytes begin with another's, so more can follow them.
    fn value_bytes(&self, row: &Row) -> Option<Vec<u8>> {
        let number = |number: u64| number.to_be_bytes().to_vec();
        let text = |text: &str| {
            let mut bytes = Vec::new();
            write_text(text, &mut bytes);
            bytes
        };
        match &self.column {
            ListColumn::File => Some(text(&row.place.source.name)),
            ListColumn::Record => Some(number(row.place.number)),
            ListColumn::Game => Some(text(row.game.name())),
            ListColumn::Winner if row.outcome.winner == Winner::None => None,
            ListColumn::Winner => Some(text(row.outcome.winner.name())),
            ListColumn::Moves => Some(number(row.moves as u64)),
            ListColumn::Eco => row.opening.and_then(Opening::eco).map(text),
            ListColumn::OpeningName => row.opening.map(Opening::name).map(text),
            ListColumn::Discs(side) => row.discs(*side).map(u64::from).map(number),
            ListColumn::Score => row.outcome.points().map(number),
            ListColumn::LeftBook => row.left_book.map(|ply| number(ply as u64)),
            // The case of a move matters: Bxc4 is not bxc4.
            ListColumn::BookMove => row.book_move.as_ref().map(|spelt| [spelt.as_bytes(), &[0]].concat()),
            ListColumn::Date | ListColumn::Event | ListColumn::Player(_) | ListColumn::Tag(_) => {
                let mut bytes = Vec::new();
                self.tag_key.as_ref()?.write(row.view, row.moves, &mut bytes);
                (bytes != [UNKNOWN]).then_some(bytes)
            }
        }
    }
}

/// Finds the column of a name. Its case matters only if two columns differ in nothing else.
fn find_column<'a>(name: &str, columns: &'a [ListColumn]) -> Result<&'a ListColumn, String> {
    let exact = columns.iter().find(|column| column.name() == name);
    if let Some(column) = exact.or(columns.iter().find(|column| column.name().eq_ignore_ascii_case(name))) {
        return Ok(column);
    }
    let names = Vec::from_iter(columns.iter().map(ListColumn::name)).join(", ");
    let is_of_book = ListColumn::OF_BOOK.iter().any(|column| column.name() == name);
    let hint = if is_of_book { "--book adds that one" } else { "--tags adds one for any tag" };
    let name = quoted(name.as_bytes());
    Err(format!("no column is called {name}; the columns are {names}, and {hint}; {}", DirectedName::HINT))
}

/// The columns that rows are sorted by. Each orders the rows that are equal in those before it.
pub struct RowOrder(Vec<SortColumn>);

/// An encoded row that waits to be sorted.
pub struct KeyedRow {
    /// Bytes that sort as the row should.
    key: Box<[u8]>,
    encoded: Box<[u8]>,
    /// For each column of the order, whether the row has a value there.
    has_value: Vec<bool>,
}

impl RowOrder {
    /// Reads the names of some of `columns`. The error lists the columns that there are.
    pub fn parse(names: &[String], columns: &[ListColumn]) -> Result<RowOrder, String> {
        let mut order: Vec<SortColumn> = Vec::new();
        for name in names {
            let next = SortColumn::parse(name, columns)?;
            if order.iter().any(|earlier| earlier.column == next.column) {
                return Err(format!("the column {} is named twice", next.column.name()));
            }
            order.push(next);
        }
        Ok(RowOrder(order))
    }

    /// Returns the facts that the order needs, so that a note can tell of those that could not be read.
    pub fn needs(&self) -> impl Iterator<Item = Need> {
        self.0.iter().filter_map(|sort| sort.tag_key.as_ref()?.need())
    }

    pub(super) fn keyed(&self, row: &Row, encoded: &[u8]) -> KeyedRow {
        let mut key = Vec::new();
        let mut has_value = Vec::new();
        for sort in &self.0 {
            let value = sort.value_bytes(row);
            has_value.push(value.is_some());
            let Some(bytes) = value else {
                key.push(UNKNOWN);
                continue;
            };
            key.push(KNOWN);
            match sort.direction {
                Direction::Rising => key.extend(bytes),
                Direction::Falling => key.extend(bytes.iter().map(|byte| !byte)),
            }
        }
        KeyedRow { key: key.into(), encoded: encoded.into(), has_value }
    }
}

/// The rows of a whole listing, which are held until the last has come.
#[derive(Default)]
pub struct SortedRows(Vec<KeyedRow>);

impl SortedRows {
    pub fn add(&mut self, rows: Vec<KeyedRow>) {
        self.0.extend(rows);
    }

    /// Returns a note for each column of the order in which no row has a value.
    pub fn notes(&self, order: &RowOrder) -> Vec<String> {
        let mut notes = Vec::new();
        for (index, sort) in order.0.iter().enumerate() {
            if !self.0.is_empty() && !self.0.iter().any(|row| row.has_value[index]) {
                let flag = format!("--sort {}", sort.column.name());
                notes.push(changed_nothing(&flag, "no row has a value to sort by in that column"));
            }
        }
        notes
    }

    /// Returns the encoded rows in their order. Those that are equal keep the order of the input.
    pub fn into_encoded(mut self) -> impl Iterator<Item = Box<[u8]>> {
        self.0.sort_by(|a, b| a.key.cmp(&b.key));
        self.0.into_iter().map(|row| row.encoded)
    }
}
