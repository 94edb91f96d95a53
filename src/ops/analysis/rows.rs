//! A review as JSON Lines. Each type of row is a table of its own, and they share one stream.

use std::io::{self, Write};
use std::sync::LazyLock;

use super::review::{Review, Totals, Verdict};
use super::solved::PositionReview;
use crate::facts::PlayerName;
use crate::games::Spelling;
use crate::model::Side;
use crate::read::{Place, RecordRef};
use crate::search::{Judgement, Search};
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
    table_of(&[("decisive_ply", Integer), ("game", Text), ("winner", Text), ("players", Json)])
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

/// Writes a row for each move, and then one for the record.
pub fn write_rows<G: Search>(
    record: &RecordRef<G>,
    review: &Review<G>,
    out: &mut impl Write,
) -> io::Result<()> {
    for verdict in &review.verdicts {
        out.write_all(&move_row(record.place, verdict))?;
    }
    out.write_all(&record_row(record, review))
}

fn move_row<G: Search>(place: Place, verdict: &Verdict<G>) -> Vec<u8> {
    let mut encoded = Vec::new();
    let mut row = begin_row(&MOVE_TABLE, "move", place, &mut encoded);
    row.integer(Some(verdict.ply));
    row.word(verdict.side.map(Side::name));
    row.text(Some(&G::move_string(&verdict.position, verdict.played, Spelling::PLAIN)));
    row.text(verdict.best_choice(Spelling::PLAIN).as_deref());
    row.integer(verdict.before);
    row.integer(verdict.after);
    row.integer(verdict.loss);
    row.boolean(verdict.is_exact);
    row.word(verdict.judgement.map(Judgement::name));
    match verdict.after.and_then(G::mate) {
        Some(moves) => row.integer(Some(moves)),
        None => row.absent(),
    }
    row.end();
    encoded
}

fn record_row<G: Search>(record: &RecordRef<G>, review: &Review<G>) -> Vec<u8> {
    let mut encoded = Vec::new();
    let mut row = begin_row(&RECORD_TABLE, "record", record.place, &mut encoded);
    row.integer(review.decisive().map(|verdict| verdict.ply));
    row.word(Some(record.game().name()));
    row.word(Some(record.replay.outcome.winner.name()));
    row.rows(&PLAYER_COLUMNS, &G::PLAYERS.each(), |player, &seat| {
        let totals = review.totals(seat, Totals::default());
        player.word(seat.map(Side::name));
        player.text(PlayerName::of(record.view, seat).as_ref().map(PlayerName::as_str));
        player.integer(Some(totals.moves));
        player.integer(Some(totals.loss));
        player.integer(Some(totals.exact_loss));
        for count in totals.judged {
            player.integer(Some(count));
        }
    });
    row.end();
    encoded
}

pub fn write_position_row(place: Place, review: &PositionReview, out: &mut impl Write) -> io::Result<()> {
    let mut encoded = Vec::new();
    let mut row = begin_row(&POSITION_TABLE, "position", place, &mut encoded);
    row.integer(Some(review.value));
    row.text(review.best.as_ref().map(|[for_programs, _]| for_programs.as_str()));
    row.boolean(review.is_exact);
    if review.wrong_scores.is_empty() {
        row.absent();
    } else {
        row.texts(&review.wrong_scores);
    }
    row.end();
    out.write_all(&encoded)
}
