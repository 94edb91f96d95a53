//! How fast a game was played, in Lichess's bands.

use super::control::TimeControl;
use crate::facts::fact::Fact;
use crate::model::{View, tag};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    Ultrabullet,
    Bullet,
    Blitz,
    Rapid,
    Classical,
    Correspondence,
}

impl Speed {
    pub const ALL: [Speed; 6] = [
        Speed::Ultrabullet,
        Speed::Bullet,
        Speed::Blitz,
        Speed::Rapid,
        Speed::Classical,
        Speed::Correspondence,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Speed::Ultrabullet => "ultrabullet",
            Speed::Bullet => "bullet",
            Speed::Blitz => "blitz",
            Speed::Rapid => "rapid",
            Speed::Classical => "classical",
            Speed::Correspondence => "correspondence",
        }
    }

    /// Reads a record's speed, which goes by the time for forty moves. No clock, or a day or more on it, is correspondence.
    ///
    /// The record must have been parsed with its comments, because a clock may settle its time control.
    pub fn of(record: View) -> Fact<Speed> {
        match TimeControl::of_tag(record, tag::TIME_CONTROL) {
            Fact::Known(control) => Fact::Known(Speed::of_control(&control)),
            other => match record.tag(tag::TIME_CONTROL).and_then(|text| Speed::named(&text)) {
                Some(speed) => Fact::Known(speed),
                None if other.is_unreadable() => Fact::Unreadable,
                None => Fact::Absent,
            },
        }
    }

    fn of_control(control: &TimeControl) -> Speed {
        match control.time_for(40).0 {
            ..30.0 => Speed::Ultrabullet,
            ..180.0 => Speed::Bullet,
            ..480.0 => Speed::Blitz,
            ..1500.0 => Speed::Rapid,
            ..86_400.0 => Speed::Classical,
            _ => Speed::Correspondence,
        }
    }

    /// Reads a time control that gives no times: the name of a speed, or a way to say that there is no clock.
    fn named(text: &str) -> Option<Speed> {
        let text = text.trim().to_lowercase();
        if matches!(text.as_str(), "-" | "inf" | "unlimited" | "daily") {
            return Some(Speed::Correspondence);
        }
        Speed::ALL.into_iter().find(|speed| speed.name() == text)
    }
}
