//! A file that is written beside its target and renamed at the end.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::cleanup::{CleanupGuard, on_interrupt};
use super::guard::resolve;
use crate::read::TEMPORARY_PREFIX;
use crate::text::printable;

/// Dropping it removes the temporary file.
pub struct Staged {
    temporary: TempPath,
    file: File,
    target: PathBuf,
    _cleanup: CleanupGuard,
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

impl Staged {
    pub fn create(target: &Path) -> io::Result<(Staged, File)> {
        let name = printable(&target.to_string_lossy()).into_owned();
        // Through a symbolic link, it is the file at the far end that is replaced.
        let target = resolve(target);
        // Signals are caught from before the file exists. It is made as any new file is, with the user's umask.
        let _early = on_interrupt(|| ());
        let made = tempfile::Builder::new()
            .prefix(TEMPORARY_PREFIX)
            .make_in(folder_of(&target), |path| File::create_new(path));
        let (file, temporary) = made.map_err(|error| io::Error::from(error.kind()))?.into_parts();
        let path = temporary.to_path_buf();
        let _cleanup = on_interrupt(move || {
            let _ = fs::remove_file(path);
            eprintln!("kifu: interrupted, so {name} was not written");
        });
        if let Ok(old) = fs::metadata(&target) {
            file.set_permissions(old.permissions())?;
        }
        Ok((Staged { temporary, file: file.try_clone()?, target, _cleanup }, file))
    }

    /// The data must be on the disk before the name is, or a crash could leave neither file.
    pub fn sync(&self) -> io::Result<()> {
        self.file.sync_data()
    }

    pub fn commit(self) -> io::Result<()> {
        self.temporary.persist(&self.target).map_err(|failure| failure.error)?;
        sync_folder(folder_of(&self.target));
        Ok(())
    }
}

/// Makes a rename durable. Not every system can open a folder, and the old file is whole either way.
pub fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}
