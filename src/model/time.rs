//! Clock times and time controls, and the commands in comments that carry times and evaluations.

/// `1:02:03.5`, `02:03` or `3.5`, in seconds.
pub fn seconds(text: &str) -> Option<f64> {
    let part = |part: &str| part.trim().parse::<f64>().ok().filter(|part| (0.0..1e12).contains(part));
    text.splitn(3, ':').try_fold(0.0, |sum, next| Some(sum * 60.0 + part(next)?))
}

/// `[%emt 0:00:20.97]`, with the fraction as far as it goes, up to milliseconds.
pub fn elapsed_command(seconds: f64) -> String {
    let milliseconds = (seconds * 1000.0).round() as u64;
    let (whole, fraction) = (milliseconds / 1000, format!(".{:03}", milliseconds % 1000));
    let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
    format!("[%emt {}:{:02}:{:02}{fraction}]", whole / 3600, whole / 60 % 60, whole % 60)
}

/// The value of the first command such as `[%clk 0:03:00]` in a comment, and where the command is.
pub fn command<'a>(comment: &'a str, name: &str) -> Option<(&'a str, std::ops::Range<usize>)> {
    comment.match_indices("[%").find_map(|(at, _)| {
        let rest = comment[at + 2..].strip_prefix(name)?.strip_prefix(' ')?;
        let (value, after) = rest.split_once(']')?;
        Some((value.trim(), at..comment.len() - after.len()))
    })
}

/// Returns a comment less each command of this name, or `None` if it has no such command.
pub fn without_command(comment: &str, name: &str) -> Option<String> {
    command(comment, name)?;
    let mut parts = Vec::new();
    let mut rest = comment;
    while let Some((_, range)) = command(rest, name) {
        parts.push(rest[..range.start].trim());
        rest = &rest[range.end..];
    }
    parts.push(rest.trim());
    parts.retain(|part| !part.is_empty());
    Some(parts.join(" "))
}

/// The first period of a time control, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct TimeControl {
    pub base: f64,
    pub increment: f64,
}

impl TimeControl {
    /// The time control, if it holds for the whole game: `300+2` or `05:00/00:02/02:00`, but not `40/7200` or `*180`.
    pub fn of_one_period(text: &str) -> Option<TimeControl> {
        let first = text.split('/').next()?;
        TimeControl::parse(text).filter(|_| !text.contains('*') && (first == text || first.contains(':')))
    }

    /// PGN's `300+2`, `40/7200:3600` and `*180`, and GGF's `05:00/00:02/02:00`.
    pub fn parse(text: &str) -> Option<TimeControl> {
        let text = text.trim().trim_start_matches('*');
        let (first, rest) = text.split_once('/').unwrap_or((text, ""));
        let is_clock = first
            .split_once(':')
            .is_some_and(|(_, seconds)| seconds.len() == 2 || seconds.find(':') == Some(2));
        let (base, increment) = if is_clock {
            (first, rest.split('/').next()?)
        } else {
            let period = text.split(':').next()?.rsplit('/').next()?;
            period.split_once('+').unwrap_or((period, ""))
        };
        Some(TimeControl {
            base: seconds(base)?,
            increment: if increment.is_empty() { 0.0 } else { seconds(increment)? },
        })
    }
}
