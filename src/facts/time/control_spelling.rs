//! The spellings of a time control in figures.

use std::num::NonZeroU32;

use nom::branch::alt;
use nom::bytes::complete::{is_a, take_while_m_n};
use nom::character::complete::{char, digit1, space0};
use nom::combinator::{all_consuming, map_opt, not, opt, recognize, success};
use nom::sequence::{delimited, preceded, terminated};
use nom::{IResult, Parser};

use super::control::{Bonus, Period, TimeControl};
use super::control_words;
use super::seconds::Seconds;

/// No time control has more periods than this after its first.
const MOST_LATER_PERIODS: usize = 8;

pub type Parsed<'a, T> = IResult<&'a str, T, ()>;

/// A time control, read as if any bare number in it were seconds.
pub struct WrittenControl {
    pub control: TimeControl,
    pub unit: PeriodUnit,
}

/// The unit of the times of a control's periods.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PeriodUnit {
    Stated,
    /// The standard says seconds, but broadcasts write minutes.
    Unstated,
}

impl WrittenControl {
    fn of_one_period(time: Seconds, bonus: Bonus, unit: PeriodUnit) -> WrittenControl {
        let first = Period { moves: None, time, bonus };
        WrittenControl { control: TimeControl { first, later: Vec::new() }, unit }
    }
}

pub fn parse(text: &str) -> Option<WrittenControl> {
    let mut in_figures = alt((
        all_consuming(as_clock),
        all_consuming(periods),
        all_consuming(hourglass),
        all_consuming(minutes_and_increment),
    ));
    match in_figures.parse(text) {
        Ok((_, written)) => Some(written),
        Err(_) => control_words::parse(text),
    }
}

/// Parses PGN's `300+2` and `40/7200:3600`, and `2700d5`, which has a delay.
fn periods(text: &str) -> Parsed<'_, WrittenControl> {
    let period = || {
        let moves = opt(terminated(move_count, char('/')));
        (moves, number, bonus).map(|(moves, time, bonus)| Period { moves, time, bonus })
    };
    let (mut rest, first) = period().parse(text)?;
    let mut later = Vec::new();
    while later.len() < MOST_LATER_PERIODS
        && let Ok((after, next)) = preceded(char(':'), period()).parse(rest)
    {
        rest = after;
        // ChessBase ends `1/604800` with `:0`, which is no period.
        if next.time.0 > 0.0 || next.bonus != Bonus::None {
            later.push(next);
        }
    }
    Ok((rest, WrittenControl { control: TimeControl { first, later }, unit: PeriodUnit::Unstated }))
}

fn bonus(text: &str) -> Parsed<'_, Bonus> {
    let sign = |character| delimited(space0, char(character), space0);
    let increment = preceded(sign('+'), number).map(Bonus::Increment);
    let delay = preceded(sign('d'), number).map(Bonus::Delay);
    alt((increment, delay, success(Bonus::None))).parse(text)
}

/// Parses PGN's `*180`.
fn hourglass(text: &str) -> Parsed<'_, WrittenControl> {
    let (rest, time) = preceded(char('*'), number).parse(text)?;
    Ok((rest, WrittenControl::of_one_period(time, Bonus::Hourglass, PeriodUnit::Stated)))
}

/// Parses `5|3`, which is five minutes and three seconds a move.
fn minutes_and_increment(text: &str) -> Parsed<'_, WrittenControl> {
    let (rest, (minutes, _, increment)) =
        (number, delimited(space0, char('|'), space0), number).parse(text)?;
    let time = Seconds(minutes.0 * 60.0);
    Ok((rest, WrittenControl::of_one_period(time, Bonus::Increment(increment), PeriodUnit::Stated)))
}

