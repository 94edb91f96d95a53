//! Arrows as figures, on a board that is drawn in pixels.

use super::colours::Shades;
use super::figures::{Figure, Point};
use super::layout::{BoardLayout, BoardLook, PlacedCell};
use super::overlay::{Arrow, Purpose};
use super::pixels::{Grain, Pixels};

/// Arrows grow with the squares until those are so many pixels high.
const LARGEST_SCALE: f32 = 14.0;

/// A slanted head that is smaller than for squares of so many pixels is only a blot.
const LEAST_HEAD_SCALE: f32 = 8.5;

pub fn paint(layout: &BoardLayout, pixels: &mut Pixels) {
    let mut previous: Option<&Arrow> = None;
    for arrow in &layout.overlay.arrows {
        let (Some(origin), Some(target)) = (layout.cell_on(arrow.from), layout.cell_on(arrow.to)) else {
            continue;
        };
        let hides_previous = previous.is_some_and(|other| other.from == arrow.from && other.to == arrow.to);
        previous = Some(arrow);
        let shades = Shades::of(arrow.purpose);
        if layout.has_large_cells() {
            let is_slight = hides_previous || matches!(arrow.purpose, Purpose::Hint | Purpose::RunnerUp);
            for figure in large_arrow(layout, origin, target, if is_slight { 0.7 } else { 1.0 }) {
                pixels.paint(figure, Grain::Fine, &|under| shades.over(under));
            }
        } else if arrow.purpose != Purpose::RunnerUp {
            let bend = arrow.bend().and_then(|bend| layout.cell_on(bend));
            let figures = small_arrow(layout, origin, bend, target);
            // An arrow on top of its twin is only a head, so that both can be seen.
            let first_shown = if hides_previous { figures.len() - 1 } else { 0 };
            for &figure in &figures[first_shown..] {
                pixels.paint(figure, Grain::WholePixels, &|under| shades.over(under));
            }
        }
    }
}

/// Returns the shaft and the head of a straight arrow. A `weight` of less than 1 makes it slighter.
fn large_arrow(layout: &BoardLayout, origin: PlacedCell, target: PlacedCell, weight: f32) -> [Figure; 2] {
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

/// Returns the legs of an arrow and then its head, which fall on whole pixels.
///
/// Among so few pixels a head has a shape in only eight directions, so a knight's move turns a corner at `bend`.
fn small_arrow(
    layout: &BoardLayout,
    origin: PlacedCell,
    bend: Option<PlacedCell>,
    target: PlacedCell,
) -> Vec<Figure> {
    const HEAD_LENGTH: f32 = 3.0;
    let middle_pixel = |placed: PlacedCell| {
        let Point { x, y } = layout.centre(placed);
        Point { x: x.floor() + 0.5, y: y.floor() + 0.5 }
    };
    let mut figures = Vec::new();
    let mut from = middle_pixel(origin);
    if let Some(bend) = bend {
        let corner = middle_pixel(bend);
        figures.push(Figure::Band { from, to: corner, half_width: 0.5 });
        from = corner;
    }
    let end = middle_pixel(target);
    let step = from.step_towards(end);
    let is_slanted = step.x != 0.0 && step.y != 0.0;
    // The tip reaches the middle of an empty square, and stops just before a piece, which is two pixels high.
    let steps_past_middle = match target.cell.piece {
        None if is_slanted || step.y > 0.0 => 1.5,
        None => 0.5,
        Some(_) if step.y < 0.0 && step.x == 0.0 => -1.5,
        Some(_) => -0.5,
    };
    let tip = end.moved(step, steps_past_middle);
    let base = tip.towards(tip.moved(step, -1.0), HEAD_LENGTH);
    figures.push(Figure::Band { from, to: base, half_width: if is_slanted { 0.6 } else { 0.5 } });
    figures.push(Figure::Head { base, tip, half_width: HEAD_LENGTH });
    figures
}
