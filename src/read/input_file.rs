//! A file that is about to be read: its names, and where it was found.

use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::archive::{Archive, safe_path};
use super::event::{Event, EventKind};
use super::legacy::Guess;
use super::tar::Companions;
use crate::formats::{self, Format};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The user asked for this very file, so it is never skipped.
    Named,
    Found,
}

/// Where to find the files that are beside an input file.
#[derive(Clone)]
pub enum Siblings {
    None,
    /// Beside this path.
    Disk(PathBuf),
    /// In this folder of an archive, or else beside the archive.
    Archive(Arc<Archive>, String, Box<Siblings>),
    /// The same for a tar.
    Tar(Companions, String, Box<Siblings>),
}

impl Siblings {
    /// The most bytes that are read of a file beside the input.
    const LARGEST: u64 = 4 << 20;

    pub fn read(&self, name: &str) -> Option<Vec<u8>> {
        let input: Box<dyn Read> = match self {
            Siblings::None => return None,
            Siblings::Tar(companions, folder, outside) => {
                let found = companions.lock().ok()?.get(&format!("{folder}{name}").to_lowercase()).cloned();
                return found.or_else(|| outside.read(name));
            }
            Siblings::Disk(path) => {
                Box::new(File::open(Some(path.with_file_name(name)).filter(|path| path.is_file())?).ok()?)
            }
            Siblings::Archive(archive, folder, outside) => match archive.find(&format!("{folder}{name}")) {
                Some(member) => Box::new(archive.open(member).ok()?),
                None => return outside.read(name),
            },
        };
        let mut bytes = Vec::new();
        input.take(Siblings::LARGEST).read_to_end(&mut bytes).ok().map(|_| bytes)
    }
}

#[derive(Clone)]
pub struct InputFile {
    /// As messages show it.
    pub name: Arc<str>,
    /// Its place under the path that the user gave, with no `..` and no extension for compression.
    pub relative: PathBuf,
    pub origin: Origin,
    pub siblings: Siblings,
    /// How many containers it lies in.
    pub depth: usize,
    /// Whether it is decoded from an encoding that was named, and not guessed.
    pub is_decoded: bool,
    pub guess: Guess,
}

impl InputFile {
    pub fn on_disk(path: &Path, relative: &Path, origin: Origin) -> InputFile {
        let (name, siblings) = (path.to_string_lossy().into(), Siblings::Disk(path.to_owned()));
        InputFile {
            name,
            relative: relative.to_owned(),
            origin,
            siblings,
            depth: 0,
            is_decoded: false,
            guess: Guess::default(),
        }
    }

    pub fn stream(name: Arc<str>) -> InputFile {
        let (origin, siblings) = (Origin::Named, Siblings::None);
        InputFile {
            name,
            relative: "stdin".into(),
            origin,
            siblings,
            depth: 0,
            is_decoded: false,
            guess: Guess::default(),
        }
    }

    /// A member of this archive. `siblings` is given the member's folder, and where the archive's own siblings are.
    pub fn member(&self, name: &str, siblings: impl FnOnce(String, Box<Siblings>) -> Siblings) -> InputFile {
        let folder = name[..name.rfind('/').map_or(0, |at| at + 1)].to_owned();
        InputFile {
            relative: self.relative.parent().unwrap_or(Path::new("")).join(safe_path(name)),
            origin: Origin::Found,
            siblings: siblings(folder, Box::new(self.siblings.clone())),
            depth: self.depth + 1,
            ..InputFile::stream(format!("{}/{name}", self.name).into())
        }
    }

    /// In lower case.
    pub fn extension(&self) -> String {
        self.relative.extension().map(OsStr::to_string_lossy).unwrap_or_default().to_lowercase()
    }

    /// The format whose extension it has, if that is used for records alone.
    pub fn claimed_format(&self) -> Option<&'static Format> {
        formats::with_extension(&self.extension()).filter(|format| format.owns_extension())
    }

    /// The event for a file that holds no records: an error if it was named or has a record extension, or else a skip.
    pub fn rejection(&self, why: impl Into<String>) -> Event {
        let is_expected = self.origin == Origin::Named || self.claimed_format().is_some();
        if is_expected { EventKind::Failed } else { EventKind::Skipped }.of(&self.name, why)
    }
}
