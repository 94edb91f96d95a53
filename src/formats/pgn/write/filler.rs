//! Words, filled greedily into lines. A word is first written to the end of its line, and a line break is
//! put before it if it then does not fit.

use crate::text::push_first;

/// No line is longer than this, unless one word is.
const WIDTH: usize = 79;

/// A word that fits in an integer together with the space before it, and so is written with one store.
#[derive(Clone, Copy)]
pub struct ShortWord {
    /// The bytes of the word, first byte lowest. Those past its length may be anything.
    pub bytes: u64,
    /// The length, which is at most seven.
    pub len: usize,
}

impl ShortWord {
    /// Returns the first `len` bytes of a text, if they are few enough and the text has eight to load.
    #[inline(always)]
    pub fn first_of(text: &[u8], len: usize) -> Option<ShortWord> {
        let &chunk = text.first_chunk()?;
        (len < size_of::<u64>()).then_some(ShortWord { bytes: u64::from_le_bytes(chunk), len })
    }
}

pub struct LineFiller<'a> {
    out: &'a mut Vec<u8>,
    /// The offset in `out` at which the last line begins.
    line_start: usize,
    /// This is set if the next word needs no space before it.
    is_glued: bool,
}

impl<'a> LineFiller<'a> {
    /// Returns a filler whose first line begins at the end of `out`.
    pub fn new(out: &'a mut Vec<u8>) -> LineFiller<'a> {
        LineFiller { line_start: out.len(), out, is_glued: true }
    }

    /// Leaves out the space before the next word. A line may still break there.
    #[inline(always)]
    pub fn glue_next_word(&mut self) {
        self.is_glued = true;
    }

    pub fn end_line(&mut self) {
        self.out.push(b'\n');
        self.line_start = self.out.len();
        self.is_glued = true;
    }

    /// Writes one word that is made of these parts.
    pub fn word(&mut self, parts: &[&[u8]]) {
        let start = self.begin_word();
        for part in parts {
            self.out.extend_from_slice(part);
        }
        self.wrap(start);
    }

    #[inline(always)]
    pub fn short_word(&mut self, word: ShortWord) {
        if self.is_glued {
            self.word(&[&word.bytes.to_le_bytes()[..word.len]]);
            return;
        }
        let start = self.out.len();
        let with_space = (word.bytes << 8) | u64::from(b' ');
        push_first(self.out, with_space.to_le_bytes(), 1 + word.len);
        self.wrap(start);
    }

    /// Writes a comment whose words have one space between them, and then breaks it into lines.
    #[inline]
    pub fn braced_comment(&mut self, text: &[u8]) {
        let start = self.begin_word();
        self.out.push(b'{');
        self.out.extend_from_slice(text);
        self.out.push(b'}');
        while self.is_overfull()
            && let Some(at) = self.place_to_break_comment(start)
        {
            self.break_line(at);
        }
    }

    /// Returns the last place to break the line that leaves it short enough, or else the first place
    /// after that.
    #[inline]
    fn place_to_break_comment(&self, comment_start: usize) -> Option<usize> {
        let can_break =
            |&at: &usize| at == comment_start || (self.out[at] == b' ' && can_open_line(&self.out[at + 1..]));
        let earliest = comment_start.max(self.line_start + 1);
        let too_late = earliest.max(self.line_start + WIDTH + 1);
        (earliest..too_late).rfind(can_break).or_else(|| (too_late..self.out.len()).find(can_break))
    }

    /// Writes the space before a word, if one is due. Returns the offset of that space, or else of the word.
    #[inline]
    fn begin_word(&mut self) -> usize {
        let start = self.out.len();
        if !self.is_glued {
            self.out.push(b' ');
        }
        self.is_glued = false;
        start
    }

    #[inline(always)]
    fn is_overfull(&self) -> bool {
        self.out.len() - self.line_start > WIDTH
    }

    /// Moves the last word, which begins at `start`, to a new line if it does not fit.
    #[inline(always)]
    fn wrap(&mut self, start: usize) {
        if self.is_overfull() && start > self.line_start {
            self.break_line(start);
        }
    }

    /// Puts a line break at an offset, in place of the space there if there is one.
    #[inline]
    fn break_line(&mut self, at: usize) {
        if self.out[at] == b' ' {
            self.out[at] = b'\n';
        } else {
            self.out.insert(at, b'\n');
        }
        self.line_start = at + 1;
    }
}

/// Says whether part of a comment may open a line, where it must not look like an escape or a new game.
#[inline]
fn can_open_line(text: &[u8]) -> bool {
    !text.starts_with(b"%") && !text.starts_with(b"[Event")
}
