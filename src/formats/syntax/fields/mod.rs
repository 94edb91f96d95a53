//! The cells of a row, or the fields of an object, taken into a record.

mod results;
mod value;

use self::results::ResultFields;
pub use self::value::Value;
use super::field_names::{Field, is_id};
use super::result::WrittenResult;
use crate::facts::{DateReading, Fact, unix_time};
use crate::games::{GameKind, is_position};
use crate::model::{Code, ParsedRecord, RecordedResult, Span, tag};
use crate::text::{decode, quoted};

/// The fields of one record that mean something only together.
#[derive(Default)]
pub struct Fields {
    results: ResultFields,
    clock_base: Option<u64>,
    clock_increment: Option<u64>,
    days_per_move: Option<u64>,
    pub clock_unit: ClockUnit,
    fallback_tags: Vec<FallbackTag>,
    /// This is set if the moves came with tags of their own. A position beside them is then not their start.
    pub has_whole_game: bool,
}

/// The unit of the fields that give a time control's base and increment.
#[derive(Clone, Copy, Default)]
pub enum ClockUnit {
    #[default]
    Seconds,
    Milliseconds,
}

impl ClockUnit {
    fn in_seconds(self, amount: u64) -> f64 {
        match self {
            ClockUnit::Seconds => amount as f64,
            ClockUnit::Milliseconds => amount as f64 / 1000.0,
        }
    }
}

/// A tag to add if no other field gives it.
struct FallbackTag {
    name: &'static str,
    value: String,
    span: Span,
}

impl Fields {
    /// Takes any field but the moves. A value that cannot be understood is kept as a tag.
    pub fn take(
        &mut self,
        field: Field,
        name: &[u8],
        value: Value,
        source: &[u8],
        record: &mut ParsedRecord,
    ) {
        let word = value.word();
        if word.is_empty() {
            return;
        }
        match field {
            Field::Game if GameKind::from_name(&decode(word)).is_some() => record.game = Some(value.placed()),
            Field::Start if self.has_whole_game => take_other_position(value, source, record),
            Field::Start if is_any_position(word) => record.start = Some(value.placed()),
            Field::Variant => self.take_variant(value, record),
            Field::Rules if record.variant.is_none() && is_chess_variant(word) => {
                record.game =
                    record.game.or_else(|| Some((record.store(GameKind::Chess.name()), value.span)));
                self.take_variant(value, record);
            }
            Field::Winner | Field::Result | Field::BlackScore | Field::WhiteScore | Field::Score => {
                self.take_result(field, name, value, record);
            }
            Field::Status => {
                self.results.take_status(value);
                value.keep_as_tag(name, record);
            }
            Field::ResultOf(side) => {
                self.results.take_result_of(side, value);
                value.keep_as_tag(name, record);
            }
            Field::ClockBase | Field::ClockIncrement => match value.count() {
                Some(seconds) if field == Field::ClockBase => self.clock_base = Some(seconds),
                Some(seconds) => self.clock_increment = Some(seconds),
                None => value.keep_as_tag(name, record),
            },
            Field::DaysPerMove => {
                self.days_per_move = value.count().filter(|&days| days > 0);
                value.keep_as_tag(name, record);
            }
            Field::Level(side) => {
                self.add_fallback(side.title(), format!("Computer level {}", decode(word)), value.span);
            }
            Field::Time => self.take_time(name, value, record),
            Field::Tag(tag::DATE) if is_unix_time(word) => self.take_time(b"UnixTime", value, record),
            Field::Tag(player @ (tag::WHITE | tag::BLACK)) if is_id(name) => {
                self.add_fallback(player, decode(word).into_owned(), value.span);
            }
            Field::Tag(common_name) => take_common_tag(common_name, name, value, source, record),
            Field::Game | Field::Start | Field::Rules | Field::Moves | Field::Other => {
                value.keep_as_tag(name, record)
            }
        }
    }

    /// Takes the result that the moves have left in the record.
    pub fn take_embedded_result(&mut self, record: &ParsedRecord) {
        self.results.take_embedded(WrittenResult { result: record.result, span: record.result_span });
    }

    /// Takes a result that counts only if no field gives one.
    pub fn fall_back_on(&mut self, result: RecordedResult, span: Span) {
        self.results.fall_back_on(WrittenResult { result, span });
    }

    /// Adds the tags that are still missing, and sets the recorded result. The moves must be in the record.
    pub fn finish(mut self, source: &[u8], record: &mut ParsedRecord) {
        self.add_time_control(source, record);
        for fallback in &self.fallback_tags {
            fallback.add_to(source, record);
        }
        self.results.settle(source, record);
    }

