//! The items of the list `clocks`, which are hundredths of a second.

use serde_json::value::RawValue;

use crate::facts::{Seconds, TimeControl};
use crate::formats::json::document::unquoted;

/// Reads a list of whole numbers and nulls. A data frame may have written a number as `300.0` or as a string.
pub fn whole_numbers(json: &str) -> Option<Vec<Option<u32>>> {
    let items: Vec<Option<&RawValue>> = serde_json::from_str(json).ok()?;
    let read = |item: &RawValue| {
        let text = unquoted(item.get());
        text.strip_suffix(".0").unwrap_or(text).parse().ok()
    };
    let mut numbers = Vec::new();
    for item in items {
        numbers.push(match item {
            Some(item) => Some(read(item)?),
            None => None,
        });
    }
    Some(numbers)
}

/// Says whether a first clock is in hundredths, and not in a unit that is ten or more times larger or smaller.
pub fn fits(hundredths: u32, control: &TimeControl) -> bool {
    /// A player may give up half of the time, or be given more than the opponent.
    const LEEWAY: f64 = 5.0;
    /// Lichess gives a few seconds even where the time control has none.
    const LEAST_SECONDS: f64 = 3.0;
    let shortest = control.time_at_start().0 / LEEWAY;
    let longest = control.time_for(1).0.max(LEAST_SECONDS) * LEEWAY;
    let seconds = f64::from(hundredths) / 100.0;
    (shortest..=longest).contains(&seconds)
}

/// Spells hundredths of a second as `0:02:58.5`, with no more decimals than they need.
pub fn spell_clock(hundredths: u32) -> String {
    Seconds(f64::from(hundredths) / 100.0).clock_text()
}
