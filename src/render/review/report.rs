//! One record's review for people: a graph, the moves that cost something, and the one that decided the game.

use std::cmp::Reverse;

use super::book::{departure_of_game, departure_of_position};
use super::lines::{choices_by_move, choices_of_position};
use super::totals::table_by_side;
use super::turning::turning_point;
use crate::games::{Players, Spelling, players};
use crate::model::Side;
use crate::ops::analysis::{Focus, Gauge, JudgedMove, PositionReview, Review, Source};
use crate::read::OwnedRecord;
use crate::render::Heading;
use crate::render::graph::{Graph, Point};
use crate::render::text::{self, TextStyle};
use crate::search::{Judgement, Value, Worth};
use crate::sorting::Arrange;
use crate::table::lay_out;
use crate::text::{plural, printable};

/// The most moves that are listed for one record. The costliest are kept.
const MOST_LISTED: usize = 16;

const DECISIVE_MARK: char = '◆';
const MISTAKE_MARK: char = '?';

/// Returns the report on a record. Its parts stand apart by an empty line.
pub fn report(record: &OwnedRecord, review: &Review, focus: Focus, text_style: TextStyle) -> String {
    let focus = if focus == Focus::Ambiguous { Focus::Everyone } else { focus };
    let body = match &review.position {
        Some(position) => position_report(review, position, text_style),
        None => game_report(review, focus, text_style),
    };
    format!("{}\n{body}", title(record))
}

fn position_report(review: &Review, position: &PositionReview, text_style: TextStyle) -> String {
    let board = text::lines(&position.position.board(), text_style).join("\n");
    let mut remarks = position.remark() + "\n";
    if let Some(test) = &position.test {
        remarks += &format!("{}\n", printable(&test.remark()));
    }
    remarks.extend(review.departure.as_ref().map(departure_of_position));
    remarks += &basis(review);

    let mut parts = vec![board + "\n", remarks];
    parts.extend(choices_of_position(&position.choices(Spelling::HUMAN), review.gauge));
    parts.join("\n")
}

fn game_report(review: &Review, focus: Focus, text_style: TextStyle) -> String {
    let bad_moves = BadMoves::of(review, focus);
    let graph = graph(review, focus, &bad_moves) + &legend(review) + &basis(review);
    let mut parts = vec![graph];
    parts.extend(review.departure.as_ref().map(departure_of_game));
    parts.push(bad_moves.text(review, focus));
    parts.extend(choices_by_move(review, focus, &bad_moves.listed));
    parts.extend(turning_point(review, focus, text_style));
    parts.push(
        table_by_side(review, focus) + &accuracies(review, focus) + &final_score(review).unwrap_or_default(),
    );
    parts.join("\n")
}

fn title(record: &OwnedRecord) -> String {
    let heading = Heading::brief(record.game(), record.view(), record.outcome());
    let about = Vec::from_iter(heading.parts()).join("; ");
    let place = record.place();
    format!("{}, record {}\n{}\n", printable(&place.source.name), place.number, printable(&about))
}

/// Draws the value after each move.
fn graph(review: &Review, focus: Focus, bad_moves: &BadMoves) -> String {
    let gauge = review.gauge;
    let mut points = Vec::new();
    for judged in &review.moves {
        let after = gauge.after(judged);
        let is_shaded = after.is_some_and(|after| review.valuation().needs_mark(after));
        points.push(Point { value: after.map(|after| after.value), is_shaded, mark: None });
    }
    for judged in bad_moves.listed.iter().filter(|judged| judged.judgement() >= Some(Judgement::Mistake)) {
        points[judged.ply - 1].mark = Some(MISTAKE_MARK);
    }
    if let Some(judged) = review.decisive().filter(|judged| focus.includes(judged.side)) {
        points[judged.ply - 1].mark = Some(DECISIVE_MARK);
    }

    let range = review.graph_range();
    let calm = if players(review.game) == Players::One { range.high } else { 0 };
    let graph = Graph { range, calm, numbering: review.numbering(), label: &|value| gauge.label(value) };
    graph.lines(&points).join("\n") + "\n"
}

fn legend(review: &Review) -> String {
    let mut legend = match (players(review.game), review.gauge) {
        (Players::One, Gauge::ExpectedScore) => {
            "The final score that good play can expect, after each slide.".to_owned()
        }
        (Players::One, Gauge::Value(_)) => "The chance of lasting the next few moves.".to_owned(),
        (Players::Two { first }, _) => format!("{}'s lead, after each move of either side.", first.title()),
    };
    if review.valuation().has_exact_values {
        legend += " █ is exact; ░ and ~ are estimates.";
    }
    legend + "\n"
}

