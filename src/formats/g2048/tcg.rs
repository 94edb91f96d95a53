//! Episodes of the 2048-Framework: `players@start|0121#L[4]F2|winner@end`.

use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{anychar, digit1, one_of};
use nom::combinator::{consumed, map_opt, opt};
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};

use crate::facts::{self, Seconds};
use crate::formats::syntax::by_line::{ByLine, any_line};
use crate::formats::{Confidence, Format, Sample};
use crate::games::GameKind;
use crate::model::{Code, Fault, ParseOptions, ParsedRecord, Span, TokenKind, tag as tags};
use crate::text::{decode, trim};

pub static FORMAT: Format =
    Format::text("tcg", &[GameKind::G2048], sniff, |_| Ok(Box::new(ByLine { is_record, parse })));

/// Squares are numbered row by row, on a board of this many columns.
const COLUMNS: u8 = 4;
/// An episode of Threes! has the same syntax, and opens with this many tiles.
const START_TILES_OF_THREES: usize = 9;
/// A move is spelt in at most this many bytes, because the largest tile that can be written has eleven digits.
const LONGEST_MOVE: usize = 16;

const NO_TILE: &str = "no tile is placed after this slide";

/// The three parts of a line.
struct Episode<'a> {
    opening: &'a [u8],
    actions: &'a [u8],
    /// This is empty if the line stops short.
    closing: &'a [u8],
}

impl<'a> Episode<'a> {
    fn split(line: &'a [u8]) -> Option<Episode<'a>> {
        let mut parts = line.splitn(3, |&byte| byte == b'|');
        let opening = parts.next()?;
        let actions = parts.next()?;
        let closing = parts.next().unwrap_or(&line[line.len()..]);
        if closing.contains(&b'|') {
            return None;
        }
        Some(Episode { opening, actions, closing })
    }
}

fn is_record(line: &[u8]) -> bool {
    Episode::split(line).is_some_and(|episode| episode.opening.contains(&b'@'))
}

fn sniff(sample: &Sample) -> Confidence {
    let has_action =
        |line: &[u8]| Episode::split(line).is_some_and(|episode| action(episode.actions).is_ok());
    Confidence::Sure.when(any_line(sample, |line| is_record(line) && has_action(line)))
}

#[derive(Clone, Copy)]
enum ActionKind {
    /// A slide, with the letter of its direction.
    Slide(u8),
    Place(Placement),
}

#[derive(Clone, Copy)]
struct Placement {
    square: u8,
    /// The tile is two to this power.
    exponent: u32,
}

struct Action<'a> {
    /// The slide or the placement, without its points and its time.
    written: &'a [u8],
    kind: ActionKind,
    points: Option<&'a [u8]>,
    milliseconds: Option<&'a [u8]>,
}

/// Parses a slide such as `#L` or a placement such as `F2`, with any `[points]` and `(milliseconds)` after it.
fn action(text: &[u8]) -> IResult<&[u8], Action<'_>, ()> {
    let slide = preceded(tag("#"), one_of("URDL")).map(|direction| ActionKind::Slide(direction as u8));
    let kind = consumed(alt((slide, placement.map(ActionKind::Place))));
    let number_between = |open, close| opt(delimited(tag(open), digit1, tag(close)));
    (kind, number_between("[", "]"), number_between("(", ")"))
        .map(|((written, kind), points, milliseconds)| Action { written, kind, points, milliseconds })
        .parse(text)
}

fn placement(text: &[u8]) -> IResult<&[u8], Placement, ()> {
    let digit = |radix| map_opt(anychar, move |character: char| character.to_digit(radix));
    (digit(16), digit(36)).map(|(square, exponent)| Placement { square: square as u8, exponent }).parse(text)
}

fn parse(source: &[u8], options: ParseOptions, record: &mut ParsedRecord) {
    let mut reader = EpisodeReader { source, options, record };
    if let Err(fault) = reader.read() {
        record.faults.push(fault);
    }
}

struct EpisodeReader<'a> {
    source: &'a [u8],
    options: ParseOptions,
    record: &'a mut ParsedRecord,
}

