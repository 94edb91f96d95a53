//! The writing of records as GGF, with a game on each line.

use std::ops::Range;

use super::shapes::is_plain_game_type;
use super::tags::write_tags;
use super::vocabulary::{CAUSES, GAME_TYPE, for_other_view, is_decimal};
use crate::facts::{Seconds, command};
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
        let mut held_tags = Vec::new();
        let result = result_value(record, &mut held_tags, &mut losses);
        let game_type = record.view.tag(GAME_TYPE).filter(|game_type| is_plain_game_type(game_type));
        if game_type.is_some() {
            held_tags.push(GAME_TYPE);
        }

        out.extend_from_slice(b"(;GM[Othello]");
        write_tags(record, held_tags, &mut losses, out);
        write_property("TY", game_type.as_deref().unwrap_or("8").as_bytes(), out);
        write_property("RE", result.as_bytes(), out);
        let line = record.line_of::<Othello>(GameKind::Othello)?;
        write_property("BO", board_value(&line.start).as_bytes(), out);
        write_moves(record, &mut losses, out);
        out.extend_from_slice(b";)\n");
        Ok(losses)
    }
}

/// Returns the value of `BO`: the size, the rows and the side to move.
fn board_value(start: &Position) -> String {
    let symbol = |side| match side {
        Side::Black => '*',
        Side::White => 'O',
    };
    let mut text = String::from("8");
    for square in Square::all_in(u64::MAX) {
        if square.column() == 0 {
            text.push(' ');
        }
        text.push(start.owner(square).map_or('-', symbol));
    }
    text.push(' ');
    text.push(symbol(Othello::mover(start).unwrap_or(Side::Black)));
    text
}

/// Returns the value of `RE`, and adds the tags that it holds to `held_tags`.
fn result_value(record: &Canonical, held_tags: &mut Vec<&str>, losses: &mut Losses) -> String {
    let Some(lead) = blacks_lead(record, held_tags, losses) else { return "?".to_owned() };
    let Some((letter, is_exact)) = cause(CAUSES, record) else { return format!("{lead:+.3}") };
    if is_exact {
        held_tags.push(tag::TERMINATION);
    }
    format!("{lead:+.3}:{letter}")
}

/// Returns Black's lead by the `Margin` tag, or else by the score.
fn blacks_lead(record: &Canonical, held_tags: &mut Vec<&str>, losses: &mut Losses) -> Option<f64> {
    let outcome = record.outcome;
    // The tag may take the place of the score only if the moves give that score again.
    let needs_score = outcome.score.is_some() && outcome.score != record.board_outcome.score;
    if !needs_score && let Some(lead) = tagged_margin(record) {
        held_tags.push(tag::MARGIN);
        losses.add_if(Loss::Results, margin_hides_score(record));
        return Some(lead);
    }
    if let Some((lead, gives_same_score)) = margin(record) {
        losses.add_if(Loss::Results, !gives_same_score);
        return Some(f64::from(lead));
    }
    if outcome.winner == Winner::Draw {
        return Some(0.0);
    }
    // A win with no margin cannot be written without inventing one.
    losses.add_if(Loss::Results, outcome.winner != Winner::None);
    None
}

/// Writes the main line. Of its annotations, only an evaluation and a time right after a move are kept.
fn write_moves(record: &Canonical, losses: &mut Losses, out: &mut Vec<u8>) {
    let mut items = record.items.iter().copied().peekable();
    let mut depth = 0;
    while let Some(item) = items.next() {
        match item {
            Item::Open => {
                depth += 1;
                losses.add(Loss::Variations);
            }
            Item::Close => depth -= 1,
            _ if depth > 0 => {}
            Item::Pass(side) => write_property(move_property(side), b"pass", out),
            Item::Move(SpeltMove(side, span)) => {
                let mover = side.unwrap_or(Side::Black);
                while items.next_if(|next| matches!(next, Item::Glyph(_))).is_some() {
                    losses.add(Loss::Glyphs);
                }
                let mut numbers = String::new();
                if let Some(Item::Comment(comment)) = items.next_if(|next| matches!(next, Item::Comment(_))) {
                    numbers = evaluation_and_time(&record.string(comment), mover, losses);
                }
                write_property(move_property(mover), &[record.bytes(span), numbers.as_bytes()].concat(), out);
            }
            Item::Comment(_) => losses.add(Loss::Comments),
            Item::Glyph(_) => losses.add(Loss::Glyphs),
        }
    }
}

fn move_property(mover: Side) -> &'static str {
    match mover {
        Side::Black => "B",
        Side::White => "W",
    }
}

/// A number that was taken from a command in a comment. The default stands for none.
#[derive(Default)]
struct TakenNumber {
    /// The number as GGF spells it.
    text: String,
    /// The bytes of the comment that the command takes.
    command: Range<usize>,
}

/// Returns `/evaluation/seconds`, as far as a comment has them. The rest of the comment is lost.
fn evaluation_and_time(comment: &str, mover: Side, losses: &mut Losses) -> String {
    let evaluation = take_evaluation(comment, mover).unwrap_or_default();
    let time = take_time(comment).unwrap_or_default();
    let is_taken = |at: usize| evaluation.command.contains(&at) || time.command.contains(&at);
    let has_other_text = comment.bytes().enumerate().any(|(at, byte)| byte != b' ' && !is_taken(at));
    losses.add_if(Loss::Comments, comment.is_empty() || has_other_text);
    format!("/{}/{}", evaluation.text, time.text).trim_end_matches('/').to_owned()
}

fn take_evaluation(comment: &str, mover: Side) -> Option<TakenNumber> {
    let (value, command) = command(comment, "eval")?;
    let text = for_other_view(value, mover).filter(|text| is_decimal(text))?;
    Some(TakenNumber { text, command })
}

fn take_time(comment: &str) -> Option<TakenNumber> {
    let (value, command) = command(comment, "emt")?;
    let seconds = Seconds::parse(value)?;
    Some(TakenNumber { text: seconds.to_the_millisecond().to_string(), command })
}
