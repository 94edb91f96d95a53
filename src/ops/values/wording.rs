//! An appraisal in the words and figures that a player is shown.

use super::found::{MoveValue, MoveValues};
use crate::games::AnyPosition;
use crate::model::Side;
use crate::search::Horizon;
use crate::search::appraisal::{Appraisal, AppraisedMove, Measure};
use crate::search::{Valuation, Value};
use crate::text::thousands;

/// Words the appraisal of a position, as that of a search which has ended.
pub fn worded(position: &AnyPosition, appraisal: &Appraisal) -> MoveValues {
    let Appraisal { measure, moves, why_incomplete } = appraisal;
    let line_count = match measure {
        Measure::Engine { deep_lines, .. } => moves.len().min(*deep_lines),
        _ => 0,
    };
    let mut values = Vec::new();
    for (rank, each) in moves.iter().enumerate() {
        let line =
            (rank < line_count).then(|| position.spell_line(&[&[each.choice], &*each.continuation].concat()));
        values.push(MoveValue {
            choice: each.choice,
            text: text(position, measure, each),
            is_exact: each.worth.is_exact && each.bound.is_none(),
            is_best: rank == 0 || is_as_good(measure, each, &moves[0]),
            line,
        });
    }

    let (with_lines, others) = moves.split_at(line_count);
    let foremost = if with_lines.is_empty() { others } else { with_lines };
    let lesser_depth = match least_horizon(others) {
        least @ Some(Horizon::Depth(depth)) if least < least_horizon(foremost) => Some(depth),
        _ => None,
    };
    let engine = match measure {
        Measure::Engine { name, .. } => Some(name.clone()),
        _ => None,
    };
    MoveValues {
        moves: values,
        meaning: meaning(position, measure),
        engine,
        progress: progress(measure, foremost),
        lesser_depth,
        is_deepening: false,
        warning: why_incomplete.clone(),
    }
}

fn is_as_good(measure: &Measure, appraised: &AppraisedMove, best: &AppraisedMove) -> bool {
    // Slides that have the same chance are ranked by more than that.
    let is_ranked_by_value = !matches!(measure, Measure::ChanceOfLasting { .. });
    is_ranked_by_value && appraised.worth.value == best.worth.value && appraised.bound.is_none()
}

fn least_horizon(moves: &[AppraisedMove]) -> Option<Horizon> {
    moves.iter().map(|each| each.horizon).min()
}

fn meaning(position: &AnyPosition, measure: &Measure) -> String {
    match measure {
        Measure::Discs => {
            let mover = position.mover().map_or("the mover", Side::title);
            let pass = if position.must_pass() { " after a pass" } else { "" };
            format!("discs for {mover}{pass}")
        }
        Measure::Engine { .. } => "for White".to_owned(),
        Measure::ExpectedScore => "expected final score".to_owned(),
        Measure::ChanceOfLasting { slides } => format!("chance of lasting {slides} more slides"),
        Measure::RuleOfThumb => "all safe, so by rule of thumb".to_owned(),
    }
}

fn progress(measure: &Measure, moves: &[AppraisedMove]) -> String {
    let solved = moves.iter().filter(|each| each.horizon == Horizon::EXACT).count();
    match least_horizon(moves) {
        _ if matches!(measure, Measure::ChanceOfLasting { .. } | Measure::RuleOfThumb) => String::new(),
        Some(Horizon::Depth(depth @ 1..)) => format!("depth {depth}"),
        Some(Horizon::EXACT) => "exact".to_owned(),
        Some(Horizon::End(_)) if solved > 0 => format!("{solved} of {} exact", moves.len()),
        Some(Horizon::End(_)) => "to the end".to_owned(),
        // Some engines do not tell their depth.
        Some(Horizon::Depth(0)) | None => String::new(),
    }
}

fn text(position: &AnyPosition, measure: &Measure, appraised: &AppraisedMove) -> String {
    let valuation = Valuation::of(position.game());
    let worth = appraised.worth;
    match (measure, appraised.bound) {
        (_, Some(bound)) => format!("{} at best", valuation.show(bound)),
        (Measure::Discs | Measure::Engine { .. }, None) => valuation.show_marked(worth),
        (Measure::RuleOfThumb, None) if worth.value < 0 => {
            format!("~-{}", short_score(worth.value.saturating_neg()))
        }
        (Measure::ExpectedScore | Measure::RuleOfThumb, None) => format!("~{}", short_score(worth.value)),
        (Measure::ChanceOfLasting { .. }, None) => format!("~{}", valuation.show(worth.value)),
    }
}

/// Spells a score in at most six columns.
pub fn short_score(score: Value) -> String {
    match score {
        ..100_000 => thousands(score.unsigned_abs().into()),
        100_000..1_000_000 => format!("{}.{}k", score / 1000, score % 1000 / 100),
        1_000_000..10_000_000 => format!("{}.{:03}M", score / 1_000_000, score % 1_000_000 / 1000),
        _ => format!("{}M", score / 1_000_000),
    }
}
