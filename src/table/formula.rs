//! Cells that a spreadsheet would run as formulas.

use std::borrow::Cow;

/// Apostrophes are looked past, so that a text which opens with one comes back as it was.
fn looks_like_formula(text: &[u8]) -> bool {
    text.iter().find(|byte| !b"' ".contains(byte)).is_some_and(|byte| b"=+-@\t\r".contains(byte))
}

/// Puts an apostrophe before a text that would be run.
pub fn guard_formula(text: &[u8]) -> Cow<'_, [u8]> {
    if looks_like_formula(text) { Cow::Owned([b"'", text].concat()) } else { Cow::Borrowed(text) }
}

pub fn unguard(text: &[u8]) -> &[u8] {
    text.strip_prefix(b"'").filter(|rest| looks_like_formula(rest)).unwrap_or(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn guarded_cells_read_back_as_they_were() {
        for text in ["=1+1", "'=1", "''-", " @a", "'tis", "plain", ""] {
            let guarded = guard_formula(text.as_bytes());
            assert!(!guarded.first().is_some_and(|byte| b"=+-@".contains(byte)), "{text}");
            assert_eq!(unguard(&guarded), text.as_bytes());
        }
    }
}
