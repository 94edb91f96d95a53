//! Zip archives. The `zip` crate finds the members; each is then streamed on its own, so that one
//! can be read while another is open.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use flate2::CrcReader;
use zip::{CompressionMethod, ZipArchive};

use super::container::{Bytes, Compression};
use super::readers::{Counted, SharedFile};
use crate::text::decode;

pub struct Member {
    pub name: String,
    /// `None` if it is encrypted.
    method: Option<CompressionMethod>,
    start: u64,
    len: u64,
    crc: u32,
}

impl Member {
    /// Its name as a path that cannot lead out of the folder that it is joined to.
    pub fn safe_path(&self) -> PathBuf {
        let parts = self.name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."));
        parts
            .map(|part| part.replace(|character: char| character == ':' || character.is_control(), "_"))
            .collect()
    }
}

pub struct Archive {
    file: SharedFile,
    bytes_read: Arc<AtomicU64>,
    /// Sorted by name.
    pub members: Vec<Member>,
}

impl Archive {
    pub fn read(mut file: File, bytes_read: Arc<AtomicU64>) -> io::Result<Archive> {
        let mut zip = ZipArchive::new(BufReader::new(&mut file))?;
        let mut members = Vec::new();
        for index in 0..zip.len() {
            let found = zip.by_index_raw(index)?;
            if !found.is_dir() {
                members.push(Member {
                    name: found
                        .name()
                        .map_or_else(|_| decode(found.name_raw()).into_owned(), |name| name.into_owned()),
                    method: (!found.encrypted()).then(|| found.compression()),
                    start: found.data_start().ok_or(io::ErrorKind::InvalidData)?,
                    len: found.compressed_size(),
                    crc: found.crc32(),
                });
            }
        }
        members.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(Archive { file: SharedFile::new(file), bytes_read, members })
    }

    pub fn find(&self, name: &str) -> Option<&Member> {
        self.members.iter().find(|member| member.name.eq_ignore_ascii_case(name))
    }

    pub fn open(&self, member: &Member) -> io::Result<Bytes> {
        let packed = Counted(self.file.reader(member.start), self.bytes_read.clone()).take(member.len);
        let input: Bytes = match member.method.ok_or(io::Error::other("it is encrypted"))? {
            CompressionMethod::STORE => Box::new(packed),
            CompressionMethod::DEFLATE => Box::new(flate2::read::DeflateDecoder::new(packed)),
            CompressionMethod::BZIP2 => Compression::Bzip2.decoder(packed)?,
            CompressionMethod::ZSTD => Compression::Zstd.decoder(packed)?,
            _ => return Err(io::Error::other("it is packed by a method other than deflate, bzip2 and zstd")),
        };
        Ok(Box::new(Checked { input: CrcReader::new(input), crc: member.crc }))
    }
}

struct Checked {
    input: CrcReader<Bytes>,
    crc: u32,
}

impl Read for Checked {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.input.read(buffer)? {
            0 if !buffer.is_empty() && self.input.crc().sum() != self.crc => {
                Err(io::Error::other("its checksum is wrong"))
            }
            len => Ok(len),
        }
    }
}
