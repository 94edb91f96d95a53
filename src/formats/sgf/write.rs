//! Records as SGF, a game on each line.

use super::glyphs;
use super::vocabulary::VOCABULARY;
use crate::formats::syntax::properties::{margin, write_property, write_tags};
use crate::formats::{Canonical, Encoder, Loss, Losses, SpeltMove};
use crate::games::Rules;
use crate::games::othello::{Othello, Position, Square};
use crate::model::{Date, Side, Winner, tag};
use crate::replay::Item;

/// As Edax writes it.
const PASS: &[u8] = b"PA";

#[derive(Default)]
pub struct SgfEncoder;

impl Encoder for SgfEncoder {
    fn encode(&mut self, record: &Canonical, out: &mut Vec<u8>) -> Result<Losses, String> {
        let mut losses = Losses::default();
        out.extend_from_slice(b"(;FF[4]GM[2]CA[UTF-8]SZ[8]");
        losses.add_if(Loss::Characters, !write_tags(VOCABULARY, dated, record, out));
        write_start(&record.line_of::<Othello>()?.start, out);
        if let Some(result) = result(record, &mut losses) {
            write_property("RE", result.as_bytes(), out);
        }
        out.extend_from_slice(&nodes(record));
        out.extend_from_slice(b")\n");
        Ok(losses)
    }
}

fn dated(date: Date) -> Option<String> {
    Some(date.to_string().replace(".??", "").replace('.', "-"))
}

fn write_start(start: &Position, out: &mut Vec<u8>) {
    let cleared = if start.occupied() == 0 { u64::MAX } else { 0 };
    for (mut name, squares) in
        [("AB", start.discs(Side::Black)), ("AW", start.discs(Side::White)), ("AE", cleared)]
    {
        Square::all_in(squares)
            .for_each(|square| write_property(std::mem::take(&mut name), &square.ascii(), out));
    }
    write_property("PL", if Othello::mover(start) == Some(Side::White) { b"W" } else { b"B" }, out);
}

fn result(record: &Canonical, losses: &mut Losses) -> Option<String> {
    let lead = margin(record);
    losses.add_if(Loss::Results, lead.is_some_and(|(_, is_whole)| !is_whole));
    let side = match record.outcome.winner {
        Winner::None => return None,
        Winner::Draw if lead.is_none() || record.outcome == record.board_outcome => {
            return Some("0".to_owned());
        }
        Winner::Black | Winner::Draw => 'B',
        Winner::White => 'W',
    };
    let termination = record.view.tag(tag::TERMINATION).unwrap_or_default().to_lowercase();
    let cause = [("resign", "R"), ("time", "T")].into_iter().find(|(word, _)| termination.contains(word));
    Some(format!(
        "{side}+{}",
        lead.map_or(cause.map_or("", |(_, letter)| letter).to_owned(), |(lead, _)| lead.abs().to_string())
    ))
}

/// A line that is being written. SGF puts a move's alternatives after all that follows the move.
#[derive(Default)]
struct Branch {
    text: Vec<u8>,
    /// Where the last move begins, with any pass before it, until a variation has forked there.
    last_move: Option<usize>,
    has_passed: bool,
    /// What closes each fork, outermost first.
    tails: Vec<Vec<u8>>,
    /// The properties that the last node has, which it cannot have twice. `None` if it takes no more.
    node: Option<Vec<&'static str>>,
}

impl Branch {
    fn play(&mut self, side: Option<Side>, square: &[u8]) {
        if !std::mem::replace(&mut self.has_passed, square == PASS) {
            self.last_move = Some(self.text.len());
        }
        write_property(if side == Some(Side::White) { ";W" } else { ";B" }, square, &mut self.text);
        self.node = Some(Vec::new());
    }

    fn annotation(&mut self, name: &'static str, value: &[u8]) {
        if self.node.as_ref().is_none_or(|names| names.contains(&name)) {
            self.text.push(b';');
            self.node = None;
        }
        self.node.get_or_insert_default().push(name);
        write_property(name, value, &mut self.text);
    }

    fn finish(mut self) -> Vec<u8> {
        self.tails.iter().rev().for_each(|tail| self.text.extend_from_slice(tail));
        self.text
    }
}

fn nodes(record: &Canonical) -> Vec<u8> {
    let mut branch = Branch { node: Some(Vec::new()), ..Branch::default() };
    let mut outer: Vec<Branch> = Vec::new();
    for &item in record.items {
        match item {
            Item::Move(SpeltMove(side, span)) => branch.play(side, record.bytes(span)),
            Item::Pass(side) => branch.play(Some(side), PASS),
            Item::Comment(span) => branch.annotation("C", record.bytes(span)),
            Item::Glyph(glyph) => {
                let (name, value) = glyphs::property(glyph);
                branch.annotation(name, value.as_bytes());
            }
            Item::Open => {
                if let Some(at) = branch.last_move.take() {
                    // A sequence cannot be empty, so one that forks at once gets a bare node.
                    let fork: &[u8] = if at == 0 && !outer.is_empty() { b";(" } else { b"(" };
                    branch.text.splice(at..at, fork.iter().copied());
                    branch.tails.push(b")".to_vec());
                }
                outer.push(std::mem::take(&mut branch));
            }
            Item::Close => {
                let variation = std::mem::replace(&mut branch, outer.pop().unwrap_or_default()).finish();
                if let Some(tail) = branch.tails.last_mut() {
                    tail.extend_from_slice(&[b"(", &variation[..], b")"].concat());
                }
            }
        }
    }
    branch.finish()
}
