//! The text of a picture, turned into outlines, so that painting it takes no text engine.
//!
//! The font is DejaVu Sans, which is built in. Bold is the same outline with a stroke around it.

use std::collections::BTreeSet;
use std::fmt::Write;

use ar_reshaper::prelude::{LigatureNames, ReshaperConfig};
use resvg::usvg::roxmltree::{self, Document, Node};
use ttf_parser::{Face, GlyphId, OutlineBuilder};
use unicode_bidi::ParagraphBidiInfo;
use unicode_bidi_mirroring::get_mirrored;
use unicode_normalization::UnicodeNormalization;

/// The width of the stroke that makes a letter bold, as a share of the font's size.
const BOLD_STROKE: f32 = 0.065;

/// Every font draws the characters that it lacks with this glyph, which is a box.
const MISSING_GLYPH: GlyphId = GlyphId(0);

pub struct Lettering {
    font: Face<'static>,
    /// The characters that were asked for and that the font lacks.
    pub missing: BTreeSet<char>,
}

impl Default for Lettering {
    fn default() -> Lettering {
        let font = Face::parse(dejavu::sans::regular(), 0).expect("the built-in font is well formed");
        Lettering { font, missing: BTreeSet::new() }
    }
}

impl Lettering {
    /// Replaces each `<text>` in one of kifu's own pictures with a `<path>`.
    pub fn outline_all(&mut self, svg: &str) -> Result<String, roxmltree::Error> {
        let document = Document::parse(svg)?;
        let mut outlined = String::new();
        let mut copied_up_to = 0;
        for element in document.descendants().filter(|node| node.has_tag_name("text")) {
            outlined += &svg[copied_up_to..element.range().start];
            outlined += &self.outline(element);
            copied_up_to = element.range().end;
        }
        Ok(outlined + &svg[copied_up_to..])
    }

    /// Returns the path for one `<text>`. kifu's pictures centre all their text on its `x`.
    fn outline(&mut self, element: Node) -> String {
        let inherited = |name: &str| element.ancestors().find_map(|node| node.attribute(name));
        let number = |name: &str| inherited(name).and_then(|value| value.parse().ok()).unwrap_or(0.0);
        let units_per_em = f32::from(self.font.units_per_em());
        let is_bold = inherited("font-weight") == Some("bold");
        let stroke = if is_bold { BOLD_STROKE * units_per_em } else { 0.0 };

        let pen = self.draw(element.text().unwrap_or_default(), stroke);
        let scale = number("font-size") / units_per_em;
        let left = number("x") - scale * (pen.x - stroke) / 2.0;
        let baseline = number("y");
        let ink = inherited("fill").unwrap_or("#000");
        // A font counts its heights upwards, and SVG downwards.
        format!(
            "<path transform=\"translate({left} {baseline}) scale({scale} -{scale})\" fill=\"{ink}\" \
             stroke=\"{ink}\" stroke-width=\"{stroke}\" d=\"{}\"/>",
            pen.path
        )
    }

    /// Draws a line of text from left to right, in the font's own units, with `spacing` after each letter.
    fn draw(&mut self, text: &str, spacing: f32) -> Pen {
        let mut pen = Pen::default();
        let mut previous = None;
        for character in in_drawing_order(text).chars() {
            let glyph = self.glyph(character);
            if let Some(previous) = previous {
                pen.x += f32::from(self.kerning(previous, glyph));
            }
            self.font.outline_glyph(glyph, &mut pen);
            pen.x += f32::from(self.font.glyph_hor_advance(glyph).unwrap_or(0)) + spacing;
            previous = Some(glyph);
        }
        pen
    }

    /// Returns the glyph for a character, and notes the character if the font lacks it.
    fn glyph(&mut self, character: char) -> GlyphId {
        let glyph = self.font.glyph_index(character);
        if glyph.is_none() {
            self.missing.insert(character);
        }
        glyph.unwrap_or(MISSING_GLYPH)
    }

