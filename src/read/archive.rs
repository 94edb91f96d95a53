//! A zip or a tar that is open, as a sequence of input files.

use std::io;
use std::sync::Arc;

use super::event::{Event, EventKind};
use super::input_file::{InputFile, MemberLookup};
use super::tar::{Tar, TarContent};
use super::walk::{Content, OpenFile, is_in_tool_folder};
use super::zip::Zip;

pub struct Archive {
    /// The archive's own file.
    file: InputFile,
    members: Members,
}

enum Members {
    Zip { zip: Arc<Zip>, next: usize },
    Tar(Tar),
}

impl Archive {
    pub fn zip(file: InputFile, zip: Zip) -> Archive {
        Archive { file, members: Members::Zip { zip: Arc::new(zip), next: 0 } }
    }

    pub fn tar(file: InputFile, tar: Tar) -> Archive {
        Archive { file, members: Members::Tar(tar) }
    }

    /// Returns the error for a zip in which some members hide others.
    pub fn hidden_members_error(&self) -> Option<Event> {
        const WHY: &str = "several of its members have one name, and only the last of each is read; unpack it with renaming";
        match &self.members {
            Members::Zip { zip, .. } if zip.has_duplicate_names() => {
                Some(EventKind::Failed.of(&self.file.name, WHY))
            }
            _ => None,
        }
    }

    /// Returns the next member, or the event that says why it is not read.
    pub fn next_member(&mut self) -> Option<Result<OpenFile, Event>> {
        let member = match &mut self.members {
            Members::Zip { zip, next } => next_in_zip(&self.file, zip, next)?,
            Members::Tar(tar) => next_in_tar(&self.file, tar)?,
        };
        if let Ok(OpenFile { file, .. }) = &member
            && is_in_tool_folder(&file.relative)
        {
            return Some(Err(EventKind::Skipped.of(&file.name, "it is in a tool's own folder")));
        }
        Some(member)
    }
}

fn next_in_zip(archive: &InputFile, zip: &Arc<Zip>, next: &mut usize) -> Option<Result<OpenFile, Event>> {
    let member = zip.members.get(*next)?;
    *next += 1;
    let file = archive.member(&member.name, MemberLookup::Zip(zip.clone()));
    if member.is_link {
        let why = "it is a link, and links in an archive are not followed";
        return Some(Err(EventKind::Skipped.of(&file.name, why)));
    }
    Some(match zip.open(member) {
        Ok(input) => Ok(OpenFile { file, content: Content::Stream(input) }),
        Err(error) if error.kind() == io::ErrorKind::Unsupported => {
            Err(Event::failed(&file.name, error.to_string(), error))
        }
        Err(error) => Err(Event::unreadable(&file.name, error)),
    })
}

fn next_in_tar(archive: &InputFile, tar: &mut Tar) -> Option<Result<OpenFile, Event>> {
    Some(match tar.next_member()? {
        Ok(member) => {
            let file = archive.member(&member.name, MemberLookup::Tar(tar.companions.clone()));
            match member.content {
                TarContent::Bytes(input) => Ok(OpenFile { file, content: Content::Stream(input) }),
                TarContent::Missing(why) => Err(EventKind::Skipped.of(&file.name, why)),
            }
        }
        Err(error) => {
            let message = format!("this tar is damaged or cut short: {error}");
            Err(Event::failed(&archive.name, message, error))
        }
    })
}
