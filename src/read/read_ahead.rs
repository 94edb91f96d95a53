//! A stream that another thread reads, a little ahead of its user.

use std::io::{self, Cursor, Read};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use super::adapters::{ByteStream, is_used_up};
use crate::spawning::spawn_with;

const BLOCK_BYTES: usize = 256 << 10;
const WAITING_BLOCKS: usize = 2;

/// Some bytes of the stream. An empty block marks the end, so that a thread which died is not taken for one.
type Block = io::Result<Vec<u8>>;

pub struct ReadAhead {
    /// The channel is dropped at the end of the stream.
    blocks: Option<Receiver<Block>>,
    current: Cursor<Vec<u8>>,
}

impl ReadAhead {
    /// Reads `input` on a new thread, which ends with the stream or once the result is dropped.
    /// If no thread can be started, `input` is returned as it is.
    pub fn spawn(input: ByteStream) -> ByteStream {
        let (feeder, stream) = ReadAhead::channel();
        match spawn_with(input, move |mut input| feeder.feed(&mut input)) {
            Ok(()) => Box::new(stream),
            Err(input) => input,
        }
    }

    /// Returns a stream, and the end through which the caller's own thread will feed it.
    pub fn channel() -> (Feeder, ReadAhead) {
        let (sender, receiver) = sync_channel(WAITING_BLOCKS);
        (Feeder(sender), ReadAhead { blocks: Some(receiver), current: Cursor::default() })
    }
}

impl Read for ReadAhead {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if is_used_up(&self.current)
            && let Some(blocks) = &self.blocks
        {
            let received = blocks.recv().map_err(io::Error::other)?;
            let block = received?;
            if block.is_empty() {
                self.blocks = None;
            }
            self.current = Cursor::new(block);
        }
        self.current.read(buffer)
    }
}

/// The sending end of a [`ReadAhead`].
pub struct Feeder(SyncSender<Block>);

impl Feeder {
    /// Passes `input` on, until it ends or the stream is dropped.
    pub fn feed(self, input: &mut dyn Read) {
        let last_block = loop {
            let mut block = Vec::with_capacity(BLOCK_BYTES);
            let read = input.take(BLOCK_BYTES as u64).read_to_end(&mut block);
            if !block.is_empty() && self.0.send(Ok(block)).is_err() {
                return;
            }
            match read {
                Ok(BLOCK_BYTES) => {}
                Ok(_) => break Ok(Vec::new()),
                Err(error) => break Err(error),
            }
        };
        let _ = self.0.send(last_block);
    }
}
