//! One object into a record.

use std::borrow::Cow;
use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::schema::{Annotation, Kind, RepeatedTag};
use crate::formats::embedded;
use crate::formats::syntax::field_names::Field;
use crate::formats::syntax::fields::{Fields, Value};
use crate::formats::syntax::result::stated;
use crate::model::{Code, Fault, ParseOptions, ParsedRecord, RecordedResult, Span, Text, TokenKind, tag};
use crate::text::{decode_fields, fold};

/// An object's keys in order, with their values still unread. Reading them so needs no recursion.
struct Entries<'a>(Vec<(Cow<'a, str>, &'a RawValue)>);

#[derive(Deserialize)]
struct Borrowed<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de> Deserialize<'de> for Entries<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Entries(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Entries<'de> {
    type Value = Entries<'de>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Entries<'de>, A::Error> {
        while let Some((Borrowed(key), value)) = map.next_entry()? {
            self.0.push((key, value));
        }
        Ok(self)
    }
}

pub fn parse(source: &[u8], options: ParseOptions, record: &mut ParsedRecord) {
    let mut places = Vec::new();
    let json = str::from_utf8(source).map(Cow::Borrowed).unwrap_or_else(|_| {
        let mut json = String::new();
        for (bytes, field) in decode_fields(source) {
            let is_start = |&at: &usize| field.len() == bytes.len() || field.is_char_boundary(at);
            places.extend((0..field.len()).filter(is_start).map(|at| (json.len() + at) as u32));
            json += &field;
        }
        Cow::Owned(json)
    });
    let mut object = Object { source, json: &json, places, options, record, fields: Fields::default() };
    match object.read() {
        Ok(()) => object.fields.finish(source, record),
        Err(fault) => record.faults.push(fault),
    }
}

/// See [`embedded::Widths`]. Each half of a surrogate pair counts for half of its four bytes.
fn escape_widths(rest: &[u8]) -> (usize, usize) {
    match rest {
        [b'\\', b'u', digits @ ..] => {
            let code =
                digits.get(..4).and_then(|digits| u32::from_str_radix(str::from_utf8(digits).ok()?, 16).ok());
            (6, code.and_then(char::from_u32).map_or(2, char::len_utf8))
        }
        [b'\\', ..] => (2, 1),
        _ => (1, 1),
    }
}

struct Object<'a> {
    source: &'a [u8],
    /// The source, unless that had to be decoded from Windows-1252.
    json: &'a str,
    /// If it had to be, where each byte of the source went.
    places: Vec<u32>,
    options: ParseOptions,
    record: &'a mut ParsedRecord,
    fields: Fields,
}

