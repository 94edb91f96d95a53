//! Othello as programs emit it: a list of numbers on each line. Replay tells the numberings apart.

use nom::bytes::complete::take_while;
use nom::character::complete::i16 as integer;
use nom::combinator::{all_consuming, consumed, opt};
use nom::multi::many1;
use nom::sequence::{preceded, terminated};
use nom::{IResult, Parser as _};

use crate::formats::syntax::shape::{Shape, shape};
use crate::formats::{Confidence, End, Format, Frame, FrameKind, Parser, Sample};
use crate::games::othello::{Othello, Square};
use crate::games::{GameKind, Rules};
use crate::model::{Code, ParseOptions, ParsedRecord, Span, TokenKind};
use crate::text::{lines, trim};

pub static FORMAT: Format = Format::text(
    "numbers",
    &[GameKind::Othello],
    |sample| Confidence::Sure.when(Numbering::of(sample).is_some()),
    |sample| Ok(Box::new(Numbering::of(sample).ok_or("no numbering of the squares makes its lines legal")?)),
);

#[derive(Clone, Copy)]
pub enum Numbering {
    /// 0 to 63 from a1, with a negative number for padding.
    FromZero,
    /// 1 to 60 without the centre, with 0 for padding, as Othello-GPT has it.
    WithoutCentre,
    /// Ten times the row, plus the column, as WTHOR has it.
    RowAndColumn,
}

impl Numbering {
    /// `None` if the number is no square.
    pub fn square(self, number: i16) -> Option<Square> {
        let index = match (self, number) {
            (Numbering::FromZero, 0..64) => number,
            (Numbering::WithoutCentre, 1..=27) => number - 1,
            (Numbering::WithoutCentre, 28..=33) => number + 1,
            (Numbering::WithoutCentre, 34..=60) => number + 3,
            (Numbering::RowAndColumn, 11..=88) if (1..=8).contains(&(number % 10)) => {
                (number / 10 - 1) * 8 + number % 10 - 1
            }
            _ => return None,
        };
        Some(Square::from_index(index as u8))
    }

    /// The number of a square that is not in the centre, in [`Numbering::WithoutCentre`].
    pub fn token(square: Square) -> u8 {
        match square.index() as u8 {
            index @ ..27 => index + 1,
            index @ ..35 => index - 1,
            index => index - 3,
        }
    }

    /// Adds the moves of these numbers, each with its place. Padding may only follow them.
    pub fn add_moves(self, numbers: impl Iterator<Item = (i16, Span)>, record: &mut ParsedRecord) {
        let mut padding = None;
        for (ply, (number, span)) in (1..).zip(numbers) {
            let message = match (self.square(number), padding) {
                (Some(square), None) => {
                    record.push_stored(TokenKind::Moves, square.ascii(), span);
                    continue;
                }
                (None, _) if number <= 0 => {
                    padding = padding.or(Some(ply));
                    continue;
                }
                (_, Some(_)) => format!("{number} comes after the padding"),
                (None, None) => format!("{number} is not a square"),
            };
            return record
                .faults
                .push(Code::UnreadableMove.because(message).at(span).on_ply(padding.unwrap_or(ply)));
        }
    }

    /// The numbering in which the most moves are legal, if most lines are numbers and open legally in it.
    fn of(sample: &Sample) -> Option<Numbering> {
        const CERTAIN_MOVES: usize = 3;
        let lines: Vec<&[u8]> =
            lines(sample.bytes).map(|line| trim(line.text)).filter(|line| line.len() > 1).take(20).collect();
        let lists: Vec<_> =
            lines.iter().filter_map(|line| numbers(line).ok()).map(|(_, list)| list).collect();
        let legal_moves = |numbering: Numbering| {
            let legal = lists.iter().map(move |list| {
                let mut position = Othello::initial(GameKind::Othello);
                list.iter()
                    .map_while(|&(_, number)| {
                        position.after(numbering.square(number)?).map(|after| position = after)
                    })
                    .count()
            });
            legal.filter(|&moves| moves >= CERTAIN_MOVES)
        };
        let all = [Numbering::RowAndColumn, Numbering::WithoutCentre, Numbering::FromZero];
        let best = all.into_iter().max_by_key(|&numbering| legal_moves(numbering).sum::<usize>())?;
        (legal_moves(best).count() * 2 > lines.len()).then_some(best)
    }
}

type Numbers<'a> = Vec<(&'a [u8], i16)>;

/// Numbers with blanks, commas or brackets around them, each with its text.
fn numbers(line: &[u8]) -> IResult<&[u8], Numbers<'_>, ()> {
    let gap = || take_while(|byte| b" \t,;[]()".contains(&byte));
    let number = terminated(consumed(integer), opt(nom::bytes::complete::tag(".0")));
    all_consuming(terminated(many1(preceded(gap(), number)), gap())).parse(line)
}

impl Parser for Numbering {
    fn fork(&self) -> Box<dyn Parser> {
        Box::new(*self)
    }

    fn frame(&mut self, bytes: &[u8], end: End) -> Option<Frame> {
        let line = end.line(bytes, 0)?;
        let kind = match shape(line.text) {
            _ if trim(line.text).iter().all(|byte| b"[],".contains(byte)) => FrameKind::Filler,
            Shape::Comment => FrameKind::Filler,
            Shape::Prose | Shape::Rule if numbers(trim(line.text)).is_err() => FrameKind::Skipped,
            _ => FrameKind::Record,
        };
        end.close(kind, bytes, line.next)
    }

    fn parse(&mut self, source: &[u8], _: ParseOptions, record: &mut ParsedRecord) {
        match numbers(trim(source)) {
            Ok((_, list)) => self
                .add_moves(list.into_iter().map(|(text, number)| (number, Span::of(text, source))), record),
            Err(_) => record.fault(
                Code::Syntax,
                "this line is not a list of numbers",
                Span::of(trim(source), source),
            ),
        }
    }

    fn layout(&self) -> Vec<usize> {
        vec![*self as usize]
    }
}
