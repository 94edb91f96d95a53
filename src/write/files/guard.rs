//! Refusing to write to a file that is an input, or that is already another output.

use std::cell::RefCell;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use same_file::Handle;

use super::error::{OutputError, Result};

/// The paths that a run reads, where `-` is standard input, and those that it has begun to write.
/// Its clones share the list of outputs.
#[derive(Clone, Default)]
pub struct PathGuard {
    pub inputs: Vec<PathBuf>,
    outputs: Rc<RefCell<Vec<PathBuf>>>,
}

impl PathGuard {
    pub fn new(inputs: Vec<PathBuf>) -> PathGuard {
        PathGuard { inputs, outputs: Rc::default() }
    }

    /// Refuses a target that is one of the inputs under any name, or is in a directory that is.
    pub fn refuse_input(&self, target: &Path) -> Result<()> {
        let Some(real) = fs::canonicalize(target).ok().filter(|real| real.is_file()) else { return Ok(()) };
        let is_in = |input: &PathBuf| {
            input.is_dir() && fs::canonicalize(input).is_ok_and(|folder| real.starts_with(folder))
        };
        let is_read =
            Handle::from_path(&real).is_ok_and(|file| self.is_named(&file)) || self.inputs.iter().any(is_in);
        if is_read {
            return Err(OutputError::refused(format!(
                "{} is also an input, so it is not overwritten",
                target.display()
            )));
        }
        Ok(())
    }

    /// Refuses a target that an earlier call of [`PathGuard::claim`] took.
    pub fn refuse_output(&self, target: &Path) -> Result<()> {
        let outputs = self.outputs.borrow();
        if !outputs.is_empty() && outputs.contains(&resolve(target)) {
            return Err(OutputError::refused(format!(
                "two outputs would both be written to {}",
                target.display()
            )));
        }
        Ok(())
    }

    /// Takes a file as one of the run's outputs.
    pub fn claim(&self, target: &Path) -> Result<()> {
        self.refuse_input(target)?;
        self.refuse_output(target)?;
        self.outputs.borrow_mut().push(resolve(target));
        Ok(())
    }

    /// Takes standard output, which the shell may have connected to a file. An empty file in a
    /// directory that is read is allowed, because the walk skips it.
    pub fn claim_stdout(&self) -> Result<()> {
        let path = Path::new("/dev/stdout");
        let file = Handle::stdout().ok().and_then(|handle| Some((handle.as_file().metadata().ok()?, handle)));
        if let Some((data, handle)) = file.filter(|(data, _)| data.is_file()) {
            let is_read = self.is_named(&handle) || (data.len() > 0 && self.refuse_input(path).is_err());
            if is_read {
                return Err(OutputError::refused(
                    "standard output is also an input, so nothing is written to it",
                ));
            }
        }
        if self.refuse_output(path).is_err() {
            return Err(OutputError::refused("two outputs would both be written to standard output"));
        }
        self.outputs.borrow_mut().push(resolve(path));
        Ok(())
    }

    fn is_named(&self, file: &Handle) -> bool {
        self.inputs.iter().any(|input| match input.to_str() {
            Some("-") => Handle::stdin().is_ok_and(|stdin| stdin == *file),
            _ => input.is_file() && Handle::from_path(input).is_ok_and(|input| input == *file),
        })
    }
}

/// The path, and each path that it leads to through symbolic links.
pub fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.with_file_name(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS)
}

/// One spelling for every path to a file, whether or not the file or its folder exists yet.
pub fn resolve(path: &Path) -> PathBuf {
    let path = links(path).last().unwrap_or_default();
    let path = std::path::absolute(&path).unwrap_or(path);
    let real = |folder: &Path| Some(fs::canonicalize(folder).ok()?.join(path.strip_prefix(folder).ok()?));
    path.ancestors().skip(1).find_map(real).unwrap_or(path)
}
