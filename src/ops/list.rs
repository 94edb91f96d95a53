//! The job of `list`: a row for each record.

use crate::facts::PlayerName;
use crate::games::Game;
use crate::model::{Detail, Side, tag};
use crate::read::RecordRef;
use crate::run::Job;
use crate::table::{Column, ColumnType, Encoding, Table};

/// The columns that every listing has. Those of the tags that were asked for follow them.
const OWN_COLUMNS: [(&str, ColumnType); 14] = [
    ("file", ColumnType::Text),
    ("record", ColumnType::Integer),
    ("game", ColumnType::Text),
    ("white", ColumnType::Text),
    ("black", ColumnType::Text),
    ("winner", ColumnType::Text),
    ("date", ColumnType::Text),
    ("event", ColumnType::Text),
    ("moves", ColumnType::Integer),
    ("eco", ColumnType::Text),
    ("opening_name", ColumnType::Text),
    ("white_score", ColumnType::Integer),
    ("black_score", ColumnType::Integer),
    ("score", ColumnType::Integer),
];

/// A table with a row for each record. As a job, it gives the encoded rows of each batch.
pub struct Listing {
    pub table: Table,
}

impl Listing {
    /// Names the columns of a listing in which these tags follow the usual columns.
    pub fn column_names(tags: &[String]) -> impl Iterator<Item = &str> {
        let own_names = OWN_COLUMNS.into_iter().map(|(name, _)| name);
        own_names.chain(tags.iter().map(String::as_str))
    }

    pub fn new(tags: &[String], encoding: Encoding) -> Listing {
        let mut columns = Column::all(&OWN_COLUMNS);
        for name in tags {
            columns.push(Column::new(name, ColumnType::Text));
        }
        Listing { table: Table { columns, encoding } }
    }
}

impl Job for Listing {
    type State = ();
    type Output = Vec<u8>;

    fn detail(&self) -> Detail {
        Detail::Tags
    }

    fn process<G: Game>(&self, (): &mut (), record: &RecordRef<G>, rows: &mut Vec<u8>) -> Result<(), String> {
        let view = record.view;
        let outcome = record.replay.outcome;
        let opening = G::opening(&record.replay.line);
        let (black_discs, white_discs) = outcome.discs().unzip();

        let mut row = self.table.row(rows);
        row.text(Some(&record.place.source.name));
        row.integer(Some(record.place.number));
        row.word(Some(record.game().name()));
        for side in [Side::White, Side::Black] {
            let name = PlayerName::of(view, Some(side));
            row.text(name.as_ref().map(PlayerName::as_str));
        }
        row.word(Some(outcome.winner.name()));
        row.text(view.date().as_deref());
        row.text(view.known_tag(tag::EVENT).as_deref());
        row.integer(Some(record.replay.line.moves.len()));
        row.word(opening.and_then(|opening| opening.eco));
        row.text(opening.map(|opening| opening.name));
        row.integer(white_discs);
        row.integer(black_discs);
        row.integer(outcome.points());
        for column in &self.table.columns[OWN_COLUMNS.len()..] {
            row.text(view.tag(&column.name).as_deref());
        }
        row.end();
        Ok(())
    }
}