impl<'a> Object<'a> {
    fn read(&mut self) -> Result<(), Fault> {
        let Entries(entries) = self.decode(self.json)?;
        let mut entries: Vec<_> = entries.into_iter().filter(|(_, value)| value.get() != "null").collect();
        self.flatten(&mut entries)?;
        let find = |name: &str| {
            entries.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value.get())
        };
        let is_moves = |(key, value): &&(Cow<str>, &RawValue)| {
            value.get().starts_with(['"', '[']) && Field::named(key.as_bytes()) == Field::Moves
        };
        let candidates = || entries.iter().filter(is_moves).map(|(_, value)| value.get());
        let whole = candidates().find(|json| {
            json.starts_with('"')
                && self.scalar(json).is_ok_and(|text| embedded::is_whole_game(text.as_bytes()))
        });
        let moves = whole
            .or(find("moves").filter(|json| json.starts_with(['"', '['])))
            .or_else(|| candidates().next());
        let moves =
            moves.ok_or_else(|| Code::Syntax.because("this object has no \"moves\"").at(Span::new(0, 1)))?;
        // A whole game is read first, so that its own tags come before the object's.
        if whole.is_some() {
            self.moves(moves, Vec::new())?;
            self.fields.has_whole_game = true;
        }
        let mut tags = Vec::new();
        for (key, value) in &entries {
            let (name, json) = (key.to_ascii_lowercase(), value.get());
            match name.as_str() {
                "tags" => tags = self.decode::<Entries>(json)?.0,
                "annotations" | "repeated_tags" | "first_tile" => {}
                _ if std::ptr::eq(json, moves) => {}
                _ => {
                    let text = self.scalar(json)?;
                    let value = self.value(&text, json);
                    match name.as_str() {
                        "game" if json.starts_with('"') => self.record.game = Some((value.text, value.span)),
                        "start" if whole.is_none() => self.start(value, find("first_tile"))?,
                        "rules" if whole.is_some() => {
                            self.fields.take(Field::Variant, b"rules", value, self.source, self.record)
                        }
                        _ => self.fields.take(
                            Field::named(key.as_bytes()),
                            key.as_bytes(),
                            value,
                            self.source,
                            self.record,
                        ),
                    }
                }
            }
        }
        let repeated = find("repeated_tags").map(|json| self.decode(json)).transpose()?;
        self.tags(&tags, repeated.unwrap_or_default(), find("start").is_none() && find("game").is_none())?;
        let annotations = find("annotations").map(|json| self.decode(json)).transpose()?;
        if whole.is_some() { Ok(()) } else { self.moves(moves, annotations.unwrap_or_default()) }
    }

    /// Replaces each nested object, and a list of two players, by its fields, named by their paths: `players.white.rating`.
    fn flatten(&self, entries: &mut Vec<(Cow<'a, str>, &'a RawValue)>) -> Result<(), Fault> {
        const DEEPEST: usize = 3;
        let is_nested = |(key, value): &(Cow<str>, &RawValue)| match value.get().as_bytes()[0] {
            b'{' => !key.eq_ignore_ascii_case("tags") && key.len() < 100,
            b'[' => key == "players",
            _ => false,
        };
        for _ in 0..DEEPEST {
            if !entries.iter().any(is_nested) {
                break;
            }
            for entry in std::mem::take(entries) {
                let inner = match is_nested(&entry) {
                    true if entry.1.get().starts_with('{') => self.decode::<Entries>(entry.1.get())?.0,
                    true => (0..)
                        .map(|index: usize| index.to_string().into())
                        .zip(self.decode::<Vec<&RawValue>>(entry.1.get())?)
                        .collect(),
                    false => {
                        entries.push(entry);
                        continue;
                    }
                };
                let inner = inner.into_iter().filter(|(_, value)| value.get() != "null");
                entries.extend(inner.map(|(key, value)| (format!("{}.{key}", entry.0).into(), value)));
            }
        }
        Ok(())
    }

    fn start(&mut self, value: Value, first_tile: Option<&'a str>) -> Result<(), Fault> {
        let text = match first_tile {
            Some(tile) => self.record.store([value.bytes, self.scalar(tile)?.as_bytes()].join(&b' ')),
            None => value.text,
        };
        self.record.start = Some((text, value.span)).filter(|_| !value.bytes.is_empty());
        Ok(())
    }

    fn tags(
        &mut self,
        tags: &[(Cow<str>, &'a RawValue)],
        repeated: Vec<RepeatedTag>,
        is_foreign: bool,
    ) -> Result<(), Fault> {
        let mut repeated = repeated.into_iter().peekable();
        let first = self.record.tags.len();
        for (name, json) in tags.iter().filter(|(_, value)| value.get() != "null") {
            while let Some(tag) = repeated.next_if(|tag| tag.index <= self.record.tags.len() - first) {
                self.record.store_tag(tag.name.as_bytes(), tag.value.as_bytes(), Span::default());
            }
            let text = self.scalar(json.get())?;
            let value = self.value(&text, json.get());
            let given = Some((value.text, value.span));
            match name.as_ref() {
                tag::VARIANT => self.record.variant = given,
                tag::FEN if is_foreign => self.record.start = given,
                tag::RESULT => self
                    .fields
                    .fall_back_on(stated(value.bytes).unwrap_or(RecordedResult::Nothing), value.span),
                _ => {}
            }
            let name = self.record.store(name.as_bytes());
            self.record.push_tag(name, value.text, value.span);
        }
        repeated.for_each(|tag| {
            self.record.store_tag(tag.name.as_bytes(), tag.value.as_bytes(), Span::default())
        });
        Ok(())
    }

    fn moves(&mut self, json: &'a str, annotations: Vec<&'a RawValue>) -> Result<(), Fault> {
        if json.starts_with('"') {
            let inside = &self.source[self.span(&json[1..json.len() - 1]).range()];
            let text = self.scalar(json)?;
            embedded::parse(self.source, inside, text.as_bytes(), escape_widths, self.options, self.record);
            self.fields.take_embedded_result(self.record);
            return Ok(());
        }
        let mut moves = self.decode::<Vec<&RawValue>>(json)?.into_iter();
        let mut ply = 0;
        for json in annotations {
            let annotation: Annotation = self.decode(json.get())?;
            let span = self.span(json.get());
            let refuse = |why: &str| Code::Syntax.because(format!("this annotation {why}")).at(span);
            for _ in 0..annotation.ply.checked_sub(ply).ok_or_else(|| refuse("is out of order"))? {
                self.one_move(moves.next().ok_or_else(|| refuse("lies past the last move"))?.get())?;
            }
            ply = annotation.ply;
            let (kind, text) = match (annotation.kind, &annotation.text, annotation.glyph) {
                (Kind::Comment, Some(text), _) => (TokenKind::Comment, text.as_ref()),
                (Kind::Move, Some(text), _) if !text.is_empty() => (TokenKind::Moves, text.as_ref()),
                (Kind::Glyph, _, Some(glyph)) => (TokenKind::Glyph(glyph), ""),
                (Kind::Open, ..) => (TokenKind::Open, ""),
                (Kind::Close, ..) => (TokenKind::Close, ""),
                _ => return Err(refuse("lacks its text or its glyph")),
            };
            self.record.push_stored(kind, text, span);
        }
        moves.try_for_each(|json| self.one_move(json.get()))
    }

    fn one_move(&mut self, json: &'a str) -> Result<(), Fault> {
        if json.starts_with('{') {
            let Entries(entries) = self.decode(json)?;
            let found = entries.iter().find(|(key, value)| {
                ["m", "move", "uci", "san"].contains(&&**key) && value.get().starts_with('"')
            });
            return match found {
                Some((_, value)) => self.one_move(value.get()),
                None => {
                    self.record.fault(
                        Code::SkippedText,
                        "this has no move in it, so it is passed over",
                        self.span(json),
                    );
                    Ok(())
                }
            };
        }
        if let [b'"', inside @ .., b'"'] = json.as_bytes()
            && !inside.is_empty()
            && inside.iter().all(|byte| byte.is_ascii_alphanumeric() || *byte == b'=')
        {
            self.record.push(TokenKind::Moves, self.span(&json[1..json.len() - 1]));
            return Ok(());
        }
        let Borrowed(text) = self.decode(json)?;
        let span = self.span(&json[1..json.len() - 1]);
        if text.trim().is_empty() {
            return Err(Code::Syntax.because("this move is empty").at(self.span(json)));
        } else if text.bytes().all(|byte| byte.is_ascii_graphic()) && text.len() == span.range().len() {
            self.record.push(TokenKind::Moves, span);
        } else {
            self.record.push_stored(
                TokenKind::Moves,
                text.trim().chars().map(fold).collect::<Vec<u8>>(),
                span,
            );
        }
        Ok(())
    }

    /// A string's text, or the JSON of anything else.
    fn scalar(&self, json: &'a str) -> Result<Cow<'a, str>, Fault> {
        if json.starts_with('"') {
            self.decode(json).map(|Borrowed(text)| text)
        } else {
            Ok(Cow::Borrowed(json))
        }
    }

    fn value<'t>(&mut self, text: &'t str, json: &str) -> Value<'t> {
        let span =
            self.span(json.strip_prefix('"').and_then(|inside| inside.strip_suffix('"')).unwrap_or(json));
        let is_verbatim = &self.source[span.range()] == text.as_bytes();
        Value {
            text: if is_verbatim { Text::source(span) } else { self.record.store(text) },
            bytes: text.as_bytes(),
            span,
        }
    }

    fn decode<T: Deserialize<'a>>(&self, json: &'a str) -> Result<T, Fault> {
        serde_json::from_str(json).map_err(|error| {
            let line =
                json.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum::<usize>();
            let mut at = (line + error.column().saturating_sub(1)).min(json.trim_end().len());
            while !json.is_char_boundary(at) {
                at -= 1;
            }
            let message = error.to_string();
            let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
            Code::Syntax
                .because(format!("this is not the JSON of a record: {message}"))
                .at(self.span(&json[at..at]))
        })
    }

    /// Where a slice of `json` stands in the source.
    fn span(&self, part: &str) -> Span {
        let span = Span::of(part.as_bytes(), self.json.as_bytes());
        let place = |at: usize| self.places.partition_point(|&place| (place as usize) < at);
        if self.places.is_empty() { span } else { Span::new(place(span.start()), place(span.end())) }
    }
}
