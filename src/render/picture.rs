//! One record as a picture, an animation or a page: choosing among them, and writing the one that is chosen.

use std::io::Write;
use std::path::Path;

use super::page::Page;
#[cfg(feature = "pictures")]
use super::raster::Rasteriser;
use super::shown::ShownRecord;
use super::svg::{self, Look};
use crate::games::GameKind;
use crate::read::OwnedRecord;
use crate::text::list;
use crate::write::files::{OutputError, format_of};

/// The most moves of a GIF.
#[cfg(feature = "pictures")]
const MOST_GIF_MOVES: usize = 2000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Svg,
    #[cfg(feature = "pictures")]
    Png,
    #[cfg(feature = "pictures")]
    Gif,
    Page,
}

const MEDIA_BY_EXTENSION: &[(&str, Medium)] = &[
    ("svg", Medium::Svg),
    #[cfg(feature = "pictures")]
    ("png", Medium::Png),
    #[cfg(feature = "pictures")]
    ("gif", Medium::Gif),
    ("html", Medium::Page),
];

impl Medium {
    /// Returns the medium that an output's name asks for. Standard output gets SVG.
    pub fn of_output(path: &Path) -> Result<Medium, OutputError> {
        if let Some(medium) = format_of(Some(path), MEDIA_BY_EXTENSION)? {
            return Ok(medium);
        }
        if path.as_os_str() == "-" {
            return Ok(Medium::Svg);
        }
        let endings: Vec<String> = MEDIA_BY_EXTENSION.iter().map(|(name, _)| format!(".{name}")).collect();
        Err(OutputError::refused(format!("the output's name must end in {}", list(&endings, "or"))))
    }
}

/// The kind of picture that is wanted.
pub struct Picture {
    pub medium: Medium,
    pub look: Look,
    /// Whether it is Othello's diagram, in which each disc has its move's number.
    pub is_numbered: bool,
}

/// The flaws of a picture that was written.
#[derive(Default)]
pub struct PictureFlaws {
    /// The characters that were drawn as boxes, because the built-in font lacks them.
    pub missing_characters: String,
}

impl Picture {
    /// Writes the picture of `record`, from which `shown` was made, after `plies` moves of its main line.
    ///
    /// With no `plies`, a page opens at the start and a picture shows the end.
    pub fn write(
        &self,
        record: &OwnedRecord,
        shown: &ShownRecord,
        plies: Option<usize>,
        out: &mut dyn Write,
    ) -> Result<PictureFlaws, OutputError> {
        if self.is_numbered && record.game() != GameKind::Othello {
            let game = record.game().title();
            return Err(OutputError::refused(format!(
                "--numbered is for Othello, and this is a game of {game}"
            )));
        }
        let last_ply = plies.unwrap_or(shown.plies());
        let text = match self.medium {
            #[cfg(feature = "pictures")]
            Medium::Png => return self.write_png(shown, last_ply, out),
            #[cfg(feature = "pictures")]
            Medium::Gif => return self.write_gif(shown, last_ply, out),
            Medium::Svg => self.svg(shown, last_ply),
            Medium::Page => self.page(record, plies.unwrap_or(0))?,
        };
        out.write_all(text.as_bytes())?;
        Ok(PictureFlaws::default())
    }

    fn svg(&self, shown: &ShownRecord, plies: usize) -> String {
        let node = shown.tree.main_line()[plies];
        if self.is_numbered {
            svg::numbered_diagram(shown, node, self.look)
        } else {
            svg::captioned_position(shown, node, self.look)
        }
    }

    fn page(&self, record: &OwnedRecord, plies: usize) -> Result<String, OutputError> {
        let mut page = Page::new(self.look);
        page.add(record).map_err(|too_large| OutputError::refused(too_large.to_string()))?;
        Ok(page.finish(plies)?)
    }
}

#[cfg(feature = "pictures")]
impl Picture {
    fn write_png(
        &self,
        shown: &ShownRecord,
        plies: usize,
        out: &mut dyn Write,
    ) -> Result<PictureFlaws, OutputError> {
        let mut rasteriser = Rasteriser::default();
        rasteriser.write_png(&self.svg(shown, plies), out)?;
        Ok(PictureFlaws { missing_characters: rasteriser.missing_characters() })
    }

    fn write_gif(
        &self,
        shown: &ShownRecord,
        plies: usize,
        out: &mut dyn Write,
    ) -> Result<PictureFlaws, OutputError> {
        if plies > MOST_GIF_MOVES {
            return Err(OutputError::refused(format!(
                "a GIF holds up to {MOST_GIF_MOVES} moves, and this has {plies}; --ply N ends it sooner"
            )));
        }
        let frames = (0..=plies).map(|ply| self.svg(shown, ply));
        let mut rasteriser = Rasteriser::default();
        rasteriser.write_gif(frames, out)?;
        Ok(PictureFlaws { missing_characters: rasteriser.missing_characters() })
    }
}
