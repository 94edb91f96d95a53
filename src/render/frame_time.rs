//! The time for which a GIF shows each position.

use std::str::FromStr;

/// A GIF counts time in steps of this many milliseconds.
const MILLISECONDS_PER_STEP: u32 = 10;

/// Browsers take a shorter time than this for a mistake, and show the frame for a tenth of a second.
const SHORTEST: FrameTime = FrameTime { steps: 2 };

const LONGEST: FrameTime = FrameTime { steps: u16::MAX };

/// The last position is shown for at least this long.
const AT_THE_END: FrameTime = FrameTime { steps: 400 };

/// Unless a time is asked for, all the moves together take no more steps than this, which is a minute and a half.
const STEPS_OF_LONG_GAME: usize = 9000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FrameTime {
    pub steps: u16,
}

impl FrameTime {
    pub const USUAL: FrameTime = FrameTime { steps: 80 };

    /// Returns the usual time, or a shorter one if a game of so many moves would then take too long.
    pub fn for_game_of(plies: usize) -> FrameTime {
        let steps = (STEPS_OF_LONG_GAME / plies.max(1)) as u16;
        FrameTime { steps }.clamp(SHORTEST, FrameTime::USUAL)
    }

    /// Returns the time of the last frame, in a GIF whose other frames have this time.
    pub fn at_the_end(self) -> FrameTime {
        self.max(AT_THE_END)
    }

    pub fn milliseconds(self) -> u32 {
        u32::from(self.steps) * MILLISECONDS_PER_STEP
    }
}

/// Reads a number of milliseconds, and rounds it to the nearest step.
impl FromStr for FrameTime {
    type Err = String;

    fn from_str(text: &str) -> Result<FrameTime, String> {
        let least = SHORTEST.milliseconds();
        let most = LONGEST.milliseconds();
        match text.parse() {
            Ok(milliseconds) if (least..=most).contains(&milliseconds) => {
                let steps = (milliseconds + MILLISECONDS_PER_STEP / 2) / MILLISECONDS_PER_STEP;
                Ok(FrameTime { steps: steps as u16 })
            }
            _ => Err(format!("a frame lasts from {least} to {most} milliseconds")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_game_is_shown_faster() {
        let times = [0, 112, 113, 450, 2000].map(|plies| FrameTime::for_game_of(plies).milliseconds());
        assert_eq!(times, [800, 800, 790, 200, 40]);
    }
}
