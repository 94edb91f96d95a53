//! The capture and check marks of a written move, held against what the move does.

use super::common_san::CommonSan;
use super::playable::Check;
use super::read::read;
use super::written::Link;
use crate::games::Marks;

/// The facts about a move that its marks should show.
#[derive(Clone, Copy)]
pub struct DueMarks {
    pub takes: bool,
    pub check: Option<Check>,
}

impl DueMarks {
    /// Says how the marks in `text` fit those that are due.
    #[inline(always)]
    pub fn compare(self, text: &[u8]) -> Marks {
        let is_plainly_right = self.fit_common_san(text) & CommonSan::read(text).is_some();
        if is_plainly_right { Marks::Right } else { self.compare_any(text) }
    }

    /// Says whether a move that has one of the shapes of [`CommonSan`] has just the marks that are due.
    #[inline(always)]
    pub fn fit_common_san(self, text: &[u8]) -> bool {
        // In those shapes, an `x` can only be the third byte from the end, not counting a `+`.
        let has_plus = text.ends_with(b"+");
        let len = text.len() - usize::from(has_plus);
        let has_x = text[len.max(3) - 3] == b'x';
        (has_x == self.takes) & (has_plus.then_some(Check::Plain) == self.check)
    }

    /// Compares the marks of a move in any notation, with no shortcut.
    #[inline(never)]
    fn compare_any(self, text: &[u8]) -> Marks {
        let Some(written) = read(text) else { return Marks::Right };
        let has_x = written.link == Link::Capture;
        if has_x && !self.takes {
            return Marks::False("takes nothing");
        }
        match (written.check, self.check) {
            (Some(_), None) => return Marks::False("gives no check"),
            (Some(Check::Mate), Some(Check::Plain)) => return Marks::False("gives check, but not mate"),
            _ => {}
        }

        // No mark is false, but one may be missing.
        if written.is_bare_coordinates() {
            return Marks::Right;
        }
        if self.takes && !has_x {
            return Marks::Missing("is a capture, but has no x");
        }
        match (written.check, self.check) {
            (None | Some(Check::Plain), Some(Check::Mate)) => Marks::Missing("is mate, but has no #"),
            (None, Some(_)) => Marks::Missing("gives check, but has no +"),
            _ => Marks::Right,
        }
    }
}
