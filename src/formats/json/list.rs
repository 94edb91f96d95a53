//! A quick scan of a wrapper's list, which finds whether it holds records.

use super::extent::{Extent, scan_object};
use super::marks::string_end;
use crate::formats::End;

/// A list with more than this many others inside one another is not scanned to its end.
const DEEPEST: usize = 32;

pub enum ListExtent {
    /// One of its objects is a game, or it is so damaged that one may be.
    Records,
    /// It has objects, of which none is a game.
    Objects { len: usize },
    /// It has only strings, numbers and the like.
    Values { len: usize },
    /// It has no game as far as it can be seen, and does not end there.
    Unended,
}

/// Scans the list that opens `bytes`. Returns `None` if it takes more bytes to tell.
pub fn scan_list(bytes: &[u8], end: End) -> Option<ListExtent> {
    let mut at = 0;
    let mut depth = 0;
    let mut has_objects = false;
    while let Some(&byte) = bytes.get(at) {
        let len = match byte {
            b'[' if depth == DEEPEST => return Some(ListExtent::Records),
            b'[' => {
                depth += 1;
                1
            }
            b']' if depth == 1 && has_objects => return Some(ListExtent::Objects { len: at + 1 }),
            b']' if depth == 1 => return Some(ListExtent::Values { len: at + 1 }),
            b']' => {
                depth -= 1;
                1
            }
            b'{' => match scan_object(&bytes[at..], end) {
                Some(Extent::Other { len }) => {
                    has_objects = true;
                    len
                }
                // Most of the bytes were other items, so this object need not be a large one.
                Some(Extent::Unended) | None if at > bytes.len() / 2 => break,
                Some(_) => return Some(ListExtent::Records),
                // The object is a record that is past the limit.
                None if end == End::Cap => return Some(ListExtent::Records),
                None => break,
            },
            b',' | b' ' | b'\t' | b'\n' | b'\r' => 1,
            _ => match scalar_len(&bytes[at..]) {
                Some(0) => return Some(ListExtent::Records),
                Some(len) => len,
                None => break,
            },
        };
        at += len;
    }
    (end != End::More).then_some(ListExtent::Unended)
}

/// Returns the length of the string, number or word that opens `bytes`, or 0 if none does.
/// Returns `None` if it does not end within them.
pub fn scalar_len(bytes: &[u8]) -> Option<usize> {
    if bytes.starts_with(b"\"") {
        return string_end(bytes, 0);
    }
    bytes.iter().position(|byte| !byte.is_ascii_alphanumeric() && !b"+-.".contains(byte))
}
