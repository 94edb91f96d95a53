//! The tests of saving that need no dialogue, and the helpers that all tests of saving share.

mod output;
mod rescue;

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use walkdir::WalkDir;

use super::reading_back::{KeepAll, inspect};
use crate::formats::parse_moves;
use crate::games::GameKind;
use crate::read::{CHUNK_BYTES, Input, Overrides, OwnedRecord, Units};
use crate::tree::{Note, Tree};

pub const THREE_GAMES: &str =
    "[White \"Kit\"]\n\n1. e4 e5 *\n\n[White \"Teo\"]\n\n1.d4   d5 2.c4 1-0\n\n[White \"Una\"]\n\n1. c4 *\n";

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Folder {
        Folder(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Returns a path as it would be typed.
    pub fn name(&self, name: &str) -> String {
        self.path(name).display().to_string()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    pub fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Returns the names of all files, hidden ones too.
    pub fn files(&self) -> Vec<String> {
        let relative =
            |path: &PathBuf| path.strip_prefix(self.0.path()).unwrap().to_string_lossy().replace('\\', "/");
        files_under(self.0.path()).iter().map(relative).collect()
    }
}

pub fn files_under(root: &Path) -> Vec<PathBuf> {
    let entries = WalkDir::new(root).sort_by_file_name().into_iter().flatten();
    entries.filter(|entry| !entry.file_type().is_dir()).map(|entry| entry.into_path()).collect()
}

pub fn fixtures(kind: &str) -> Vec<PathBuf> {
    files_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures").join(kind))
}

pub fn records_in(path: &Path) -> Vec<OwnedRecord> {
    records_read_with(path, Overrides::default())
}

pub fn records_read_with(path: &Path, overrides: Overrides) -> Vec<OwnedRecord> {
    inspect(&mut Units::new(vec![Input::Path(path.to_owned())], overrides, CHUNK_BYTES), &mut KeepAll)
}

/// Returns a record that is from no file.
pub fn played(game: GameKind, moves: &str) -> OwnedRecord {
    OwnedRecord::standalone(game, moves, parse_moves(moves))
}

pub fn edited(record: &OwnedRecord, edit: impl FnOnce(&mut Tree)) -> OwnedRecord {
    let mut tree = record.tree();
    edit(&mut tree);
    let mut record = record.clone();
    record.set_tree(&tree);
    record
}

/// Returns a record with a comment after its last move.
pub fn commented(record: &OwnedRecord, text: &str) -> OwnedRecord {
    edited(record, |tree| tree.notes_mut(tree.end()).push(Note::Comment(text.to_owned())))
}

/// Returns the text of every comment, with `|` between them.
pub fn comments(record: &OwnedRecord) -> String {
    let tree = record.tree();
    let notes = tree.nodes().flat_map(|node| tree.notes(node));
    Vec::from_iter(notes.filter_map(Note::text)).join("|")
}
