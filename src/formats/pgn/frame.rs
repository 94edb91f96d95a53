//! Where a PGN game ends. It reads from the start, because comments can hold anything.

use std::collections::HashSet;

use memchr::{memchr, memchr2, memmem, memrchr2};

use super::skim::{last_plain_tag, next_mark};
use super::tag_pair::{self, Quoting};
use crate::formats::syntax::result::terminator;
use crate::formats::syntax::shape::{Shape, shape};
use crate::formats::{End, Frame, FrameKind};
use crate::text::{Cursor, blank_len, find_any, line_at};

/// The line that recovery looks for.
const EVENT: &[u8] = b"[Event \"";

pub fn resume(bytes: &[u8]) -> Option<usize> {
    memmem::find_iter(bytes, EVENT).find(|&at| at > 0 && opens_line(bytes, at))
}

fn opens_line(bytes: &[u8], at: usize) -> bool {
    at == 0 || matches!(bytes[at - 1], b'\n' | b'\r')
}

/// Where a stretch of the text ends.
enum Stop {
    Within(usize),
    /// The game ends here too.
    Game(usize),
}

pub fn frame(bytes: &[u8], end: End) -> Option<Frame> {
    let scan = Scan { bytes, end };
    let first = blank_len(bytes);
    end.sees(bytes, first).or((end == End::Cap).then_some(()))?;
    if first == bytes.len() || bytes[..first].iter().any(|byte| matches!(byte, b'\n' | b'\r')) {
        let kind = if bytes[..first].contains(&0x1A) { FrameKind::Skipped } else { FrameKind::Filler };
        return end.close(kind, bytes, 0);
    }
    // Comments before a game belong to it. If no game follows, they are passed over.
    let mut at = first;
    while matches!(bytes.get(at), Some(b'{' | b';'))
        || (bytes.get(at) == Some(&b'%') && opens_line(bytes, at))
    {
        match scan.hidden(at)? {
            Stop::Within(next) if bytes[first] == b'%' => return end.close(FrameKind::Filler, bytes, next),
            Stop::Within(next) => at = next + blank_len(&bytes[next..]),
            Stop::Game(next) => return Some(FrameKind::Record.of(next)),
        }
        end.sees(bytes, at)?;
    }
    let len = match bytes.get(at) {
        None => return end.at_eof(bytes).map(|len| FrameKind::Skipped.of(len)),
        Some(b'[') => match scan.tags(at)? {
            Stop::Within(next) => scan.movetext(next)?,
            Stop::Game(next) => next,
        },
        Some(_) => match scan.stray_text(at)? {
            Some(next) => return end.close(FrameKind::Skipped, bytes, next),
            None => scan.movetext(at)?,
        },
    };
    end.close(FrameKind::Record, bytes, len)
}

/// Every method returns `None` when it needs more bytes.
struct Scan<'a> {
    bytes: &'a [u8],
    end: End,
}

