//! A tree of output files. It is made under a hidden folder and moved into place at the end.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tempfile::TempDir;
use walkdir::WalkDir;

use super::cleanup::{CleanupGuard, on_interrupt};
use super::companions::{ExistingCompanion, companion_note, companions_in};
use super::destination::Destination;
use super::error::{OrFail, OutputError, Result};
use super::guard::PathGuard;
use super::paths::folder_of;
use super::record_file::{FinishedFile, Lossy, RecordFile};
use super::staged::sync_folder;
use super::uncommitted::Uncommitted;
use crate::read::{Source, TEMPORARY_PREFIX};
use crate::write::Target;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    File,
    Record,
    /// By the names that [`Directory::file_named`] is given.
    Name,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    Refuse,
    Replace,
}

pub struct Directory {
    root: PathBuf,
    staging: TempDir,
    /// Declared after `staging`, so that it is dropped once that is gone.
    made: MadeFolders,
    target: Target,
    lossy: Lossy,
    split: Split,
    existing: Existing,
    inputs: PathGuard,
    open: Option<(Arc<Source>, PathBuf, RecordFile)>,
    _cleanup: CleanupGuard,
    /// The last folder that was written in, and the files there that new ones must agree with.
    companions: (PathBuf, Vec<ExistingCompanion>),
    notes: Vec<String>,
}

/// The folders that were made for the output, innermost first. They are removed if they stay empty.
struct MadeFolders(Vec<PathBuf>);

impl Drop for MadeFolders {
    fn drop(&mut self) {
        let _ = self.0.iter().try_for_each(fs::remove_dir);
    }
}

impl Directory {
    const MOST_NOTES: usize = 12;

    pub fn open(
        root: &Path,
        target: Target,
        lossy: Lossy,
        split: Split,
        existing: Existing,
        inputs: PathGuard,
    ) -> Result<Directory> {
        let missing =
            root.ancestors().take_while(|folder| !folder.as_os_str().is_empty() && !folder.exists());
        let made = MadeFolders(missing.map(Path::to_owned).collect());
        let staging = fs::create_dir_all(root)
            .and_then(|()| tempfile::Builder::new().prefix(TEMPORARY_PREFIX).tempdir_in(root));
        let staging = staging.or_fail(|| format!("cannot write in {}", root.display()))?;
        let path = staging.path().to_owned();
        let _cleanup = on_interrupt(move || {
            // Files may still be arriving while it is emptied.
            let _ = (0..20).find(|_| fs::remove_dir_all(&path).is_ok());
            eprintln!("kifu: interrupted, so the output was not completed");
        });
        Ok(Directory {
            root: root.to_owned(),
            staging,
            made,
            target,
            lossy,
            split,
            existing,
            inputs,
            open: None,
            companions: Default::default(),
            notes: Vec::new(),
            _cleanup,
        })
    }

    /// The file that a record belongs in.
    pub fn file_for(&mut self, source: &Arc<Source>, number: u64) -> Result<&mut RecordFile> {
        if self.split == Split::Record
            || !self.open.as_ref().is_some_and(|(open, ..)| Arc::ptr_eq(open, source))
        {
            self.close()?;
        }
        let is_numbered = self.split == Split::Record;
        self.open_file(source, || {
            let mut stem = source.relative.with_extension("").into_os_string();
            stem.push(if is_numbered { format!("-{number:06}") } else { String::new() });
            stem
        })
    }

    /// The file with this stem. A file is not opened again once another has been asked for.
    pub fn file_named(&mut self, stem: &str, source: &Arc<Source>) -> Result<&mut RecordFile> {
        if self.open.as_ref().is_none_or(|(_, open, _)| open.as_os_str() != stem) {
            self.close()?;
        }
        self.open_file(source, || stem.into())
    }

    /// The file that is open, or else a new one.
    fn open_file(
        &mut self,
        source: &Arc<Source>,
        stem: impl FnOnce() -> std::ffi::OsString,
    ) -> Result<&mut RecordFile> {
        let open = match self.open.take() {
            Some(open) => open,
            None => {
                let stem = stem();
                let out =
                    self.create(Path::new(&stem), self.target.format.extension.unwrap_or_default(), source)?;
                let (mut file, folder) = (
                    RecordFile::new(out, &self.target, self.lossy)?,
                    folder_of(&self.root.join(&stem)).to_owned(),
                );
                if self.companions.0 != folder {
                    self.companions = (folder.clone(), companions_in(&folder, self.target.format));
                }
                file.adopt(&self.companions.1);
                (source.clone(), stem.into(), file)
            }
        };
        Ok(&mut self.open.insert(open).2)
    }

