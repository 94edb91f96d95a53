//! Clocks, time controls and speeds. A clock and a time control each settle the other's unit.

mod clock;
mod control;
mod control_spelling;
mod control_unit;
mod control_words;
mod reader;
mod seconds;
mod side_clock;
mod speed;

pub use clock::WrittenClock;
pub use control::TimeControl;
pub use reader::{ClockReader, GameClocks, MoveTimes, TimeMention, Turn};
pub use seconds::Seconds;
pub use side_clock::Underivable;
pub use speed::Speed;
