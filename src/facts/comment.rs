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

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MoveFacts {
    /// The mover's seconds left.
    pub clock: Option<Seconds>,
    /// The seconds that the move took.
    pub elapsed: Option<Seconds>,
    pub eval: Option<Eval>,
    /// Whether the comment has one of these in a form that is not understood.
    pub has_unreadable: bool,
}

type ScoreAndSeconds = (Option<Eval>, Option<Seconds>);

/// `+0.35/14 0.21s`, `0.21s` or `book`, as cutechess and fastchess open a comment.
fn match_comment(text: &str) -> IResult<&str, ScoreAndSeconds, ()> {
    let number = || is_a("0123456789.");
    let score = map_opt(recognize((opt(one_of("+-")), opt(char('M')), number())), Eval::parse_score);
    let time = || map_opt(terminated(number(), char('s')), Seconds::parse);
    let end = || peek(alt((eof, tag(","))));
    alt((
        terminated(
            (terminated(score, (char('/'), digit1)).map(Some), opt(preceded(space0, time()))),
            peek(alt((end(), tag(" ")))),
        ),
        terminated(time().map(|time| (None, Some(time))), end()),
        value((None, Some(Seconds(0.0))), (tag("book"), end())),
    ))
    .parse(text)
}

/// The same, unless it opens with points out of games, such as `3.5/9`. An engine's score has a sign or two decimals.
fn after_match_comment(text: &str) -> Option<(&str, ScoreAndSeconds)> {
    let is_points = |score: &str| {
        score.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
            && score.split_once('.').is_none_or(|(_, decimals)| decimals.len() < 2)
    };
    let is_fraction = text.split_once('/').is_some_and(|(score, _)| is_points(score));
    match_comment(text).ok().filter(|_| !is_fraction)
}

impl MoveFacts {
    /// Reads the comment on a move by `mover`, in a game where `first` moves first.
    pub fn of(comment: &str, mover: Option<Side>, first: Option<Side>) -> MoveFacts {
        let mut found = MoveFacts::default();
        if let Some((_, (eval, elapsed))) = after_match_comment(comment) {
            (found.eval, found.elapsed) =
                (eval.map(|eval| if mover == first { eval } else { eval.negated() }), elapsed);
        }
        let sgf_clock = if mover == Some(Side::Black) { "BL" } else { "WL" };
        let mut time = |name: &str| {
            let time = Seconds::parse(command(comment, name)?.0);
            found.has_unreadable |= time.is_none();
            time
        };
        let (clock, elapsed) = (time("clk").or_else(|| time(sgf_clock)), time("emt"));
        let eval = command(comment, "eval").map(|(text, _)| Eval::parse(text));
        MoveFacts {
            clock,
            elapsed: elapsed.or(found.elapsed),
            eval: eval.flatten().or(found.eval),
            has_unreadable: found.has_unreadable || eval == Some(None),
        }
    }
}

/// A comment without its readings and its other commands, such as `[%csl Ge4]`.
pub fn prose(comment: &str) -> String {
    let mut rest = after_match_comment(comment).map_or(comment, |(rest, _)| rest.trim_start_matches(','));
    let mut parts = Vec::new();
    while let Some((before, (_, after))) =
        rest.split_once("[%").and_then(|(before, command)| Some((before, command.split_once(']')?)))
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
