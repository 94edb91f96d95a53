//! A time on a clock, or the time that a move took.

/// A length of time. It is finite, and what was read is never negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Seconds(pub f64);

impl Seconds {
    /// Reads `1:02:03.5`, `02:03` or `3.5`.
    pub fn parse(text: &str) -> Option<Seconds> {
        let mut total = 0.0;
        for part in text.splitn(3, ':') {
            let part: f64 = part.trim().parse().ok()?;
            if !(0.0..1e12).contains(&part) {
                return None;
            }
            total = total * 60.0 + part;
        }
        Some(Seconds(total))
    }

    /// Returns the seconds, rounded to a thousandth.
    pub fn to_the_millisecond(self) -> f64 {
        (self.0 * 1000.0).round() / 1000.0
    }

    /// Spells this as the time that a move took: `[%emt 0:00:20.97]`. The fraction goes up to milliseconds.
    pub fn elapsed_command(self) -> String {
        let milliseconds = (self.0 * 1000.0).round() as u64;
        let whole = milliseconds / 1000;
        let fraction = format!(".{:03}", milliseconds % 1000);
        let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
        format!("[%emt {}:{:02}:{:02}{fraction}]", whole / 3600, whole / 60 % 60, whole % 60)
    }
}
