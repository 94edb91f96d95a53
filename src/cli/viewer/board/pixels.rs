//! Square pixels, two to a character, and text that stands on top of them.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};

/// A picture as wide as a buffer, with two rows of pixels for each of the buffer's rows.
pub struct Pixels {
    width: usize,
    /// The colours, row by row. Where there is none, the terminal's background shows.
    colours: Vec<Option<Color>>,
    texts: Vec<TextOnTop>,
}

struct TextOnTop {
    at: Position,
    text: String,
    ink: Color,
}

impl Pixels {
    pub fn over(buffer: &Buffer) -> Pixels {
        Pixels {
            width: buffer.area.width.into(),
            colours: vec![None; 2 * buffer.content.len()],
            texts: Vec::new(),
        }
    }

    /// Fills an area that is given in pixels.
    pub fn fill(&mut self, area: Rect, colour: Color) {
        for at in area.positions() {
            let index = self.index(at.x, at.y);
            self.colours[index] = Some(colour);
        }
    }

    /// Puts a picture in the middle of an area that is given in pixels. Each `#` of its rows is a pixel.
    pub fn stamp(&mut self, rows: &[impl AsRef<str>], area: Rect, colour: Color) {
        let top = area.y + (area.height - rows.len() as u16).div_ceil(2);
        for (y, row) in (top..).zip(rows) {
            let row = row.as_ref();
            let left = area.x + (area.width - row.len() as u16) / 2;
            for (x, point) in (left..).zip(row.bytes()) {
                if point == b'#' {
                    self.fill(Rect::new(x, y, 1, 1), colour);
                }
            }
        }
    }

    /// Writes bold text on top of the pixels, at a position that is given in characters.
    pub fn write(&mut self, at: Position, text: String, ink: Color) {
        self.texts.push(TextOnTop { at, text, ink });
    }

    pub fn show(&self, out: &mut Buffer) {
        for at in out.area.positions() {
            let upper = self.colours[self.index(at.x, 2 * at.y)];
            let lower = self.colours[self.index(at.x, 2 * at.y + 1)];
            match (upper, lower) {
                (None, None) => continue,
                (Some(upper), None) => out[at].set_char('▀').set_fg(upper),
                (Some(upper), Some(lower)) if upper == lower => out[at].set_bg(upper),
                (upper, Some(lower)) => out[at].set_char('▄').set_fg(lower).set_bg(upper.unwrap_or_default()),
            };
        }
        for TextOnTop { at, text, ink } in &self.texts {
            out.set_string(at.x, at.y, text, Style::new().fg(*ink).bold());
        }
    }

    fn index(&self, x: u16, y: u16) -> usize {
        usize::from(y) * self.width + usize::from(x)
    }
}
