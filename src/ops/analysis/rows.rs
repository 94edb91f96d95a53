//! A review as JSON Lines.

use std::io::{self, Write};

use serde::Serialize;

use super::review::{Review, Totals};
use super::solved::PositionReview;
use crate::games::Spelling;
use crate::model::{Side, tag};
use crate::read::{Place, RecordRef};
use crate::search::{Judgement, Search, Value};

#[derive(Serialize)]
struct Row<'a, T> {
    #[serde(rename = "type")]
    kind: &'a str,
    file: &'a str,
    record: u64,
    #[serde(flatten)]
    rest: T,
}

#[derive(Serialize)]
struct MoveRow {
    ply: usize,
    side: Option<&'static str>,
    #[serde(rename = "move")]
    played: String,
    best: Option<String>,
    before: Option<Value>,
    after: Option<Value>,
    loss: Option<Value>,
    exact: bool,
    judgement: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mate: Option<i32>,
}

#[derive(Serialize)]
struct PlayerRow {
    side: Option<&'static str>,
    name: Option<String>,
    moves: u64,
    loss: i64,
    exact_loss: i64,
    inaccuracies: u64,
    mistakes: u64,
    blunders: u64,
}

#[derive(Serialize)]
struct RecordRow {
    decisive_ply: Option<usize>,
    game: &'static str,
    winner: &'static str,
    players: Vec<PlayerRow>,
}

#[derive(Serialize)]
struct PositionRow<'a> {
    value: Value,
    best: Option<&'a str>,
    exact: bool,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    wrong_scores: &'a [String],
}

fn write(kind: &str, place: Place, rest: impl Serialize, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, &Row { kind, file: &place.source.name, record: place.number, rest })?;
    out.write_all(b"\n")
}

/// A row for each move, and then one for the record.
pub fn write_rows<G: Search>(
    record: &RecordRef<G>,
    review: &Review<G>,
    out: &mut impl Write,
) -> io::Result<()> {
    for verdict in &review.verdicts {
        let row = MoveRow {
            ply: verdict.ply,
            side: verdict.side.map(Side::name),
            played: G::move_string(&verdict.position, verdict.played, Spelling::PLAIN),
            best: verdict.best_choice(Spelling::PLAIN),
            before: verdict.before,
            after: verdict.after,
            loss: verdict.loss,
            exact: verdict.is_exact,
            judgement: verdict.judgement.map(Judgement::name),
            mate: verdict.after.and_then(G::mate),
        };
        write("move", record.place, row, out)?;
    }
    let player = |side: Option<Side>| {
        let Totals { moves, loss, exact_loss, judged: [inaccuracies, mistakes, blunders] } =
            review.totals(side, Totals::default());
        let name = record.view.known_tag(side.map_or(tag::PLAYER, Side::title)).map(Into::into);
        PlayerRow {
            side: side.map(Side::name),
            name,
            moves,
            loss,
            exact_loss,
            inaccuracies,
            mistakes,
            blunders,
        }
    };
    let row = RecordRow {
        decisive_ply: review.decisive().map(|verdict| verdict.ply),
        game: record.game().name(),
        winner: record.replay.outcome.winner.name(),
        players: G::PLAYERS.each().into_iter().map(player).collect(),
    };
    write("record", record.place, row, out)
}

pub fn write_position_row(place: Place, review: &PositionReview, out: &mut impl Write) -> io::Result<()> {
    let best = review.best.as_ref().map(|[plain, _]| &**plain);
    write(
        "position",
        place,
        PositionRow { value: review.value, best, exact: review.is_exact, wrong_scores: &review.wrong_scores },
        out,
    )
}
