//! One stream of output: standard output or a file, compressed if its name says so.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::guard::InputPaths;
use super::staged::Staged;
use crate::text::{chars, is_unprintable, printable};

/// A path without any extension for compression, and the extension under that in lower case.
pub fn stem_and_extension(path: &Path) -> (PathBuf, String) {
    let extension =
        |path: &Path| path.extension().map(OsStr::to_string_lossy).unwrap_or_default().to_lowercase();
    let inner = if matches!(&*extension(path), "gz" | "zst" | "bz2") {
        path.with_extension("")
    } else {
        path.to_owned()
    };
    (inner.with_extension(""), extension(&inner))
}

enum Sink {
    Stdout(io::Stdout),
    /// Control characters in records are shown, not sent.
    Terminal(io::Stdout),
    File(File),
    Gzip(flate2::write::GzEncoder<File>),
    Bzip2(bzip2::write::BzEncoder<File>),
    Zstd(zstd::stream::write::Encoder<'static, File>),
}

pub struct Destination {
    out: BufWriter<Named>,
    staged: Option<Staged>,
    /// `None` for standard output and for devices.
    pub path: Option<PathBuf>,
}

/// A sink whose errors say what could not be written.
struct Named(Sink, String);

/// Files that are complete but not yet renamed into place. Dropping them leaves the old ones.
#[derive(Default)]
#[must_use]
pub struct Uncommitted(Vec<(Commit, String)>);

type Commit = Box<dyn FnOnce() -> Result<()>>;

impl Destination {
    pub fn open(path: Option<&Path>, inputs: &InputPaths) -> Result<Destination> {
        let Some(path) = path.filter(|path| path.as_os_str() != "-") else {
            let stdout = io::stdout();
            let sink = if stdout.is_terminal() { Sink::Terminal(stdout) } else { Sink::Stdout(stdout) };
            return Ok(Destination::of(sink, "standard output".to_owned(), None, None));
        };
        let name = path.display().to_string();
        ensure!(!path.is_dir(), "{name} is a directory");
        let extension = path.extension().map(OsStr::to_ascii_lowercase).unwrap_or_default();
        if matches!(extension.to_str(), Some("zip" | "xz" | "7z")) {
            bail!("kifu does not write {name}: it compresses to .gz, .zst and .bz2");
        }
        inputs.refuse(path)?;
        let is_device = fs::metadata(path).is_ok_and(|found| !found.is_file())
            || path.starts_with("/dev/fd")
            || path == Path::new("/dev/stdout");
        let opened = match is_device {
            true => File::options().append(true).open(path).map(|file| (None, file)),
            false => Staged::create(path).map(|(staged, file)| (Some(staged), file)),
        };
        let (staged, file) = opened.with_context(|| format!("cannot write {name}"))?;
        let sink = match extension.to_str() {
            Some("gz") => Sink::Gzip(flate2::write::GzEncoder::new(file, flate2::Compression::default())),
            Some("bz2") => Sink::Bzip2(bzip2::write::BzEncoder::new(file, bzip2::Compression::default())),
            Some("zst") => {
                let mut encoder = zstd::stream::write::Encoder::new(file, 0)?;
                encoder.include_checksum(true)?;
                Sink::Zstd(encoder)
            }
            _ => Sink::File(file),
        };
        Ok(Destination::of(sink, name, staged, (!is_device).then(|| path.to_owned())))
    }

    /// A file that the caller will rename into place.
    pub(super) fn in_file(file: File, name: String) -> Destination {
        Destination::of(Sink::File(file), name, None, None)
    }

    fn of(sink: Sink, name: String, staged: Option<Staged>, path: Option<PathBuf>) -> Destination {
        Destination { out: BufWriter::with_capacity(128 << 10, Named(sink, name)), staged, path }
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self.out.get_ref().0, Sink::Terminal(_))
    }

    pub fn finish(self) -> Result<Uncommitted> {
        let Named(sink, name) = self.out.into_inner().map_err(io::IntoInnerError::into_error)?;
        let file = match sink {
            Sink::Stdout(mut stdout) | Sink::Terminal(mut stdout) => stdout.flush().map(|()| None),
            Sink::File(file) => Ok(Some(file)),
            Sink::Gzip(encoder) => encoder.finish().map(Some),
            Sink::Bzip2(encoder) => encoder.finish().map(Some),
            Sink::Zstd(encoder) => encoder.finish().map(Some),
        };
        // The data must be on the disk before the name is, or a crash could leave neither file.
        let synced = file
            .and_then(|file| file.filter(|_| self.staged.is_some()).map_or(Ok(()), |file| file.sync_data()));
        synced.map_err(|error| named(&error, &name))?;
        Ok(self.staged.map(|staged| Uncommitted::of(name, || Ok(staged.commit()?))).unwrap_or_default())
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

fn named(error: &io::Error, name: &str) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write {name}: {error}"))
}

impl Write for Named {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = match &mut self.0 {
            Sink::Stdout(out) => out.write_all(bytes),
            Sink::Terminal(out) => out.write_all(for_terminal(bytes).as_bytes()),
            Sink::File(out) => out.write_all(bytes),
            Sink::Gzip(out) => out.write_all(bytes),
            Sink::Bzip2(out) => out.write_all(bytes),
            Sink::Zstd(out) => out.write_all(bytes),
        };
        written.map(|()| bytes.len()).map_err(|error| named(&error, &self.1))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn for_terminal(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    let mut characters = chars(bytes).map(|(character, _)| character).peekable();
    while let Some(character) = characters.next() {
        match character {
            '\r' if characters.peek() == Some(&'\n') => {}
            '\r' => text.push('\n'),
            '\n' | '\t' => text.push(character),
            _ if is_unprintable(character) => text += &printable(character.encode_utf8(&mut [0; 4])),
            _ => text.push(character),
        }
    }
    text
}

impl Uncommitted {
    pub(super) fn of(name: String, commit: impl FnOnce() -> Result<()> + 'static) -> Uncommitted {
        Uncommitted(vec![(Box::new(commit), name)])
    }

    pub fn and(mut self, other: Uncommitted) -> Uncommitted {
        self.0.extend(other.0);
        self
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(_, name)| name.as_str())
    }

    pub fn commit(self) -> Result<()> {
        self.0
            .into_iter()
            .try_for_each(|(commit, name)| commit().with_context(|| format!("cannot write {name}")))
    }
}
