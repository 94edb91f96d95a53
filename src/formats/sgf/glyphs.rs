//! SGF's properties for the glyphs of PGN.

const KNOWN: [(u8, &str, &str); 6] =
    [(1, "TE", "1"), (2, "BM", "1"), (3, "TE", "2"), (4, "BM", "2"), (5, "IT", ""), (6, "DO", "")];

/// The property in which kifu 0.1 wrote all the others. It is read, but other programs refuse it.
const PRIVATE: &str = "NAG";

pub fn glyph(name: &[u8], value: &[u8]) -> Option<u8> {
    let is = |&(_, known, strength): &(u8, &str, &str)| {
        known.as_bytes() == name && (strength.as_bytes() == value || (value.is_empty() && strength == "1"))
    };
    let private = || str::from_utf8(value).ok().filter(|_| name == PRIVATE.as_bytes())?.parse().ok();
    KNOWN.into_iter().find(is).map(|(glyph, ..)| glyph).or_else(private)
}

pub fn property(glyph: u8) -> Option<(&'static str, &'static str)> {
    KNOWN.into_iter().find(|&(known, ..)| known == glyph).map(|(_, name, value)| (name, value))
}
