//! The value of `RE` into a record: a draw, or a winner with a margin or a cause, as in `B+12` and `W+R`.

use crate::formats::sgf::vocabulary::CAUSES;
use crate::model::{Code, ParsedRecord, RecordedResult, Span, Winner, tag};
use crate::text::{decode, quoted};

/// No lead in discs is greater than the number of squares.
const MOST_DISCS: f64 = 64.0;

pub fn take_result(value: &[u8], span: Span, source: &[u8], record: &mut ParsedRecord) {
    let decoded = decode(value);
    let text = decoded.trim();
    match text.split_once('+') {
        Some(("B" | "b", how)) => take_win(Winner::Black, how, span, source, record),
        Some(("W" | "w", how)) => take_win(Winner::White, how, span, source, record),
        _ => match text {
            "0" | "Draw" | "draw" | "Jigo" => record.set_result(RecordedResult::Winner(Winner::Draw), span),
            "" | "?" | "Void" => {}
            _ => record.fault(Code::OddResult, format!("{} is not a result", quoted(value)), span),
        },
    }
}

/// Takes a win, given the text after its `+`. A cause, or a lead that is no number of discs, becomes a tag.
fn take_win(winner: Winner, how: &str, span: Span, source: &[u8], record: &mut ParsedRecord) {
    record.set_result(RecordedResult::Winner(winner), span);
    if let Ok(lead) = how.parse::<f64>()
        && lead.is_finite()
    {
        let blacks_lead = if winner == Winner::Black { lead } else { -lead };
        let is_number_of_discs = lead.fract() == 0.0 && (0.0..=MOST_DISCS).contains(&lead);
        if is_number_of_discs {
            record.set_result(RecordedResult::Margin(blacks_lead as i32), span);
        } else {
            add_missing_tag(tag::MARGIN, &format!("{blacks_lead:+}"), span, source, record);
        }
    } else if let Some(termination) = termination(how) {
        add_missing_tag(tag::TERMINATION, termination, span, source, record);
    } else if !how.is_empty() {
        record.fault(Code::OddResult, format!("{} is not a margin", quoted(how.as_bytes())), span);
    }
}

/// Returns the value of `Termination` for a cause such as `R` or `Resign`. Only its first letter counts.
fn termination(cause: &str) -> Option<&'static str> {
    let initial = cause.chars().next()?.to_ascii_uppercase();
    let &(_, words, _) = CAUSES.iter().find(|(.., letter)| letter.starts_with(initial))?;
    Some(words)
}

fn add_missing_tag(name: &str, value: &str, span: Span, source: &[u8], record: &mut ParsedRecord) {
    if record.view(source).tag(name).is_none() {
        record.store_tag(name, value, span);
    }
}