    fn kerning(&self, left: GlyphId, right: GlyphId) -> i16 {
        let Some(table) = self.font.tables().kern else { return 0 };
        table.subtables.into_iter().find_map(|pairs| pairs.glyphs_kerning(left, right)).unwrap_or(0)
    }
}

/// Returns the characters as they stand from left to right, with accents composed and Arabic letters joined.
fn in_drawing_order(text: &str) -> String {
    // SVG shows a run of blanks as one.
    let words = Vec::from_iter(text.split(' ').filter(|word| !word.is_empty()));
    if words.is_empty() {
        return String::new();
    }
    let composed = String::from_iter(words.join(" ").nfc());
    let joined = with_arabic_joined(&composed);
    let directions = ParagraphBidiInfo::new(&joined, Some(unicode_bidi::Level::ltr()));
    let (levels, runs) = directions.visual_runs(0..joined.len());
    let mut ordered = String::new();
    for run in runs {
        let is_right_to_left = levels[run.start].is_rtl();
        let characters = joined[run].chars();
        if is_right_to_left {
            // A bracket in such a run faces the other way.
            ordered.extend(characters.rev().map(|character| get_mirrored(character).unwrap_or(character)));
        } else {
            ordered.extend(characters);
        }
    }
    ordered
}

/// Gives each Arabic letter the form that joins it to its neighbours.
fn with_arabic_joined(text: &str) -> String {
    let mut config = ReshaperConfig { delete_harakat: false, ..ReshaperConfig::default() };
    // The font has no glyph for this ligature, so its letters are drawn one by one.
    config.update_ligature(LigatureNames::ARABIC_LIGATURE_ALLAH, false);
    config.to_reshaper().reshape(text)
}

/// Collects the outlines of glyphs as the data of an SVG path.
#[derive(Default)]
struct Pen {
    path: String,
    /// The left edge of the next glyph.
    x: f32,
}

impl Pen {
    fn add(&mut self, command: char, points: &[(f32, f32)]) {
        self.path.push(command);
        for (x, y) in points {
            let _ = write!(self.path, "{} {y} ", self.x + x);
        }
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.add('M', &[(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add('L', &[(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.add('Q', &[(x1, y1), (x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.add('C', &[(x1, y1), (x2, y2), (x, y)]);
    }

    fn close(&mut self) {
        self.add('Z', &[]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_becomes_a_path_and_what_the_font_lacks_is_noted() {
        let mut lettering = Lettering::default();
        let svg = "<svg><g fill=\"#123\" font-size=\"20\"><text x=\"5\" y=\"9\">Á &amp; 棋</text></g></svg>";
        let outlined = lettering.outline_all(svg).unwrap();
        assert!(!outlined.contains("<text"));
        assert!(outlined.contains("stroke=\"#123\" stroke-width=\"0\" d=\"M"), "{outlined}");
        assert_eq!(String::from_iter(lettering.missing), "棋");
    }

    #[test]
    fn scripts_that_run_from_right_to_left_are_turned_and_joined() {
        assert_eq!(in_drawing_order("Kit  - \u{5D3}\u{5DF}"), "Kit - \u{5DF}\u{5D3}");
        assert_eq!(in_drawing_order("\u{628}\u{62F}"), "\u{FEAA}\u{FE91}");
        assert_eq!(in_drawing_order("Pa\u{301}l"), "Pál");
    }

    #[test]
    fn brackets_face_their_text_and_arabic_loses_nothing() {
        assert_eq!(in_drawing_order("\u{5D0} (\u{5D1})"), "(\u{5D1}) \u{5D0}");
        assert!(in_drawing_order("\u{645}\u{64F}").contains('\u{64F}'));

        let mut lettering = Lettering::default();
        lettering.draw("\u{639}\u{628}\u{62F}\u{627}\u{644}\u{644}\u{647}", 0.0);
        assert_eq!(lettering.missing, BTreeSet::new());
    }
}