/// Parses `1:30:00+30`, `5:00`, and GGF's `05:00/00:02/02:00`, whose last part is an extension.
fn as_clock(text: &str) -> Parsed<'_, WrittenControl> {
    let two_digits = || terminated(take_while_m_n(2, 2, |digit: char| digit.is_ascii_digit()), not(digit1));
    let clock = recognize((digit1, char(':'), two_digits(), opt((char(':'), two_digits()))));
    let (after_clock, clock) = terminated(clock, not(char(':'))).parse(text)?;
    let time = Seconds::parse(clock).ok_or(nom::Err::Error(()))?;

    let ggf_increment = opt(map_opt(is_a("0123456789:."), Seconds::parse));
    let ignored_extension = nom::combinator::rest;
    let mut ggf_ending = delimited(char::<_, ()>('/'), ggf_increment, ignored_extension);
    if let Ok((rest, increment)) = ggf_ending.parse(after_clock) {
        let bonus = increment.map_or(Bonus::None, Bonus::Increment);
        return Ok((rest, WrittenControl::of_one_period(time, bonus, PeriodUnit::Stated)));
    }
    // `1:30` may be hours and minutes, just as `90` may be minutes.
    let unit = if clock.matches(':').count() == 1 { PeriodUnit::Unstated } else { PeriodUnit::Stated };
    let (rest, bonus) = bonus(after_clock)?;
    Ok((rest, WrittenControl::of_one_period(time, bonus, unit)))
}

pub fn move_count(text: &str) -> Parsed<'_, NonZeroU32> {
    map_opt(digit1, |digits: &str| digits.parse().ok()).parse(text)
}

/// Parses a number, as so many seconds.
pub fn number(text: &str) -> Parsed<'_, Seconds> {
    map_opt(recognize((digit1, opt((char('.'), digit1)))), Seconds::parse).parse(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn time_for(moves: u32, text: &str) -> Option<f64> {
        parse(text).map(|written| written.control.time_for(moves).0)
    }

    #[test]
    fn figures_give_the_time_for_forty_moves() {
        let cases = [
            ("300+2", 380.0),
            ("10+0.1", 14.0),
            ("180 + 2", 260.0),
            ("2700d5", 2900.0),
            ("40/7200:3600", 7200.0),
            ("10/600", 2400.0),
            ("1/86400:0", 3_456_000.0),
            ("*180", 180.0),
            ("5|3", 420.0),
            ("1:30:00+30", 6600.0),
            ("05:00/00:02/02:00", 380.0),
            ("15:00//02:00", 900.0),
        ];
        for (text, seconds) in cases {
            assert_eq!(time_for(40, text), Some(seconds), "{text}");
        }
    }

    #[test]
    fn words_give_the_time_for_sixty_moves() {
        let cases = [
            ("60 mins", 3600.0),
            ("1h30", 5400.0),
            ("1 hour 30 min + 30 sec", 7200.0),
            ("15m+10s", 1500.0),
            ("90'+30\"", 7200.0),
            ("Blitz, 3 min + 2", 300.0),
            ("G/45;d5", 3000.0),
            ("5 min, 3 sec delay", 480.0),
            ("25 min. + 10 s. per move", 2100.0),
            ("90 minutes + 30 seconds increment per move, starting from move 1", 7200.0),
            ("90 min / 40 moves + 30 min + 30 sec / move", 9000.0),
            ("90'/40+30'+30''", 9000.0),
            ("40 moves in 2 hours, 20 moves in 1 hour", 10_800.0),
            ("40/90, SD/30; +30", 9000.0),
            ("40/120, SD/60 d10", 11_400.0),
            ("120 min / 60 moves + 15 min + 30 sec from move 61", 7200.0),
            ("5 seconds per move", 300.0),
            ("0.5/move", 30.0),
            ("10/50d", 25_920_000.0),
            ("3 days", 15_552_000.0),
        ];
        for (text, seconds) in cases {
            assert_eq!(time_for(60, text), Some(seconds), "{text}");
        }
    }

    #[test]
    fn a_number_whose_meaning_is_not_given_is_not_read() {
        for text in ["fast", "3 0", "15+10 min", "-5", "level 3", "0/60", "40/2, SD/1", "40 moves"] {
            assert_eq!(time_for(40, text), None, "{text}");
        }
    }
}
