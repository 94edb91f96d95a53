//! A review for people: a graph, the moves that cost something, and the one that decided the game.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::graph::{self, Point};
use super::heading::Heading;
use super::text::{self, TextStyle};
use crate::games::{GameKind, Players, Spelling, with_game};
use crate::model::{Side, tag};
use crate::ops::analysis::{PositionReview, Review, Totals, Verdict};
use crate::read::RecordRef;
use crate::search::{Judgement, Search, Value};
use crate::table::lay_out;
use crate::text::printable;

/// The most moves that are listed for one record. The costliest are kept.
const LISTED: usize = 16;

fn title<G: Search>(record: &RecordRef<G>) -> String {
    let heading = Heading::of(record);
    let about = Vec::from_iter(heading.parts()).join("; ");
    format!(
        "{}, record {}\n{}\n",
        printable(&record.place.source.name),
        record.place.number,
        printable(&about)
    )
}

/// A value, with a `~` if it might be taken for exact and is not.
pub fn shown<G: Search>(value: Value, is_exact: bool) -> String {
    format!("{}{}", if G::HAS_EXACT_VALUES && !is_exact { "~" } else { "" }, G::show(value))
}

fn cost<G: Search>(loss: i64, is_exact: bool) -> String {
    format!("{}{loss}", if G::HAS_EXACT_VALUES && !is_exact { "~" } else { "" })
}

/// `23... Nf6` in a game that numbers its moves so, and else `45. b2`.
fn numbered<G: Search>(verdict: &Verdict<G>) -> String {
    let played = G::choice(&verdict.position, verdict.played, Spelling::HUMAN);
    let text = played + verdict.judgement.map_or("", Judgement::mark);
    G::numbering(&verdict.position).before(1, &text).unwrap_or_else(|| format!("{}. {text}", verdict.ply))
}

fn change<G: Search>(verdict: &Verdict<G>) -> String {
    let values = [(verdict.before, verdict.is_exact), (verdict.after, verdict.is_after_exact)];
    values
        .map(|(value, is_exact)| value.map_or("?".to_owned(), |value| shown::<G>(value, is_exact)))
        .join(" to ")
}

fn graph_of<G: Search>(review: &Review<G>) -> String {
    let decisive = review.decisive().map(|verdict| verdict.ply);
    let point = |verdict: &Verdict<G>| Point {
        value: verdict.after,
        is_solid: verdict.is_after_exact || !G::HAS_EXACT_VALUES,
        mark: if decisive == Some(verdict.ply) {
            Some('◆')
        } else {
            (verdict.judgement >= Some(Judgement::Mistake)).then_some('?')
        },
    };
    let (calm, legend) = match G::PLAYERS {
        Players::One => (G::GRAPH_RANGE.high, "The chance of lasting the next few moves.".to_owned()),
        Players::Two { first } => (0, format!("{}'s lead, after each move of either side.", first.title())),
    };
    let shading = if G::HAS_EXACT_VALUES { " █ is exact; ░ and ~ are estimates." } else { "" };
    let lines = graph::lines(
        &Vec::from_iter(review.verdicts.iter().map(point)),
        (G::GRAPH_RANGE.low, G::GRAPH_RANGE.high),
        calm,
        G::show,
    );
    format!("\n{}\n{legend}{shading}\n", lines.join("\n"))
}

fn mistakes<G: Search>(review: &Review<G>) -> String {
    let mut judged = Vec::from_iter(review.verdicts.iter().filter(|verdict| verdict.judgement.is_some()));
    if judged.is_empty() {
        return "\nNo move gave up enough to remark on.\n".to_owned();
    }
    let rest = judged.len().saturating_sub(LISTED);
    judged.sort_by_key(|verdict| std::cmp::Reverse((verdict.judgement, verdict.loss)));
    judged.truncate(LISTED);
    judged.sort_by_key(|verdict| verdict.ply);
    let row = |verdict: &Verdict<G>| {
        let best = verdict.best_choice(Spelling::HUMAN).map(|best| format!("better was {best}"));
        let (side, name) =
            (verdict.side.map_or("", Side::title), verdict.judgement.map_or("", Judgement::name));
        vec![
            numbered(verdict),
            format!("{side} {name}").trim().to_owned(),
            change(verdict),
            best.unwrap_or_default(),
        ]
    };
    let more = if rest > 0 { format!(" and {rest} more that cost less\n") } else { String::new() };
    format!("\n{}{more}", lay_out(&Vec::from_iter(judged.into_iter().map(row)), 0..0))
}

