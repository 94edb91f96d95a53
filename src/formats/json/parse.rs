//! The reading of one object into a record.

use serde_json::value::RawValue;

use super::document::{Document, is_string, unquoted};
use super::entries::{Entries, Entry};
use super::moves;
use super::schema::RepeatedTag;
use crate::formats::embedded;
use crate::formats::syntax::field_names::Field;
use crate::formats::syntax::fields::{Fields, Value};
use crate::formats::syntax::result::stated;
use crate::model::{Code, Fault, ParseOptions, ParsedRecord, RecordedResult, Span, Text, tag};

pub fn parse(source: &[u8], options: ParseOptions, record: &mut ParsedRecord) {
    if let Err(fault) = read(&Document::new(source), options, record) {
        record.faults.push(fault);
    }
}

fn read(document: &Document, options: ParseOptions, record: &mut ParsedRecord) -> Result<(), Fault> {
    let mut entries: Entries = document.deserialize(document.json())?;
    entries.flatten(document)?;
    let is_foreign = entries.get("game").is_none() && entries.get("start").is_none();
    let reader =
        ObjectReader { document, entries: &entries, is_foreign, options, record, fields: Fields::default() };
    reader.read()
}

fn is_string_or_list(json: &str) -> bool {
    json.starts_with(['"', '['])
}

/// Says whether an entry could be the record's moves, by its key and the type of its value.
fn may_be_moves(entry: &Entry) -> bool {
    is_string_or_list(entry.json) && Field::named(entry.key.as_bytes()) == Field::Moves
}

struct ObjectReader<'a> {
    document: &'a Document<'a>,
    entries: &'a Entries<'a>,
    /// Whether the object lacks the fields that kifu writes, so that only a `FEN` tag can give its start.
    is_foreign: bool,
    options: ParseOptions,
    record: &'a mut ParsedRecord,
    fields: Fields,
}

impl<'a> ObjectReader<'a> {
    fn read(mut self) -> Result<(), Fault> {
        let whole_game = self.find_whole_game();
        let Some(moves) = whole_game.or_else(|| self.find_moves()) else {
            return Err(Code::Syntax.because("this object has no \"moves\"").at(Span::new(0, 1)));
        };
        // A whole game is read first, so that its own tags come before the object's.
        if whole_game.is_some() {
            self.read_moves(moves, &[])?;
            self.fields.has_whole_game = true;
        }
        let tags = self.read_fields(moves)?;
        self.read_tags(&tags)?;
        let annotations: Vec<&RawValue> = match self.entries.get("annotations") {
            Some(json) => self.document.deserialize(json)?,
            None => Vec::new(),
        };
        if whole_game.is_none() {
            self.read_moves(moves, &annotations)?;
        }
        self.fields.finish(self.document.source, self.record);
        Ok(())
    }

