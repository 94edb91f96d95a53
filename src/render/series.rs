//! What a graph of a game shows, and its clocks and evaluations as people write them.

use serde::Serialize;

use super::shown::ShownRecord;
use crate::facts::{Eval, Seconds};
use crate::games::{GameKind, Present, players, with_game};

#[derive(Clone, Debug, Serialize)]
pub struct Scale {
    pub title: String,
    pub top: String,
    /// In a game for two, where zero is in the middle.
    pub bottom: Option<String>,
}

impl Scale {
    /// `label` gives the value at a height of 1 or -1.
    pub fn new(game: GameKind, what: &str, label: impl Fn(f64) -> String) -> Scale {
        let sides = players(game).sides();
        let title = sides.map_or(what.to_owned(), |[first, _]| format!("{what}, {}'s lead", first.title()));
        Scale { title, top: label(1.0), bottom: sides.map(|_| label(-1.0)) }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Series {
    pub scale: Scale,
    /// From -1 to 1.
    pub heights: Vec<Option<f32>>,
}

impl Series {
    /// The record's own evaluations after each of these numbers of moves, if it has any.
    pub fn of_evaluations(tree: &ShownRecord, plies: &[usize]) -> Option<Series> {
        let evals = Vec::from_iter(plies.iter().map(|&ply| tree.node(tree.main_line()[ply]).readings.eval));
        let largest = with_game!(tree.game(), G => G::LARGEST_LEAD);
        let lead = |eval: &Eval| match *eval {
            Eval::Lead(lead) => lead.clamp(-largest, largest),
            Eval::Mate(moves) => largest * f64::from(moves.signum()),
        };
        evals.iter().flatten().next()?;
        Some(Series::of(
            tree.game(),
            "evaluation",
            &Vec::from_iter(evals.iter().map(|eval| eval.as_ref().map(lead))),
        ))
    }

    /// The lead in discs or material, or the score.
    pub fn of_measures(tree: &ShownRecord, plies: &[usize]) -> Series {
        let values =
            Vec::from_iter(plies.iter().map(|&ply| Some(tree.node(tree.main_line()[ply]).measure as f64)));
        Series::of(tree.game(), with_game!(tree.game(), G => G::MEASURE), &values)
    }

    fn of(game: GameKind, what: &str, values: &[Option<f64>]) -> Series {
        let peak = values.iter().flatten().fold(3.0, |peak, value| value.abs().ceil().max(peak));
        let sign = |height: f64| if height > 0.0 && players(game).sides().is_some() { "+" } else { "" };
        Series {
            scale: Scale::new(game, what, |height| format!("{}{}", sign(height), height * peak)),
            heights: values.iter().map(|value| value.map(|value| (value / peak) as f32)).collect(),
        }
    }
}

/// `+0.35` or `#-3`.
pub fn eval_text(eval: Eval) -> String {
    match eval {
        Eval::Lead(lead) if lead.abs() < 10.0 => format!("{lead:+.2}"),
        Eval::Lead(lead) => format!("{:+.1}", lead.clamp(-999.0, 999.0)),
        Eval::Mate(moves) => format!("#{moves}"),
    }
}

/// `1:02:03`, `2:03` or `0:07.5`.
pub fn clock_text(Seconds(seconds): Seconds) -> String {
    match seconds as u64 {
        whole @ 3600.. => format!("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60),
        ..10 if seconds.fract() > 0.0 => format!("0:{seconds:04.1}"),
        whole => format!("{}:{:02}", whole / 60, whole % 60),
    }
}
