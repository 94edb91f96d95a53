//! The answers of a test position: the best moves in EPD's `bm`, and those to avoid in its `am`.

use std::ops::Range;

use nom::branch::alt;
use nom::bytes::complete::{is_a, tag, take_till1, take_while};
use nom::character::complete::{digit1, multispace0, multispace1, one_of, satisfy};
use nom::combinator::{not, opt};
use nom::multi::{many0, many0_count};
use nom::sequence::{preceded, terminated};
use nom::{IResult, Offset, Parser};

use crate::games::{Game, GameKind, Played};
use crate::model::limits::WARNINGS_PER_RECORD;
use crate::model::{Code, Fault, Span, View};
use crate::text::{folded, quoted};

const BEST: &str = "bm";
const AVOIDED: &str = "am";

/// The opcodes that often follow a list of moves. Within the list, one shows that a semicolon was left out.
const OPCODES: [&str; 10] = [BEST, AVOIDED, "acd", "acn", "acs", "c0", "ce", "dm", "id", "pv"];

/// The legal moves among a position's answers, and a warning for each of the others.
pub struct Answers<M> {
    /// The legal moves of `bm`, or `None` if the record lists no move there, legal or not.
    pub best: Option<Vec<M>>,
    /// The legal moves of `am`, or `None` if the record lists no move there, legal or not.
    pub avoided: Option<Vec<M>>,
    pub warnings: Vec<Fault>,
}

/// Reads the answers that a record gives for its start. Only chess has any.
pub fn answers<G: Game>(view: View, start: &G::Position) -> Answers<G::Move> {
    let mut reader = AnswerReader::<G> { view, start, warnings: Vec::new() };
    let best = reader.read(BEST);
    let avoided = reader.read(AVOIDED);
    Answers { best, avoided, warnings: reader.warnings }
}

struct AnswerReader<'a, G: Game> {
    view: View<'a>,
    start: &'a G::Position,
    warnings: Vec<Fault>,
}

impl<G: Game> AnswerReader<'_, G> {
    /// Returns the legal moves in every tag of this name, unless none of them lists anything.
    fn read(&mut self, opcode: &str) -> Option<Vec<G::Move>> {
        if G::game(self.start).base() != GameKind::Chess {
            return None;
        }
        let mut legal: Option<Vec<G::Move>> = None;
        for &(name, value) in &self.view.parsed.tags {
            if !self.view.bytes(name).eq_ignore_ascii_case(opcode.as_bytes()) {
                continue;
            }
            let text = self.view.string(value);
            let plain = folded(&text);
            for listed in listed_moves(&plain) {
                let start = plain.offset(listed.word);
                let word = ListedWord {
                    opcode,
                    list: &text,
                    plain: &plain,
                    range: start..start + listed.word.len(),
                };
                let legal = legal.get_or_insert_default();
                if OPCODES.contains(&listed.word) {
                    let why =
                        format!("a semicolon is missing before {}, so the moves end there", listed.word);
                    self.warn(&word, &why);
                    break;
                }
                match self.resolve(&listed.spelling()) {
                    Ok(played) => legal.push(played),
                    Err(why) => self.warn(&word, &why),
                }
            }
        }
        legal
    }

    /// Returns the move that a text stands for, or says why it stands for none.
    fn resolve(&self, text: &str) -> Result<G::Move, String> {
        let mut position = *self.start;
        if let Some((Played::Move(played), _)) = G::step(&mut position, text.as_bytes()) {
            return Ok(played);
        }
        Err(match G::explain(self.start, text.as_bytes()) {
            Some(fault) => fault.message,
            None => format!("{} is not a move", quoted(text.as_bytes())),
        })
    }

    fn warn(&mut self, word: &ListedWord, why: &str) {
        // Finding a word in the source takes a search, so it is done only for the warnings that can be listed.
        let span =
            if self.warnings.len() < WARNINGS_PER_RECORD { word.place_in(self.view.source) } else { None };
        let start_span = self.view.parsed.start.map(|(_, span)| span);
        let fault = Code::BadAnswer.because(format!("in {}, {why}", word.opcode));
        self.warnings.push(fault.at(span.or(start_span).unwrap_or_default()));
    }
}

/// A word of a list of moves, with all that it takes to find it in the source.
struct ListedWord<'a> {
    opcode: &'a str,
    list: &'a str,
    /// The list with its characters folded to ASCII, one for one.
    plain: &'a str,
    /// The place of the word in `plain`.
    range: Range<usize>,
}

impl ListedWord<'_> {
    /// Finds the word in the source. A tag does not know its place, so the list is looked for after its opcode.
    fn place_in(&self, source: &[u8]) -> Option<Span> {
        let follows_opcode = |&at: &usize| {
            let gap = source[..at].iter().rev().take_while(|byte| b" \t\":".contains(byte)).count();
            let name_start = (at - gap).saturating_sub(self.opcode.len());
            source[name_start..at - gap].eq_ignore_ascii_case(self.opcode.as_bytes())
        };
        let list_start = memchr::memmem::find_iter(source, self.list).find(follows_opcode)?;
        let start = list_start + self.offset_in_list(self.range.start);
        Some(Span::new(start, list_start + self.offset_in_list(self.range.end)))
    }

    fn offset_in_list(&self, offset_in_plain: usize) -> usize {
        let characters = self.plain[..offset_in_plain].chars().count();
        self.list.chars().take(characters).map(char::len_utf8).sum()
    }
}

/// One move of a list, legal or not.
struct ListedMove<'a> {
    word: &'a str,
    /// The piece of a promotion that stands apart, as in `f8 = Q`.
    promotion: Option<char>,
}

impl ListedMove<'_> {
    fn spelling(&self) -> String {
        match self.promotion {
            Some(piece) => format!("{}={piece}", self.word),
            None => self.word.to_owned(),
        }
    }
}

/// Splits a list such as `Qd1 +, 1...Nf6! or e7e5` into its moves.
fn listed_moves(list: &str) -> Vec<ListedMove<'_>> {
    let gap = || (take_while(is_separator), opt((tag("or"), multispace1)));
    many0(preceded(gap(), listed_move)).parse(list).map(|(_, moves)| moves).unwrap_or_default()
}

fn listed_move(text: &str) -> IResult<&str, ListedMove<'_>, ()> {
    let word = || take_till1(is_separator);
    let numbered = preceded((digit1, is_a("."), multispace0), word());
    let piece = terminated(one_of("QRBNK"), not(satisfy(char::is_alphanumeric)));
    let promotion = preceded((multispace0, tag("="), multispace0), piece);
    let marks = many0_count((multispace0, alt((is_a("+#!?"), tag("e.p.")))));
    let (rest, (word, promotion, _)) = (alt((numbered, word())), opt(promotion), marks).parse(text)?;
    Ok((rest, ListedMove { word, promotion }))
}

/// Some published suites end their lines with a NUL.
fn is_separator(character: char) -> bool {
    character.is_whitespace() || character.is_control() || matches!(character, ',' | '/' | '"')
}
