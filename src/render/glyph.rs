//! The signs and the meanings of PGN's numeric annotation glyphs.

use std::ops::RangeInclusive;

use crate::tree::Note;

/// These glyphs introduce a move, as "better is" does.
const BEFORE_THE_MOVE: RangeInclusive<u8> = 140..=145;

/// The characters that a sign may be spelt in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alphabet {
    /// ASCII alone, which every terminal has.
    Ascii,
    /// The signs of chess books.
    Print,
}

struct KnownGlyph {
    number: u8,
    sign: &'static str,
    /// The spelling in ASCII, where the sign is not in it and has a usual one.
    ascii: Option<&'static str>,
    meaning: &'static str,
}

const fn known(number: u8, sign: &'static str, meaning: &'static str) -> KnownGlyph {
    KnownGlyph { number, sign, ascii: None, meaning }
}

const KNOWN: &[KnownGlyph] = &[
    known(1, "!", "a good move"),
    known(2, "?", "a mistake"),
    known(3, "!!", "a brilliant move"),
    known(4, "??", "a blunder"),
    known(5, "!?", "an interesting move"),
    known(6, "?!", "an inaccuracy"),
    known(7, "□", "a forced move"),
    known(8, "□", "the only move"),
    known(10, "=", "an equal position"),
    known(11, "=", "equal chances in a quiet position"),
    known(12, "=", "equal chances in an active position"),
    known(13, "∞", "an unclear position"),
    known(14, "+=", "White is slightly better"),
    known(15, "=+", "Black is slightly better"),
    KnownGlyph { ascii: Some("+/-"), ..known(16, "±", "White is better") },
    KnownGlyph { ascii: Some("-/+"), ..known(17, "∓", "Black is better") },
    known(18, "+-", "White is winning"),
    known(19, "-+", "Black is winning"),
    known(20, "+--", "White has a crushing lead"),
    known(21, "--+", "Black has a crushing lead"),
    known(22, "⊙", "White is in zugzwang"),
    known(23, "⊙", "Black is in zugzwang"),
    known(26, "○", "White has more space"),
    known(27, "○", "Black has more space"),
    // Programs differ on whether each of the next pairs names a side, so their meanings name none.
    known(32, "↻", "a lead in development"),
    known(33, "↻", "a lead in development"),
    known(36, "↑", "with the initiative"),
    known(37, "↑", "with the initiative"),
    known(40, "→", "with an attack"),
    known(41, "→", "with an attack"),
    known(44, "=∞", "with compensation"),
    known(45, "=∞", "with compensation"),
    known(132, "⇆", "with counterplay"),
    known(133, "⇆", "with counterplay"),
    known(138, "⊕", "in time trouble"),
    known(139, "⊕", "in time trouble"),
    known(140, "∆", "with the idea"),
    known(141, "∇", "aimed against"),
    known(142, "≥", "better is"),
    known(143, "≤", "worse is"),
    known(144, "=", "as good is"),
    known(145, "RR", "an editor's remark"),
    known(146, "N", "a novelty"),
];

fn find(glyph: u8) -> Option<&'static KnownGlyph> {
    KNOWN.iter().find(|known| known.number == glyph)
}

/// Returns a glyph's sign, if the alphabet has one for it.
pub fn sign(glyph: u8, alphabet: Alphabet) -> Option<&'static str> {
    let known = find(glyph)?;
    if alphabet == Alphabet::Print || known.sign.is_ascii() { Some(known.sign) } else { known.ascii }
}

/// Spells a glyph by its sign or, if the alphabet has none, by its number: `$13`.
fn spell(glyph: u8, alphabet: Alphabet) -> String {
    sign(glyph, alphabet).map_or(format!("${glyph}"), str::to_owned)
}

/// Returns a move with its glyphs, each in its usual place: `≥ Nf3!? ±`.
pub fn with_glyphs(spelt_move: &str, glyphs: &[u8], alphabet: Alphabet) -> String {
    let mut before = String::new();
    let mut marked = spelt_move.to_owned();
    let mut after = String::new();
    for &glyph in glyphs {
        let sign = spell(glyph, alphabet);
        if Note::Glyph(glyph).is_judging_glyph() {
            marked += &sign;
        } else if BEFORE_THE_MOVE.contains(&glyph) {
            before += &format!("{sign} ");
        } else {
            after += &format!(" {sign}");
        }
    }
    before + &marked + &after
}

pub fn meaning(glyph: u8) -> Option<&'static str> {
    find(glyph).map(|known| known.meaning)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_glyph_stands_in_its_usual_place() {
        assert_eq!(with_glyphs("Nf3", &[16, 142, 5], Alphabet::Print), "≥ Nf3!? ±");
    }

    #[test]
    fn a_glyph_with_no_sign_in_an_alphabet_keeps_its_number() {
        let glyphs = [4, 13, 16, 146, 77];
        assert_eq!(glyphs.map(|glyph| spell(glyph, Alphabet::Print)), ["??", "∞", "±", "N", "$77"]);
        assert_eq!(glyphs.map(|glyph| spell(glyph, Alphabet::Ascii)), ["??", "$13", "+/-", "N", "$77"]);
    }
}
