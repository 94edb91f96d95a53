//! The root node of a game: its tags, its start and its result.

use crate::facts::Date;
use crate::formats::canonical::respelt_rating;
use crate::formats::sgf::vocabulary::{CAUSES, KEPT, LISTS, VOCABULARY};
use crate::formats::syntax::properties::{cause, margin, margin_hides_score, tagged_margin, write_property};
use crate::formats::{Canonical, Loss, Losses};
use crate::games::othello::{Othello, Position, Square};
use crate::games::{GameKind, Rules};
use crate::model::{Side, Winner, tag};

/// The property `RE`. It has room for a margin or a cause, but not for both.
struct ResultProperty {
    value: String,
    /// The tag that the value says all of, and that is therefore not lost.
    held_tag: Option<&'static str>,
}

pub fn write(record: &Canonical, losses: &mut Losses, out: &mut Vec<u8>) -> Result<(), String> {
    out.extend_from_slice(b";FF[4]GM[2]CA[UTF-8]SZ[8]");
    let result = result_property(record, losses);
    let held_tag = result.as_ref().and_then(|result| result.held_tag);
    write_tags(record, held_tag, losses, out);
    write_start(&record.line_of::<Othello>(GameKind::Othello)?.start, out);
    if let Some(result) = result {
        write_property("RE", result.value.as_bytes(), out);
    }
    Ok(())
}

/// Writes each tag that SGF has a property for, but for the one that `RE` holds. A property stands only once
/// in a node, so a repeated tag is lost unless it continues a list.
fn write_tags(record: &Canonical, mut held_tag: Option<&str>, losses: &mut Losses, out: &mut Vec<u8>) {
    let mut written = Vec::new();
    for (name, value) in record.own_tags() {
        if tag::is_unknown(&value) {
            continue;
        }
        if held_tag == Some(&name) {
            held_tag = None;
            continue;
        }
        let Some(property) = property_for(&name) else {
            record.lose_tag(&name, &value, losses);
            continue;
        };
        let continues_list = written.last() == Some(&property) && LISTS.contains(&property);
        match property_value(record, &name, property, &value, losses) {
            Some(text) if continues_list => write_property("", text.as_bytes(), out),
            Some(text) if !written.contains(&property) => {
                write_property(property, text.as_bytes(), out);
                written.push(property);
            }
            _ => record.lose_tag(&name, &value, losses),
        }
    }
}

fn property_for(tag_name: &str) -> Option<&'static str> {
    match VOCABULARY.iter().find(|(_, common)| *common == tag_name) {
        Some((property, _)) => Some(property),
        None => KEPT.into_iter().find(|kept| *kept == tag_name),
    }
}

/// Returns a tag's value as its property spells it, or `None` if the property cannot hold it.
fn property_value(
    record: &Canonical,
    name: &str,
    property: &str,
    value: &str,
    losses: &mut Losses,
) -> Option<String> {
    match property {
        "DT" => {
            let date = Date::certain(record.view, value)?;
            record.check_date(value, date, None, losses);
            Some(date.to_string().replace(".??", "").replace('.', "-"))
        }
        "BR" | "WR" => respelt_rating(name, value).or_else(|| Some(value.to_owned())),
        // The time limit and the komi must be numbers.
        "TM" | "KM" if !value.parse::<f64>().is_ok_and(f64::is_finite) => None,
        _ => Some(value.to_owned()),
    }
}

fn write_start(start: &Position, out: &mut Vec<u8>) {
    write_squares("AB", start.discs(Side::Black), out);
    write_squares("AW", start.discs(Side::White), out);
    // With nothing set up, a reader would assume the usual start.
    if start.occupied() == 0 {
        write_squares("AE", u64::MAX, out);
    }
    let mover = if Othello::mover(start) == Some(Side::White) { b"W" } else { b"B" };
    write_property("PL", mover, out);
}

/// Writes a set of squares as one property with a value for each. An empty set writes nothing.
fn write_squares(name: &str, squares: u64, out: &mut Vec<u8>) {
    if squares != 0 {
        out.extend_from_slice(name.as_bytes());
    }
    for square in Square::all_in(squares) {
        write_property("", &square.ascii(), out);
    }
}

fn result_property(record: &Canonical, losses: &mut Losses) -> Option<ResultProperty> {
    match record.outcome.winner {
        Winner::None => None,
        Winner::Draw => {
            losses.add_if(Loss::Results, has_score_of_its_own(record));
            Some(ResultProperty { value: "0".to_owned(), held_tag: None })
        }
        Winner::Black => Some(win_property('B', record, losses)),
        Winner::White => Some(win_property('W', record, losses)),
    }
}

/// Returns `RE` for a win. A tagged margin or a cause comes before the score, if the moves give that anyway.
fn win_property(winner: char, record: &Canonical, losses: &mut Losses) -> ResultProperty {
    let win = |how: &str, held_tag| ResultProperty { value: format!("{winner}+{how}"), held_tag };
    if !has_score_of_its_own(record) {
        if let Some(lead) = tagged_margin(record) {
            losses.add_if(Loss::Results, margin_hides_score(record));
            return win(&lead.abs().to_string(), Some(tag::MARGIN));
        }
        if let Some((letter, is_exact)) = cause(CAUSES, record) {
            return win(letter, is_exact.then_some(tag::TERMINATION));
        }
    }
    let Some((lead, is_whole)) = margin(record) else { return win("", None) };
    losses.add_if(Loss::Results, !is_whole);
    win(&lead.abs().to_string(), None)
}

/// Says whether the record has a score that its moves alone would not give.
fn has_score_of_its_own(record: &Canonical) -> bool {
    record.outcome.score.is_some() && record.outcome.score != record.board_outcome.score
}
