//! Square pixels, two to a character.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

pub struct Pixels {
    width: usize,
    /// Where there is none, the terminal's background shows.
    colours: Vec<Option<Color>>,
}

impl Pixels {
    pub fn over(buffer: &Buffer) -> Pixels {
        Pixels { width: buffer.area.width.into(), colours: vec![None; 2 * buffer.content.len()] }
    }

    pub fn fill(&mut self, area: Rect, colour: Color) {
        area.positions()
            .for_each(|at| self.colours[usize::from(at.y) * self.width + usize::from(at.x)] = Some(colour));
    }

    /// Puts a picture in the middle of `area`. Each `#` of its rows is a pixel.
    pub fn stamp(&mut self, rows: &[impl AsRef<str>], area: Rect, colour: Color) {
        let top = area.y + (area.height - rows.len() as u16).div_ceil(2);
        for (y, row) in (top..).zip(rows.iter().map(AsRef::as_ref)) {
            let points = (area.x + (area.width - row.len() as u16) / 2..).zip(row.bytes());
            points
                .filter(|&(_, point)| point == b'#')
                .for_each(|(x, _)| self.fill(Rect::new(x, y, 1, 1), colour));
        }
    }

    pub fn show(&self, out: &mut Buffer) {
        for at in out.area.positions() {
            let index = 2 * usize::from(at.y) * self.width + usize::from(at.x);
            match (self.colours[index], self.colours[index + self.width]) {
                (None, None) => continue,
                (Some(upper), None) => out[at].set_char('▀').set_fg(upper),
                (Some(upper), Some(lower)) if upper == lower => out[at].set_bg(upper),
                (upper, Some(lower)) => out[at].set_char('▄').set_fg(lower).set_bg(upper.unwrap_or_default()),
            };
        }
    }
}
