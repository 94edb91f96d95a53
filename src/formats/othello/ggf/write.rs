//! Records as GGF, a game on each line. GGF has no escapes, and its readers refuse unknown properties.

use std::borrow::Cow;

use super::vocabulary::{CAUSES, GAME_TYPE, VOCABULARY, for_other_view};
use crate::facts::{Date, Seconds, command};
use crate::formats::syntax::properties::{cause, margin, margin_hides_score, tagged_margin, write_property};
use crate::formats::{Canonical, Encoder, Loss, Losses, SpeltMove};
use crate::games::othello::{Othello, Position, Square};
use crate::games::{GameKind, Rules};
use crate::model::{Side, Winner, tag};
use crate::replay::Item;

#[derive(Default)]
pub struct GgfEncoder;

impl Encoder for GgfEncoder {
    fn encode(&mut self, record: &Canonical, out: &mut Vec<u8>) -> Result<Losses, String> {
        let mut losses = Losses::default();
        let (result, mut held) = result(record, &mut losses);
        let is_plain_type = |kind: &Cow<str>| {
            kind.trim_start_matches(['s', 'k']).starts_with('8')
                && !kind.contains("88")
                && kind.bytes().all(|byte| b"0123456789skrbw".contains(&byte))
        };
        let game_type = record.view.tag(GAME_TYPE).filter(is_plain_type);
        held.extend(game_type.as_ref().map(|_| GAME_TYPE));
        out.extend_from_slice(b"(;GM[Othello]");
        write_tags(record, held, &mut losses, out);
        write_property("TY", game_type.as_deref().unwrap_or("8").as_bytes(), out);
        write_property("RE", result.as_bytes(), out);
        write_property("BO", board(&record.line_of::<Othello>(GameKind::Othello)?.start).as_bytes(), out);
        write_moves(record, &mut losses, out);
        out.extend_from_slice(b";)\n");
        Ok(losses)
    }
}

/// `held` names the tags that other properties hold.
fn write_tags(record: &Canonical, mut held: Vec<&str>, losses: &mut Losses, out: &mut Vec<u8>) {
    let mut unused: Vec<_> = VOCABULARY.iter().collect();
    let date = record.view.tag(tag::DATE).and_then(|text| date(&text, losses));
    let time = record.view.known_tag(tag::TIME).filter(|_| date.as_ref().is_some_and(|date| date.len() > 4));
    held.extend(time.as_ref().map(|_| tag::TIME));
    for (name, value) in record.own_tags().filter(|(_, value)| !tag::is_unknown(value)) {
        if let Some(place) = held.iter().position(|known| *known == name) {
            held.remove(place);
            continue;
        }
        let place = unused.iter().position(|(_, common)| *common == name);
        let written = place.and_then(|place| match unused[place].0 {
            "DT" => Some([date.as_deref()?].into_iter().chain(time.as_deref()).collect::<Vec<_>>().join("_")),
            "RB" | "RW" | "KM" => value.parse::<f64>().is_ok_and(f64::is_finite).then(|| value.to_string()),
            "TI" | "TB" | "TW" => {
                value.bytes().all(|byte| b"0123456789:/,.Nn".contains(&byte)).then(|| value.to_string())
            }
            _ => Some(value.to_string()),
        });
        let Some((place, written)) = place.zip(written) else {
            record.lose_tag(&name, &value, losses);
            continue;
        };
        let plain = written
            .replace('[', "(")
            .replace(']', ")")
            .replace('\\', "/")
            .replace(char::is_control, " ")
            .replace("(;", "( ;");
        losses.add_if(Loss::Characters, plain != written);
        write_property(unused.remove(place).0, plain.as_bytes(), out);
    }
}

/// A whole date, or else a year.
fn date(text: &str, losses: &mut Losses) -> Option<String> {
    let date = Date::certain(text)?;
    losses.add_if(
        Loss::Characters,
        date.to_string() != text && date.year.to_string() != text
            || date.month.is_some() && date.day.is_none(),
    );
    Some(if date.day.is_some() { date.to_string() } else { format!("{:04}", date.year) })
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

/// The value of `RE`, and the tags that it holds.
fn result(record: &Canonical, losses: &mut Losses) -> (String, Vec<&'static str>) {
    let (winner, mut held) = (record.outcome.winner, Vec::new());
    let is_on_board = record.outcome.score == record.board_outcome.score;
    let lead = match (
        tagged_margin(record).filter(|_| is_on_board || record.outcome.score.is_none()),
        margin(record),
    ) {
        (Some(lead), _) => {
            held.push(tag::MARGIN);
            losses.add_if(Loss::Results, margin_hides_score(record));
            lead
        }
        (None, Some((lead, is_whole))) => {
            losses.add_if(Loss::Results, !is_whole);
            f64::from(lead)
        }
        (None, None) if winner == Winner::Draw => 0.0,
        (None, None) => {
            // A win with no margin cannot be written without inventing one.
            losses.add_if(Loss::Results, winner != Winner::None);
            return ("?".to_owned(), held);
        }
    };
    let cause = cause(CAUSES, record);
    held.extend(cause.filter(|&(_, is_exact)| is_exact).map(|_| tag::TERMINATION));
    (format!("{lead:+.3}{}", cause.map_or(String::new(), |(letter, _)| format!(":{letter}"))), held)
}

fn write_moves(record: &Canonical, losses: &mut Losses, out: &mut Vec<u8>) {
    let letter = |side| if side == Some(Side::White) { "W" } else { "B" };
    let (mut items, mut depth) = (record.items.iter().peekable(), 0);
    while let Some(&item) = items.next() {
        depth += i32::from(item == Item::Open) - i32::from(item == Item::Close);
        match item {
            Item::Open | Item::Close => losses.add_if(Loss::Variations, true),
            _ if depth > 0 => {}
            Item::Pass(side) => write_property(letter(Some(side)), b"pass", out),
            Item::Move(SpeltMove(side, span)) => {
                while items.next_if(|item| matches!(item, Item::Glyph(_))).is_some() {
                    losses.add_if(Loss::Glyphs, true);
                }
                let numbers = match items.next_if(|item| matches!(item, Item::Comment(_))) {
                    Some(Item::Comment(comment)) => {
                        evaluation_and_time(&record.string(*comment), side.unwrap_or(Side::Black), losses)
                    }
                    _ => String::new(),
                };
                write_property(letter(side), &[record.bytes(span), numbers.as_bytes()].concat(), out);
            }
            Item::Comment(_) => losses.add_if(Loss::Comments, true),
            Item::Glyph(_) => losses.add_if(Loss::Glyphs, true),
        }
    }
}

/// `/evaluation/seconds`, as far as a comment has them. The rest of it is lost.
fn evaluation_and_time(comment: &str, mover: Side, losses: &mut Losses) -> String {
    let evaluation =
        command(comment, "eval").and_then(|(value, range)| Some((for_other_view(value, mover)?, range)));
    let time = command(comment, "emt")
        .and_then(|(value, range)| Some((Seconds::parse(value)?.to_the_millisecond().to_string(), range)));
    let [(evaluation, first), (time, second)] = [evaluation, time].map(Option::unwrap_or_default);
    let is_rest = |(at, byte): (usize, u8)| !first.contains(&at) && !second.contains(&at) && byte != b' ';
    losses.add_if(Loss::Comments, comment.is_empty() || comment.bytes().enumerate().any(is_rest));
    format!("/{evaluation}/{time}").trim_end_matches('/').to_owned()
}
