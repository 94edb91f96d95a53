//! The answers of a test position: the best moves in EPD's `bm`, and those to avoid in its `am`.

use nom::branch::alt;
use nom::bytes::complete::{is_a, tag, take_till1, take_while};
use nom::character::complete::{digit1, multispace0, multispace1, one_of, satisfy};
use nom::combinator::{not, opt};
use nom::multi::{many0, many0_count};
use nom::sequence::{preceded, terminated};
use nom::{IResult, Parser};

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
    /// It is `None` if no move is given as the best, legal or not.
    pub best: Option<Vec<M>>,
    /// It is `None` if no move is given as one to avoid, legal or not.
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
            for listed in listed_moves(&folded(&text)) {
                let legal = legal.get_or_insert_default();
                if OPCODES.contains(&listed.word) {
                    let why =
                        format!("a semicolon is missing before {}, so the moves end there", listed.word);
                    self.warn(opcode, &text, listed.word, &why);
                    break;
                }
                match self.resolve(&listed.spelling()) {
                    Ok(played) => legal.push(played),
                    Err(why) => self.warn(opcode, &text, listed.word, &why),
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

    fn warn(&mut self, opcode: &str, list: &str, word: &str, why: &str) {
        // Finding a word in the source takes a search, so it is done only for the warnings that can be listed.
        let span = if self.warnings.len() < WARNINGS_PER_RECORD { self.place_of(list, word) } else { None };
        let start_span = self.view.parsed.start.map(|(_, span)| span);
        let fault = Code::BadAnswer.because(format!("in {opcode}, {why}"));
        self.warnings.push(fault.at(span.or(start_span).unwrap_or_default()));
    }

    /// Finds a word of a list in the source. A tag does not know its place, so the list is looked for.
    fn place_of(&self, list: &str, word: &str) -> Option<Span> {
        let source = self.view.source;
        let stands_apart = |&at: &usize| at == 0 || !source[at - 1].is_ascii_alphanumeric();
        let list_start = memchr::memmem::find_iter(source, list).find(stands_apart)?;
        let start = list_start + list.find(word)?;
        Some(Span::new(start, start + word.len()))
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