/// Says where the values come from, and what they cannot tell.
fn basis(review: &Review) -> String {
    const ADVICE: &str = "--engine stockfish would add the better moves.";
    let is_by_chance = players(review.game) == Players::One && matches!(review.gauge, Gauge::Value(_));
    match &review.source {
        Source::Engine(name) => format!("Judged by {}.\n", printable(name)),
        Source::PlayersScores => {
            format!(
                "Judged by the record's own evaluations, each move by those of the opposing engine.\n{ADVICE}\n"
            )
        }
        Source::Record if names_every_better_move(review) => {
            "Judged by the record's own evaluations and earlier verdicts.\n".to_owned()
        }
        Source::Record => format!("Judged by the record's own evaluations; {ADVICE}\n"),
        Source::Kifu if is_by_chance => {
            "Judged by kifu, by the chance of lasting: it has learnt the score to expect only for 4x4.\n"
                .to_owned()
        }
        Source::Kifu => "Judged by kifu.\n".to_owned(),
    }
}

/// Says whether some moves have a judgement, and the better move is known for each.
fn names_every_better_move(review: &Review) -> bool {
    let bad_moves = Vec::from_iter(review.moves.iter().filter(|judged| judged.judgement().is_some()));
    !bad_moves.is_empty() && bad_moves.iter().all(|judged| !judged.best.is_empty())
}

/// Returns a line with the accuracy of each player in focus. It is empty if none has one.
fn accuracies(review: &Review, focus: Focus) -> String {
    let mut figures = Vec::new();
    for side in players(review.game).each().into_iter().flatten() {
        if let Some(accuracy) = review.accuracy(side).filter(|_| focus.includes(Some(side))) {
            figures.push(format!("{} {}%", side.title(), accuracy.round()));
        }
    }
    if figures.is_empty() { String::new() } else { format!("Accuracy: {}.\n", figures.join(", ")) }
}

/// Returns a line that sets the score of a game for one beside the score that good play could expect at its start.
fn final_score(review: &Review) -> Option<String> {
    let expected = review.moves.first()?.expected?.before;
    let last = review.moves.last()?;
    let score = Value::try_from(last.position.after(last.played).measure()).ok()?;
    let show = |points| review.gauge.show(Worth::estimate(points));
    Some(format!(
        "The score is {}. From the start, good play could expect {}.\n",
        show(score),
        show(expected)
    ))
}

/// The moves in focus that have a judgement.
struct BadMoves<'a> {
    /// The costliest of them, in the order of the game.
    listed: Vec<&'a JudgedMove>,
    left_out: usize,
}

impl BadMoves<'_> {
    fn of(review: &Review, focus: Focus) -> BadMoves<'_> {
        let mut listed = Vec::from_iter(review.moves_in(focus).filter(|judged| judged.judgement().is_some()));
        let left_out = listed.len().saturating_sub(MOST_LISTED);
        match review.gauge {
            // A slide that ends a game which was nearly over is a blunder, though it costs few points.
            Gauge::ExpectedScore => listed.arrange_by_key(|judged| Reverse(judged.gauged_loss())),
            Gauge::Value(_) => listed.arrange_by_key(|judged| Reverse((judged.judgement(), judged.loss()))),
        }
        listed.truncate(MOST_LISTED);
        listed.arrange_by_key(|judged| judged.ply);
        BadMoves { listed, left_out }
    }

    /// Lists the moves, and counts those that are left out or could not be judged.
    fn text(&self, review: &Review, focus: Focus) -> String {
        let rows = Vec::from_iter(self.listed.iter().copied().map(bad_move_row));
        let no_number_columns = 0..0;
        let mut text = match focus {
            _ if !rows.is_empty() => lay_out(&rows, no_number_columns),
            Focus::Only(side) => format!("No move of {}'s gave up enough to remark on.\n", side.title()),
            Focus::Everyone | Focus::Ambiguous => "No move gave up enough to remark on.\n".to_owned(),
        };
        if self.left_out > 0 {
            text += &format!(" and {} more that cost less\n", self.left_out);
        }
        let unjudged = review.moves_in(focus).filter(|judged| judged.cost.is_none()).count();
        if unjudged > 0 {
            let noun = if focus == Focus::Everyone { review.game.ply_noun() } else { "move" };
            text += &format!("{} could not be judged, for want of a value.\n", plural(unjudged as u64, noun));
        }
        text
    }
}

fn bad_move_row(judged: &JudgedMove) -> Vec<String> {
    let side = judged.side.map_or("", Side::title);
    let judgement = judged.judgement().map_or("", Judgement::name);
    let verdict = format!("{side} {judgement}").trim().to_owned();
    let advice = match judged.best_choice(Spelling::HUMAN) {
        Some(best) => format!("better was {best}"),
        None => String::new(),
    };
    vec![judged.numbered(), verdict, judged.change(), advice]
}
