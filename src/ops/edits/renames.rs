//! New names for players and events, and the file that gives them.

use std::borrow::Cow;
use std::collections::HashMap;
use std::path::Path;
use std::{fmt, fs, io};

use csv::{ReaderBuilder, StringRecord, Trim};

use crate::table::unguard;
use crate::text::quoted;

/// The marks that may part the two cells of a line, in the order in which they are tried.
const DELIMITERS: &[u8] = b"\t;,";

/// The new name for each old one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Renames {
    /// The old names, in the order of the file.
    old_names: Vec<String>,
    by_old_name: HashMap<String, Rename>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rename {
    /// The index of the old name among all of them.
    pub row: usize,
    pub new_name: String,
}

#[derive(Debug)]
pub enum RenamesError {
    Unreadable(io::Error),
    NotUnicode,
    /// No delimiter cuts every line into two cells, or into those that the header names.
    NotTwoCells,
    /// This old name stands twice, with different new ones.
    TwoNewNames(String),
}

impl Renames {
    /// The name of the column in which `names` counts the records of a row.
    pub const COUNT_COLUMN: &str = "records";

    /// Reads a CSV file with the columns `from` and `to`. The header may be left out, unless more columns follow those.
    pub fn read(path: &Path) -> Result<Renames, RenamesError> {
        let bytes = fs::read(path).map_err(RenamesError::Unreadable)?;
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
        if is_garbled {
            return Err(RenamesError::NotUnicode);
        }
        let rows = DELIMITERS.iter().find_map(|&delimiter| rows(&text, delimiter));
        let mut renames = Renames::default();
        for row in rows.ok_or(RenamesError::NotTwoCells)? {
            // A spreadsheet saves a row that was cleared as two empty cells.
            let is_cleared = row.iter().all(str::is_empty);
            if !is_header(&row) && !is_cleared {
                renames.add(&unguarded(&row[0]), &unguarded(&row[1]))?;
            }
        }
        Ok(renames)
    }

    pub fn add(&mut self, old: &str, new: &str) -> Result<(), RenamesError> {
        match self.by_old_name.get(old) {
            Some(earlier) if earlier.new_name != new => {
                return Err(RenamesError::TwoNewNames(old.to_owned()));
            }
            Some(_) => {}
            None => {
                let rename = Rename { row: self.old_names.len(), new_name: new.to_owned() };
                self.by_old_name.insert(old.to_owned(), rename);
                self.old_names.push(old.to_owned());
            }
        }
        Ok(())
    }

    /// Returns the row for this old name, if there is any.
    pub fn find(&self, old: &str) -> Option<&Rename> {
        self.by_old_name.get(old.trim())
    }

    pub fn old_names(&self) -> impl Iterator<Item = &str> {
        self.old_names.iter().map(String::as_str)
    }
}

fn is_header(row: &StringRecord) -> bool {
    row.len() >= 2 && row[0].eq_ignore_ascii_case("from") && row[1].eq_ignore_ascii_case("to")
}

/// Returns a cell without the apostrophe that keeps a spreadsheet from running it.
fn unguarded(cell: &str) -> Cow<'_, str> {
    String::from_utf8_lossy(unguard(cell.as_bytes()))
}

/// Says whether a row has the cells that a header names. A name whose comma is not in quotes shifts text under the count.
fn fits_header(row: &StringRecord, header: &StringRecord) -> bool {
    let count =
        header.iter().position(|name| name == Renames::COUNT_COLUMN).and_then(|column| row.get(column));
    let is_shifted = count.is_some_and(|cell| !cell.bytes().all(|byte| byte.is_ascii_digit()));
    row.len() == header.len() && !is_shifted
}

/// Returns the rows of a text, if with this delimiter each has two cells, or those of the header.
fn rows(text: &str, delimiter: u8) -> Option<Vec<StringRecord>> {
    let reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .trim(Trim::All)
        .from_reader(text.as_bytes());
    let mut rows = Vec::new();
    for row in reader.into_records() {
        let row = row.ok()?;
        let header = rows.first().filter(|first| is_header(first));
        let is_whole =
            row.len() == 2 || is_header(&row) || header.is_some_and(|header| fits_header(&row, header));
        if !is_whole {
            return None;
        }
        rows.push(row);
    }
    Some(rows)
}

impl fmt::Display for RenamesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            RenamesError::Unreadable(error) => error.fmt(f),
            RenamesError::NotUnicode => f.write_str("it is not Unicode; save it as UTF-8"),
            RenamesError::NotTwoCells => {
                f.write_str("each line must have two cells, from and to; a name with a comma goes in quotes")
            }
            RenamesError::TwoNewNames(old) => write!(f, "{} is given two new names", quoted(old.as_bytes())),
        }
    }
}

impl std::error::Error for RenamesError {}
