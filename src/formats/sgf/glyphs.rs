//! SGF's properties for the glyphs of PGN.

/// The property that stands for one glyph.
pub struct GlyphProperty {
    glyph: u8,
    pub name: &'static str,
    /// The value is 1 or 2 for a property that has two strengths, and otherwise empty.
    pub value: &'static str,
}

const PROPERTIES: &[GlyphProperty] = &[
    GlyphProperty { glyph: 1, name: "TE", value: "1" },
    GlyphProperty { glyph: 2, name: "BM", value: "1" },
    GlyphProperty { glyph: 3, name: "TE", value: "2" },
    GlyphProperty { glyph: 4, name: "BM", value: "2" },
    GlyphProperty { glyph: 5, name: "IT", value: "" },
    GlyphProperty { glyph: 6, name: "DO", value: "" },
];

/// The property in which kifu 0.1 wrote all other glyphs, by number. It is read, but other programs refuse it.
const PRIVATE_GLYPH: &[u8] = b"NAG";

/// Returns the glyph that a property stands for. A strength that is left out is 1.
pub fn glyph(name: &[u8], value: &[u8]) -> Option<u8> {
    if name == PRIVATE_GLYPH {
        return str::from_utf8(value).ok()?.parse().ok();
    }
    for known in PROPERTIES {
        let has_value = known.value.as_bytes() == value || (value.is_empty() && known.value == "1");
        if known.name.as_bytes() == name && has_value {
            return Some(known.glyph);
        }
    }
    None
}

/// Returns the standard property for a glyph, if there is one.
pub fn property(glyph: u8) -> Option<&'static GlyphProperty> {
    PROPERTIES.iter().find(|known| known.glyph == glyph)
}
