//! One stream of output: standard output or a file, compressed if its name says so.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::error::{OrFail, OutputError, Result};
use super::extension::compression_of;
use super::guard::{PathGuard, links};
use super::staged::Staged;
use crate::read::Compression;
use crate::text::{chars, is_unprintable, printable};

type Stream = Box<dyn Write + Send>;

enum Sink {
    Plain(Stream),
    /// Control characters in records are shown, not sent.
    Terminal(Stream),
    Gzip(flate2::write::GzEncoder<Stream>),
    Bzip2(bzip2::write::BzEncoder<Stream>),
    Zstd(zstd::stream::write::Encoder<'static, Stream>),
}

impl Sink {
    fn of(stream: impl Write + IsTerminal + Send + 'static) -> Sink {
        if stream.is_terminal() { Sink::Terminal(Box::new(stream)) } else { Sink::Plain(Box::new(stream)) }
    }

    fn compressed(self, compression: Option<Compression>) -> io::Result<Sink> {
        let Sink::Plain(stream) = self else { return Ok(self) };
        Ok(match compression {
            None => Sink::Plain(stream),
            Some(Compression::Gzip) => {
                Sink::Gzip(flate2::write::GzEncoder::new(stream, flate2::Compression::default()))
            }
            Some(Compression::Bzip2) => {
                Sink::Bzip2(bzip2::write::BzEncoder::new(stream, bzip2::Compression::default()))
            }
            Some(Compression::Zstd) => {
                let mut encoder = zstd::stream::write::Encoder::new(stream, 0)?;
                encoder.include_checksum(true)?;
                Sink::Zstd(encoder)
            }
        })
    }
}

const STDOUT: &str = "standard output";

/// The number of the process's own file descriptor that a path names, as `/dev/stderr` names 2.
fn descriptor(path: &Path) -> Option<u32> {
    links(path).find_map(|path| match path.to_str()? {
        "-" | "/dev/stdout" => Some(1),
        "/dev/stderr" => Some(2),
        other => other.strip_prefix("/dev/fd/").or(other.strip_prefix("/proc/self/fd/"))?.parse().ok(),
    })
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
    pub fn open(path: Option<&Path>, guard: &PathGuard) -> Result<Destination> {
        let path = path.unwrap_or(Path::new("-"));
        let (name, compression) = (path.display().to_string(), compression_of(path)?);
        let context = || format!("cannot write {name}");
        if path.as_os_str() != "-" && path.is_dir() {
            return Err(OutputError::refused(format!("{name} is a directory")));
        }
        let (sink, staged) = match descriptor(path) {
            Some(1) => {
                guard.claim_stdout()?;
                return Ok(Destination::of(
                    Sink::of(io::stdout()).compressed(compression)?,
                    STDOUT.to_owned(),
                    None,
                    None,
                ));
            }
            Some(2) => (Sink::of(io::stderr()), None),
            number if number.is_some() || fs::metadata(path).is_ok_and(|found| !found.is_file()) => {
                guard.refuse_input(path)?;
                (Sink::of(File::options().append(true).open(path).or_fail(context)?), None)
            }
            _ => {
                guard.claim(path)?;
                let (staged, file) = Staged::create(path).or_fail(context)?;
                (Sink::of(file), Some(staged))
            }
        };
        let path = staged.as_ref().map(|_| path.to_owned());
        Ok(Destination::of(sink.compressed(compression)?, name, staged, path))
    }

    /// A file that the caller will rename into place.
    pub(super) fn in_file(file: File, name: String) -> Destination {
        Destination::of(Sink::Plain(Box::new(file)), name, None, None)
    }

    fn of(sink: Sink, name: String, staged: Option<Staged>, path: Option<PathBuf>) -> Destination {
        Destination { out: BufWriter::with_capacity(128 << 10, Named(sink, name)), staged, path }
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self.out.get_ref().0, Sink::Terminal(_))
    }

    pub fn finish(self) -> Result<Uncommitted> {
        let Named(sink, name) = self.out.into_inner().map_err(io::IntoInnerError::into_error)?;
        let stream = match sink {
            Sink::Plain(stream) | Sink::Terminal(stream) => Ok(stream),
            Sink::Gzip(encoder) => encoder.finish(),
            Sink::Bzip2(encoder) => encoder.finish(),
            Sink::Zstd(encoder) => encoder.finish(),
        };
        let flushed = stream.and_then(|mut stream| stream.flush());
        let synced = flushed.and_then(|()| self.staged.as_ref().map_or(Ok(()), Staged::sync));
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
    // Only the reader of standard output may leave early without that being an error.
    io::Error::new(
        if name == STDOUT { error.kind() } else { io::ErrorKind::Other },
        format!("cannot write {name}: {error}"),
    )
}

impl Write for Named {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = match &mut self.0 {
            Sink::Plain(out) => out.write_all(bytes),
            Sink::Terminal(out) => out.write_all(for_terminal(bytes).as_bytes()),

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
        self.0.into_iter().try_for_each(|(commit, name)| commit().or_fail(|| format!("cannot write {name}")))
    }
}