impl Scan<'_> {
    /// The end of what stands at `at`, if it is neither a tag nor movetext.
    fn stray_text(&self, at: usize) -> Option<Option<usize>> {
        let junk = self.bytes[at..].iter().take_while(|byte| b"}\x1A\xFF\0".contains(byte)).count();
        if junk > 0 {
            return self.end.sees(self.bytes, at + junk).map(|()| Some(at + junk));
        }
        // One line may hold many games, so only its opening is looked at.
        let opening = line_at(&self.bytes[..self.bytes.len().min(at + 60)], at).text;
        self.end.sees(self.bytes, at)?;
        if opening.starts_with(b"1.")
            || !matches!(shape(opening), Shape::Prose | Shape::Rule | Shape::Comment | Shape::Blank)
        {
            return Some(None);
        }
        let line = self.end.line(self.bytes, at)?;
        Some(Some(memmem::find(line.text, EVENT).map_or(line.next, |len| at + len)))
    }

    /// Past the comment or the escaped line at `at`.
    #[inline(always)]
    fn hidden(&self, at: usize) -> Option<Stop> {
        if self.bytes[at] != b'{' {
            return Some(Stop::Within(self.end.line(self.bytes, at)?.next));
        }
        match find_any(&self.bytes[at + 1..], *b"{}") {
            Some(len) if self.bytes[at + 1 + len] == b'}' => Some(Stop::Within(at + len + 2)),
            _ => self.doubtful_comment(at),
        }
    }

    /// A comment that meets another `{` or no `}` was left open, if a new game begins inside it.
    #[cold]
    fn doubtful_comment(&self, at: usize) -> Option<Stop> {
        let mut from = at;
        loop {
            let brace = memchr2(b'}', b'{', &self.bytes[from + 1..]).map(|len| from + 1 + len);
            if let Some(close) = brace.filter(|&brace| self.bytes[brace] == b'}') {
                return Some(Stop::Within(close + 1));
            }
            if brace.is_none() && self.end == End::More {
                return None;
            }
            if let Some(len) = resume(&self.bytes[from..brace.unwrap_or(self.bytes.len())]) {
                return Some(Stop::Game(from + len));
            }
            match brace {
                Some(open) => from = open,
                None => return self.end.at_eof(self.bytes).map(Stop::Game),
            }
        }
    }

    /// Past the tags at `at`. After a blank line, a name that was seen before begins a new game.
    fn tags(&self, start: usize) -> Option<Stop> {
        let (bytes, mut at) = (self.bytes, last_plain_tag(self.bytes, start));
        let mut seen: Option<HashSet<&[u8]>> = None;
        let mut follows_blank = false;
        loop {
            let pair = tag_pair::read(&bytes[at..]);
            let mut next = match &pair {
                Some(pair) => at + pair.len,
                None => {
                    // More bytes might yet close the tag, until the line of its value has ended.
                    self.end.line(bytes, at + tag_pair::value_start(&bytes[at..]))?;
                    at + self.end.line(bytes, at)?.text.len()
                }
            };
            // How a badly quoted value is read depends on the rest of its line.
            if pair.as_ref().is_some_and(|pair| matches!(pair.quoting, Quoting::Raw | Quoting::Unquoted)) {
                self.end.line(bytes, next)?;
            }
            if follows_blank && seen.is_none() {
                seen = Some(tag_names(&bytes[start..at]).collect());
            }
            if let (Some(seen), Some(pair)) = (&mut seen, &pair)
                && !seen.insert(pair.name)
                && follows_blank
            {
                return Some(Stop::Game(at));
            }
            let gap = &bytes[next..next + blank_len(&bytes[next..])];
            follows_blank = gap.len() > 1 && gap != b"\r\n" && Cursor::START.after(gap).line > 2;
            next += gap.len();
            while bytes.get(next) == Some(&b'%') && opens_line(bytes, next) {
                next = self.end.line(bytes, next)?.next;
            }
            self.end.sees(bytes, next)?;
            if bytes.get(next) != Some(&b'[') {
                return Some(Stop::Within(next));
            }
            at = next;
        }
    }

    /// The end of the game whose movetext begins at `at`.
    fn movetext(&self, mut at: usize) -> Option<usize> {
        let bytes = self.bytes;
        loop {
            let Some(found) = next_mark(bytes, at) else { return self.end.at_eof(bytes) };
            at = found + 1;
            match bytes[found] {
                b'}' => {}
                b'%' if !opens_line(bytes, found) => {}
                b'-' if bytes.get(at) == Some(&b'O') => {}
                b'{' | b';' | b'%' => match self.hidden(found)? {
                    Stop::Within(next) => at = next,
                    Stop::Game(next) => return Some(next),
                },
                b'[' => {
                    self.end.sees(bytes, found)?;
                    if tag_pair::opens(&bytes[found..bytes.len().min(found + 64)]) {
                        return Some(self.line_start_if_blank(found));
                    }
                }
                _ => {
                    self.end.sees(bytes, found)?;
                    if let Some(after) = result_end(bytes, found) {
                        let next = after + blank_len(&bytes[after..]);
                        self.end.sees(bytes, next).or((self.end == End::Cap).then_some(()))?;
                        if bytes.get(next) != Some(&b')') {
                            return self.trailer(after);
                        }
                    }
                }
            }
        }
    }

    fn line_start_if_blank(&self, at: usize) -> usize {
        let from = at.saturating_sub(16);
        let start = memrchr2(b'\n', b'\r', &self.bytes[from..at]).map_or(at, |last| from + last + 1);
        if blank_len(&self.bytes[start..at]) == at - start { start } else { at }
    }

    /// Past the comments on the line of the result.
    fn trailer(&self, mut at: usize) -> Option<usize> {
        loop {
            let next = at + self.bytes[at..].iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
            match self.bytes.get(next) {
                Some(b'{') => match self.hidden(next)? {
                    Stop::Within(after) => at = after,
                    Stop::Game(after) => return Some(after),
                },
                Some(b';') => return Some(self.end.line(self.bytes, next)?.next),
                None if self.end == End::More => return None,
                _ => return Some(at),
            }
        }
    }
}

fn tag_names(mut tags: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        loop {
            tags = &tags[memchr(b'[', tags)?..];
            let pair = tag_pair::read(tags);
            tags = &tags[pair.as_ref().map_or(1, |pair| pair.len)..];
            if let Some(pair) = pair {
                return Some(pair.name);
            }
        }
    })
}

/// The end of the result whose hyphen or star is at `at`, if it is one.
#[inline]
fn result_end(bytes: &[u8], at: usize) -> Option<usize> {
    let is_part = |byte: &&u8| byte.is_ascii_digit() || b"/\xC2\xBD".contains(byte);
    let end = at + 1 + bytes[at + 1..].iter().take(4).take_while(is_part).count();
    if bytes.get(end).is_some_and(|byte| byte.is_ascii_alphanumeric() || *byte == b'-') {
        return None;
    }
    let start = at - bytes[..at].iter().rev().take(4).take_while(is_part).count();
    let word = &bytes[start..end];
    let glued: [&[u8]; 6] = [b"1-0", b"0-1", b"1/2-1/2", b"*", "½-½".as_bytes(), b"\xBD-\xBD"];
    let stands_alone = start == 0 || !bytes[start - 1].is_ascii_alphabetic();
    (glued.iter().any(|result| word.ends_with(result)) || (stands_alone && terminator(word).is_some()))
        .then_some(end)
}
