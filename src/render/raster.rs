//! Pictures as PNG, and a game as an animated GIF.

use std::collections::HashMap;
use std::io::{self, Write};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;

use super::lettering::Lettering;

/// The most moves of a GIF.
pub const GIF_MOVES: usize = 2000;

/// In hundredths of a second: how long a move is shown, and how long the last position.
const DELAY: u16 = 80;
const LAST_DELAY: u16 = 400;

/// The index of a pixel that stays as it was.
const UNCHANGED: u8 = 255;

#[derive(Default)]
pub struct Painter {
    lettering: Lettering,
}

impl Painter {
    /// Returns the characters that were drawn as boxes, because the font lacks them.
    pub fn missing_characters(&self) -> String {
        self.lettering.missing.iter().collect()
    }

    fn paint(&mut self, svg: &str, scale: f32) -> io::Result<Pixmap> {
        let outlined = self.lettering.outline_all(svg).map_err(io::Error::other)?;
        let tree = usvg::Tree::from_str(&outlined, &usvg::Options::default(), &usvg::Resolvers::default())
            .map_err(io::Error::other)?;
        let size = tree
            .size()
            .to_int_size()
            .scale_by(scale)
            .ok_or_else(|| io::Error::other("the picture has no size"))?;
        let mut pixels = Pixmap::new(size.width(), size.height())
            .ok_or_else(|| io::Error::other("the picture has no size"))?;
        pixels.fill(resvg::tiny_skia::Color::WHITE);
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
        Ok(pixels)
    }

    /// Twice the size that the SVG states.
    pub fn png(&mut self, svg: &str, out: &mut impl Write) -> io::Result<()> {
        let png = self.paint(svg, 2.0)?.encode_png().map_err(io::Error::other)?;
        out.write_all(&png)
    }

    /// The frames all have one size. Each holds only the pixels that differ from the one before.
    pub fn gif(&mut self, frames: impl Iterator<Item = String>, out: &mut impl Write) -> io::Result<()> {
        let mut frames = frames.map(|svg| self.paint(&svg, 1.2)).peekable();
        let mut shown = frames.next().ok_or_else(|| io::Error::other("there is nothing to draw"))??;
        let (width, height) = (shown.width() as u16, shown.height() as u16);
        let mut encoder = gif::Encoder::new(out, width, height, &[]).map_err(gif_error)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(gif_error)?;
        let mut before = None;
        loop {
            let delay = if frames.peek().is_some() { DELAY } else { LAST_DELAY };
            encoder
                .write_frame(&gif::Frame { delay, width, height, ..changes(before.as_ref(), &shown) })
                .map_err(gif_error)?;
            let Some(next) = frames.next() else { return encoder.into_inner().map(drop).map_err(gif_error) };
            before = Some(std::mem::replace(&mut shown, next?));
        }
    }
}

fn gif_error(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}

/// The commonest colours are kept exactly, so that a square is the same in every frame. The rest get the nearest of them.
fn changes(before: Option<&Pixmap>, now: &Pixmap) -> gif::Frame<'static> {
    let changed = now
        .pixels()
        .iter()
        .enumerate()
        .filter(|&(at, pixel)| before.is_none_or(|before| before.pixels()[at] != *pixel));
    let changed = Vec::from_iter(changed.map(|(at, pixel)| (at, [pixel.red(), pixel.green(), pixel.blue()])));
    let mut counts = HashMap::new();
    changed.iter().for_each(|&(_, colour)| *counts.entry(colour).or_insert(0) += 1);
    let mut palette = Vec::from_iter(counts.keys().copied());
    palette.sort_by_key(|colour| (-counts[colour], *colour));
    palette.resize(UNCHANGED.into(), [0; 3]);
    let distance = |a: [u8; 3], b: [u8; 3]| {
        a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>()
    };
    let nearest = |colour| {
        (0..UNCHANGED).min_by_key(|&index| distance(palette[usize::from(index)], colour)).unwrap_or(0)
    };
    let (mut indexes, mut buffer) = (HashMap::new(), vec![UNCHANGED; now.pixels().len()]);
    changed
        .into_iter()
        .for_each(|(at, colour)| buffer[at] = *indexes.entry(colour).or_insert_with(|| nearest(colour)));
    gif::Frame {
        transparent: Some(UNCHANGED),
        palette: Some(palette.concat()),
        buffer: buffer.into(),
        ..gif::Frame::default()
    }
}
