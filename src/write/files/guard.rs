//! A guard against writing to a file that is an input, or that is already another output.

use std::cell::RefCell;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use same_file::Handle;

use super::error::{OutputError, Result};
use super::paths::resolve;

const STDOUT_PATH: &str = "/dev/stdout";

/// The paths that a run reads, and those that it has begun to write.
#[derive(Clone, Default)]
pub struct PathGuard {
    /// In these paths, `-` is standard input.
    pub inputs: Vec<PathBuf>,
    /// The clones of a guard share this list.
    outputs: Rc<RefCell<Vec<PathBuf>>>,
}

impl PathGuard {
    pub fn new(inputs: Vec<PathBuf>) -> PathGuard {
        PathGuard { inputs, outputs: Rc::default() }
    }

    /// Refuses a target that is one of the inputs under any name, or is in a directory that is.
    pub fn refuse_input(&self, target: &Path) -> Result<()> {
        if self.is_read(target) {
            let reason = format!("{} is also an input, so it is not overwritten", target.display());
            return Err(OutputError::Refused(reason));
        }
        Ok(())
    }

    /// Refuses a target that an earlier call of [`PathGuard::claim`] took.
    pub fn refuse_output(&self, target: &Path) -> Result<()> {
        if self.is_claimed(target) {
            let reason = format!("two outputs would both be written to {}", target.display());
            return Err(OutputError::Refused(reason));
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

    /// Takes standard output, which the shell may have connected to a file.
    pub fn claim_stdout(&self) -> Result<()> {
        if self.is_stdout_read() {
            return Err(OutputError::refused(
                "standard output is also an input, so nothing is written to it",
            ));
        }
        let path = Path::new(STDOUT_PATH);
        if self.is_claimed(path) {
            return Err(OutputError::refused("two outputs would both be written to standard output"));
        }
        self.outputs.borrow_mut().push(resolve(path));
        Ok(())
    }

    fn is_claimed(&self, target: &Path) -> bool {
        let outputs = self.outputs.borrow();
        !outputs.is_empty() && outputs.contains(&resolve(target))
    }

    /// Says whether a path leads to a file that is an input, or is in a directory that is.
    fn is_read(&self, path: &Path) -> bool {
        let Ok(real_path) = fs::canonicalize(path) else { return false };
        if !real_path.is_file() {
            return false;
        }
        let is_named = Handle::from_path(&real_path).is_ok_and(|file| self.names_as_input(&file));
        is_named || self.inputs.iter().any(|input| is_folder_above(input, &real_path))
    }

    /// Says whether standard output is a file that the run reads.
    fn is_stdout_read(&self) -> bool {
        let Ok(stdout) = Handle::stdout() else { return false };
        let Ok(metadata) = stdout.as_file().metadata() else { return false };
        if !metadata.is_file() {
            return false;
        }
        // An empty file in a directory that is read does no harm, because the walk skips it.
        self.names_as_input(&stdout) || (metadata.len() > 0 && self.is_read(Path::new(STDOUT_PATH)))
    }

    /// Says whether one of the inputs is this very file.
    fn names_as_input(&self, file: &Handle) -> bool {
        self.inputs.iter().any(|input| match input.to_str() {
            Some("-") => Handle::stdin().is_ok_and(|stdin| stdin == *file),
            _ => input.is_file() && Handle::from_path(input).is_ok_and(|input| input == *file),
        })
    }
}

fn is_folder_above(folder: &Path, real_path: &Path) -> bool {
    folder.is_dir() && fs::canonicalize(folder).is_ok_and(|real_folder| real_path.starts_with(real_folder))
}
