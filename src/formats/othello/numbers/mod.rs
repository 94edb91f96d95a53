//! Othello as programs emit it: a list of numbers on each line. Replay tells the numberings apart.

mod field;

use memchr::memchr3;
use nom::bytes::complete::{tag, take_while};
use nom::character::complete::i16 as integer;
use nom::combinator::{all_consuming, consumed, opt};
use nom::multi::many1;
use nom::sequence::{preceded, terminated};
use nom::{IResult, Parser as _};

pub use self::field::{count_moves_in_field, read_field};
use super::square_numbering::{SquareNumbering, WrittenNumber};
use crate::formats::syntax::shape::{Shape, shape};
use crate::formats::{Confidence, End, Format, Frame, FrameKind, Parser, Sample};
use crate::games::othello::Othello;
use crate::games::{GameKind, Rules};
use crate::model::{Code, ParseOptions, ParsedRecord, Span};
use crate::text::{lines, trim};

type Position = <Othello as Rules>::Position;

pub static FORMAT: Format = Format::text("numbers", &[GameKind::Othello], sniff, open);

/// The bytes that may stand between numbers.
const GAP: &[u8] = b" \t\r\n,;[]()'\"";

const LINES_LOOKED_AT: usize = 20;
/// A line speaks for a numbering only if it opens with this many moves that are legal in it.
const CERTAIN_MOVES: usize = 3;
/// Of two numberings that fit equally well, the later is chosen.
const NUMBERINGS: [SquareNumbering; 3] =
    [SquareNumbering::RowAndColumn, SquareNumbering::WithoutCentre, SquareNumbering::FromZero];

fn sniff(sample: &Sample) -> Confidence {
    Confidence::Sure.when(find_numbering(sample).is_some())
}

fn open(sample: &Sample) -> Result<Box<dyn Parser>, String> {
    let numbering = find_numbering(sample).ok_or("no numbering of the squares makes its lines legal")?;
    Ok(Box::new(NumbersParser { numbering }))
}

/// Returns the numbering in which the most moves are legal, if most lines are numbers and open legally in it.
fn find_numbering(sample: &Sample) -> Option<SquareNumbering> {
    let texts = lines(sample.bytes).map(|line| trim(line.text));
    let mut line_count = 0;
    let mut games = Vec::new();
    // A line of one byte may be a bracket around the games.
    for text in texts.filter(|text| text.len() > 1).take(LINES_LOOKED_AT) {
        line_count += 1;
        if let Ok((_, numbers)) = number_list(text, sample.bytes) {
            games.push(numbers);
        }
    }
    let fits = NUMBERINGS.map(|numbering| NumberingFit::measure(numbering, &games));
    let best = fits.iter().max_by_key(|fit| fit.legal_moves)?;
    (best.legal_games * 2 > line_count).then_some(best.numbering)
}

/// The games that open legally in a numbering, and their legal moves.
struct NumberingFit {
    numbering: SquareNumbering,
    legal_games: usize,
    legal_moves: usize,
}

impl NumberingFit {
    fn measure(numbering: SquareNumbering, games: &[Vec<WrittenNumber>]) -> NumberingFit {
        let mut fit = NumberingFit { numbering, legal_games: 0, legal_moves: 0 };
        for game in games {
            let moves = count_legal_moves(numbering, Othello::initial(GameKind::Othello), game);
            if moves >= CERTAIN_MOVES {
                fit.legal_games += 1;
                fit.legal_moves += moves;
            }
        }
        fit
    }
}

/// Counts the moves before the first that is not legal.
fn count_legal_moves(numbering: SquareNumbering, mut position: Position, game: &[WrittenNumber]) -> usize {
    for (played, number) in game.iter().enumerate() {
        match numbering.square(number.value).and_then(|square| position.after(square)) {
            Some(next) => position = next,
            None => return played,
        }
    }
    game.len()
}

/// Parses a whole line or field of `source` as numbers with gaps around them.
fn number_list<'a>(line: &'a [u8], source: &[u8]) -> IResult<&'a [u8], Vec<WrittenNumber>, ()> {
    let gap = || take_while(|byte| GAP.contains(&byte));
    let digits = consumed(integer).map(|(text, value)| WrittenNumber { value, span: Span::of(text, source) });
    let number = terminated(digits, opt(tag(".0")));
    all_consuming(terminated(many1(preceded(gap(), number)), gap())).parse(line)
}

/// Returns the length of the list that opens `bytes`, if another follows it on the same line.
fn len_before_next_list(bytes: &[u8]) -> Option<usize> {
    let close = memchr3(b']', b'\n', b'\r', bytes).filter(|&at| bytes[at] == b']')?;
    let next = close + bytes[close..].iter().position(|byte| !b"], \t".contains(byte))?;
    (bytes[next] == b'[' && number_list(&bytes[..next], bytes).is_ok()).then_some(next)
}

#[derive(Clone, Copy)]
struct NumbersParser {
    numbering: SquareNumbering,
}

impl Parser for NumbersParser {
    fn fork(&self) -> Box<dyn Parser> {
        Box::new(*self)
    }

    fn frame(&mut self, bytes: &[u8], end: End) -> Option<Frame> {
        if let Some(len) = len_before_next_list(bytes) {
            return Some(FrameKind::Record.of(len));
        }
        let line = end.line(bytes, 0)?;
        let text = trim(line.text);
        let is_punctuation = text.iter().all(|byte| b"[],".contains(byte));
        let kind = match shape(line.text) {
            _ if is_punctuation => FrameKind::Filler,
            Shape::Comment => FrameKind::Filler,
            Shape::Prose | Shape::Rule if number_list(text, bytes).is_err() => FrameKind::Skipped,
            _ => FrameKind::Record,
        };
        end.close(kind, bytes, line.next)
    }

    fn parse(&mut self, source: &[u8], _: ParseOptions, record: &mut ParsedRecord) {
        let line = trim(source);
        match number_list(line, source) {
            Ok((_, numbers)) => self.numbering.add_moves(numbers.into_iter(), record),
            Err(_) => {
                record.fault(Code::Syntax, "this line is not a list of numbers", Span::of(line, source))
            }
        }
    }

    fn layout(&self) -> Vec<usize> {
        vec![self.numbering as usize]
    }
}
