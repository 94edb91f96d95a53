//! Saving a game that was played: as `record/YYYYMMDDHHMM.record`, unless a file was named.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::draft::{Draft, lossless_extension};
use super::new_file::NumberedNames;
use super::output::{stage_records, target_of};
use super::saved::Saved;
use crate::formats::Loss;
use crate::formats::by_name::{COMPACT, LINES, PGN};
use crate::read::OwnedRecord;
use crate::text::{decode, list};
use crate::write::files::{OutputError, PathGuard};

const FOLDER: &str = "record";

/// Saves a game with no question asked: to the output, or else in the folder.
pub fn save_played(record: &OwnedRecord, output: Option<&Path>) -> Result<Saved, OutputError> {
    let Some(path) = output else { return save_in_folder(record) };
    let target = target_of(path, Some(record.game()))?;
    let (file, notes) = stage_records(&[record], path, target, &PathGuard::default())?;
    file.commit()?;
    Ok(Saved::new(path, notes))
}

/// Saves the moves as a `.record`. That could not name a variant, so a variant is saved as PGN.
fn save_in_folder(record: &OwnedRecord) -> Result<Saved, OutputError> {
    let format = if record.game().is_variant() { &PGN } else { &LINES };
    let draft = Draft::in_format(record, format)?;
    fs::create_dir_all(FOLDER)?;
    let path = names_of_this_minute(draft.extension()).write(&draft.bytes)?;
    Ok(Saved::new(&path, notes_on_losses(record, &draft)))
}

fn notes_on_losses(record: &OwnedRecord, draft: &Draft) -> Vec<String> {
    let losses = draft.losses(0);
    let used = draft.extension();
    let better = lossless_extension(record);
    let mut notes = Vec::new();
    let mut others = Vec::new();
    for loss in losses.kinds.iter() {
        if loss == Loss::Results {
            notes
                .push(format!("a .{used} holds the moves alone; -o game.{better} would keep the result too"));
        } else {
            others.push(losses.phrase(loss));
        }
    }
    if !others.is_empty() {
        let lost = list(&others, "or");
        notes.push(format!("a .{used} has no room for {lost}; -o game.{better} would keep everything"));
    }
    notes
}

/// Returns the start and the main line as one line of text, with no line break.
pub fn compact_text(record: &OwnedRecord) -> String {
    match Draft::in_format(record, &COMPACT) {
        Ok(draft) => decode(draft.bytes.trim_ascii_end()).into_owned(),
        Err(error) => error.to_string(),
    }
}

/// Returns a free name in the folder, in a format that keeps all of a game.
pub fn path_in_folder(record: &OwnedRecord) -> PathBuf {
    let extension = match Draft::in_format(record, &LINES) {
        Ok(draft) if draft.is_whole_copy_of(record) => draft.extension(),
        _ => lossless_extension(record),
    };
    names_of_this_minute(extension).first_free()
}

fn names_of_this_minute(extension: &'static str) -> NumberedNames<'static> {
    let minute = jiff::ZonedDateTime::now().strftime("%Y%m%d%H%M").to_string();
    NumberedNames { stem: Path::new(FOLDER).join(minute), extension }
}

/// Makes the folder of played games, if this path is in it. No other folder is made, since its name may be a slip.
pub fn make_folder_for(path: &Path) -> io::Result<()> {
    if path.parent() == Some(Path::new(FOLDER)) {
        fs::create_dir_all(FOLDER)?;
    }
    Ok(())
}