impl EpisodeReader<'_> {
    fn read(&mut self) -> Result<(), Fault> {
        let line = trim(self.source);
        let Some(episode) = Episode::split(line) else {
            return Err(self.fault(Code::Syntax, "an episode has three parts, split by |", line));
        };
        if self.options.keeps_tags() {
            self.add_name_and_time(episode.opening, tags::PLAYER, "StartTime");
            self.add_name_and_time(episode.closing, "EndedBy", "EndTime");
        }
        self.read_actions(episode.actions)?;
        if episode.closing.is_empty() {
            let message = "the episode stops before its third part";
            return Err(self.fault(Code::TruncatedRecord, message, episode.closing));
        }
        Ok(())
    }

    /// Adds the two halves of `name@time` as tags.
    fn add_name_and_time(&mut self, part: &[u8], name_tag: &str, time_tag: &str) {
        for (value, tag) in part.splitn(2, |&byte| byte == b'@').zip([name_tag, time_tag]) {
            self.record.store_tag(tag, value, Span::of(value, self.source));
        }
    }

    fn read_actions(&mut self, mut rest: &[u8]) -> Result<(), Fault> {
        // A slide waits here for the tile that is placed after it, because the two make one move.
        let mut waiting_slide: Option<Action> = None;
        let mut has_slid = false;
        let mut start_tiles = 0;
        while !rest.is_empty() {
            let Ok((after, action)) = action(rest) else {
                return Err(self.fault(Code::Syntax, "this is neither a slide nor a placement", rest));
            };
            rest = after;
            match (action.kind, waiting_slide.take()) {
                (ActionKind::Slide(_), None) => waiting_slide = Some(action),
                (ActionKind::Slide(_), Some(slide)) => {
                    return Err(self.fault(Code::Syntax, NO_TILE, slide.written));
                }
                (ActionKind::Place(placement), Some(slide)) => {
                    has_slid = true;
                    self.add_turn(&slide, placement, Span::of(action.written, self.source));
                }
                (ActionKind::Place(placement), None) => {
                    start_tiles += usize::from(!has_slid);
                    if start_tiles == START_TILES_OF_THREES {
                        return Err(self.refuse_threes());
                    }
                    self.add_move(None, placement, Span::of(action.written, self.source));
                }
            }
        }
        match waiting_slide {
            Some(slide) => Err(self.fault(Code::TruncatedRecord, NO_TILE, slide.written)),
            None => Ok(()),
        }
    }

    /// Adds a slide and the placement after it as one move, and then the slide's points and time.
    fn add_turn(&mut self, slide: &Action, placement: Placement, placement_span: Span) {
        let ActionKind::Slide(direction) = slide.kind else { return };
        let slide_span = Span::of(slide.written, self.source);
        self.add_move(Some(direction), placement, Span::new(slide_span.start(), placement_span.end()));

        let no_points = &slide.written[slide.written.len()..];
        self.record.push(TokenKind::Points, Span::of(slide.points.unwrap_or(no_points), self.source));

        if self.options.keeps_annotations()
            && let Some(digits) = slide.milliseconds
        {
            let milliseconds = facts::number(&decode(digits)).unwrap_or_default();
            let comment = Seconds(milliseconds / 1000.0).elapsed_command();
            self.record.push_stored(TokenKind::Comment, comment, placement_span);
        }
    }

    /// Adds a turn such as `Lb3=2`, or with no direction a start tile such as `b3=2`.
    fn add_move(&mut self, direction: Option<u8>, placement: Placement, span: Span) {
        let column = b'a' + placement.square % COLUMNS;
        let row = b'1' + placement.square / COLUMNS;
        let mut digits = itoa::Buffer::new();
        let tile = digits.format(1u64 << placement.exponent).as_bytes();

        let mut text = [0; LONGEST_MOVE];
        let mut len = 0;
        for &byte in direction.iter().chain(&[column, row, b'=']).chain(tile) {
            text[len] = byte;
            len += 1;
        }
        self.record.push_stored(TokenKind::Moves, &text[..len], span);
    }

    fn refuse_threes(&mut self) -> Fault {
        self.record.tokens.clear();
        let message = "this opens with nine tiles, as Threes! does, and kifu has no rules for that";
        self.fault(Code::Unsupported, message, trim(self.source))
    }

    fn fault(&self, code: Code, message: &str, part: &[u8]) -> Fault {
        code.because(message).at(Span::of(part, self.source))
    }
}
