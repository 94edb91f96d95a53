//! The writing of tags as properties. GGF has no escapes, and its readers refuse unknown properties.

use super::shapes::is_clock;
use super::vocabulary::{VOCABULARY, is_decimal};
use crate::facts::Date;
use crate::formats::canonical::respelt_rating;
use crate::formats::syntax::properties::write_property;
use crate::formats::{Canonical, Losses};
use crate::model::tag;

/// Writes the first tag of each name that GGF has a property for, and counts the others as lost.
///
/// `held` names the tags that other properties hold.
pub fn write_tags(record: &Canonical, mut held: Vec<&str>, losses: &mut Losses, out: &mut Vec<u8>) {
    let date = DateProperty::of(record, losses);
    if date.as_ref().is_some_and(|date| date.has_time) {
        held.push(tag::TIME);
    }
    let mut unused = VOCABULARY.to_vec();
    for (name, value) in record.own_tags() {
        if tag::is_unknown(&value) {
            continue;
        }
        if let Some(place) = held.iter().position(|known| *known == name) {
            held.remove(place);
            continue;
        }
        let is_rating = name == tag::BLACK_ELO || name == tag::WHITE_ELO;
        let rating = if is_rating { respelt_rating(&name, &value) } else { None };
        if let Some(place) = unused.iter().position(|(_, tag_name)| *tag_name == name)
            && let (property, _) = unused[place]
            && let Some(text) = property_value(property, rating.as_deref().unwrap_or(&value), date.as_ref())
        {
            let plain = without_reserved_characters(text);
            if plain != text {
                record.respell_tag(name.as_bytes(), losses);
            }
            write_property(property, plain.as_bytes(), out);
            unused.remove(place);
        } else {
            record.lose_tag(&name, &value, losses);
        }
    }
}

/// Returns the text to write for a tag's value, unless the property takes no such text.
fn property_value<'a>(property: &str, value: &'a str, date: Option<&'a DateProperty>) -> Option<&'a str> {
    let is_allowed = match property {
        "DT" => return Some(&date?.text),
        "RB" | "RW" => is_decimal(value),
        "TI" | "TB" | "TW" => is_clock(value),
        // NBoard refuses any komi, and refuses the bids for one unless the komi stands beside them.
        "KM" | "KB" | "KW" => false,
        _ => true,
    };
    is_allowed.then_some(value)
}

/// Replaces the characters that could end a value or a line, or begin another game.
fn without_reserved_characters(text: &str) -> String {
    text.replace('[', "(")
        .replace(']', ")")
        .replace('\\', "/")
        .replace(char::is_control, " ")
        .replace("(;", "( ;")
}

/// The value of `DT`: a whole date, perhaps with a time after it, or else a year.
struct DateProperty {
    text: String,
    has_time: bool,
}

impl DateProperty {
    fn of(record: &Canonical, losses: &mut Losses) -> Option<DateProperty> {
        let written = record.view.tag(tag::DATE)?;
        let date = Date::certain(record.view, &written)?;
        if date.day.is_none() {
            record.check_date(&written, Date { month: None, ..date }, None, losses);
            return Some(DateProperty { text: format!("{:04}", date.year), has_time: false });
        }
        let time = record.view.known_tag(tag::TIME);
        record.check_date(&written, date, time.as_deref(), losses);
        Some(match time {
            Some(time) => DateProperty { text: format!("{date}_{time}"), has_time: true },
            None => DateProperty { text: date.to_string(), has_time: false },
        })
    }
}
