//! Zip archives. Each member is streamed on its own, so that one can be read while another is open.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use self_cell::{MutBorrow, self_cell};
use zip::ZipArchive;
use zip::read::ZipFile;

use super::adapters::{ByteStream, Counted, SharedFile};
use crate::text::decode;

type Directory = ZipArchive<Counted<SharedFile>>;
type MemberFile<'a> = ZipFile<'a, Counted<SharedFile>>;

pub struct ZipMember {
    pub name: String,
    /// The member's place in the archive's own directory.
    index: usize,
}

pub struct Zip {
    directory: Directory,
    /// The members that are files, sorted by name.
    pub members: Vec<ZipMember>,
    /// For each name in lower case, the place in `members` of the first member that has it.
    places: HashMap<String, usize>,
}

impl Zip {
    /// Reads the directory of a zip. Every byte that is read from the file is added to `bytes_read`.
    pub fn read(file: File, bytes_read: Arc<AtomicU64>) -> io::Result<Zip> {
        let directory = ZipArchive::new(Counted { input: SharedFile::new(file), bytes_read })?;
        let mut members = Vec::new();
        for index in 0..directory.len() {
            let entry = directory.by_index_data(index)?;
            if !entry.is_dir() {
                let name = entry.name().unwrap_or_else(|_| decode(entry.name_raw()));
                members.push(ZipMember { name: name.into_owned(), index });
            }
        }
        members.sort_by(|a, b| a.name.cmp(&b.name));

        let mut places = HashMap::with_capacity(members.len());
        for (place, member) in members.iter().enumerate() {
            places.entry(member.name.to_ascii_lowercase()).or_insert(place);
        }
        Ok(Zip { directory, members, places })
    }

    /// Says whether some members are hidden by later ones of the same name.
    pub fn has_duplicate_names(&self) -> bool {
        self.directory.has_duplicate_names()
    }

    /// Returns the member of this name, in any case.
    pub fn find(&self, name: &str) -> Option<&ZipMember> {
        let place = self.places.get(&name.to_ascii_lowercase())?;
        Some(&self.members[*place])
    }

    pub fn open(&self, member: &ZipMember) -> io::Result<ByteStream> {
        let own_copy = MutBorrow::new(self.directory.clone());
        let reader = MemberReader::try_new(own_copy, |copy| copy.borrow_mut().by_index(member.index))?;
        Ok(Box::new(reader))
    }
}

self_cell!(
    /// A member that is being unpacked, with the copy of the directory that it borrows.
    struct MemberReader {
        owner: MutBorrow<Directory>,
        #[not_covariant]
        dependent: MemberFile,
    }
);

impl Read for MemberReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.with_dependent_mut(|_, member| member.read(buffer))
    }
}
