//! Where the objects that are records begin and end: on lines, in a list, or inside a wrapper object.

use memchr::memmem;

use crate::formats::syntax::shape::{Shape, shape};
use crate::formats::{End, Frame, FrameKind};
use crate::text::{blank_len, find_any, line_at};

/// The keys that make an object a record, if their value is a string or a list.
const MOVES_KEYS: [&[u8]; 6] = [b"moves", b"pgn", b"transcript", b"movetext", b"game_moves", b"kifu"];

/// The keys under which a record may keep its own moves.
const OWN_PARTS: [&[u8]; 2] = [b"position", b"game"];

/// Whether the text after a key's opening quote is one of those keys and the start of its value.
pub fn is_moves_key(text: &[u8]) -> bool {
    let after = MOVES_KEYS.iter().find_map(|key| {
        text.split_at_checked(key.len()).filter(|(found, _)| found.eq_ignore_ascii_case(key))
    });
    let value = after.and_then(|(_, after)| after.strip_prefix(b"\"")?.trim_ascii_start().strip_prefix(b":"));
    value.is_some_and(|value| matches!(value.trim_ascii_start(), [b'[' | b'"', ..]))
}

/// Marks a list of a wrapper's that does not hold records.
const OTHER_LIST: u8 = b'(';

/// Whether one of the first objects in the list that opens `bytes` has moves.
fn has_records(bytes: &[u8], end: End) -> Option<bool> {
    let mut rest = bytes;
    for _ in 0..64 {
        rest = rest[1..].trim_ascii_start();
        end.sees(rest, 0).or((end == End::Cap).then_some(()))?;
        match rest.starts_with(b"{").then(|| scan(rest, end)) {
            None => return Some(false),
            Some(None) if end == End::More => return None,
            Some(Some(Object::Whole(len, false))) => rest = rest[len..].trim_ascii_start(),
            Some(_) => return Some(true),
        }
        end.sees(rest, 0).or((end == End::Cap).then_some(()))?;
        if !rest.starts_with(b",") {
            break;
        }
    }
    Some(false)
}

/// The brackets and braces that are open around the next record.
#[derive(Clone, Default)]
pub struct Framer(Vec<u8>);

enum Object {
    /// It ends at this offset, and has moves or not.
    Whole(usize, bool),
    /// It holds records.
    Wrapper,
}

impl Framer {
    /// More than this are taken for damage.
    const DEEPEST: usize = 32;

    pub fn frame(&mut self, bytes: &[u8], end: End) -> Option<Frame> {
        let blanks = blank_len(bytes);
        if blanks > 0 {
            return end
                .sees(bytes, blanks)
                .or((end == End::Cap).then_some(()))
                .map(|()| FrameKind::Filler.of(blanks));
        }
        let in_wrapper = self.0.last() == Some(&b'{');
        match bytes[0] {
            b'{' => return self.object(bytes, end),
            b'[' if self.0.len() < Framer::DEEPEST => {
                let is_other = self.is_wrapped() && !has_records(bytes, end)?;
                self.0.push(if is_other { OTHER_LIST } else { b'[' });
            }
            b']' => _ = self.0.pop_if(|open| *open != b'{'),
            b'}' if in_wrapper => _ = self.0.pop(),
            b',' | b'[' => {}
            // The wrapper's own keys and values.
            b'"' if self.is_wrapped() => {
                return Some(FrameKind::Filler.of(string_end(bytes, 0).or(end.at_eof(bytes))?));
            }
            b':' | b'-' | b'+' | b'.' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' if self.is_wrapped() => {}
            _ => {
                let line = end.line(bytes, 0)?;
                let is_damaged = memmem::find(line.text, b"\":").is_some();
                let kind = match shape(line.text) {
                    _ if line.text.starts_with(b"//") => FrameKind::Filler,
                    Shape::Comment => FrameKind::Filler,
                    Shape::Prose | Shape::Rule if !is_damaged => FrameKind::Skipped,
                    _ => FrameKind::Record,
                };
                return end.close(kind, bytes, line.next);
            }
        }
        Some(FrameKind::Filler.of(1))
    }

    /// Whether the file has ended inside a list or a wrapper.
    pub fn is_open(&self) -> bool {
        !self.0.is_empty()
    }

    /// Whether what comes next is a wrapper's own, and not in its list of records.
    fn is_wrapped(&self) -> bool {
        matches!(self.0[..], [.., b'{' | OTHER_LIST])
    }

    fn object(&mut self, bytes: &[u8], end: End) -> Option<Frame> {
        match scan(bytes, end).or(end.at_eof(bytes).map(|len| Object::Whole(len, true)))? {
            Object::Wrapper if self.0.len() < Framer::DEEPEST => {
                self.0.push(b'{');
                Some(FrameKind::Filler.of(1))
            }
            Object::Wrapper => Some(FrameKind::Record.of(1)),
            Object::Whole(len, false) if self.is_wrapped() => Some(FrameKind::Filler.of(len)),
            Object::Whole(len, _) => end.close(FrameKind::Record, bytes, len),
        }
    }
}

/// Just past the string that opens at `at`. A line break ends it too.
fn string_end(bytes: &[u8], mut at: usize) -> Option<usize> {
    loop {
        at += 1 + find_any(bytes.get(at + 1..)?, *b"\"\\\n\r")?;
        match bytes[at] {
            b'\\' => at += usize::from(matches!(bytes.get(at + 1)?, b'"' | b'\\')),
            quote => return Some(at + usize::from(quote == b'"')),
        }
    }
}

/// Reads the object that opens `bytes`. A line that opens with `{` begins the next record, whether
/// or not this one was closed, unless it goes on with a list.
fn scan(bytes: &[u8], end: End) -> Option<Object> {
    let (mut at, mut depth, mut has_moves, mut in_own_part) = (0, 0usize, false, false);
    loop {
        at += find_any(&bytes[at..], *b"{}\"\n\r")?;
        match bytes[at] {
            b'{' => depth += 1,
            b'}' if depth == 1 => return Some(Object::Whole(at + 1, has_moves)),
            b'}' => depth -= 1,
            b'"' => {
                let next = string_end(bytes, at)?;
                if !has_moves {
                    end.sees(bytes, next).or((end == End::Cap).then_some(()))?;
                    has_moves = is_moves_key(&bytes[at + 1..bytes.len().min(next + 60)]);
                    if depth == 1 {
                        in_own_part = OWN_PARTS.contains(&&bytes[at + 1..(next - 1).max(at + 1)])
                            || bytes[at..next] == *b"\"tags\"";
                    } else if has_moves && !(in_own_part && depth == 2) {
                        return Some(Object::Wrapper);
                    }
                    // An export of a month with no games.
                    if depth == 1
                        && bytes[at..next] == *b"\"games\""
                        && bytes[..at].trim_ascii() == b"{"
                        && bytes[next..].iter().take(8).any(|&byte| byte == b'[')
                    {
                        return Some(Object::Wrapper);
                    }
                }
                at = next - 1;
            }
            _ => {
                let next = line_at(bytes, at).next;
                if *bytes.get(next)? == b'{'
                    && !matches!(bytes[..at].trim_ascii_end(), [.., b'['] | [.., b'}', b','])
                {
                    return Some(Object::Whole(next, true));
                }
            }
        }
        at += 1;
    }
}
