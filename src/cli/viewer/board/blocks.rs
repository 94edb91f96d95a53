//! The block character and the two colours that come nearest to a small picture of many colours.

use std::sync::LazyLock;

use ratatui::style::Color;

use super::colours::difference;

/// A part of a character, as 8 by 8 points. Each byte is a row, from the top, and its lowest bit is the leftmost point.
pub type Points = u64;

pub const UPPER_HALF: Points = 0xFFFF_FFFF;
pub const LOWER_HALF: Points = !UPPER_HALF;

/// One row of points, multiplied by this, is repeated in all eight rows.
const IN_EACH_ROW: Points = 0x0101_0101_0101_0101;

const UPPER_LEFT: Points = 0x0F0F_0F0F;
const UPPER_RIGHT: Points = 0xF0F0_F0F0;

/// The points of a character that have one colour.
#[derive(Clone, Copy)]
pub struct Patch {
    pub points: Points,
    pub colour: Color,
}

/// A character with its colours.
pub struct Block {
    pub character: char,
    pub ink: Color,
    pub ground: Color,
}

/// Each block character with the points that it fills. Exchanging its colours gives the opposite block.
static SHAPES: LazyLock<Vec<(char, Points)>> = LazyLock::new(|| {
    let mut shapes = vec![(' ', 0)];
    for (lower_block, rows) in ('▁'..='▇').zip(1..) {
        shapes.push((lower_block, Points::MAX << (64 - 8 * rows)));
    }
    for (left_block, columns) in ('▉'..='▏').rev().zip(1..) {
        shapes.push((left_block, ((1 << columns) - 1) * IN_EACH_ROW));
    }
    shapes.extend([('▘', UPPER_LEFT), ('▝', UPPER_RIGHT), ('▖', UPPER_LEFT << 32), ('▗', UPPER_RIGHT << 32)]);
    shapes
});

/// Returns the block that looks most like the patches of a character.
pub fn nearest_block(patches: &[Patch]) -> Block {
    let mut nearest = Block { character: ' ', ink: Color::Reset, ground: Color::Reset };
    let mut least_error = u32::MAX;
    for &(character, filled) in SHAPES.iter() {
        let ink = nearest_colour(patches, filled);
        let ground = nearest_colour(patches, !filled);
        let error = error(patches, filled, ink) + error(patches, !filled, ground);
        if error < least_error {
            least_error = error;
            nearest = Block { character, ink, ground };
        }
        if error == 0 {
            break;
        }
    }
    nearest
}

/// Returns the one of the patches' colours that stands best for some of their points.
pub fn nearest_colour(patches: &[Patch], points: Points) -> Color {
    let colours = patches.iter().map(|patch| patch.colour);
    colours.min_by_key(|&colour| error(patches, points, colour)).unwrap_or_default()
}

/// Measures how wrong some points would look if they all had one colour.
fn error(patches: &[Patch], points: Points, colour: Color) -> u32 {
    patches.iter().map(|patch| (patch.points & points).count_ones() * difference(patch.colour, colour)).sum()
}