    /// Returns the JSON of the first field of moves that is a whole game of PGN.
    fn find_whole_game(&self) -> Option<&'a str> {
        for entry in self.entries.iter() {
            if is_string(entry.json)
                && may_be_moves(entry)
                && let Ok(text) = self.document.string(entry.json)
                && embedded::is_whole_game(text.as_bytes())
            {
                return Some(entry.json);
            }
        }
        None
    }

    /// Returns the JSON under the key `moves`, or else under the first other key that means moves.
    fn find_moves(&self) -> Option<&'a str> {
        if let Some(json) = self.entries.get("moves")
            && is_string_or_list(json)
        {
            return Some(json);
        }
        let entry = self.entries.iter().find(|entry| may_be_moves(entry))?;
        Some(entry.json)
    }

    fn read_moves(&mut self, json: &str, annotations: &[&RawValue]) -> Result<(), Fault> {
        if !is_string(json) {
            return moves::read_list(self.document, json, annotations, self.record);
        }
        moves::read_string(self.document, json, self.options, self.record)?;
        self.fields.take_embedded_result(self.record);
        Ok(())
    }

    /// Reads every entry but the moves, their annotations and the tags. Returns the tags, which are added after the others.
    fn read_fields(&mut self, moves: &str) -> Result<Entries<'a>, Fault> {
        let mut tags = Entries::default();
        for entry in self.entries.iter() {
            let lower_key = entry.key.to_ascii_lowercase();
            match lower_key.as_str() {
                "tags" => tags = self.document.deserialize(entry.json)?,
                "annotations" | "repeated_tags" | "first_tile" => {}
                _ if std::ptr::eq(entry.json, moves) => {}
                _ => self.read_field(entry, &lower_key)?,
            }
        }
        Ok(tags)
    }

    fn read_field(&mut self, entry: &Entry, lower_key: &str) -> Result<(), Fault> {
        let text = self.document.text(entry.json)?;
        let value = self.value(&text, entry.json);
        let source = self.document.source;
        let has_whole_game = self.fields.has_whole_game;
        match lower_key {
            "game" if is_string(entry.json) => self.record.game = Some((value.text, value.span)),
            "start" if !has_whole_game => self.read_start(value)?,
            "rules" if has_whole_game => {
                self.fields.take(Field::Variant, b"rules", value, source, self.record)
            }
            _ => {
                let name = entry.key.as_bytes();
                self.fields.take(Field::named(name), name, value, source, self.record);
            }
        }
        Ok(())
    }

    /// Sets the start position. In 2048, the square of the tile that was written first is put after it.
    fn read_start(&mut self, start: Value) -> Result<(), Fault> {
        let text = match self.entries.get("first_tile") {
            Some(json) => {
                let square = self.document.text(json)?;
                self.record.store([start.bytes, square.as_bytes()].join(&b' '))
            }
            None => start.text,
        };
        self.record.start = if start.bytes.is_empty() { None } else { Some((text, start.span)) };
        Ok(())
    }

    /// Adds the tags, with each of `repeated_tags` put back in its place among them.
    fn read_tags(&mut self, tags: &Entries) -> Result<(), Fault> {
        let repeated: Vec<RepeatedTag> = match self.entries.get("repeated_tags") {
            Some(json) => self.document.deserialize(json)?,
            None => Vec::new(),
        };
        let mut repeated = repeated.iter().peekable();
        let earlier_tags = self.record.tags.len();
        for tag in tags.iter() {
            while let Some(due) = repeated.next_if(|next| next.index <= self.record.tags.len() - earlier_tags)
            {
                self.add_repeated_tag(due);
            }
            self.read_tag(tag)?;
        }
        for remaining in repeated {
            self.add_repeated_tag(remaining);
        }
        Ok(())
    }

    fn add_repeated_tag(&mut self, tag: &RepeatedTag) {
        self.record.store_tag(tag.name.as_bytes(), tag.value.as_bytes(), Span::default());
    }

    fn read_tag(&mut self, entry: &Entry) -> Result<(), Fault> {
        let text = self.document.text(entry.json)?;
        let value = self.value(&text, entry.json);
        match entry.key.as_ref() {
            tag::VARIANT => self.record.variant = Some((value.text, value.span)),
            tag::FEN if self.is_foreign => self.record.start = Some((value.text, value.span)),
            tag::RESULT => {
                let result = stated(value.bytes).unwrap_or(RecordedResult::Nothing);
                self.fields.fall_back_on(result, value.span);
            }
            _ => {}
        }
        let name = self.record.store(entry.key.as_bytes());
        self.record.push_tag(name, value.text, value.span);
        Ok(())
    }

    /// Makes a value of the text that was read from `json`. The text is copied only if the source spells it otherwise.
    fn value<'t>(&mut self, text: &'t str, json: &str) -> Value<'t> {
        let bytes = text.as_bytes();
        let span = self.document.span(unquoted(json));
        let is_verbatim = &self.document.source[span.range()] == bytes;
        let text = if is_verbatim { Text::source(span) } else { self.record.store(bytes) };
        Value { text, bytes, span }
    }
}
