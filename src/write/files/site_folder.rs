//! The folder of a site. Its files take the place of an earlier site's, and of nothing else unless that is asked for.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::destination::Destination;
use super::error::{OrFail, Result};
use super::guard::PathGuard;
use super::staged::inherit_permissions;
use super::staged_tree::{Existing, StagedTree};
use super::uncommitted::Uncommitted;

/// Every file of a site has these words near its start.
pub const SITE_SIGNATURE: &str = "kifu site";

/// The signature lies within so many bytes of a file's start.
const SIGNED_BYTES: u64 = 200;

/// The files of a site lie in its root, or one folder down.
const DEEPEST_FILE: usize = 2;

pub struct SiteFolder {
    tree: StagedTree,
    guard: PathGuard,
    /// The choice for a file that is in the way, and is not of an earlier site.
    foreign_files: Existing,
}

impl SiteFolder {
    pub fn open(root: &Path, guard: PathGuard, foreign_files: Existing) -> Result<SiteFolder> {
        Ok(SiteFolder { tree: StagedTree::create(root, &guard.inputs)?, guard, foreign_files })
    }

    /// Makes the file that is to have this path under the root.
    pub fn create(&self, relative: &str) -> Result<Destination> {
        let path = self.tree.root().join(relative);
        let existing = if is_signed(&path) { Existing::Replace } else { self.foreign_files };
        self.tree.refuse_obstacles(&path, &self.guard, existing)?;
        let name = path.display().to_string();
        let file = self.tree.create_file(Path::new(relative)).or_cannot_write(&name)?;
        inherit_permissions(&file, &path).or_cannot_write(&name)?;
        Ok(Destination::in_file(file, name))
    }

    /// Returns the files of an earlier site whose place no new file takes.
    pub fn leftovers(&self) -> impl Iterator<Item = PathBuf> {
        let root = self.tree.root();
        let walk = WalkDir::new(root).max_depth(DEEPEST_FILE).sort_by_file_name().into_iter();
        let entries = walk.filter_entry(|entry| !self.tree.is_hidden_folder(entry.path())).flatten();
        let is_replaced =
            move |path: &Path| path.strip_prefix(root).is_ok_and(|relative| self.tree.has_file(relative));
        entries.map(walkdir::DirEntry::into_path).filter(move |path| !is_replaced(path) && is_signed(path))
    }

    pub fn finish(self) -> Result<Uncommitted> {
        self.tree.finish()
    }
}

fn is_signed(path: &Path) -> bool {
    let mut start = Vec::new();
    let is_read = path.is_file()
        && File::open(path).and_then(|file| file.take(SIGNED_BYTES).read_to_end(&mut start)).is_ok();
    is_read && memchr::memmem::find(&start, SITE_SIGNATURE.as_bytes()).is_some()
}
