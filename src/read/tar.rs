//! Tar archives, which can be read only from front to back. A thread of its own unpacks each.

use std::collections::HashMap;
use std::io::{self, Cursor, Read};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};

use super::container::Bytes;
use super::readers::ReadAhead;
use crate::formats;
use crate::formats::FORMATS;
use crate::text::decode;

/// The members that belong beside others, such as WTHOR's name files, by their names in lower case.
pub type Companions = Arc<Mutex<HashMap<String, Vec<u8>>>>;

pub struct Tar {
    members: Receiver<io::Result<(String, Bytes)>>,
    pub companions: Companions,
}

impl Tar {
    /// The most bytes that are kept of companions, and of the members that may need them.
    const MOST_HELD: u64 = 64 << 20;

    pub fn open(input: Bytes) -> Tar {
        let ((sender, members), companions) = (sync_channel(0), Companions::default());
        let shared = companions.clone();
        std::thread::spawn(move || unpack(input, &sender, &shared).or_else(|error| sender.send(Err(error))));
        Tar { members, companions }
    }

    /// The next member's name and bytes. The member before must have been read to its end or dropped.
    pub fn next_member(&mut self) -> Option<io::Result<(String, Bytes)>> {
        self.members.recv().ok()
    }
}

/// A member whose format has companions waits for the end of the archive, where all of those have been seen.
fn unpack(
    input: Bytes,
    sender: &SyncSender<io::Result<(String, Bytes)>>,
    companions: &Companions,
) -> io::Result<()> {
    let (mut archive, mut held, mut held_bytes) = (tar::Archive::new(input), Vec::new(), 0u64);
    archive.set_ignore_zeros(true);
    let send = |name: String, bytes: Bytes| {
        sender.send(Ok((name, bytes))).map_err(|_| io::Error::from(io::ErrorKind::BrokenPipe))
    };
    let streamed = archive.entries()?.try_for_each(|entry| {
        let mut entry = entry?;
        let (kind, name) = (entry.header().entry_type(), decode(&entry.path_bytes()).into_owned());
        if !kind.is_file() && !kind.is_gnu_sparse() && !kind.is_contiguous() {
            return Ok(());
        }
        let extension = name.rsplit('.').next().unwrap_or_default().to_lowercase();
        let is_companion = FORMATS.iter().any(|format| format.companions.contains(&&*extension));
        let has_companions =
            formats::with_extension(&extension).is_some_and(|format| !format.companions.is_empty());
        if (is_companion || has_companions) && held_bytes.saturating_add(entry.size()) <= Tar::MOST_HELD {
            let mut bytes = Vec::new();
            held_bytes += entry.read_to_end(&mut bytes)? as u64;
            if is_companion {
                companions.lock().unwrap_or_else(PoisonError::into_inner).insert(name.to_lowercase(), bytes);
            } else {
                held.push((name, bytes));
            }
            return Ok(());
        }
        let ((blocks, member), size) = (ReadAhead::channel(), entry.size());
        send(name, Box::new(member))?;
        ReadAhead::fill(&blocks, Exactly(&mut entry, size));
        Ok(())
    });
    held.into_iter().try_for_each(|(name, bytes)| send(name, Box::new(Cursor::new(bytes))))?;
    streamed
}

/// A stream that must have so many more bytes.
struct Exactly<R>(R, u64);

impl<R: Read> Read for Exactly<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.0.read(buffer)? {
            0 if self.1 > 0 && !buffer.is_empty() => Err(io::ErrorKind::UnexpectedEof.into()),
            len => {
                self.1 = self.1.saturating_sub(len as u64);
                Ok(len)
            }
        }
    }
}
