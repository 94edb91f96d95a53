//! The file, the folder or the stream that a path leads to.

use std::fs;
use std::path::{Path, PathBuf};

/// A chain of symbolic links is followed no further than this, because it may be a loop.
const MOST_LINKS: usize = 40;

/// Returns the folder that a file is in.
pub fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(parent) if !parent.as_os_str().is_empty() => parent,
        _ => Path::new("."),
    }
}

/// Returns one spelling for every path to a file, whether or not the file or its folder exists yet.
pub fn resolve(path: &Path) -> PathBuf {
    let far_end = links(path).last().unwrap_or_default();
    let absolute = std::path::absolute(&far_end).unwrap_or(far_end);
    // The innermost folder that exists gets its real name.
    for folder in absolute.ancestors().skip(1) {
        if let Ok(real_folder) = fs::canonicalize(folder)
            && let Ok(rest) = absolute.strip_prefix(folder)
        {
            return real_folder.join(rest);
        }
    }
    absolute
}

/// Says whether a path leads to something other than an ordinary file, such as a device or a pipe.
pub fn is_special_file(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| !metadata.is_file())
}

/// Returns the number of the process's own file descriptor that a path names, as `/dev/stderr` names 2.
pub fn descriptor(path: &Path) -> Option<u32> {
    links(path).find_map(|link| descriptor_named(link.to_str()?))
}

fn descriptor_named(name: &str) -> Option<u32> {
    match name {
        "-" | "/dev/stdout" => Some(1),
        "/dev/stderr" => Some(2),
        _ => {
            let number = name.strip_prefix("/dev/fd/").or(name.strip_prefix("/proc/self/fd/"))?;
            number.parse().ok()
        }
    }
}

/// Returns the path, and then each path that it leads to through symbolic links.
fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |link: &PathBuf| Some(link.with_file_name(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS)
}
