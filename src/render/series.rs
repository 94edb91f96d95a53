//! The values on a graph of a game, and clocks and evaluations as people write them.

use serde::Serialize;

use super::shown::NodeFacts;
use crate::facts::{Eval, EvalSpelling, Seconds, Subject, mentions};
use crate::games::{GameKind, Present, players, with_game};
use crate::model::{Side, Winner};
use crate::search::Valuation;
use crate::search::any::for_side;
use crate::tree::{NodeId, Note, Tree};

/// A graph's scale reaches at least this value, so that a small lead looks small.
const LEAST_PEAK: f64 = 3.0;

/// The title of a graph, and the labels at the ends of its scale.
#[derive(Clone, Debug, Serialize)]
pub struct Scale {
    pub title: String,
    pub top: String,
    /// Only a game for two has this label. Its zero is in the middle.
    pub bottom: Option<String>,
}

impl Scale {
    /// `quantity` names the values, and `label` spells the value at a height of 1 or -1.
    pub fn new(game: GameKind, quantity: &str, label: impl Fn(f64) -> String) -> Scale {
        match players(game).sides() {
            Some([first, _]) => Scale {
                title: format!("{quantity}, {}'s lead", first.title()),
                top: label(1.0),
                bottom: Some(label(-1.0)),
            },
            None => Scale { title: quantity.to_owned(), top: label(1.0), bottom: None },
        }
    }
}

#[derive(Clone, Debug)]
pub struct Series {
    pub scale: Scale,
    /// The height of each point whose value is known, from -1 to 1.
    pub heights: Vec<Option<f32>>,
}

impl Series {
    /// Returns the record's own evaluations at these nodes, if it has any. Their scale is that of an analysis.
    pub fn of_evaluations(tree: &Tree, facts: &NodeFacts, nodes: &[NodeId]) -> Option<Series> {
        let game = tree.game();
        let largest = with_game!(game, G => G::LARGEST_LEAD);
        let lead_at = |&node: &NodeId| {
            Some(match facts.get(node).eval? {
                Eval::Lead(lead) => lead.clamp(-largest, largest),
                Eval::Mate(0) => largest * f64::from(for_side(game, winner_by_mate(tree, node)?, 1)),
                Eval::Mate(moves) => largest * f64::from(moves.signum()),
            })
        };
        let leads = Vec::from_iter(nodes.iter().map(lead_at));
        if leads.iter().all(Option::is_none) {
            return None;
        }
        let quantity =
            if Valuation::of(game).is_chance() { "chance of lasting, in percent" } else { "evaluation" };
        Some(Series::of_values(game, quantity, &leads, largest))
    }

    /// Returns the lead in discs or material at these nodes, or the score.
    pub fn of_measures(tree: &Tree, nodes: &[NodeId]) -> Series {
        let quantity = with_game!(tree.game(), G => G::MEASURE);
        let measures: Vec<Option<f64>> =
            nodes.iter().map(|&node| Some(tree.position(node).measure() as f64)).collect();
        let peak = measures.iter().flatten().map(|measure| measure.abs()).fold(LEAST_PEAK, f64::max);
        Series::of_values(tree.game(), quantity, &measures, peak)
    }

    /// `peak` is the value at the top of the scale.
    fn of_values(game: GameKind, quantity: &str, values: &[Option<f64>], peak: f64) -> Series {
        let is_for_two = players(game).sides().is_some();
        let label = |height: f64| {
            let sign = if height > 0.0 && is_for_two { "+" } else { "" };
            format!("{sign}{}", height * peak)
        };
        Series {
            scale: Scale::new(game, quantity, label),
            heights: values.iter().map(|value| value.map(|value| (value / peak) as f32)).collect(),
        }
    }
}

/// Spells the record's evaluation of a node as analysis would, as in `+0.35`, `#-3`, `1-0`, `~+4` or `~97%`.
pub fn eval_text(tree: &Tree, facts: &NodeFacts, node: NodeId) -> Option<String> {
    let eval = facts.get(node).eval?;
    if eval == Eval::Mate(0) {
        let result = if winner_by_mate(tree, node)? == Side::White { "1-0" } else { "0-1" };
        return Some(result.to_owned());
    }
    let figure = eval_figure(tree.game(), eval);
    let valuation = Valuation::of(tree.game());
    Some(if valuation.is_chance() {
        format!("~{figure}%")
    } else if valuation.has_exact_values && !is_written_as_exact(tree, node) {
        format!("~{figure}")
    } else {
        figure
    })
}

/// Returns the side that has won at a node whose evaluation is `#0`, which names neither.
fn winner_by_mate(tree: &Tree, node: NodeId) -> Option<Side> {
    let position = tree.position(node);
    match position.board_winner() {
        Winner::None => position.mover().map(Side::other),
        on_the_board => on_the_board.side(),
    }
}

/// Says whether a node's evaluation is written as a whole number. An estimate has a fraction, even if that is `.0`.
fn is_written_as_exact(tree: &Tree, node: NodeId) -> bool {
    let mut all = tree.notes(node).iter().filter_map(Note::text).flat_map(mentions);
    let eval = all.find(|mention| mention.subject == Subject::Eval(EvalSpelling::Command));
    eval.is_some_and(|eval| eval.value.trim().parse::<i32>().is_ok())
}

/// Spells the number of an evaluation. Discs and percentages are whole numbers.
fn eval_figure(game: GameKind, eval: Eval) -> String {
    let whole = |value: f64| value.clamp(-999_999.0, 999_999.0).round() as i32;
    let is_chess = game.base() == GameKind::Chess;
    match eval {
        Eval::Lead(value) if players(game).sides().is_none() => whole(value).to_string(),
        Eval::Lead(lead) if !is_chess => Valuation::of(game).show(whole(lead)),
        Eval::Lead(lead) if lead.abs() < 10.0 => format!("{lead:+.2}"),
        Eval::Lead(lead) => format!("{:+.1}", lead.clamp(-999.0, 999.0)),
        Eval::Mate(moves) => format!("#{moves}"),
    }
}

/// Spells a clock, as in `1:02:03`, `2:03` or `0:07.5`. Tenths are shown only under ten seconds.
///
/// Like a real clock, it never rounds up.
pub fn clock_text(Seconds(seconds): Seconds) -> String {
    let milliseconds = (seconds * 1000.0).round() as u64;
    let whole = milliseconds / 1000;
    let fraction = milliseconds % 1000;
    if whole >= 3600 {
        format!("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60)
    } else if whole < 10 && fraction > 0 {
        format!("0:{whole:02}.{}", fraction / 100)
    } else {
        format!("{}:{:02}", whole / 60, whole % 60)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_never_shows_more_time_than_is_left() {
        let shown = [9.96, 7.3, 7.0, 0.05, 59.99, 3723.0].map(|seconds| clock_text(Seconds(seconds)));
        assert_eq!(shown, ["0:09.9", "0:07.3", "0:07", "0:00.0", "0:59", "1:02:03"]);
    }

    #[test]
    fn discs_are_whole_numbers() {
        let shown = [4.25, -0.4, -11.5].map(|lead| eval_figure(GameKind::Othello, Eval::Lead(lead)));
        assert_eq!(shown, ["+4", "0", "-12"]);
    }
}
