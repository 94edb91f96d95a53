//! The records that say that a player ran out of time.

use crate::model::{View, tag};

/// The whole values that say so.
const WORDS: [&str; 3] = ["time", "timeout", "outoftime"];

/// The phrases that say so within a longer value, such as `Quell won on time`.
const PHRASES: [&str; 3] = ["time forfeit", "on time", "out of time"];

/// Says whether a record gives the clock as the reason for its result.
pub fn is_lost_on_time(record: View) -> bool {
    let Some(termination) = record.tag(tag::TERMINATION) else {
        // Lichess's JSON has a status instead, and its `timeout` means that a player left.
        return record.tag("status").is_some_and(|status| status == "outoftime");
    };
    let termination = termination.trim().to_ascii_lowercase();
    WORDS.contains(&termination.as_str()) || PHRASES.iter().any(|phrase| termination.contains(phrase))
}
