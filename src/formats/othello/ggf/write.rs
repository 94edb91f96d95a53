//! Records as GGF, a game on each line.

use super::vocabulary::VOCABULARY;
use crate::formats::syntax::properties::{margin, write_property, write_tags};
use crate::formats::{Canonical, Encoder, Loss, Losses, SpeltMove};
use crate::games::Rules;
use crate::games::othello::{Othello, Position, Square};
use crate::model::{Date, Side, Winner, tag};
use crate::replay::Item;

#[derive(Default)]
pub struct GgfEncoder;

impl Encoder for GgfEncoder {
    fn encode(&mut self, record: &Canonical, out: &mut Vec<u8>) -> Result<Losses, String> {
        let mut losses = Losses::default();
        out.extend_from_slice(b"(;GM[Othello]");
        losses.add_if(Loss::Characters, !write_tags(VOCABULARY, dated, record, out));
        write_property("TY", b"8", out);
        write_property("RE", result(record, &mut losses).as_bytes(), out);
        write_property("BO", board(&record.line_of::<Othello>()?.start).as_bytes(), out);

        let letter = |side| if side == Some(Side::White) { "W" } else { "B" };
        let (mut items, mut depth) = (record.items.iter().peekable(), 0);
        while let Some(&item) = items.next() {
            depth += i32::from(item == Item::Open) - i32::from(item == Item::Close);
            match item {
                Item::Open | Item::Close => losses.add_if(Loss::Variations, true),
                _ if depth > 0 => {}
                Item::Pass(side) => write_property(letter(Some(side)), b"pass", out),
                Item::Move(SpeltMove(side, span)) => {
                    let timing = items.peek().and_then(|next| match next {
                        Item::Comment(comment) => timing(&record.string(*comment)),
                        _ => None,
                    });
                    items.next_if(|_| timing.is_some());
                    write_property(
                        letter(side),
                        &[record.bytes(span), timing.unwrap_or_default().as_bytes()].concat(),
                        out,
                    );
                }
                Item::Comment(_) => losses.add_if(Loss::Comments, true),
                Item::Glyph(_) => losses.add_if(Loss::Glyphs, true),
            }
        }
        out.extend_from_slice(b";)\n");
        Ok(losses)
    }
}

/// The size, the rows and the side to move.
fn board(start: &Position) -> String {
    let symbol = |side| if side == Side::Black { '*' } else { 'O' };
    let mut text = String::from("8");
    for square in Square::all_in(u64::MAX) {
        text.extend((square.column() == 0).then_some(' '));
        text.push(start.owner(square).map_or('-', symbol));
    }
    format!("{text} {}", Othello::mover(start).map_or('*', symbol))
}

fn dated(date: Date) -> Option<String> {
    match (date.month, date.day) {
        (None, _) => Some(date.year.to_string()),
        (Some(_), None) => None,
        _ => Some(date.to_string()),
    }
}

fn result(record: &Canonical, losses: &mut Losses) -> String {
    let winner = record.outcome.winner;
    let fits = |lead: &f64| lead.is_finite() && Winner::by_margin(lead.signum() as i32) == winner;
    let with_komi = record.view.tag(tag::MARGIN).and_then(|lead| lead.parse().ok()).filter(fits);
    let lead = match (margin(record), with_komi) {
        (Some((lead, is_whole)), _) => {
            losses.add_if(Loss::Results, !is_whole);
            f64::from(lead)
        }
        (None, Some(lead)) => lead,
        (None, None) if winner == Winner::Draw => 0.0,
        (None, None) => {
            // A win with no margin cannot be written without inventing one.
            losses.add_if(Loss::Results, winner != Winner::None);
            return "?".to_owned();
        }
    };
    let termination = record.view.tag(tag::TERMINATION).unwrap_or_default().to_lowercase();
    let cause = [("resign", ":r"), ("time", ":t"), ("agree", ":s")]
        .into_iter()
        .find(|(word, _)| termination.contains(word));
    format!("{lead:+.3}{}", cause.map_or("", |(_, suffix)| suffix))
}

/// `/evaluation/seconds`, if the comment holds nothing but those.
fn timing(comment: &str) -> Option<String> {
    let mut rest = comment;
    let mut number = |command: &str| {
        let (value, after) =
            rest.strip_prefix(command)?.split_once(']').filter(|(value, _)| value.parse::<f64>().is_ok())?;
        rest = after.trim_start();
        Some(value)
    };
    let (evaluation, seconds) = (number("[%eval "), number("[%emt "));
    let timing = format!("/{}/{}", evaluation.unwrap_or(""), seconds.unwrap_or(""));
    Some(timing.trim_end_matches('/').to_owned()).filter(|timing| rest.is_empty() && !timing.is_empty())
}
