//! One stream of output: standard output or a file, compressed if its name says so.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::error::{OrFail, OutputError, Result};
use super::extension::compression_of;
use super::guard::PathGuard;
use super::outlet::Outlet;
use super::paths::{descriptor, is_special_file};
use super::staged::StagedFile;
use super::uncommitted::Uncommitted;
use crate::read::Compression;

const BUFFER_BYTES: usize = 128 << 10;

/// The name of standard output in messages.
const STDOUT_NAME: &str = "standard output";

const STDOUT_DESCRIPTOR: u32 = 1;
const STDERR_DESCRIPTOR: u32 = 2;

pub struct Destination {
    out: BufWriter<NamedOutlet>,
    /// Only an ordinary file is staged. A stream or a device is written directly.
    staged: Option<StagedFile>,
    /// The path of the staged file's target, as the user gave it.
    path: Option<PathBuf>,
}

impl Destination {
    /// Opens a file, or standard output if the path is `None` or `-`.
    pub fn open(path: Option<&Path>, guard: &PathGuard) -> Result<Destination> {
        let path = path.unwrap_or(Path::new("-"));
        let name = path.display().to_string();
        let compression = compression_of(path)?;
        if path.as_os_str() != "-" && path.is_dir() {
            return Err(OutputError::Refused(format!("{name} is a directory")));
        }
        match descriptor(path) {
            Some(STDOUT_DESCRIPTOR) => {
                guard.claim_stdout()?;
                Ok(Destination::direct(Outlet::new(io::stdout(), compression)?, STDOUT_NAME.to_owned()))
            }
            Some(STDERR_DESCRIPTOR) => Ok(Destination::direct(Outlet::new(io::stderr(), compression)?, name)),
            None if !is_special_file(path) => {
                guard.claim(path)?;
                Destination::staged(path, name, compression)
            }
            // Another descriptor, a device or a pipe cannot be replaced, so it is added to.
            _ => {
                guard.refuse_input(path)?;
                let file = File::options().append(true).open(path).or_cannot_write(&name)?;
                Ok(Destination::direct(Outlet::new(file, compression)?, name))
            }
        }
    }

    /// Writes to a file that the caller will rename into place.
    pub(super) fn in_file(file: File, name: String) -> Destination {
        Destination::direct(Outlet::Plain(Box::new(file)), name)
    }

    fn direct(outlet: Outlet, name: String) -> Destination {
        let out = BufWriter::with_capacity(BUFFER_BYTES, NamedOutlet { outlet, name });
        Destination { out, staged: None, path: None }
    }

    fn staged(path: &Path, name: String, compression: Option<Compression>) -> Result<Destination> {
        let staged = StagedFile::create(path).or_cannot_write(&name)?;
        let file = staged.writer().or_cannot_write(&name)?;
        let mut destination = Destination::direct(Outlet::new(file, compression)?, name);
        destination.staged = Some(staged);
        destination.path = Some(path.to_owned());
        Ok(destination)
    }

    /// Returns the path of the output, unless it is a stream or a device.
    pub(super) fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Refuses to go on with the binary format of this name if the output is a terminal.
    pub fn refuse_terminal(&self, binary_format: &str) -> Result<()> {
        if matches!(self.out.get_ref().outlet, Outlet::Terminal(_)) {
            let reason =
                format!("{binary_format} is binary, so it is not written to a terminal; use -o FILE");
            return Err(OutputError::Refused(reason));
        }
        Ok(())
    }

    /// Writes all that is buffered. A file then waits to be renamed into place.
    pub fn finish(self) -> Result<Uncommitted> {
        let NamedOutlet { outlet, name } = self.out.into_inner().map_err(io::IntoInnerError::into_error)?;
        outlet.finish().map_err(|error| with_name(&error, &name))?;
        let Some(staged) = self.staged else { return Ok(Uncommitted::default()) };
        staged.sync().map_err(|error| with_name(&error, &name))?;
        Ok(Uncommitted::of(name, || Ok(staged.commit()?)))
    }
}

impl Write for Destination {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.out.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// An outlet whose errors say what could not be written.
struct NamedOutlet {
    outlet: Outlet,
    name: String,
}

impl Write for NamedOutlet {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.outlet.write_all(bytes).map_err(|error| with_name(&error, &self.name))?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Adds to an error the name of the output.
fn with_name(error: &io::Error, name: &str) -> io::Error {
    // A broken pipe ends a run quietly. Only the reader of standard output may leave early in that way.
    let kind = if name == STDOUT_NAME { error.kind() } else { io::ErrorKind::Other };
    io::Error::new(kind, format!("cannot write {name}: {error}"))
}
