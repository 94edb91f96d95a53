//! Tar archives, which can be read only from front to back. A thread of its own unpacks each.

use std::collections::HashMap;
use std::io::{self, Cursor, Read};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};

use super::adapters::ByteStream;
use super::read_ahead::ReadAhead;
use crate::formats::{self, FORMATS};
use crate::locking::lock;
use crate::spawning::no_thread;
use crate::text::decode;

/// The most bytes that are kept of companions, and of the members that may need them.
const MOST_HELD_BYTES: u64 = 64 << 20;

/// Says whether files with this extension belong beside others and hold no records, as WTHOR's name files do.
pub fn is_companion_extension(extension: &str) -> bool {
    FORMATS.iter().any(|format| format.companions.contains(&extension))
}

/// The bytes of the members that belong beside others. A name is found in any case.
#[derive(Clone, Default)]
pub struct Companions(Arc<Mutex<HashMap<String, Vec<u8>>>>);

impl Companions {
    pub fn get(&self, name: &str) -> Option<Vec<u8>> {
        let by_name = lock(&self.0);
        by_name.get(&name.to_lowercase()).cloned()
    }

    fn insert(&self, name: &str, bytes: Vec<u8>) {
        let mut by_name = lock(&self.0);
        by_name.insert(name.to_lowercase(), bytes);
    }
}

pub struct TarMember {
    pub name: String,
    pub content: TarContent,
}

pub enum TarContent {
    Bytes(ByteStream),
    /// The member has no bytes of its own, for this reason.
    Missing(String),
}

pub struct Tar {
    members: Receiver<io::Result<TarMember>>,
    pub companions: Companions,
}

impl Tar {
    pub fn open(input: ByteStream) -> io::Result<Tar> {
        let (sender, members) = sync_channel(0);
        let companions = Companions::default();
        let unpacker = Unpacker { sender, companions: companions.clone(), held: Vec::new(), held_bytes: 0 };
        let started = std::thread::Builder::new().spawn(move || unpacker.run(input));
        started.map_err(|error| no_thread("unpack it, so try fewer jobs", error))?;
        Ok(Tar { members, companions })
    }

    /// Returns the next member. The member before must have been read to its end or dropped.
    pub fn next_member(&mut self) -> Option<io::Result<TarMember>> {
        self.members.recv().ok()
    }
}

/// The state of the thread that unpacks a tar.
struct Unpacker {
    sender: SyncSender<io::Result<TarMember>>,
    companions: Companions,
    /// A member whose format has companions waits here for the end of the archive, where all of those have been seen.
    held: Vec<TarMember>,
    held_bytes: u64,
}

impl Unpacker {
    /// Sends every member, and then the error that ended the archive, if one did.
    fn run(mut self, input: ByteStream) {
        let unpacked = self.unpack(input);
        for member in self.held {
            if self.sender.send(Ok(member)).is_err() {
                return;
            }
        }
        if let Err(error) = unpacked {
            let _ = self.sender.send(Err(error));
        }
    }

    fn unpack(&mut self, input: ByteStream) -> io::Result<()> {
        let mut archive = tar::Archive::new(input);
        archive.set_ignore_zeros(true);
        for entry in archive.entries()? {
            let mut entry = entry?;
            let kind = entry.header().entry_type();
            let name = decode(&entry.path_bytes()).into_owned();
            let target = decode(&entry.link_name_bytes().unwrap_or_default()).into_owned();
            // In the oldest tars, only its name tells a directory from a file.
            if kind.is_dir() || name.ends_with('/') || kind.is_pax_global_extensions() {
                continue;
            }
            if kind.is_file() || kind.is_gnu_sparse() || kind.is_contiguous() {
                self.take_file(name, entry.size(), &mut entry)?;
            } else if kind.is_hard_link() {
                self.take_hard_link(name, &target)?;
            } else if kind.is_symlink() {
                let why = format!("it is a link to {target}, and links in an archive are not followed");
                self.leave_out(name, why)?;
            } else {
                self.leave_out(name, "it is not a regular file".to_owned())?;
            }
        }
        Ok(())
    }

    /// Takes a second name for an earlier member. That member's bytes have gone by, unless it is a companion.
    fn take_hard_link(&mut self, name: String, target: &str) -> io::Result<()> {
        if let Some(bytes) = self.companions.get(target) {
            return self.take_file(name, bytes.len() as u64, &mut &bytes[..]);
        }
        let why = format!("it is a hard link to {target}, which is not read a second time");
        self.leave_out(name, why)
    }

    fn leave_out(&self, name: String, why: String) -> io::Result<()> {
        self.send(TarMember { name, content: TarContent::Missing(why) })
    }

    fn take_file(&mut self, name: String, size: u64, input: &mut dyn Read) -> io::Result<()> {
        let extension = name.rsplit('.').next().unwrap_or_default().to_lowercase();
        let has_room = self.held_bytes.saturating_add(size) <= MOST_HELD_BYTES;
        if has_room && is_companion_extension(&extension) {
            let bytes = self.hold(input)?;
            self.companions.insert(&name, bytes);
        } else if has_room && has_companions(&extension) {
            let bytes = self.hold(input)?;
            self.held.push(TarMember { name, content: TarContent::Bytes(Box::new(Cursor::new(bytes))) });
        } else {
            self.stream(name, size, input)?;
        }
        Ok(())
    }

    /// Reads a member into memory.
    fn hold(&mut self, input: &mut dyn Read) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        input.read_to_end(&mut bytes)?;
        self.held_bytes += bytes.len() as u64;
        Ok(bytes)
    }

    /// Sends a member, and then feeds it for as long as it is read.
    fn stream(&self, name: String, size: u64, input: &mut dyn Read) -> io::Result<()> {
        let (feeder, stream) = ReadAhead::channel();
        self.send(TarMember { name, content: TarContent::Bytes(Box::new(stream)) })?;
        feeder.feed(&mut KnownLength { input, bytes_left: size });
        Ok(())
    }

    fn send(&self, member: TarMember) -> io::Result<()> {
        self.sender.send(Ok(member)).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }
}

fn has_companions(extension: &str) -> bool {
    formats::with_extension(extension).is_some_and(|format| !format.companions.is_empty())
}

/// A stream that fails if it ends early.
struct KnownLength<'a> {
    input: &'a mut dyn Read,
    bytes_left: u64,
}

impl Read for KnownLength<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.input.read(buffer)?;
        let has_ended = len == 0 && !buffer.is_empty();
        if has_ended && self.bytes_left > 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        self.bytes_left = self.bytes_left.saturating_sub(len as u64);
        Ok(len)
    }
}
