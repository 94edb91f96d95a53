//! The clock, the time taken and the evaluation that a comment gives for a move.

use nom::branch::alt;
use nom::bytes::complete::{is_a, tag};
use nom::character::complete::{char, digit1, one_of, space0};
use nom::combinator::{eof, map_opt, opt, peek, recognize, value};
use nom::sequence::{preceded, terminated};
use nom::{IResult, Parser};

use super::clock::Seconds;
use super::command::command;
use super::eval::Eval;
use crate::model::Side;

/// The clock and the evaluation of one move, as far as its comments give them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MoveFacts {
    /// The time that the mover has left.
    pub clock: Option<Seconds>,
    /// The time that the move took.
    pub elapsed: Option<Seconds>,
    pub eval: Option<Eval>,
    /// Whether the comment has one of these in a form that is not understood.
    pub has_unreadable: bool,
}

impl MoveFacts {
    /// Reads the comment on a move by `mover`, in a game where `first` moves first.
    pub fn of(comment: &str, mover: Option<Side>, first: Option<Side>) -> MoveFacts {
        let mut facts = MoveFacts::default();
        let sgf_clock = if mover == Some(Side::Black) { "BL" } else { "WL" };
        facts.clock = facts.read(comment, "clk", Seconds::parse);
        if facts.clock.is_none() {
            facts.clock = facts.read(comment, sgf_clock, Seconds::parse);
        }
        facts.elapsed = facts.read(comment, "emt", Seconds::parse);
        facts.eval = facts.read(comment, "eval", Eval::parse);
        if let Some((_, remark)) = split_match_remark(comment) {
            // A match runner gives the score from the mover's side.
            let score = if mover == first { remark.score } else { remark.score.map(Eval::negated) };
            facts.eval = facts.eval.or(score);
            facts.elapsed = facts.elapsed.or(remark.elapsed);
        }
        facts
    }

    /// Reads the value of a command, and notes if it is there and cannot be read.
    fn read<T>(&mut self, comment: &str, name: &str, parse: fn(&str) -> Option<T>) -> Option<T> {
        let (text, _) = command(comment, name)?;
        let value = parse(text);
        self.has_unreadable |= value.is_none();
        value
    }
}

/// The words with which cutechess and fastchess open a comment: `+0.35/14 0.21s`, `0.21s` or `book`.
#[derive(Clone, Copy)]
struct MatchRemark {
    score: Option<Eval>,
    elapsed: Option<Seconds>,
}

fn match_remark(text: &str) -> IResult<&str, MatchRemark, ()> {
    let number = || is_a("0123456789.");
    let time = || map_opt(terminated(number(), char('s')), Seconds::parse);
    let end = || peek(alt((eof, tag(","))));

    let score = map_opt(recognize((opt(one_of("+-")), opt(char('M')), number())), Eval::parse_score);
    let score_and_depth = terminated(score, (char('/'), digit1));
    let searched = (score_and_depth, opt(preceded(space0, time())), peek(alt((end(), tag(" ")))))
        .map(|(score, elapsed, _)| MatchRemark { score: Some(score), elapsed });
    let timed = terminated(time(), end()).map(|elapsed| MatchRemark { score: None, elapsed: Some(elapsed) });
    let from_book = value(MatchRemark { score: None, elapsed: Some(Seconds(0.0)) }, (tag("book"), end()));
    alt((searched, timed, from_book)).parse(text)
}

/// Returns the text after a match runner's remark, and the remark, if a comment opens with one.
fn split_match_remark(comment: &str) -> Option<(&str, MatchRemark)> {
    if opens_with_points(comment) { None } else { match_remark(comment).ok() }
}

/// Says whether a text opens with points out of games, such as `3.5/9`. An engine's score has a sign or two decimals.
fn opens_with_points(text: &str) -> bool {
    let Some((points, _)) = text.split_once('/') else { return false };
    let is_unsigned = points.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    is_unsigned && points.split_once('.').is_none_or(|(_, decimals)| decimals.len() < 2)
}

/// Returns a comment without its clock, its evaluation and its other commands, such as `[%csl Ge4]`.
pub fn prose(comment: &str) -> String {
    let mut rest = match split_match_remark(comment) {
        Some((after_remark, _)) => after_remark.trim_start_matches(','),
        None => comment,
    };
    let mut parts = Vec::new();
    while let Some((before, from_command)) = rest.split_once("[%")
        && let Some((_, after)) = from_command.split_once(']')
    {
        parts.push(before.trim());
        rest = after;
    }
    parts.push(rest.trim());
    parts.retain(|part| !part.is_empty());
    parts.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn by_black(comment: &str) -> (Option<Eval>, Option<f64>, Option<f64>) {
        let found = MoveFacts::of(comment, Some(Side::Black), Some(Side::White));
        (found.eval, found.clock.map(|clock| clock.0), found.elapsed.map(|elapsed| elapsed.0))
    }

    #[test]
    fn commands_are_from_the_first_players_side_and_match_comments_from_the_movers() {
        assert_eq!(by_black("[%eval -0.5,20] [%clk 0:01:02.5]"), (Some(Eval::Lead(-0.5)), Some(62.5), None));
        assert_eq!(by_black("[%eval #-3]").0, Some(Eval::Mate(-3)));
        assert_eq!(by_black("-0.80/13 0.18s, White wins"), (Some(Eval::Lead(0.8)), None, Some(0.18)));
        assert_eq!(by_black("+M5/20").0, Some(Eval::Mate(-2)));
        assert_eq!(by_black("-M4/20 1s").0, Some(Eval::Mate(2)));
    }

    #[test]
    fn words_are_not_taken_for_readings() {
        for comment in ["1/2 offered", "5s later he resigned", "book line", "3.5/9, a poor score"] {
            assert_eq!((by_black(comment), &*prose(comment)), ((None, None, None), comment));
        }
        assert_eq!(prose("[%eval 1] Sharp. [%clk 0:01:00] Or is it?"), "Sharp. Or is it?");
        assert!(MoveFacts::of("[%clk soon]", None, None).has_unreadable);
    }
}
