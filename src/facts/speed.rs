//! How fast a game was played, in Lichess's bands.

use super::time_control::TimeControl;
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
    pub fn of(record: View) -> Option<Speed> {
        let text = record.tag(tag::TIME_CONTROL)?;
        if text.trim() == "-" {
            return Some(Speed::Correspondence);
        }
        let control = TimeControl::parse(&text)?;
        let seconds = control.base.0 + 40.0 * control.increment.0;
        Some(match seconds {
            ..30.0 => Speed::Ultrabullet,
            ..180.0 => Speed::Bullet,
            ..480.0 => Speed::Blitz,
            ..1500.0 => Speed::Rapid,
            ..86_400.0 => Speed::Classical,
            _ => Speed::Correspondence,
        })
    }
}