fn decisive<G: Search>(review: &Review<G>, text_style: TextStyle) -> String {
    let Some(verdict) = review.decisive() else {
        return "\nNo single move changed who was winning.\n".to_owned();
    };
    let by = verdict.side.map(|side| format!("{}'s ", side.title())).unwrap_or_default();
    let board = text::lines(&G::board(&verdict.position, None), text_style).join("\n");
    let mut out = format!(
        "\nThe game turned on {by}{}, from {}. Before it:\n\n{board}\n",
        numbered(verdict),
        change(verdict)
    );
    let _ = match (&verdict.best[..], verdict.best_choice(Spelling::HUMAN)) {
        (_, None) => Ok(()),
        ([_], Some(best)) => writeln!(out, "\nBetter was {best}."),
        (line, Some(best)) => {
            writeln!(out, "\nBetter was {best}, with the line {}.", G::spell_line(&verdict.position, line))
        }
    };
    out
}

/// A row for each player, with any columns of its own first.
fn totals_table<G: Search>(own: &[&str], rows: impl Iterator<Item = (Vec<String>, Totals)>) -> String {
    let lost = format!("{} lost", G::UNIT);
    let header = own.iter().copied().chain(["inaccuracies", "mistakes", "blunders", &lost, "a move"]);
    let row = |(mut cells, totals): (Vec<String>, Totals)| {
        cells.extend(totals.judged.map(|count| count.to_string()));
        cells.extend([
            cost::<G>(totals.loss, totals.loss == totals.exact_loss),
            format!("{:.1}", totals.loss as f64 / totals.moves.max(1) as f64),
        ]);
        cells
    };
    lay_out(
        &Vec::from_iter([header.map(str::to_owned).collect()].into_iter().chain(rows.map(row))),
        1..usize::MAX,
    )
}

pub fn report<G: Search>(record: &RecordRef<G>, review: &Review<G>, text_style: TextStyle) -> String {
    let side = |side: Option<Side>| {
        (vec![side.map_or("player", Side::title).to_owned()], review.totals(side, Totals::default()))
    };
    let totals = totals_table::<G>(&[""], G::PLAYERS.each().into_iter().map(side));
    format!(
        "{}{}{}{}\n{totals}",
        title(record),
        graph_of(review),
        mistakes(review),
        decisive(review, text_style)
    )
}

pub fn position_report<G: Search>(
    record: &RecordRef<G>,
    review: &PositionReview,
    text_style: TextStyle,
) -> String {
    let board = text::lines(&G::board(&record.replay.line.start, None), text_style).join("\n");
    format!("{}\n{board}\n\n{}\n", title(record), review.remark::<G>())
}

/// Each player's games and sums, over many records.
#[derive(Default)]
pub struct PlayerTable {
    players: BTreeMap<(GameKind, String), (u64, Totals)>,
    records: u64,
}

impl PlayerTable {
    pub fn add<G: Search>(&mut self, record: &RecordRef<G>, review: &Review<G>) {
        self.records += 1;
        for side in G::PLAYERS.each() {
            let role = side.map_or(tag::PLAYER, Side::title);
            let name = record.view.known_tag(role).map_or_else(|| format!("({role})"), Into::into);
            let (games, totals) = self.players.entry((record.game(), name)).or_default();
            (*games, *totals) = (*games + 1, review.totals(side, *totals));
        }
    }

    /// A table for each game, with whoever lost least for each move first. Nothing for a single record.
    pub fn text(&self) -> String {
        let table = |&game: &GameKind| {
            let mut players = Vec::from_iter(
                self.players.iter().filter(|((kind, _), _)| *kind == game && self.records > 1),
            );
            players.sort_by_key(|(_, (_, totals))| totals.loss * 1000 / totals.moves.max(1) as i64);
            let rows = players.iter().map(|((_, name), (games, totals))| {
                (vec![printable(name).into_owned(), games.to_string()], *totals)
            });
            (!players.is_empty()).then(|| {
                format!(
                    "\nBy player, in {}:\n{}",
                    game.title(),
                    with_game!(game, G => totals_table::<G>(&["player", "games"], rows))
                )
            })
        };
        GameKind::ALL.iter().filter_map(table).collect()
    }
}
