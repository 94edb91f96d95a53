//! The encoding in which a record is put back into its file.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::survey::Found;
use crate::formats::{by_name::SGF, declared_encoding};
use crate::read::FileEncoding;
use crate::text::quoted;
use crate::write::files::OutputError;

pub enum Charset {
    Whole(&'static Encoding),
    /// The record names its encoding, as SGF does, and must name this one.
    Declared(&'static Encoding),
}

impl Charset {
    /// Returns the encoding of a record that has these bytes on disk.
    pub fn of(file: FileEncoding, old: &Found, on_disk: &[u8]) -> Charset {
        let can_declare = old.record.place().source.format == &SGF;
        // Merged files have records in UTF-8 among the others.
        let is_plainly_utf8 = !on_disk.is_ascii() && str::from_utf8(on_disk).is_ok() && on_disk == old.text();
        let declared = declared_encoding(on_disk)
            .filter(|_| can_declare)
            .and_then(|label| Encoding::for_label_no_replacement(&on_disk[label]));
        let encoding = match (file, declared) {
            (FileEncoding::Named(named), _) => return Charset::Whole(named),
            (_, Some(declared)) => declared.output_encoding(),
            (FileEncoding::Guessed(guessed), None) if !is_plainly_utf8 => guessed,
            _ => UTF_8,
        };
        if can_declare { Charset::Declared(encoding) } else { Charset::Whole(encoding) }
    }

    /// Encodes a text, or names a character of it that the encoding lacks.
    pub fn encode(&self, text: &str) -> Result<Vec<u8>, OutputError> {
        match *self {
            Charset::Whole(encoding) => encode(text, encoding),
            Charset::Declared(encoding) => {
                let mut text = text.to_owned();
                if let Some(label) = declared_encoding(text.as_bytes()) {
                    text.replace_range(label, encoding.name());
                }
                encode(&text, encoding)
            }
        }
    }
}

fn encode(text: &str, encoding: &'static Encoding) -> Result<Vec<u8>, OutputError> {
    if encoding == UTF_16LE {
        return Ok(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
    }
    if encoding == UTF_16BE {
        return Ok(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
    }
    let (bytes, _, lacks_some) = encoding.encode(text);
    if !lacks_some {
        return Ok(bytes.into_owned());
    }
    let is_lacking = |character: &String| {
        let (_, _, is_lacking) = encoding.encode(character);
        is_lacking
    };
    let lacking = text.chars().map(String::from).find(is_lacking).unwrap_or_default();
    let reason = format!("its encoding, {}, has no {}", encoding.name(), quoted(lacking.as_bytes()));
    Err(OutputError::Refused(reason))
}
