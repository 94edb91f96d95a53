//! Records as SGF, a game on each line.

use super::glyphs;
use super::vocabulary::{CAUSES, KEPT, LISTS, VOCABULARY};
use crate::facts::Date;
use crate::formats::syntax::properties::{cause, margin, margin_hides_score, tagged_margin, write_property};
use crate::formats::{Canonical, Encoder, Loss, Losses, SpeltMove};
use crate::games::othello::{Othello, Position, Square};
use crate::games::{GameKind, Rules};
use crate::model::{Side, Winner, tag};
use crate::replay::Item;

/// As Edax writes it.
const PASS: &[u8] = b"PA";

#[derive(Default)]
pub struct SgfEncoder;

impl Encoder for SgfEncoder {
    fn encode(&mut self, record: &Canonical, out: &mut Vec<u8>) -> Result<Losses, String> {
        let mut losses = Losses::default();
        out.extend_from_slice(b"(;FF[4]GM[2]CA[UTF-8]SZ[8]");
        let (result, held) = result(record, &mut losses);
        write_tags(record, held, &mut losses, out);
        write_start(&record.line_of::<Othello>(GameKind::Othello)?.start, out);
        if let Some(result) = result {
            write_property("RE", result.as_bytes(), out);
        }
        out.extend_from_slice(&nodes(record, &mut losses));
        out.extend_from_slice(b")\n");
        Ok(losses)
    }
}

/// A property stands once in a node. `held` is the tag that `RE` holds.
fn write_tags(record: &Canonical, mut held: Option<&str>, losses: &mut Losses, out: &mut Vec<u8>) {
    let mut written = Vec::new();
    for (name, value) in record.own_tags().filter(|(_, value)| !tag::is_unknown(value)) {
        let common = VOCABULARY.iter().find(|(_, common)| *common == name).map(|(property, _)| *property);
        let property = common.or(KEPT.into_iter().find(|kept| *kept == name));
        let text = match property {
            Some("DT") => Date::certain(&value).map(|date| {
                losses.add_if(Loss::Characters, date.to_string() != value && date.year.to_string() != value);
                date.to_string().replace(".??", "").replace('.', "-")
            }),
            Some("TM" | "KM") if !value.parse::<f64>().is_ok_and(f64::is_finite) => None,
            _ => Some(value.to_string()),
        };
        match property.zip(text) {
            _ if held.take_if(|held| *held == name).is_some() => {}
            Some((property, text)) if written.last() == Some(&property) && LISTS.contains(&property) => {
                write_property("", text.as_bytes(), out)
            }
            Some((property, text)) if !written.contains(&property) => {
                write_property(property, text.as_bytes(), out);
                written.push(property);
            }
            _ => record.lose_tag(&name, &value, losses),
        }
    }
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

/// The value of `RE`, and the tag that it holds. It has room for a margin or a cause, but not both.
fn result(record: &Canonical, losses: &mut Losses) -> (Option<String>, Option<&'static str>) {
    let (outcome, lead) = (record.outcome, margin(record));
    let is_on_board = outcome.score.is_none() || outcome.score == record.board_outcome.score;
    let side = match outcome.winner {
        Winner::None => return (None, None),
        Winner::Draw => {
            losses.add_if(Loss::Results, !is_on_board);
            return (Some("0".to_owned()), None);
        }
        Winner::Black => 'B',
        Winner::White => 'W',
    };
    let (how, held) = match (
        tagged_margin(record).filter(|_| is_on_board),
        cause(CAUSES, record).filter(|_| is_on_board),
        lead,
    ) {
        (Some(lead), ..) => {
            losses.add_if(Loss::Results, margin_hides_score(record));
            (lead.abs().to_string(), Some(tag::MARGIN))
        }
        (None, Some((letter, is_exact)), _) => (letter.to_owned(), is_exact.then_some(tag::TERMINATION)),
        (None, None, Some((lead, is_whole))) => {
            losses.add_if(Loss::Results, !is_whole);
            (lead.abs().to_string(), None)
        }
        (None, None, None) => (String::new(), None),
    };
    (Some(format!("{side}+{how}")), held)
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
        if LISTS.contains(&name) && self.node.as_ref().is_some_and(|names| names.last() == Some(&name)) {
            return write_property("", value, &mut self.text);
        }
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

/// The property and value of a comment such as `[%BL 12]`.
fn kept_property(comment: &[u8]) -> Option<(&'static str, &[u8])> {
    let inside = comment.strip_prefix(b"[%")?.strip_suffix(b"]").filter(|inside| !inside.contains(&b']'))?;
    KEPT.into_iter().find_map(|name| Some((name, inside.strip_prefix(name.as_bytes())?.strip_prefix(b" ")?)))
}

fn nodes(record: &Canonical, losses: &mut Losses) -> Vec<u8> {
    let mut branch = Branch { node: Some(Vec::new()), ..Branch::default() };
    let mut outer: Vec<Branch> = Vec::new();
    for &item in record.items {
        match item {
            Item::Move(SpeltMove(side, span)) => branch.play(side, record.bytes(span)),
            Item::Pass(side) => branch.play(Some(side), PASS),
            Item::Comment(span) => {
                let has_moved = !outer.is_empty() || branch.last_move.is_some() || !branch.tails.is_empty();
                let (name, value) = kept_property(record.bytes(span))
                    .filter(|_| has_moved)
                    .unwrap_or(("C", record.bytes(span)));
                branch.annotation(name, value);
            }
            Item::Glyph(glyph) => match glyphs::property(glyph) {
                Some((name, value)) => branch.annotation(name, value.as_bytes()),
                None => losses.add_if(Loss::Glyphs, true),
            },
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
