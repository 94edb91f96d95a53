//! A review as JSON Lines. Each type of row is a table of its own, and they share one stream.

use std::io::{self, Write};
use std::sync::LazyLock;

use super::judged_move::JudgedMove;
use super::position::PositionReview;
use super::review::Review;
use crate::facts::PlayerName;
use crate::games::{Spelling, players, with_game};
use crate::model::Side;
use crate::read::{OwnedRecord, Place};
use crate::search::Judgement;
use crate::table::ColumnType::{self, Integer, Json, Text};
use crate::table::{Cells, Column, Encoding, Table};

static MOVE_TABLE: LazyLock<Table> = LazyLock::new(|| {
    table_of(&[
        ("ply", Integer),
        ("side", Text),
        ("move", Text),
        ("best", Text),
        ("before", Integer),
        ("after", Integer),
        ("loss", Integer),
        ("exact", Json),
        ("judgement", Text),
        ("mate", Integer),
    ])
});

static RECORD_TABLE: LazyLock<Table> = LazyLock::new(|| {
    table_of(&[
        ("decisive_ply", Integer),
        ("game", Text),
        ("winner", Text),
        ("players", Json),
        ("source", Text),
    ])
});

static PLAYER_COLUMNS: LazyLock<Vec<Column>> = LazyLock::new(|| {
    Column::all(&[
        ("side", Text),
        ("name", Text),
        ("moves", Integer),
        ("loss", Integer),
        ("exact_loss", Integer),
        ("inaccuracies", Integer),
        ("mistakes", Integer),
        ("blunders", Integer),
    ])
});

static POSITION_TABLE: LazyLock<Table> = LazyLock::new(|| {
    table_of(&[("value", Integer), ("best", Text), ("exact", Json), ("wrong_scores", Json)])
});

/// Makes a table that has these columns after the three which [`begin_row`] fills.
fn table_of(own: &[(&str, ColumnType)]) -> Table {
    let mut columns = Column::all(&[("type", Text), ("file", Text), ("record", Integer)]);
    columns.extend(Column::all(own));
    Table { columns, encoding: Encoding::Json }
}

fn begin_row<'a>(table: &'a Table, row_type: &str, place: Place, out: &'a mut Vec<u8>) -> Cells<'a> {
    let mut row = table.row(out);
    row.word(Some(row_type));
    row.text(Some(&place.source.name));
    row.integer(Some(place.number));
    row
}

/// Writes a row for each move, and then one for the record. A record with no moves has one row, for its position.
pub fn write_rows(record: &OwnedRecord, review: &Review, out: &mut dyn Write) -> io::Result<()> {
    if let Some(position) = &review.position {
        return out.write_all(&position_row(record.place(), position));
    }
    for judged in &review.moves {
        out.write_all(&move_row(record.place(), judged))?;
    }
    out.write_all(&record_row(record, review))
}

fn move_row(place: Place, judged: &JudgedMove) -> Vec<u8> {
    let before = judged.before.map(|worth| worth.value);
    let after = judged.after.map(|worth| worth.value);
    let mut encoded = Vec::new();
    let mut row = begin_row(&MOVE_TABLE, "move", place, &mut encoded);
    row.integer(Some(judged.ply));
    row.word(judged.side.map(Side::name));
    row.text(Some(&judged.position.move_string(judged.played, Spelling::PLAIN)));
    row.text(judged.best_choice(Spelling::PLAIN).as_deref());
    row.integer(before);
    row.integer(after);
    row.integer(judged.loss());
    row.boolean(judged.is_exact());
    row.word(judged.judgement().map(Judgement::name));
    match after.and_then(|value| judged.valuation().mate(value)) {
        Some(moves) => row.integer(Some(moves)),
        None => row.absent(),
    }
    row.end();
    encoded
}

fn record_row(record: &OwnedRecord, review: &Review) -> Vec<u8> {
    let outcome = with_game!(record.game(), G => record.as_game::<G>().replay.outcome);
    let mut encoded = Vec::new();
    let mut row = begin_row(&RECORD_TABLE, "record", record.place(), &mut encoded);
    row.integer(review.decisive().map(|judged| judged.ply));
    row.word(Some(record.game().name()));
    row.word(Some(outcome.winner.name()));
    let seats = players(record.game()).each();
    row.rows(&PLAYER_COLUMNS, &seats, |player, &seat| fill_player(player, seat, record, review));
    row.text(Some(review.source.name()));
    row.end();
    encoded
}

fn fill_player(row: &mut Cells, seat: Option<Side>, record: &OwnedRecord, review: &Review) {
    let name = PlayerName::of(record.view(), seat);
    let totals = review.totals(seat);
    row.word(seat.map(Side::name));
    row.text(name.as_ref().map(PlayerName::as_str));
    row.integer(Some(totals.moves));
    row.integer(Some(totals.loss));
    row.integer(Some(totals.exact_loss));
    row.integer(Some(totals.inaccuracies));
    row.integer(Some(totals.mistakes));
    row.integer(Some(totals.blunders));
}

fn position_row(place: Place, review: &PositionReview) -> Vec<u8> {
    let mut encoded = Vec::new();
    let mut row = begin_row(&POSITION_TABLE, "position", place, &mut encoded);
    row.integer(Some(review.worth.value));
    row.text(review.best_choice(Spelling::PLAIN).as_deref());
    row.boolean(review.worth.is_exact);
    if review.wrong_scores.is_empty() {
        row.absent();
    } else {
        row.texts(&review.wrong_scores);
    }
    row.end();
    encoded
}