    fn add_time_control(&mut self, source: &[u8], record: &mut ParsedRecord) {
        const SECONDS_PER_DAY: u64 = 24 * 60 * 60;
        /// Lichess writes this time control in the PGN of a game with days for each move.
        const NO_CLOCK: &str = "-";
        if let Some(base) = self.clock_base {
            let base = self.clock_unit.in_seconds(base);
            let increment = self.clock_unit.in_seconds(self.clock_increment.unwrap_or(0));
            self.add_fallback(tag::TIME_CONTROL, format!("{base}+{increment}"), Span::default());
        } else if let Some(days) = self.days_per_move
            && record.view(source).known_tag(tag::TIME_CONTROL).is_none_or(|control| control == NO_CLOCK)
        {
            let control = record.store(format!("1/{}", days.saturating_mul(SECONDS_PER_DAY)));
            record.replace_tag(source, tag::TIME_CONTROL, control, Span::default());
        }
    }

    fn take_variant(&self, value: Value, record: &mut ParsedRecord) {
        let says_nothing_new = record.variant.is_some() || matches!(value.word(), b"chess" | b"standard");
        if self.has_whole_game && says_nothing_new {
            return;
        }
        record.variant = Some(value.placed());
        value.keep_as_tag(tag::VARIANT.as_bytes(), record);
    }

    fn take_result(&mut self, field: Field, name: &[u8], value: Value, record: &mut ParsedRecord) {
        if self.results.try_take(field, value) {
            return;
        }
        // A score may well be something other than a result, so it gets no warning.
        if field != Field::Score {
            record.fault(Code::OddResult, format!("{} is not a result", quoted(value.word())), value.span);
        }
        value.keep_as_tag(name, record);
    }

    /// Keeps a time as a tag, and its date in case no other field gives one.
    fn take_time(&mut self, name: &[u8], value: Value, record: &mut ParsedRecord) {
        if let Some(date) = date_in_time(name, &decode(value.word())) {
            self.add_fallback(tag::DATE, date, value.span);
        }
        value.keep_as_tag(name, record);
    }

    fn add_fallback(&mut self, name: &'static str, value: String, span: Span) {
        self.fallback_tags.push(FallbackTag { name, value, span });
    }
}

impl FallbackTag {
    /// Adds the tag if it is missing. If a player already has another name, it becomes that player's id.
    fn add_to(&self, source: &[u8], record: &mut ParsedRecord) {
        let Some(present) = record.view(source).known_tag(self.name) else {
            let value = record.store(&self.value);
            record.replace_tag(source, self.name, value, self.span);
            return;
        };
        let is_player = matches!(self.name, tag::WHITE | tag::BLACK);
        if is_player && !present.eq_ignore_ascii_case(&self.value) {
            record.store_tag(format!("{}Id", self.name), &self.value, self.span);
        }
    }
}

/// Sets a common tag. If it already has another value, the field is kept under its own name.
fn take_common_tag(
    common_name: &str,
    own_name: &[u8],
    value: Value,
    source: &[u8],
    record: &mut ParsedRecord,
) {
    match record.view(source).known_tag(common_name) {
        None => record.replace_tag(source, common_name, value.text, value.span),
        Some(present) if present == decode(value.word()) => {}
        Some(_) => value.keep_as_tag(own_name, record),
    }
}

/// Keeps a position that stands beside a whole game as a tag, unless it is that game's start.
fn take_other_position(value: Value, source: &[u8], record: &mut ParsedRecord) {
    let is_start = record.start.is_some_and(|(start, _)| record.view(source).bytes(start) == value.word());
    if !is_start {
        record.store_tag("Position", value.word(), value.span);
    }
}

/// Returns the `Date` tag that a field of this name gives. A date that is in doubt keeps its text.
fn date_in_time(name: &[u8], time: &str) -> Option<String> {
    match DateReading::parse(time, None) {
        Fact::Known(DateReading::Whole(date)) if date.month.is_some() => Some(date.to_string()),
        Fact::Known(DateReading::Swappable { .. }) => Some(time.to_owned()),
        _ if unix_time(time).is_some() => Some(time.to_owned()),
        // A start time of `1800` is no year, but whatever a field calls a date is meant as one.
        _ => decode(name).to_ascii_lowercase().contains("date").then(|| time.to_owned()),
    }
}

/// Says whether the value of `rules` is one of chess.com's names for a variant.
pub fn is_chess_variant(rules: &[u8]) -> bool {
    let is_playable = GameKind::from_name(&decode(rules)).is_some_and(GameKind::is_variant);
    is_playable || [&b"bughouse"[..], b"chess960"].iter().any(|name| name.eq_ignore_ascii_case(rules))
}

fn is_any_position(text: &[u8]) -> bool {
    GameKind::STANDARD.iter().any(|&game| is_position(game, text))
}

/// Says whether a date is a Unix time. One of eight digits is read as `20240309` instead.
fn is_unix_time(date: &[u8]) -> bool {
    date.len() > "YYYYMMDD".len() && unix_time(&decode(date)).is_some()
}
