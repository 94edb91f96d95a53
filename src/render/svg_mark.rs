//! Arrows and the signs on squares, as SVG. Each is drawn from the top left corner of its cell.

use super::inks::Inks;
use super::marks::Figure;
use super::svg_cell::CELL;
use super::xml::escape;
use crate::facts::{Pen, Sign, Tip};
use crate::text::shortened;

/// A label of more characters than this is cut.
const LONGEST_LABEL: usize = 6;

pub fn mark(figure: &Figure, pen: Pen, inks: Inks) -> String {
    let ink = inks.pick(colour_of(pen), "#000");
    match figure {
        Figure::Sign(Sign::Ring) => outlined("M6 50a44 44 0 1 0 88 0a44 44 0 1 0-88 0", ink),
        Figure::Sign(Sign::Circle) => outlined("M27 50a23 23 0 1 0 46 0a23 23 0 1 0-46 0", ink),
        Figure::Sign(Sign::Triangle) => outlined("M50 23L75 66H25z", ink),
        Figure::Sign(Sign::Square) => outlined("M29 29h42v42H29z", ink),
        Figure::Sign(Sign::Cross) => outlined("M30 30L70 70M70 30L30 70", ink),
        Figure::Sign(Sign::Tint) => {
            format!("<rect width='{CELL}' height='{CELL}' fill='{ink}' opacity='.35'/>")
        }
        Figure::Sign(Sign::Label(text)) => label(text, ink),
        &Figure::Line { right, down, tip } => line(right.into(), down.into(), tip, ink),
    }
}

fn colour_of(pen: Pen) -> &'static str {
    match pen {
        Pen::Green => "#15802a",
        Pen::Red => "#cc2424",
        Pen::Blue => "#1d5bcc",
        Pen::Yellow => "#e69500",
    }
}

/// Draws a path with a white edge, which keeps it clear of a board or a piece in the same colour.
fn outlined(path: &str, ink: &str) -> String {
    format!(
        "<g fill='none' stroke-linecap='round'><path d='{path}' stroke='#fff' stroke-width='13'/>\
         <path d='{path}' stroke='{ink}' stroke-width='7'/></g>"
    )
}

fn label(text: &str, ink: &str) -> String {
    // The label's plate has room for a width of 70, and a bold letter is about 0.7 of its size wide.
    const SIZE_TIMES_LETTERS: f32 = 100.0;
    const LARGEST_SIZE: f32 = 44.0;
    let shown = shortened(text, LONGEST_LABEL);
    let size = LARGEST_SIZE.min(SIZE_TIMES_LETTERS / shown.chars().count() as f32);
    let baseline = 50.0 + size * 0.36;
    format!(
        "<rect x='12' y='24' width='76' height='52' rx='14' fill='#fff' stroke='{ink}' stroke-width='3'/>\
         <text x='50' y='{baseline:.0}' font-size='{size:.0}' font-weight='bold' fill='{ink}'>{}</text>",
        escape(&shown)
    )
}

/// Draws a line to the right of the cell's middle, and turns it towards its end.
fn line(right: f32, down: f32, tip: Tip, ink: &str) -> String {
    // An arrow begins this far from the middle, so that it does not hide its piece.
    const CLEARANCE: f32 = 25.0;
    const HEAD_LENGTH: f32 = 38.0;
    let length = CELL as f32 * right.hypot(down);
    let degrees = down.atan2(right).to_degrees();
    let path = match tip {
        Tip::Arrowhead => {
            let neck = length - HEAD_LENGTH;
            format!("M{CLEARANCE} -8H{neck:.0}v-15L{length:.0} 0L{neck:.0} 23v-15H{CLEARANCE}z")
        }
        Tip::Blunt => format!("M0 -5H{length:.0}v10H0z"),
    };
    format!(
        "<path transform='translate(50 50) rotate({degrees:.1})' d='{path}' fill='{ink}' \
         stroke='#fff' stroke-width='2' opacity='.85'/>"
    )
}
