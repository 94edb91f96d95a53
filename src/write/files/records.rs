//! Written records into one file, with whatever belongs beside it.

use std::ffi::OsStr;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::destination::{Destination, Uncommitted};
use super::error::{OutputError, Result};
use super::extension::stem_and_extension;
use super::guard::PathGuard;
use super::staged::folder_of;
use crate::formats::{Companion, Encoder, Format, Losses};
use crate::text::list;
use crate::write::{LossCounts, Target};

/// What to do when the format cannot hold something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lossy {
    Count,
    Refuse,
}

pub struct RecordFile {
    out: Destination,
    format: &'static Format,
    encoder: Box<dyn Encoder>,
    lossy: Lossy,
    records: u64,
}

impl RecordFile {
    pub fn new(out: Destination, target: &Target, lossy: Lossy) -> Result<RecordFile> {
        let name = target.format.name;
        if target.format.is_binary() && out.is_terminal() {
            return Err(OutputError::refused(format!(
                "{name} is binary, so it is not written to a terminal; use -o FILE"
            )));
        }
        let mut file =
            RecordFile { out, format: target.format, encoder: target.encoder(), lossy, records: 0 };
        if let Some(path) = file.out.path.clone() {
            file.adopt(&companions_in(folder_of(&path), target.format));
        }
        Ok(file)
    }

    /// Shows the encoder the files that are beside the output, each with its extension.
    pub(super) fn adopt(&mut self, files: &[(String, Vec<u8>)]) {
        files.iter().for_each(|(extension, bytes)| self.encoder.adopt(extension, bytes));
    }

    /// Adds a record that has suffered `losses` so far. `place` names it for a refusal.
    #[inline]
    pub fn push(
        &mut self,
        record: &[u8],
        losses: Losses,
        counts: &mut LossCounts,
        place: impl Fn() -> String,
    ) -> Result<()> {
        self.check(losses, counts, &place)?;
        let more = self.encoder.push(record, &mut self.out)?;
        self.check(more, counts, &place)?;
        counts.count(losses.with(more));
        self.records += 1;
        Ok(())
    }

    #[inline]
    fn check(&self, losses: Losses, counts: &LossCounts, place: impl Fn() -> String) -> Result<()> {
        if self.lossy == Lossy::Refuse && !losses.is_empty() {
            let lost: Vec<String> = losses.iter().map(|loss| loss.phrase(&counts.tags.0)).collect();
            return Err(OutputError::refused(format!(
                "--lossless: {} has no room for {} of {}",
                self.format.name,
                list(&lost, "or"),
                place()
            )));
        }
        Ok(())
    }

    /// Completes the file, and leaves its companions to the caller.
    pub(super) fn finish_alone(mut self, notes: &mut Vec<String>) -> Result<(Uncommitted, Vec<Companion>)> {
        notes.extend(self.encoder.notes());
        let companions = self.encoder.finish(&mut self.out)?;
        Ok((self.out.finish()?, companions))
    }

    pub fn finish(self, inputs: &PathGuard, counts: &mut LossCounts) -> Result<Uncommitted> {
        let (path, format, lossy, records) = (self.out.path.clone(), self.format, self.lossy, self.records);
        let (mut uncommitted, companions) = self.finish_alone(&mut counts.notes)?;
        let Some(path) = path else {
            let has_names = companions.iter().any(|file| file.holds.is_some());
            if lossy != Lossy::Count && has_names {
                return Err(OutputError::refused(format!(
                    "{} keeps names in files beside it, so --lossless needs -o FILE",
                    format.name
                )));
            }
            counts.count_unwritten(&companions, records);
            return Ok(uncommitted);
        };
        for file in &companions {
            let path = companion_path(&path, format, file)?;
            let mut out = Destination::open(Some(&path), inputs)?;
            counts.notes.push(companion_note(&path, file));
            out.write_all(&file.bytes)?;
            uncommitted = uncommitted.and(out.finish()?);
        }
        Ok(uncommitted)
    }
}

/// A companion gets its usual name only in a folder where nothing else could depend on that name.
/// Otherwise it gets the stem of its own file, where kifu looks first.
fn companion_path(path: &Path, format: &Format, file: &Companion) -> Result<PathBuf> {
    let folder = folder_of(path);
    let own_stem = stem_and_extension(path).0.file_name().map(OsStr::to_owned).unwrap_or_default();
    let (mut has_others, mut has_companions, mut has_namesake) = (false, false, false);
    for found in fs::read_dir(folder)?.flatten().filter(|found| Some(&*found.file_name()) != path.file_name())
    {
        let (stem, extension) = stem_and_extension(Path::new(&found.file_name()));
        let may_depend = Some(&*extension) == format.extension || extension == "zip";
        has_others |= may_depend;
        has_namesake |=
            Some(&*extension) == format.extension && stem.as_os_str().eq_ignore_ascii_case(&own_stem);
        has_companions |= format.companions.contains(&&*extension);
    }
    let is_shared_name = ["WTH", file.usual_stem].iter().any(|shared| own_stem.eq_ignore_ascii_case(shared));
    if has_namesake || (has_others && is_shared_name) {
        return Err(OutputError::refused(format!(
            "the name files of {} would be taken for those of other files in its folder; choose another name",
            path.display()
        )));
    }
    let mut name = if has_others || has_companions { own_stem } else { file.usual_stem.into() };
    name.push(format!(".{}", file.extension));
    Ok(folder.join(name))
}

pub(super) fn companion_note(path: &Path, file: &Companion) -> String {
    let shared = format!("{}.{}", file.usual_stem, file.extension);
    match path.file_name().is_some_and(|name| *name == *shared) {
        true => format!("its names are in {}", path.display()),
        false if file.is_extended => format!(
            "its names are in {}; other programs read only {shared}, which this file extends and may replace",
            path.display()
        ),
        false => format!("its names are in {}; other programs read only {shared}", path.display()),
    }
}

/// The files of a folder that belong beside a format's own, each with its extension. The shared ones come first.
pub(super) fn companions_in(folder: &Path, format: &Format) -> Vec<(String, Vec<u8>)> {
    let found = (!format.companions.is_empty()).then(|| fs::read_dir(folder).ok()).flatten();
    let mut paths: Vec<PathBuf> = found.into_iter().flatten().flatten().map(|found| found.path()).collect();
    paths.retain(|path| format.companions.contains(&&*stem_and_extension(path).1) && path.is_file());
    let rank = |path: &Path| {
        ["WTH", "WTHOR"]
            .iter()
            .position(|shared| path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(shared)))
    };
    paths.sort_by_key(|path| (std::cmp::Reverse(rank(path)), path.clone()));
    paths.iter().filter_map(|path| Some((stem_and_extension(path).1, fs::read(path).ok()?))).collect()
}
