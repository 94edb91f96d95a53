//! One record's review for people: a graph, the moves that cost something, and the one that decided the game.

use std::cmp::Reverse;

use super::totals::table_by_side;
use crate::games::{AnyPosition, Players, Spelling, players, with_game};
use crate::model::Side;
use crate::ops::analysis::{Focus, JudgedMove, PositionReview, Review};
use crate::read::OwnedRecord;
use crate::render::Heading;
use crate::render::graph::{Graph, Point};
use crate::render::text::{self, TextStyle};
use crate::search::any::spell_line;
use crate::search::{Judgement, Worth};
use crate::table::lay_out;
use crate::text::printable;

/// The most moves that are listed for one record. The costliest are kept.
const MOST_LISTED: usize = 16;

const DECISIVE_MARK: char = '◆';
const MISTAKE_MARK: char = '?';

/// Returns the report on a record. Its parts stand apart by an empty line.
pub fn report(record: &OwnedRecord, review: &Review, focus: Focus, text_style: TextStyle) -> String {
    let body = match &review.position {
        Some(position) => position_report(position, text_style),
        None => game_report(review, focus, text_style),
    };
    format!("{}\n{body}", title(record))
}

fn position_report(review: &PositionReview, text_style: TextStyle) -> String {
    format!("{}\n\n{}\n", board(&review.position, text_style), review.remark())
}

fn game_report(review: &Review, focus: Focus, text_style: TextStyle) -> String {
    let parts =
        [graph(review), bad_moves(review, focus), turning_point(review, text_style), table_by_side(review)];
    parts.join("\n")
}

fn title(record: &OwnedRecord) -> String {
    let heading = with_game!(record.game(), G => Heading::of(&record.as_game::<G>()));
    let about = Vec::from_iter(heading.parts()).join("; ");
    let place = record.place();
    format!("{}, record {}\n{}\n", printable(&place.source.name), place.number, printable(&about))
}

fn board(position: &AnyPosition, text_style: TextStyle) -> String {
    text::lines(&position.board(), text_style).join("\n")
}

/// Draws the value after each move, with a legend.
fn graph(review: &Review) -> String {
    let valuation = review.valuation();
    let decisive_ply = review.decisive().map(|judged| judged.ply);
    let mut points = Vec::new();
    for judged in &review.moves {
        let mark = if decisive_ply == Some(judged.ply) {
            Some(DECISIVE_MARK)
        } else if judged.judgement() >= Some(Judgement::Mistake) {
            Some(MISTAKE_MARK)
        } else {
            None
        };
        let is_shaded = judged.after.is_some_and(|after| valuation.needs_mark(after));
        points.push(Point { value: judged.after.map(|after| after.value), is_shaded, mark });
    }

    let range = valuation.graph_range;
    let calm = if players(review.game) == Players::One { range.high } else { 0 };
    let graph = Graph { range, calm, label: &|value| valuation.show(value) };
    format!("{}\n{}\n", graph.lines(&points).join("\n"), legend(review))
}

fn legend(review: &Review) -> String {
    let mut legend = match players(review.game) {
        Players::One => "The chance of lasting the next few moves.".to_owned(),
        Players::Two { first } => format!("{}'s lead, after each move of either side.", first.title()),
    };
    if review.valuation().has_exact_values {
        legend += " █ is exact; ░ and ~ are estimates.";
    }
    legend
}

/// Lists the moves that have a judgement, in the order of the game.
fn bad_moves(review: &Review, focus: Focus) -> String {
    let in_focus = review.moves.iter().filter(|judged| focus.includes(judged.side));
    let mut listed = Vec::from_iter(in_focus.filter(|judged| judged.judgement().is_some()));
    if listed.is_empty() {
        return "No move gave up enough to remark on.\n".to_owned();
    }
    let left_out = listed.len().saturating_sub(MOST_LISTED);
    listed.sort_by_key(|judged| Reverse((judged.judgement(), judged.loss())));
    listed.truncate(MOST_LISTED);
    listed.sort_by_key(|judged| judged.ply);

    let rows = Vec::from_iter(listed.into_iter().map(bad_move_row));
    let no_number_columns = 0..0;
    let mut text = lay_out(&rows, no_number_columns);
    if left_out > 0 {
        text += &format!(" and {left_out} more that cost less\n");
    }
    text
}

fn bad_move_row(judged: &JudgedMove) -> Vec<String> {
    let side = judged.side.map_or("", Side::title);
    let judgement = judged.judgement().map_or("", Judgement::name);
    let verdict = format!("{side} {judgement}").trim().to_owned();
    let advice = match judged.best_choice(Spelling::HUMAN) {
        Some(best) => format!("better was {best}"),
        None => String::new(),
    };
    vec![numbered(judged), verdict, change(judged), advice]
}

/// Shows the decisive move, the board before it, and the better line.
fn turning_point(review: &Review, text_style: TextStyle) -> String {
    let Some(judged) = review.decisive() else {
        return "No single move changed who was winning.\n".to_owned();
    };
    let played = match judged.side {
        Some(side) => format!("{}'s {}", side.title(), numbered(judged)),
        None => numbered(judged),
    };
    let board = board(&judged.position, text_style);
    let mut text = format!("The game turned on {played}, from {}. Before it:\n\n{board}\n", change(judged));
    if let Some(best) = judged.best_choice(Spelling::HUMAN) {
        text += &format!("\nBetter was {best}");
        if judged.best.len() > 1 {
            text += &format!(", with the line {}", spell_line(&judged.position, &judged.best));
        }
        text += ".\n";
    }
    text
}

/// Spells a move with its number and its mark: `23...Nf6?` in a game that numbers its moves so, and else `45. b2?`.
fn numbered(judged: &JudgedMove) -> String {
    let mark = judged.judgement().map_or("", Judgement::mark);
    let marked = judged.played_choice(Spelling::HUMAN) + mark;
    // The position's numbering counts this move as its first.
    let paired = judged.position.numbering().before(1, &marked);
    paired.unwrap_or_else(|| format!("{}. {marked}", judged.ply))
}

/// Spells the values before and after a move, as in `+4 to -2`.
fn change(judged: &JudgedMove) -> String {
    let show = |worth: Option<Worth>| match worth {
        Some(worth) => judged.valuation().show_marked(worth),
        None => "?".to_owned(),
    };
    format!("{} to {}", show(judged.before), show(judged.after))
}
