//! The choice between seconds and minutes for a time control such as `90+30`.

use super::clock::WrittenClock;
use super::control::{Period, TimeControl};
use super::control_spelling::{PeriodUnit, WrittenControl};
use super::seconds::Seconds;
use crate::facts::fact::Fact;
use crate::facts::mention::{EvalSpelling, Mention, Subject, TimeSpelling, mentions};
use crate::model::{Side, TokenKind, View, tag};

/// No period is longer than so many minutes, so a larger number is seconds.
const MOST_MINUTES: f64 = 240.0;

/// After so many moves, a clock may have run too far down to tell the unit.
const EARLY_PLIES: u32 = 20;

/// A clock of this many times a period's number is about as far from seconds as it is from minutes.
const HALFWAY_TO_MINUTES: f64 = 8.0;

/// A clock of more than this many times a period's number fits neither unit.
const BEYOND_MINUTES: f64 = 90.0;

/// The servers that keep to the standard's seconds in the games that are played on them.
const SERVERS: [&str; 4] = ["lichess", "chess.com", "freechess", "chessclub"];

/// The tags that only those servers write, in PGN or in JSON.
const TAGS_OF_SERVERS: [&str; 5] = ["WhiteRatingDiff", "speed", "perf", "time_class", "rated"];

/// The parts of a link to a game that a server only relays.
const LINKS_OF_BROADCASTS: [&str; 3] = ["/broadcast", "/study", "/events"];

/// The tags that only a game over the board has.
const TAGS_OF_BROADCASTS: [&str; 3] = ["BroadcastName", "BroadcastURL", "WhiteFideId"];

/// A move that loses on time may take so much longer than the clock allowed.
const LAG_SECONDS: f64 = 5.0;

/// The unit that a record shows its time control to be in.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Evidence {
    Seconds,
    Minutes,
    /// The clock fits neither.
    Contradiction,
}

pub fn settle(written: WrittenControl, record: View) -> Fact<TimeControl> {
    let WrittenControl { control, unit } = written;
    let period = control.first;
    let could_be_minutes = period.time.0.fract() == 0.0 && (1.0..=MOST_MINUTES).contains(&period.time.0);
    if unit == PeriodUnit::Stated || !could_be_minutes {
        return Fact::Known(control);
    }
    match by_first_comments(period, record).or_else(|| by_clock_tag(period, record)) {
        Some(Evidence::Seconds) => Fact::Known(control),
        Some(Evidence::Minutes) => Fact::Known(control.in_minutes()),
        Some(Evidence::Contradiction) => Fact::Unreadable,
        None if is_in_doubt(period, record) => Fact::Unreadable,
        None => Fact::Known(control),
    }
}

/// Looks at the comments on the first moves of the main line.
fn by_first_comments(period: Period, record: View) -> Option<Evidence> {
    let mut plies = 0;
    let mut depth = 0_u32;
    let mut has_book_move = false;
    for token in &record.parsed.tokens {
        match token.kind {
            TokenKind::Open => depth += 1,
            TokenKind::Close => depth = depth.saturating_sub(1),
            _ if depth > 0 => {}
            TokenKind::Moves | TokenKind::MoveBy(_) if plies == EARLY_PLIES => break,
            TokenKind::Moves | TokenKind::MoveBy(_) => plies += 1,
            TokenKind::Comment => {
                let comment = record.string(token.text);
                for mention in mentions(&comment) {
                    if let Some(evidence) = by_mention(period, &mention, plies) {
                        return Some(evidence);
                    }
                    has_book_move |= mention.subject == Subject::Time(TimeSpelling::Book);
                }
            }
            _ => {}
        }
    }
    // People write `book` too, so it stands for a match runner only where no clock says more.
    has_book_move.then_some(Evidence::Seconds)
}

fn by_mention(period: Period, mention: &Mention, plies: u32) -> Option<Evidence> {
    let spelling = match mention.subject {
        // Match runners keep to the standard.
        Subject::Eval(EvalSpelling::MoversScore) => return Some(Evidence::Seconds),
        Subject::Time(TimeSpelling::Elapsed) => {
            let elapsed = Seconds::parse(mention.value)?;
            let seconds_would_run_out =
                elapsed.0 > period.time.0 + most_increments(period, plies) + LAG_SECONDS;
            return seconds_would_run_out.then_some(Evidence::Minutes);
        }
        Subject::Time(spelling) if spelling.is_clock() => spelling,
        _ => return None,
    };
    match WrittenClock::parse(spelling, mention.value)? {
        WrittenClock::Exact(clock) | WrittenClock::Bare(clock) => Some(by_clock(period, clock, plies)),
        // A clock of `1:30` fits seconds as well as it fits minutes, in its other reading.
        WrittenClock::TwoParts(clock) => {
            Some(by_clock(period, clock, plies)).filter(|&evidence| evidence != Evidence::Seconds)
        }
    }
}

/// Looks at `WhiteClock`. Some programs write the last clock there, so a short one shows nothing.
fn by_clock_tag(period: Period, record: View) -> Option<Evidence> {
    let clock = WrittenClock::in_tag(record, Side::White)?;
    if clock == period.time {
        return Some(Evidence::Seconds);
    }
    Some(by_clock(period, clock, EARLY_PLIES)).filter(|&evidence| evidence == Evidence::Minutes)
}

fn by_clock(period: Period, clock: Seconds, plies: u32) -> Evidence {
    let ratio = (clock.0 - most_increments(period, plies)) / period.time.0;
    match ratio {
        ..HALFWAY_TO_MINUTES => Evidence::Seconds,
        ..BEYOND_MINUTES => Evidence::Minutes,
        _ => Evidence::Contradiction,
    }
}

/// Returns the most seconds that a side can have gained after so many moves. Some clocks add some before the first.
fn most_increments(period: Period, plies: u32) -> f64 {
    f64::from(plies.div_ceil(2) + 1) * period.bonus.seconds()
}

/// Says whether a period may well be in minutes, in a record whose comments do not tell.
fn is_in_doubt(period: Period, record: View) -> bool {
    let has_any = |names: &[&str]| names.iter().any(|name| record.known_tag(name).is_some());
    let link = |name| record.tag(name).unwrap_or_default().to_lowercase();
    let links = [link(tag::SITE), link("Link")];
    let links_hold = |parts: &[&str]| links.iter().any(|link| parts.iter().any(|part| link.contains(part)));

    if has_any(&TAGS_OF_BROADCASTS) || links_hold(&LINKS_OF_BROADCASTS) {
        return true;
    }
    if has_any(&TAGS_OF_SERVERS) || links_hold(&SERVERS) {
        return false;
    }
    // `90+30`, `25+10` and `3+2` would be odd in seconds.
    let bonus = period.bonus.seconds();
    let has_large_bonus = bonus >= 2.0 && period.time.0 <= 10.0 * bonus;
    has_large_bonus || period.moves.is_some()
}
