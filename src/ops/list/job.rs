//! The making of a listing's rows, on the workers.

use super::column::ListColumn;
use super::order::{KeyedRow, RowOrder};
use super::row::Row;
use crate::games::{Game, Spelling};
use crate::model::Detail;
use crate::ops::book::{Book, Departure};
use crate::read::RecordRef;
use crate::run::Job;
use crate::table::{Encoding, Table};

/// A table with a row for each record. As a job, it gives the encoded rows of each batch.
pub struct Listing<'a> {
    pub table: Table,
    tags: &'a [String],
    book: Option<&'a Book>,
    order: Option<&'a RowOrder>,
}

/// The rows of some records.
#[derive(Default)]
pub struct ListedBatch {
    /// The encoded rows of a listing that is in the order of the input.
    pub rows: Vec<u8>,
    /// The rows of a listing that is to be sorted.
    pub keyed_rows: Vec<KeyedRow>,
    /// The number of records whose start the book lacks, though it has their game.
    pub unknown_starts: u64,
}

impl<'a> Listing<'a> {
    /// Returns the columns of a listing with these tags, and with a book or without one.
    pub fn columns(tags: &[String], has_book: bool) -> Vec<ListColumn> {
        let mut columns = Vec::from(ListColumn::USUAL);
        if has_book {
            columns.extend(ListColumn::OF_BOOK);
        }
        columns.extend(tags.iter().cloned().map(ListColumn::Tag));
        columns
    }

    pub fn new(
        tags: &'a [String],
        book: Option<&'a Book>,
        order: Option<&'a RowOrder>,
        encoding: Encoding,
    ) -> Listing<'a> {
        let columns = Listing::columns(tags, book.is_some()).iter().map(ListColumn::in_table).collect();
        Listing { table: Table { columns, encoding }, tags, book, order }
    }

    /// Gives a row the cells that tell of its record's departure from the book.
    fn note_departure(&self, departure: &Departure, row: &mut Row, batch: &mut ListedBatch) {
        let is_for_people = self.table.encoding == Encoding::Text;
        row.left_book = departure.ply();
        row.book_move = departure.book_move(if is_for_people { Spelling::HUMAN } else { Spelling::PLAIN });
        let has_game = self.book.is_some_and(|book| book.games.has(row.game));
        batch.unknown_starts += u64::from(has_game && matches!(departure, Departure::AtStart));
    }

    fn add(&self, row: &Row, batch: &mut ListedBatch) {
        let Some(order) = self.order else { return self.encode(row, &mut batch.rows) };
        let mut encoded = Vec::new();
        self.encode(row, &mut encoded);
        batch.keyed_rows.push(order.keyed(row, &encoded));
    }

    fn encode(&self, row: &Row, out: &mut Vec<u8>) {
        let mut cells = self.table.row(out);
        row.fill_usual(&mut cells);
        if self.book.is_some() {
            cells.integer(row.left_book);
            cells.word(row.book_move.as_deref());
        }
        for name in self.tags {
            cells.text(row.view.tag(name).as_deref());
        }
        cells.end();
    }
}

impl Job for Listing<'_> {
    type State = ();
    type Output = ListedBatch;

    fn detail(&self) -> Detail {
        Detail::Tags
    }

    fn process<G: Game>(
        &self,
        (): &mut (),
        record: &RecordRef<G>,
        batch: &mut ListedBatch,
    ) -> Result<(), String> {
        let line = &record.replay.line;
        let mut row = Row {
            place: &record.place,
            view: record.view,
            game: record.game(),
            outcome: record.replay.outcome,
            moves: line.moves.len(),
            opening: G::opening(line),
            left_book: None,
            book_move: None,
        };
        if let Some(book) = self.book
            && let Some(departure) = book.departure(line)
        {
            self.note_departure(&departure, &mut row, batch);
        }
        self.add(&row, batch);
        Ok(())
    }
}
