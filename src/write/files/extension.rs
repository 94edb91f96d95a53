//! What the extension of an output's name says about its content.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::error::{OutputError, Result};
use crate::formats;
use crate::read::Compression;
use crate::text::list;

/// Compressions and archives that kifu does not write.
const OTHER_CONTAINERS: [&str; 14] =
    ["7z", "br", "lz", "lz4", "lzma", "lzo", "rar", "sz", "tar", "tbz2", "tgz", "txz", "xz", "zip"];

/// Formats that hold no records of kifu's.
const OTHER_FORMATS: [&str; 15] = [
    "arrow", "avro", "feather", "gif", "html", "jpeg", "jpg", "npz", "orc", "parquet", "pdf", "png", "svg",
    "webp", "xlsx",
];

/// In lower case.
fn extension(path: &Path) -> String {
    path.extension().map(OsStr::to_string_lossy).unwrap_or_default().to_lowercase()
}

pub fn compression_of(path: &Path) -> Result<Option<Compression>> {
    let found = extension(path);
    if OTHER_CONTAINERS.contains(&&*found) || OTHER_CONTAINERS.contains(&&*stem_and_extension(path).1) {
        return Err(OutputError::refused(format!(
            "kifu does not write {}: it compresses to .gz, .zst and .bz2",
            path.display()
        )));
    }
    Ok(Compression::with_extension(&found))
}

/// A path without any extension for compression, and the extension under that in lower case.
pub fn stem_and_extension(path: &Path) -> (PathBuf, String) {
    let is_compressed = Compression::with_extension(&extension(path)).is_some();
    let inner = if is_compressed { path.with_extension("") } else { path.to_owned() };
    (inner.with_extension(""), extension(&inner))
}

/// The format among `written` that the output's name asks for. `None` if it names no format, as `.txt` does not.
/// It is an error if it names another.
pub fn format_of<T: Copy>(path: Option<&Path>, written: &[(&str, T)]) -> Result<Option<T>> {
    let Some(path) = path else { return Ok(None) };
    let extension = stem_and_extension(path).1;
    let name = match &*extension {
        "txt" => return Ok(None),
        "json" | "ndjson" => "jsonl",
        "htm" => "html",
        other if OTHER_FORMATS.contains(&other) => other,
        other => match formats::with_extension(other) {
            Some(format) => format.name,
            None => return Ok(None),
        },
    };
    match written.iter().find(|(known, _)| *known == name) {
        Some(&(_, format)) => Ok(Some(format)),
        None => {
            let names: Vec<&str> = written.iter().map(|(name, _)| *name).collect();
            Err(OutputError::refused(format!(
                "the name {} asks for {name}, but what can be written here is {}",
                path.display(),
                list(&names, "or")
            )))
        }
    }
}