    fn create(&self, stem: &Path, extension: &str, source: &Source) -> Result<Destination> {
        let mut relative = stem.as_os_str().to_owned();
        relative.push(format!(".{extension}"));
        let (path, staged) = (self.root.join(&relative), self.staging.path().join(&relative));
        let name = path.display().to_string();
        self.inputs.refuse_output(&path)?;
        if path.symlink_metadata().is_ok() {
            self.inputs.refuse_input(&path)?;
            if path.is_dir() {
                return Err(OutputError::refused(format!("{name} is a directory")));
            }
            if self.existing != Existing::Replace {
                return Err(OutputError::refused(format!("{name} exists already; --force replaces it")));
            }
        }
        let mut folders = path.ancestors().skip(1).take_while(|folder| *folder != self.root);
        if folders.any(|folder| folder.is_file()) {
            return Err(OutputError::refused(format!(
                "cannot write {name}: a file stands where its folder should"
            )));
        }
        let folder = staged.parent().filter(|folder| *folder != self.staging.path());
        match folder.map_or(Ok(()), fs::create_dir_all).and_then(|()| File::create_new(&staged)) {
            Ok(file) => {
                if let Ok(old) = fs::metadata(&path) {
                    file.set_permissions(old.permissions()).or_fail(|| format!("cannot write {name}"))?;
                }
                Ok(Destination::in_file(file, name))
            }
            Err(error) if error.kind() == ErrorKind::AlreadyExists => Err(OutputError::refused(format!(
                "{} and an earlier input would both be written to {name}",
                source.name
            ))),
            Err(error) => Err(error).or_fail(|| format!("cannot write {name}")),
        }
    }

    fn close(&mut self) -> Result<()> {
        let Some((source, stem, records)) = self.open.take() else { return Ok(()) };
        let FinishedFile { uncommitted, companions } = records.finish_alone(&mut self.notes)?;
        if self.split != Split::Record {
            self.companions.1 = companions.iter().map(ExistingCompanion::from).collect();
        }
        for file in companions {
            let mut out = self.create(&stem, file.extension, &source)?;
            out.write_all(&file.bytes)?;
            self.notes.push(companion_note(
                Path::new(&format!("{}.{}", self.root.join(&stem).display(), file.extension)),
                &file,
            ));
            out.finish()?.commit()?;
        }
        self.notes.truncate(Directory::MOST_NOTES + 1);
        uncommitted.commit()
    }

    pub fn finish(mut self, notes: &mut Vec<String>) -> Result<Uncommitted> {
        self.close()?;
        if let Some(last) = self.notes.get_mut(Directory::MOST_NOTES) {
            "there are more such notes for the other files".clone_into(last);
        }
        notes.append(&mut self.notes);
        sync_tree(self.staging.path()).or_fail(|| format!("cannot write in {}", self.root.display()))?;
        Ok(Uncommitted::of(self.root.display().to_string(), || self.commit()))
    }

    fn commit(mut self) -> Result<()> {
        self.made.0.clear();
        let mut folders = vec![self.root.clone()];
        for found in WalkDir::new(self.staging.path()).min_depth(1).sort_by_file_name() {
            let found = found.map_err(std::io::Error::other)?;
            let path = self
                .root
                .join(found.path().strip_prefix(self.staging.path()).map_err(std::io::Error::other)?);
            let moved = if found.file_type().is_dir() {
                folders.push(path.clone());
                fs::create_dir_all(&path)
            } else {
                fs::rename(found.path(), &path)
            };
            moved.or_fail(|| format!("cannot write {}", path.display()))?;
        }
        folders.iter().for_each(|folder| sync_folder(folder));
        Ok(())
    }
}

/// Puts every file under a folder on the disk.
fn sync_tree(folder: &Path) -> std::io::Result<()> {
    // One call for the whole file system is far quicker than one for each of many files.
    #[cfg(target_os = "linux")]
    if WalkDir::new(folder).into_iter().nth(64).is_some() {
        return Ok(rustix::fs::syncfs(File::open(folder)?)?);
    }
    for found in WalkDir::new(folder) {
        let found = found?;
        if found.file_type().is_file() {
            File::options().read(true).write(cfg!(windows)).open(found.path())?.sync_data()?;
        }
    }
    Ok(())
}
