//! The files that the user's paths stand for, in sorted order.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use same_file::Handle;
use walkdir::WalkDir;

use super::event::{Event, EventKind};
use super::input_file::{InputFile, Origin};
use crate::formats;

/// Something to read records from.
pub enum Input {
    Path(PathBuf),
    /// A stream, and what to call it.
    Stream(Arc<str>, Box<dyn Read + Send>),
}

pub enum Opened {
    File(File),
    Stream(Box<dyn Read + Send>),
}

/// Folders that version control and archivers add.
const TOOL_FOLDERS: [&str; 4] = [".git", ".hg", ".svn", "__MACOSX"];

pub fn is_in_tool_folder(path: &Path) -> bool {
    path.iter().any(|part| TOOL_FOLDERS.iter().any(|folder| part == *folder))
}

/// What an unfinished output's name begins with. The walk passes over these.
pub const TEMPORARY_PREFIX: &str = ".kifu-partial-";

pub struct Walk {
    inputs: std::vec::IntoIter<Input>,
    directory: Option<(PathBuf, walkdir::IntoIter)>,
    pub own_output: Vec<Handle>,
}

impl Walk {
    pub fn new(inputs: Vec<Input>) -> Walk {
        Walk { inputs: inputs.into_iter(), directory: None, own_output: Vec::new() }
    }

    fn open(&self, file: InputFile, path: &Path) -> Result<(InputFile, Opened), Event> {
        let opened = File::open(path).map_err(|error| {
            let mut event = Event::unreadable(&file.name, error);
            let is_name = !file.name.contains(' ') && path.extension().is_some();
            if !is_name && formats::is_moves(file.name.as_bytes()) {
                event.message += "; to give moves in place of a path, use --moves";
            }
            event
        })?;
        let is_it =
            |own: &Handle| opened.try_clone().and_then(Handle::from_file).is_ok_and(|found| found == *own);
        if self.own_output.iter().any(is_it) {
            let kind = if file.origin == Origin::Named { EventKind::Failed } else { EventKind::Skipped };
            return Err(kind.of(&file.name, "this run writes to it"));
        }
        Ok((file, Opened::File(opened)))
    }
}

impl Iterator for Walk {
    type Item = Result<(InputFile, Opened), Event>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some((root, entries)) = &mut self.directory {
                match next_in(root, entries) {
                    Some(found) => return Some(found.and_then(|(file, path)| self.open(file, &path))),
                    None => self.directory = None,
                }
            }
            match self.inputs.next()? {
                Input::Path(path) if path.is_dir() => {
                    let entries = WalkDir::new(&path).follow_links(true).sort_by_file_name().into_iter();
                    self.directory = Some((path, entries));
                }
                Input::Path(path) => {
                    let file = InputFile::on_disk(
                        &path,
                        Path::new(path.file_name().unwrap_or_default()),
                        Origin::Named,
                    );
                    return Some(self.open(file, &path));
                }
                Input::Stream(name, stream) => {
                    return Some(Ok((InputFile::stream(name), Opened::Stream(stream))));
                }
            }
        }
    }
}

fn next_in(root: &Path, entries: &mut walkdir::IntoIter) -> Option<Result<(InputFile, PathBuf), Event>> {
    loop {
        let found = match entries.next()? {
            Ok(found) => found,
            Err(error) => {
                let name = error.path().unwrap_or(root).to_string_lossy().into();
                return Some(Err(match error.into_io_error() {
                    Some(cause) => Event::unreadable(&name, cause),
                    None => {
                        EventKind::Skipped.of(&name, "it links to a directory that is already being read")
                    }
                }));
            }
        };
        let (path, kind, name) = (found.path(), found.file_type(), found.file_name().to_string_lossy());
        let skipped = |why: &str| Some(Err(EventKind::Skipped.of(&path.to_string_lossy().into(), why)));
        let is_temporary = name.starts_with(TEMPORARY_PREFIX);
        if kind.is_dir() && found.depth() > 0 && (is_temporary || TOOL_FOLDERS.contains(&&*name)) {
            entries.skip_current_dir();
            if !is_temporary {
                return skipped("it is a tool's own folder");
            }
        } else if kind.is_file() && !is_temporary {
            let file = InputFile::on_disk(path, path.strip_prefix(root).unwrap_or(path), Origin::Found);
            return Some(Ok((file, found.into_path())));
        } else if !kind.is_dir() && !is_temporary {
            return skipped("it is not a regular file");
        }
    }
}

/// The bytes on disk under all these paths, if they are all files and directories.
pub fn total_size(paths: &[PathBuf]) -> Option<u64> {
    let size = |path: &PathBuf| {
        let files = WalkDir::new(path)
            .follow_links(true)
            .into_iter()
            .flatten()
            .filter(|found| found.file_type().is_file());
        (path.is_dir() || path.is_file())
            .then(|| files.filter_map(|found| found.metadata().ok()).map(|data| data.len()).sum::<u64>())
    };
    paths.iter().map(size).sum()
}
