//! A file that is written beside its target and renamed at the end.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempPath};

use super::cleanup::{CleanupGuard, catch_signals, report_on_interrupt, uninterrupted};
use super::hidden::{HiddenFiles, mark_in_use};
use super::paths::{folder_of, resolve};
use crate::text::printable;

/// A temporary file that is to replace its target. Dropping it removes the temporary file.
pub struct StagedFile {
    temporary: TempPath,
    file: File,
    target: PathBuf,
    _cleanup: CleanupGuard,
}

impl StagedFile {
    pub fn create(target: &Path) -> io::Result<StagedFile> {
        catch_signals();
        // A signal must not come between the making of the file and the listing of its cleanup.
        let staged = uninterrupted(|| StagedFile::create_with_cleanup(target))?;
        inherit_permissions(&staged.file, &staged.target)?;
        Ok(staged)
    }

    fn create_with_cleanup(target: &Path) -> io::Result<StagedFile> {
        let consequence = format!("{} was not written", printable(&target.to_string_lossy()));
        // Through a symbolic link, it is the file at the far end that is replaced.
        let target = resolve(target);
        let (file, temporary) = create_temporary(&HiddenFiles::beside(&target))?.into_parts();
        mark_in_use(&file);
        let path = temporary.to_path_buf();
        let _cleanup = report_on_interrupt(move || {
            let _ = fs::remove_file(path);
            Some(consequence)
        });
        Ok(StagedFile { temporary, file, target, _cleanup })
    }

    /// Returns a handle through which to write the file.
    pub fn writer(&self) -> io::Result<File> {
        self.file.try_clone()
    }

    /// Opens the file to read what has been written.
    pub fn reader(&self) -> io::Result<File> {
        File::open(&self.temporary)
    }

    /// Puts the data on the disk. It must be there before the name is, or a crash could leave neither file.
    pub fn sync(&self) -> io::Result<()> {
        self.file.sync_data()
    }

    /// Renames the file into place.
    pub fn commit(self) -> io::Result<()> {
        self.temporary.persist(&self.target).map_err(|failure| failure.error)?;
        sync_folder(folder_of(&self.target));
        Ok(())
    }
}

/// Makes a temporary file as any new file is made, with the user's umask.
fn create_temporary(place: &HiddenFiles) -> io::Result<NamedTempFile> {
    let made =
        tempfile::Builder::new().prefix(&place.prefix).make_in(&place.folder, |path| File::create_new(path));
    // The temporary name would mean nothing to the user, so only the kind of the error is kept.
    made.map_err(|error| match error.kind() {
        ErrorKind::NotFound if place.folder.is_dir() => {
            io::Error::new(ErrorKind::NotFound, "no file can be made in its folder")
        }
        ErrorKind::NotFound => io::Error::new(ErrorKind::NotFound, "its folder does not exist"),
        kind => io::Error::from(kind),
    })
}

/// Gives a new file the permissions of the one that it will replace, if there is one.
pub fn inherit_permissions(file: &File, replaced: &Path) -> io::Result<()> {
    match fs::metadata(replaced) {
        Ok(old) => file.set_permissions(old.permissions()),
        Err(_) => Ok(()),
    }
}

/// Makes a rename durable.
///
/// A failure is ignored: not every system can open a folder, and the old file is whole either way.
pub fn sync_folder(folder: &Path) {
    if let Ok(folder) = File::open(folder) {
        let _ = folder.sync_all();
    }
}
