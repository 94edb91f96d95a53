//! Small adapters for streams of bytes.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek, SeekFrom};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};

/// A file that several readers share, each with its own offset.
#[derive(Clone)]
pub struct SharedFile {
    file: Arc<Mutex<File>>,
    at: u64,
}

impl SharedFile {
    pub fn new(file: File) -> SharedFile {
        SharedFile { file: Arc::new(Mutex::new(file)), at: 0 }
    }
}

impl Seek for SharedFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(self.at))?;
        file.seek(to).inspect(|&at| self.at = at)
    }
}

impl Read for SharedFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(self.at))?;
        file.read(buffer).inspect(|&len| self.at += len as u64)
    }
}

/// Adds up the bytes that are read.
#[derive(Clone)]
pub struct Counted<R>(pub R, pub Arc<AtomicU64>);

impl<R: Seek> Seek for Counted<R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.0.seek(to)
    }
}

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&len| _ = self.1.fetch_add(len as u64, Ordering::Relaxed))
    }
}

/// A stream with no bytes, which may end in an error.
pub struct Ended(pub Option<io::Error>);

impl Read for Ended {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), Err)
    }
}

/// A stream that a thread of its own reads a little ahead.
pub struct ReadAhead {
    /// `None` after the end.
    blocks: Option<Receiver<io::Result<Vec<u8>>>>,
    block: Cursor<Vec<u8>>,
}

impl ReadAhead {
    const BLOCK: usize = 256 << 10;

    /// The thread ends with the stream, or once this is dropped.
    pub fn new(input: impl Read + Send + 'static) -> ReadAhead {
        let (blocks, reader) = ReadAhead::channel();
        std::thread::spawn(move || ReadAhead::fill(&blocks, input));
        reader
    }

    /// A stream for which the caller's own thread will call [`ReadAhead::fill`].
    pub fn channel() -> (SyncSender<io::Result<Vec<u8>>>, ReadAhead) {
        let (sender, blocks) = sync_channel(2);
        (sender, ReadAhead { blocks: Some(blocks), block: Cursor::default() })
    }

    pub fn fill(sender: &SyncSender<io::Result<Vec<u8>>>, mut input: impl Read) {
        loop {
            let mut block = Vec::with_capacity(ReadAhead::BLOCK);
            let read = input.by_ref().take(ReadAhead::BLOCK as u64).read_to_end(&mut block);
            if !block.is_empty() && sender.send(Ok(block)).is_err() {
                return;
            } else if !matches!(read, Ok(ReadAhead::BLOCK)) {
                // An empty block marks the end, so that a thread which died is not taken for one.
                return drop(sender.send(read.map(|_| Vec::new())));
            }
        }
    }
}

impl Read for ReadAhead {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.block.position() == self.block.get_ref().len() as u64
            && let Some(blocks) = &self.blocks
        {
            self.block = Cursor::new(blocks.recv().map_err(io::Error::other)??);
            self.blocks.take_if(|_| self.block.get_ref().is_empty());
        }
        self.block.read(buffer)
    }
}
