//! A time control in words, such as `90 min / 40 moves + 30 min + 30 sec per move`, or as `G/45;d5`.

use std::num::NonZeroU32;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_while1};
use nom::character::complete::{char, satisfy, space0};
use nom::combinator::{all_consuming, eof, map_opt, not, opt, value, verify};
use nom::multi::many0;
use nom::sequence::{delimited, preceded, terminated};

use super::control::{Bonus, Period, TimeControl};
use super::control_spelling::{Parsed, PeriodUnit, WrittenControl, move_count, number};
use super::seconds::Seconds;

/// No time control takes more bytes than this to describe.
const LONGEST_TEXT: usize = 400;

const SECOND: f64 = 1.0;
const MINUTE: f64 = 60.0;
const HOUR: f64 = 3600.0;
const DAY: f64 = 86_400.0;

/// Each unit of time in seconds, with the ways to write it.
const UNITS: [(f64, &[&str]); 4] = [
    (
        SECOND,
        &["\"", "''", "”", "″", "s", "sec", "secs", "second", "seconds", "sek", "sekunden", "seg", "spm"],
    ),
    (MINUTE, &["'", "’", "′", "m", "mn", "min", "mins", "minute", "minutes", "minuten", "minutos"]),
    (HOUR, &["h", "hr", "hrs", "hour", "hours", "std", "stunden"]),
    (DAY, &["day", "days"]),
];

/// One thing that the words say.
#[derive(Clone, Copy)]
enum Phrase {
    /// A time in minutes or a larger unit, which is that of a period.
    Long(Seconds),
    /// A time in seconds, which is a bonus unless it comes first.
    Short(Seconds),
    /// `40 moves`.
    Moves(NonZeroU32),
    /// `40/90` or `90'/40`.
    Period(NonZeroU32, Seconds),
    /// `d5`.
    Delay(Seconds),
    /// The word `delay`, which may come before its time or after it.
    DelayWord,
    /// `per move` or `/move`.
    PerMove,
    /// `from move 61`.
    FromMove(NonZeroU32),
    /// A word or a sign that says nothing of time.
    Filler,
}

pub fn parse(text: &str) -> Option<WrittenControl> {
    if text.len() > LONGEST_TEXT {
        return None;
    }
    let lower_case = text.to_lowercase();
    let (_, phrases) = all_consuming(many0(phrase)).parse(&lower_case).ok()?;
    let mut terms = Terms::default();
    for phrase in phrases {
        terms.add(phrase);
    }
    Some(WrittenControl { control: terms.into_control()?, unit: PeriodUnit::Stated })
}

/// Parses a phrase. A number that is part of none cannot be parsed, because its meaning is not known.
fn phrase(text: &str) -> Parsed<'_, Phrase> {
    let slash = || delimited(space0, char('/'), space0);
    // In `40/2, SD/1` the numbers may be hours.
    let bare_minutes = || verify(number, |count| count.0 > 2.0).map(|count| Seconds(count.0 * MINUTE));
    let minutes = || alt((time.map(|time| time.length), bare_minutes()));
    let seconds = || alt((time.map(|time| time.length), number));
    let moves_word = || word(&["moves", "move", "mvs", "züge", "coups"]);

    let moves = terminated(move_count, (space0, moves_word())).map(Phrase::Moves);
    let time_for_moves = (time, slash(), move_count, opt((space0, moves_word())))
        .map(|(time, _, moves, _)| Phrase::Period(moves, time.length));
    let plain_time = time
        .map(|time| if time.unit == SECOND { Phrase::Short(time.length) } else { Phrase::Long(time.length) });
    let seconds_per_move =
        terminated(number, (char('/'), tag("move"))).map(|time| Phrase::Period(NonZeroU32::MIN, time));
    let moves_in_time = (move_count, slash(), minutes()).map(|(moves, _, time)| Phrase::Period(moves, time));
    let rest_of_game = preceded((word(&["g", "sd", "game"]), opt(slash())), minutes()).map(Phrase::Long);
    let delay = preceded((word(&["d"]), opt(slash())), seconds()).map(Phrase::Delay);
    let bare_increment = (alt((tag("+"), word(&["inc"]))), space0, not(time), not((move_count, slash())));
    let increment = preceded(bare_increment, number).map(Phrase::Short);
    let from_move = preceded((word(&["move"]), space0), move_count).map(Phrase::FromMove);
    let single_word = alt((
        value(Phrase::DelayWord, word(&["delay", "bronstein"])),
        value(Phrase::PerMove, word(&["move", "zug", "coup"])),
        value(Phrase::Filler, take_while1(char::is_alphabetic)),
        value(Phrase::Filler, satisfy(|character| !character.is_ascii_digit())),
    ));
    let with_number = alt((moves, time_for_moves, plain_time, seconds_per_move, moves_in_time));
    alt((with_number, rest_of_game, delay, increment, from_move, single_word)).parse(text)
}

