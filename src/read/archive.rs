//! Zip archives. Each member is streamed on its own, so that one can be read while another is open.

use std::collections::HashMap;
use std::fs::File;
use std::io;
use std::io::Read;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use self_cell::{MutBorrow, self_cell};
use zip::ZipArchive;
use zip::read::ZipFile;

use super::readers::{Counted, SharedFile};
use crate::text::decode;

pub struct Member {
    pub name: String,
    index: usize,
}

/// A member's name as a path that cannot lead out of the folder that it is joined to.
pub fn safe_path(name: &str) -> PathBuf {
    let parts = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."));
    parts
        .map(|part| part.replace(|character: char| character == ':' || character.is_control(), "_"))
        .collect()
}

type Zip = ZipArchive<Counted<SharedFile>>;
type MemberFile<'a> = ZipFile<'a, Counted<SharedFile>>;

self_cell!(
    /// A member that is being unpacked, with the copy of the archive that it borrows.
    pub struct MemberReader {
        owner: MutBorrow<Zip>,
        #[not_covariant]
        dependent: MemberFile,
    }
);

impl Read for MemberReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.with_dependent_mut(|_, member| member.read(buffer))
    }
}

pub struct Archive {
    zip: Zip,
    /// Sorted by name.
    pub members: Vec<Member>,
    /// The place in `members` of each name, in lower case.
    places: HashMap<String, usize>,
}

impl Archive {
    pub fn read(file: File, bytes_read: Arc<AtomicU64>) -> io::Result<Archive> {
        let (zip, mut members) = (ZipArchive::new(Counted(SharedFile::new(file), bytes_read))?, Vec::new());
        for index in 0..zip.len() {
            let found = zip.by_index_data(index)?;
            let name = found.name().unwrap_or_else(|_| decode(found.name_raw())).into_owned();
            members.extend((!found.is_dir()).then_some(Member { name, index }));
        }
        members.sort_by(|a, b| a.name.cmp(&b.name));
        let places = members
            .iter()
            .enumerate()
            .rev()
            .map(|(place, member)| (member.name.to_ascii_lowercase(), place))
            .collect();
        Ok(Archive { zip, members, places })
    }

    /// Whether some members are hidden by later ones of the same name.
    pub fn has_duplicate_names(&self) -> bool {
        self.zip.has_duplicate_names()
    }

    pub fn find(&self, name: &str) -> Option<&Member> {
        self.places.get(&name.to_ascii_lowercase()).map(|&place| &self.members[place])
    }

    pub fn open(&self, member: &Member) -> io::Result<MemberReader> {
        Ok(MemberReader::try_new(MutBorrow::new(self.zip.clone()), |zip| {
            zip.borrow_mut().by_index(member.index)
        })?)
    }
}
