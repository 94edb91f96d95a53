//! Arrows as figures, on a board whose cells have room for pictures.

use ratatui::layout::Position;

use super::colours::Shades;
use super::figures::Figure;
use super::layout::{BoardLayout, BoardLook, PlacedCell};
use super::overlay::{Arrow, Purpose};
use super::pixels::Pixels;

/// Arrows grow with the squares until those are so many pixels high.
const LARGEST_SCALE: f32 = 14.0;

/// A slanted head that is smaller than for squares of so many pixels is only a blot.
const LEAST_HEAD_SCALE: f32 = 8.5;

pub fn paint(layout: &BoardLayout, pixels: &mut Pixels) {
    if !layout.has_pictures() {
        return;
    }
    let mut previous: Option<&Arrow> = None;
    for arrow in &layout.overlay.arrows {
        let (Some(origin), Some(target)) = (layout.cell_on(arrow.from), layout.cell_on(arrow.to)) else {
            continue;
        };
        let hides_previous = previous.is_some_and(|other| other.from == arrow.from && other.to == arrow.to);
        previous = Some(arrow);
        let shades = Shades::of(arrow.purpose);
        let is_slight = hides_previous || matches!(arrow.purpose, Purpose::Hint | Purpose::RunnerUp);
        for figure in shaft_and_head(layout, origin, target, if is_slight { 0.7 } else { 1.0 }) {
            pixels.paint(figure, &|under| shades.over(under));
        }
    }
}

/// Returns the character in the broad part of an arrow's head.
pub fn place_in_head(layout: &BoardLayout, origin: PlacedCell, target: PlacedCell) -> Position {
    let before_centre = 0.22 * f32::from(2 * layout.pitch.height).min(LARGEST_SCALE);
    let point = layout.centre(target).towards(layout.centre(origin), before_centre);
    Position::new(point.x as u16, point.y as u16 / 2)
}

/// Returns the shaft and the head of a straight arrow. A `weight` of less than 1 makes it slighter.
fn shaft_and_head(layout: &BoardLayout, origin: PlacedCell, target: PlacedCell, weight: f32) -> [Figure; 2] {
    let square_height = f32::from(2 * layout.pitch.height);
    let scale = weight * square_height.min(LARGEST_SCALE);
    let head_scale = scale.max(LEAST_HEAD_SCALE);
    let start = layout.centre(origin);
    let end = layout.centre(target);
    // An arrow starts at the side of its piece, and it stops short of a tile's number.
    let clearance = if origin.cell.piece.is_some() { 0.3 } else { 0.0 };
    let ends_on_number = target.cell.piece.is_some() && layout.look == BoardLook::Tiles;
    let overshoot = if ends_on_number { -0.2 } else { 0.12 };
    let tip = end.towards(start, -overshoot * square_height);
    let base = tip.towards(start, 0.56 * head_scale);
    [
        Figure::Band {
            from: start.towards(end, clearance * square_height),
            to: base,
            half_width: 0.1 * scale,
        },
        Figure::Head { base, tip, half_width: 0.4 * head_scale },
    ]
}