/// Returns a parser of one whole word that is among these.
fn word<'a>(choices: &'static [&'static str]) -> impl Parser<&'a str, Output = &'a str, Error = ()> {
    verify(take_while1(char::is_alphabetic), |found: &str| choices.contains(&found))
}

/// A time, with the seconds in the unit that it was written in.
#[derive(Clone, Copy)]
struct TimeWithUnit {
    length: Seconds,
    unit: f64,
}

/// Parses a number with its unit. Hours may have minutes after them: `1 hour 30 min`, or `1h30`.
fn time(text: &str) -> Parsed<'_, TimeWithUnit> {
    let (rest, (count, unit)) = (number, unit).parse(text)?;
    let spelt_minutes = terminated(preceded(space0, number), verify(self::unit, |&unit| unit == MINUTE));
    let bare_minutes = terminated(number, not(self::unit));
    let (rest, minutes) =
        if unit == HOUR { opt(alt((spelt_minutes, bare_minutes))).parse(rest)? } else { (rest, None) };
    let length = Seconds(count.0 * unit + minutes.unwrap_or_default().0 * MINUTE);
    Ok((rest, TimeWithUnit { length, unit }))
}

/// Parses a unit of time, and gives its seconds.
fn unit(text: &str) -> Parsed<'_, f64> {
    let letters_or_marks =
        alt((take_while1(char::is_alphabetic), take_while1(|mark| "'’′\"”″".contains(mark))));
    let seconds_of = |written: &str| {
        let (seconds, _) = UNITS.iter().find(|(_, spellings)| spellings.contains(&written))?;
        Some(*seconds)
    };
    // ICCF ends `10/50d` so. Before a number, the letter is a delay.
    let days = value(DAY, (char('d'), eof));
    preceded(opt(alt((char(' '), char('-')))), alt((days, map_opt(letters_or_marks, seconds_of)))).parse(text)
}

/// All that the phrases have said so far. The first number of moves goes with the first time, and so on.
#[derive(Default)]
struct Terms {
    times: Vec<Seconds>,
    move_counts: Vec<NonZeroU32>,
    bonuses: Vec<Seconds>,
    is_delay: bool,
    is_per_move: bool,
    first_move_with_bonus: Option<NonZeroU32>,
}

impl Terms {
    fn add(&mut self, phrase: Phrase) {
        match phrase {
            Phrase::Long(time) => self.times.push(time),
            Phrase::Short(time) if self.times.is_empty() && self.bonuses.is_empty() => self.times.push(time),
            Phrase::Short(time) => self.bonuses.push(time),
            Phrase::Moves(moves) => self.move_counts.push(moves),
            Phrase::Period(moves, time) => {
                self.move_counts.push(moves);
                self.times.push(time);
            }
            Phrase::Delay(time) => {
                self.bonuses.push(time);
                self.is_delay = true;
            }
            Phrase::DelayWord => self.is_delay = true,
            Phrase::PerMove => self.is_per_move = true,
            Phrase::FromMove(number) => self.first_move_with_bonus = Some(number),
            Phrase::Filler => {}
        }
    }

    fn into_control(mut self) -> Option<TimeControl> {
        let bonus = self.bonus()?;
        if let [only_time] = self.times[..]
            && self.move_counts.is_empty()
            && bonus == Bonus::None
            && (self.is_per_move || only_time.0 >= DAY)
        {
            self.move_counts.push(NonZeroU32::MIN);
        }
        let mut periods = Vec::new();
        let mut first_move = NonZeroU32::MIN;
        for (index, &time) in self.times.iter().enumerate() {
            let moves = self.move_counts.get(index).copied();
            let has_bonus = self.first_move_with_bonus.is_none_or(|number| number <= first_move);
            periods.push(Period { moves, time, bonus: if has_bonus { bonus } else { Bonus::None } });
            first_move = first_move.saturating_add(moves.map_or(0, NonZeroU32::get));
        }
        let (&first, later) = periods.split_first()?;
        // A bonus that no period has was meant to begin in the middle of one, or has been misread.
        let has_lost_bonus = periods.iter().all(|period| period.bonus != bonus);
        (!has_lost_bonus).then(|| TimeControl { first, later: later.to_vec() })
    }

    /// Returns the bonus, unless the words give two that differ.
    fn bonus(&self) -> Option<Bonus> {
        let Some(&time) = self.bonuses.first() else { return Some(Bonus::None) };
        if self.bonuses.iter().any(|&other| other != time) {
            return None;
        }
        Some(if self.is_delay { Bonus::Delay(time) } else { Bonus::Increment(time) })
    }
}
