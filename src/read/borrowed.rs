//! The units of an input that is only borrowed, such as a slice.
//!
//! [`Units`] must own its input. So it runs on a thread of its own, where its input is a stand-in that
//! asks for each block of bytes. The calling thread answers while it waits for the next unit.

use std::io::{self, Read};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, SyncSender, channel, sync_channel};

use super::source::Overrides;
use super::unit::Unit;
use super::units::Units;
use super::walk::Input;

/// No more than this is copied out of the slice at a time.
const MOST_BLOCK_BYTES: usize = 256 << 10;

/// A message to the calling thread.
enum Message {
    /// The stand-in wants up to this many bytes.
    Wants(usize),
    Unit(Unit),
    End,
}

pub struct BorrowedUnits<'a> {
    unread: &'a [u8],
    /// The channel is dropped after the last unit.
    messages: Option<Receiver<Message>>,
    blocks: Sender<Vec<u8>>,
}

impl<'a> BorrowedUnits<'a> {
    /// Begins to read `bytes`, which messages call `name`. The thread ends once the result is dropped.
    pub fn new(name: Arc<str>, bytes: &'a [u8], overrides: Overrides, chunk_bytes: usize) -> Self {
        let (to_caller, messages) = sync_channel(0);
        let (blocks, from_caller) = channel();
        let stand_in = StandIn { to_caller: to_caller.clone(), from_caller };
        let units = Units::new(vec![Input::Stream(name, Box::new(stand_in))], overrides, chunk_bytes);
        std::thread::spawn(move || send_all(units, &to_caller));
        BorrowedUnits { unread: bytes, messages: Some(messages), blocks }
    }

    fn send_block(&mut self, wanted: usize) {
        let len = wanted.min(MOST_BLOCK_BYTES).min(self.unread.len());
        let (block, rest) = self.unread.split_at(len);
        self.unread = rest;
        let _ = self.blocks.send(block.to_vec());
    }
}

impl Iterator for BorrowedUnits<'_> {
    type Item = Unit;

    fn next(&mut self) -> Option<Unit> {
        loop {
            match self.messages.as_ref()?.recv().expect("the reading thread has panicked") {
                Message::Wants(len) => self.send_block(len),
                Message::Unit(unit) => return Some(unit),
                Message::End => self.messages = None,
            }
        }
    }
}

fn send_all(units: Units, to_caller: &SyncSender<Message>) {
    for unit in units {
        if to_caller.send(Message::Unit(unit)).is_err() {
            return;
        }
    }
    let _ = to_caller.send(Message::End);
}

/// An owned stream whose bytes come from the calling thread.
struct StandIn {
    to_caller: SyncSender<Message>,
    from_caller: Receiver<Vec<u8>>,
}

impl Read for StandIn {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.to_caller.send(Message::Wants(buffer.len())).is_err() {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        let block = self.from_caller.recv().map_err(io::Error::other)?;
        buffer[..block.len()].copy_from_slice(&block);
        Ok(block.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::CHUNK_BYTES;

    fn in_tar(bytes: &[u8]) -> Vec<u8> {
        let mut header = tar::Header::new_ustar();
        header.set_size(bytes.len() as u64);
        let mut builder = tar::Builder::new(Vec::new());
        builder.append_data(&mut header, "games.pgn", bytes).unwrap();
        builder.into_inner().unwrap()
    }

    #[test]
    fn a_slice_gives_the_same_units_as_a_stream() {
        let games = b"[Event \"?\"]\n\n1. e4 e5 *\n\n".repeat(30_000);
        for bytes in [Vec::new(), in_tar(&games), games] {
            let borrowed = BorrowedUnits::new("".into(), &bytes, Overrides::default(), CHUNK_BYTES);
            let input = Input::Stream("".into(), Box::new(io::Cursor::new(bytes.clone())));
            let owned = Units::new(vec![input], Overrides::default(), CHUNK_BYTES);
            assert!(borrowed.map(|unit| unit.weight()).eq(owned.map(|unit| unit.weight())));
        }
    }
}
