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
        ["ultrabullet", "bullet", "blitz", "rapid", "classical", "correspondence"][self as usize]
    }

    /// By the time for forty moves. No clock, or a day or more on it, is correspondence.
    pub fn of(record: View) -> Option<Speed> {
        let text = record.tag(tag::TIME_CONTROL)?;
        if text.trim() == "-" {
            return Some(Speed::Correspondence);
        }
        let control = TimeControl::parse(&text)?;
        let seconds = control.base.0 + 40.0 * control.increment.0;
        Some(Speed::ALL[[30.0, 180.0, 480.0, 1500.0, 86_400.0].partition_point(|&least| least <= seconds)])
    }
}
