//! The JSON of one record, and the way back from any part of it to the source.

use std::borrow::Cow;

use serde::Deserialize;

use crate::model::{Code, Fault, Span};
use crate::text::decode_fields;

/// A string that is borrowed from the JSON unless it has escapes.
#[derive(Deserialize)]
pub struct JsonString<'a>(#[serde(borrow)] pub Cow<'a, str>);

/// Says whether a piece of JSON is a string.
pub fn is_string(json: &str) -> bool {
    json.starts_with('"')
}

/// Returns the JSON of a string without its quotes, and any other JSON as it is.
#[inline]
pub fn unquoted(json: &str) -> &str {
    json.strip_prefix('"').and_then(|inside| inside.strip_suffix('"')).unwrap_or(json)
}

/// One record as text. Each piece of JSON that its methods are given must be a slice of [`Document::json`].
pub struct Document<'a> {
    pub source: &'a [u8],
    /// The source, unless that had to be decoded from Windows-1252.
    json: Cow<'a, str>,
    /// The offset in `json` of each byte of the source. It is empty if the two are the same.
    offsets: Vec<u32>,
}

impl<'a> Document<'a> {
    pub fn new(source: &'a [u8]) -> Document<'a> {
        match str::from_utf8(source) {
            Ok(json) => Document { source, json: Cow::Borrowed(json), offsets: Vec::new() },
            Err(_) => Document::of_mixed_encodings(source),
        }
    }

    fn of_mixed_encodings(source: &'a [u8]) -> Document<'a> {
        let mut json = String::new();
        let mut offsets = Vec::new();
        for (bytes, text) in decode_fields(source) {
            // In a field that was not UTF-8, each byte of the source has become one character.
            let was_utf8 = text.len() == bytes.len();
            for at in 0..text.len() {
                if was_utf8 || text.is_char_boundary(at) {
                    offsets.push((json.len() + at) as u32);
                }
            }
            json += &text;
        }
        Document { source, json: Cow::Owned(json), offsets }
    }

    pub fn json(&self) -> &str {
        &self.json
    }

    /// Returns the span of the source that a piece of the JSON came from.
    #[inline]
    pub fn span(&self, json: &str) -> Span {
        let span = Span::of(json.as_bytes(), self.json.as_bytes());
        if self.offsets.is_empty() {
            return span;
        }
        Span::new(self.source_offset(span.start()), self.source_offset(span.end()))
    }

    fn source_offset(&self, json_offset: usize) -> usize {
        self.offsets.partition_point(|&offset| (offset as usize) < json_offset)
    }

    pub fn deserialize<'j, T: Deserialize<'j>>(&self, json: &'j str) -> Result<T, Fault> {
        serde_json::from_str(json).map_err(|error| self.syntax_fault(&error, json))
    }

    /// Returns the text of a string. Any other JSON is an error.
    pub fn string<'j>(&self, json: &'j str) -> Result<Cow<'j, str>, Fault> {
        let JsonString(text) = self.deserialize(json)?;
        Ok(text)
    }

    /// Returns the text of a string, or the JSON of anything else.
    pub fn text<'j>(&self, json: &'j str) -> Result<Cow<'j, str>, Fault> {
        if is_string(json) { self.string(json) } else { Ok(Cow::Borrowed(json)) }
    }

    #[cold]
    fn syntax_fault(&self, error: &serde_json::Error, json: &str) -> Fault {
        // serde ends its message with a line and a column, which count only within this piece.
        let message = error.to_string();
        let reason = message.rsplit_once(" at line ").map_or(message.as_str(), |(reason, _)| reason);
        let at = error_offset(error, json);
        Code::Syntax
            .because(format!("this is not the JSON of a record: {reason}"))
            .at(self.span(&json[at..at]))
    }
}

/// Returns the offset in `json` of the character at which serde stopped.
fn error_offset(error: &serde_json::Error, json: &str) -> usize {
    let lines_before = json.split_inclusive('\n').take(error.line().saturating_sub(1));
    let line_start: usize = lines_before.map(str::len).sum();
    let mut at = line_start + error.column().saturating_sub(1);
    at = at.min(json.trim_end().len());
    while !json.is_char_boundary(at) {
        at -= 1;
    }
    at
}
