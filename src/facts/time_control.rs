//! A time control.

use super::clock::Seconds;
use crate::model::{Side, View, tag};

/// The first period of a time control.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct TimeControl {
    pub base: Seconds,
    pub increment: Seconds,
}

impl TimeControl {
    /// Reads PGN's `300+2`, `40/7200:3600` and `*180`, and GGF's `05:00/00:02/02:00`.
    pub fn parse(text: &str) -> Option<TimeControl> {
        let text = text.trim().trim_start_matches('*');
        let (first, rest) = text.split_once('/').unwrap_or((text, ""));
        let (base, increment) = if is_clock(first) {
            (first, rest.split('/').next()?)
        } else {
            let period = text.split(':').next()?.rsplit('/').next()?;
            period.split_once('+').unwrap_or((period, ""))
        };
        let increment = if increment.is_empty() { Seconds(0.0) } else { Seconds::parse(increment)? };
        Some(TimeControl { base: Seconds::parse(base)?, increment })
    }

    /// Reads a side's time control, if it holds for the whole game.
    ///
    /// `300+2` and `05:00/00:02/02:00` do. `40/7200` and the hourglass `*180` do not.
    pub fn for_whole_game(record: View, side: Side) -> Option<TimeControl> {
        let own_tag = match side {
            Side::White => "WhiteTimeControl",
            Side::Black => "BlackTimeControl",
        };
        let text = record.known_tag(own_tag).or_else(|| record.known_tag(tag::TIME_CONTROL))?;
        let counts_moves = text.split_once('/').is_some_and(|(first, _)| !first.contains(':'));
        if counts_moves || text.contains('*') {
            return None;
        }
        TimeControl::parse(&text)
    }
}

/// Says whether a text is spelt as a clock is: `05:00` or `1:05:00`.
fn is_clock(text: &str) -> bool {
    text.split_once(':').is_some_and(|(_, rest)| rest.len() == 2 || rest.find(':') == Some(2))
}
