//! Refusing to write to a file that is an input.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use same_file::Handle;

/// The paths that a run reads. `-` is standard input.
#[derive(Clone, Default)]
pub struct InputPaths(pub Vec<PathBuf>);

impl InputPaths {
    /// Refuses a target that is one of the inputs under any name, or lies in a directory that is.
    pub fn refuse(&self, target: &Path) -> Result<()> {
        let Some(real) = fs::canonicalize(target).ok().filter(|real| real.is_file()) else { return Ok(()) };
        let is_read = |input: &PathBuf| match input.to_str() {
            Some("-") => {
                Handle::stdin().is_ok_and(|stdin| Handle::from_path(&real).is_ok_and(|file| file == stdin))
            }
            _ if input.is_dir() => fs::canonicalize(input).is_ok_and(|folder| real.starts_with(folder)),
            _ => input.is_file() && same_file::is_same_file(input, &real).unwrap_or(false),
        };
        ensure!(
            !self.0.iter().any(is_read),
            "{} is also an input, so it is not overwritten",
            target.display()
        );
        Ok(())
    }
}
