//! The parsers of the values that the selection's flags take.

use std::ops::RangeInclusive;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use regex::Regex;

use crate::cli::args::{one_of, tag_and_value};
use crate::facts::Speed;
use crate::games::all_endings;
use crate::model::{Ending, Winner};
use crate::ops::select::{ContentTest, Feature, TagTest};

pub(super) fn winners() -> impl TypedValueParser<Value = Winner> {
    one_of(Winner::ALL.map(|winner| (winner.name().into(), winner)))
}

pub(super) fn speeds() -> impl TypedValueParser<Value = Speed> {
    one_of(Speed::ALL.map(|speed| (speed.name().into(), speed)))
}

pub(super) fn features() -> impl TypedValueParser<Value = Feature> {
    one_of([
        ("eval".into(), Feature::Eval),
        ("clock".into(), Feature::Clock),
        ("comment".into(), Feature::Comment),
        ("variation".into(), Feature::Variation),
    ])
}

pub(super) fn endings() -> PossibleValuesParser {
    let mut names = Vec::from_iter(all_endings().into_iter().map(Ending::name));
    names.push("finished");
    PossibleValuesParser::new(names)
}

/// A regular expression for the value of one tag.
#[derive(Clone)]
pub(super) struct TagPattern {
    name: String,
    regex: Regex,
}

impl TagPattern {
    pub(super) fn parse(text: &str) -> Result<TagPattern> {
        let (name, pattern) = tag_and_value(text).map_err(anyhow::Error::msg)?;
        Ok(TagPattern { name, regex: Regex::new(&pattern)? })
    }

    pub(super) fn test(&self) -> TagTest {
        let regex = self.regex.clone();
        TagTest::Match { name: self.name.clone(), pattern: Box::new(move |value| regex.is_match(value)) }
    }
}

/// One of `count` parts of a collection. The first part has the number 1.
#[derive(Clone, Copy)]
pub(super) struct Shard {
    number: u64,
    count: u64,
}

impl Shard {
    pub(super) fn parse(text: &str) -> Result<Shard, &'static str> {
        if let Some((number, count)) = text.split_once('/')
            && let Ok(number) = number.parse()
            && let Ok(count) = count.parse()
            && (1..=count).contains(&number)
        {
            Ok(Shard { number, count })
        } else {
            Err("write K/N, with K from 1 to N")
        }
    }

    pub(super) fn test(self) -> ContentTest {
        ContentTest::Shard { index: self.number - 1, count: self.count }
    }
}

/// Reads an ECO code or a range of them. A short code stands for all that begin so: `B2` is `B20-B29`.
pub(super) fn eco_codes(text: &str) -> Result<RangeInclusive<String>, &'static str> {
    let text = text.to_ascii_uppercase();
    let (first, last) = text.split_once('-').unwrap_or((&text, &text));
    let lowest = format!("{first:0<3}");
    let highest = format!("{last:9<3}");
    if is_eco_prefix(first) && is_eco_prefix(last) && lowest <= highest {
        Ok(lowest..=highest)
    } else {
        Err("codes run from A00 to E99")
    }
}

/// Says whether a text is a letter from A to E with at most two digits after it.
fn is_eco_prefix(text: &str) -> bool {
    match text.as_bytes() {
        [b'A'..=b'E', digits @ ..] => digits.len() <= 2 && digits.iter().all(u8::is_ascii_digit),
        _ => false,
    }
}

pub(super) fn record_number(text: &str) -> Result<u64, &'static str> {
    match text.trim().parse() {
        Ok(number) if number > 0 => Ok(number),
        _ => Err("records are numbered from 1; write one number, or several as in 3,17"),
    }
}

pub(super) fn fraction(text: &str) -> Result<f64, &'static str> {
    match text.parse() {
        Ok(fraction) if (0.0..=1.0).contains(&fraction) => Ok(fraction),
        _ => Err("a fraction is from 0 to 1, such as 0.1"),
    }
}

/// Says whether the value of `--opening` is a name. It is if its first word is no move, no move's number, and not the
/// `position` that opens a line of UCI.
pub(super) fn is_opening_name(text: &str) -> bool {
    let first_word = text.split_whitespace().next().unwrap_or_default();
    let letters = first_word.chars().filter(|symbol| symbol.is_alphabetic()).count();
    let has_digit = first_word.contains(|symbol: char| symbol.is_ascii_digit());
    letters > 2 && !has_digit && first_word != "position"
}
