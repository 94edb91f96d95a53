//! The values on a graph of a game, and clocks and evaluations as people write them.

use serde::Serialize;

use super::shown::NodeFacts;
use crate::facts::{Eval, Seconds};
use crate::games::{GameKind, Present, players, with_game};
use crate::tree::{NodeId, Tree};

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

#[derive(Clone, Debug, Serialize)]
pub struct Series {
    pub scale: Scale,
    /// The height of each point whose value is known, from -1 to 1.
    pub heights: Vec<Option<f32>>,
}

impl Series {
    /// Returns the record's own evaluations at these nodes, if it has any.
    pub fn of_evaluations(game: GameKind, facts: &NodeFacts, nodes: &[NodeId]) -> Option<Series> {
        let largest = with_game!(game, G => G::LARGEST_LEAD);
        let lead_of = |eval: Eval| match eval {
            Eval::Lead(lead) => lead.clamp(-largest, largest),
            Eval::Mate(moves) => largest * f64::from(moves.signum()),
        };
        let leads: Vec<Option<f64>> = nodes.iter().map(|&node| facts.get(node).eval.map(lead_of)).collect();
        if leads.iter().all(Option::is_none) {
            return None;
        }
        Some(Series::of_values(game, "evaluation", &leads))
    }

    /// Returns the lead in discs or material at these nodes, or the score.
    pub fn of_measures(tree: &Tree, nodes: &[NodeId]) -> Series {
        let quantity = with_game!(tree.game(), G => G::MEASURE);
        let measures: Vec<Option<f64>> =
            nodes.iter().map(|&node| Some(tree.position(node).measure() as f64)).collect();
        Series::of_values(tree.game(), quantity, &measures)
    }

    fn of_values(game: GameKind, quantity: &str, values: &[Option<f64>]) -> Series {
        let mut peak = LEAST_PEAK;
        for value in values.iter().flatten() {
            peak = peak.max(value.abs().ceil());
        }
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

/// Spells an evaluation, as in `+0.35` or `#-3`. Discs and the values of a game for one get no needless decimals.
pub fn eval_text(game: GameKind, eval: Eval) -> String {
    let in_hundredths = |value: f64| (value.clamp(-999_999.0, 999_999.0) * 100.0).round() / 100.0;
    match eval {
        Eval::Lead(value) if players(game).sides().is_none() => in_hundredths(value).to_string(),
        Eval::Lead(lead) if game.base() != GameKind::Chess => format!("{:+}", in_hundredths(lead)),
        Eval::Lead(lead) if lead.abs() < 10.0 => format!("{lead:+.2}"),
        Eval::Lead(lead) => format!("{:+.1}", lead.clamp(-999.0, 999.0)),
        Eval::Mate(moves) => format!("#{moves}"),
    }
}

/// Spells a clock, as in `1:02:03`, `2:03` or `0:07.5`. Tenths are shown only under ten seconds.
pub fn clock_text(Seconds(seconds): Seconds) -> String {
    let whole = seconds as u64;
    if whole >= 3600 {
        format!("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60)
    } else if whole < 10 && seconds.fract() > 0.0 {
        format!("0:{seconds:04.1}")
    } else {
        format!("{}:{:02}", whole / 60, whole % 60)
    }
}
