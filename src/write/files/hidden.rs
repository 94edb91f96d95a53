//! The hidden files that stand beside an output while it is being made.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use xxhash_rust::xxh3::xxh3_64;

use super::paths::{descriptor, folder_of, is_special_file, resolve};
use crate::read::TEMPORARY_PREFIX;

/// The place of one output's hidden files. Their names tell whose they are, so a later run can find them.
#[derive(Clone, Debug)]
pub struct HiddenFiles {
    pub(super) folder: PathBuf,
    /// Each of their names begins so.
    pub(super) prefix: String,
}

impl HiddenFiles {
    /// Returns the place for an output, unless it is a stream or a device.
    pub fn of_output(path: &Path) -> Option<HiddenFiles> {
        let is_ordinary = descriptor(path).is_none() && !is_special_file(path);
        is_ordinary.then(|| HiddenFiles::beside(&resolve(path)))
    }

    /// Returns the place for a file, whose path must not end in a symbolic link.
    pub(super) fn beside(file: &Path) -> HiddenFiles {
        let name = file.file_name().unwrap_or_default();
        HiddenFiles::named_after(name.as_encoded_bytes(), folder_of(file))
    }

    /// Returns the place for a directory of output, which is inside it.
    /// Runs on other `inputs` may fill the same directory, so they have other names there.
    pub fn of_directory(root: &Path, inputs: &[PathBuf]) -> HiddenFiles {
        let real_inputs = Vec::from_iter(inputs.iter().map(|input| resolve(input)));
        HiddenFiles::named_after(format!("{real_inputs:?}").as_bytes(), root)
    }

    /// Returns a place whose names have a hash of `owner` in them. That itself could be too long for a name.
    fn named_after(owner: &[u8], folder: &Path) -> HiddenFiles {
        let hash = xxh3_64(owner) as u32;
        HiddenFiles { folder: folder.to_owned(), prefix: format!("{TEMPORARY_PREFIX}{hash:08x}-") }
    }

    /// Lists the hidden files that are there now.
    pub(super) fn list(&self) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        let Ok(entries) = fs::read_dir(&self.folder) else { return paths };
        for entry in entries.flatten() {
            if entry.file_name().to_string_lossy().starts_with(&self.prefix) {
                paths.push(entry.path());
            }
        }
        paths
    }

    /// Removes those that no running process has marked. One that cannot be removed does no harm, and is left.
    pub(super) fn remove_abandoned(&self) {
        for path in self.list() {
            let Ok(metadata) = path.symlink_metadata() else { continue };
            if metadata.is_file() && is_abandoned(&path) {
                let _ = fs::remove_file(path);
            } else if metadata.is_dir() && is_abandoned(&path) {
                let _ = fs::remove_dir_all(path);
            }
        }
    }
}

/// Marks a hidden file or folder as in use, until it is closed or the process ends in any way.
///
/// A file system may have no locks. Nothing there is ever taken for abandoned.
pub fn mark_in_use(file: &File) {
    let _ = file.try_lock();
}

fn is_abandoned(path: &Path) -> bool {
    File::open(path).is_ok_and(|file| file.try_lock().is_ok())
}
