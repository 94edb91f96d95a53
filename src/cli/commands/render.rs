//! `kifu render`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use clap::{Args, ValueEnum};

use crate::cli::args::GlobalArgs;
use crate::cli::driver::{Driver, OpenInputs};
use crate::cli::exit::Exit;
use crate::cli::pick::RecordArgs;
use crate::games::GameKind;
use crate::read::CHUNK_BYTES;
use crate::render::page::Page;
#[cfg(feature = "pictures")]
use crate::render::raster::{GIF_MOVES, Painter};
use crate::render::svg::{Inks, Look};
use crate::render::{ShownRecord, svg};
use crate::run::Collect;
use crate::text::list;
#[cfg(feature = "pictures")]
use crate::text::quoted;
use crate::write::files::{Destination, format_of};

/// Draw a position as SVG or PNG, or a whole record as an animated GIF or a web page
#[derive(Args)]
#[command(after_help = "\
Examples:
  kifu render game.pgn --ply 24 --flip -o position.png
  kifu render game.record --numbered --style print -o diagram.svg
  kifu render games.pgn --record 3 -o game.gif
  kifu render event.pgn --all -o event.html")]
pub struct Render {
    /// The last position (.svg, .png), each in turn (.gif), or a page that steps through them (.html)
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    /// In Othello, draw each disc as it was played, with its move's number
    #[arg(long)]
    numbered: bool,

    /// Put every selected record on the page, with a list to search
    #[arg(long, conflicts_with_all = ["record", "ply"])]
    all: bool,

    /// Turn the board half way round
    #[arg(long)]
    flip: bool,

    /// The colours
    #[arg(long, value_enum, default_value_t)]
    style: Style,

    #[command(flatten)]
    record_args: RecordArgs,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Style {
    #[default]
    #[value(alias = "color")]
    Colour,
    /// Black on white
    Print,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Medium {
    Svg,
    #[cfg(feature = "pictures")]
    Png,
    #[cfg(feature = "pictures")]
    Gif,
    Page,
}

const MEDIA: &[(&str, Medium)] = &[
    ("svg", Medium::Svg),
    #[cfg(feature = "pictures")]
    ("png", Medium::Png),
    #[cfg(feature = "pictures")]
    ("gif", Medium::Gif),
    ("html", Medium::Page),
];

impl Render {
    fn look(&self) -> Look {
        let inks = match self.style {
            Style::Colour => Inks::Colour,
            Style::Print => Inks::Print,
        };
        Look { inks, is_flipped: self.flip }
    }

    fn picture(&self, tree: &ShownRecord, plies: usize) -> String {
        match self.numbered {
            true => svg::numbered(tree, plies, self.look()),
            false => svg::position(tree, tree.main_line()[plies], self.look()),
        }
    }

    fn page_of_all(self, mut out: Destination, global: GlobalArgs) -> Result<Exit> {
        let (mut driver, sources, mut page) =
            (Driver::new(global), self.record_args.sources(), Page::new(self.look()));
        driver.selection = self.record_args.selecting.resolve(&sources)?;
        driver.run(OpenInputs::open(&sources, CHUNK_BYTES), &Collect, |records| {
            records
                .iter()
                .try_for_each(|record| page.add(record))
                .map_err(|why| anyhow!("{why}; select fewer records"))
        })?;
        driver.finish(|_| {
            out.write_all(page.finish(0)?.as_bytes())?;
            Ok(out.finish()?)
        })
    }

    pub fn run(self, global: GlobalArgs) -> Result<Exit> {
        let medium =
            format_of(Some(&self.output), MEDIA)?.or((self.output.as_os_str() == "-").then_some(Medium::Svg));
        let endings = || list(&Vec::from_iter(MEDIA.iter().map(|(name, _)| format!(".{name}"))), "or");
        let medium = medium.with_context(|| format!("the output's name must end in {}", endings()))?;
        ensure!(
            !(self.numbered && medium == Medium::Page),
            "--numbered draws a diagram, so the output must be a picture"
        );
        ensure!(!self.all || medium == Medium::Page, "--all makes a page, so the output must be an .html");
        let mut out = Destination::open(Some(&self.output), &self.record_args.sources().guard())?;
        if self.all {
            return self.page_of_all(out, global);
        }
        let Some(picked) = self.record_args.pick(&global)? else { return Ok(Exit::Failed) };
        let tree = ShownRecord::of(&picked.record);
        let (game, asked) = (tree.game(), self.record_args.plies(&tree)?);
        ensure!(
            !self.numbered || game == GameKind::Othello,
            "--numbered is for Othello, and this is a game of {}",
            game.title()
        );
        let plies = asked.unwrap_or(tree.main_line().len() - 1);
        #[cfg(feature = "pictures")]
        let mut painter = Painter::default();
        match medium {
            Medium::Svg => out.write_all(self.picture(&tree, plies).as_bytes())?,
            #[cfg(feature = "pictures")]
            Medium::Png => painter.png(&self.picture(&tree, plies), &mut out)?,
            #[cfg(feature = "pictures")]
            Medium::Gif => {
                ensure!(
                    plies <= GIF_MOVES,
                    "a GIF holds up to {GIF_MOVES} moves, and this has {plies}; --ply N ends it sooner"
                );
                painter.gif((0..=plies).map(|plies| self.picture(&tree, plies)), &mut out)?;
            }
            Medium::Page => {
                let mut page = Page::new(self.look());
                page.add(&picked.record).map_err(anyhow::Error::msg)?;
                out.write_all(page.finish(asked.unwrap_or(0))?.as_bytes())?;
            }
        }
        let (uncommitted, exit) = (out.finish()?, picked.finish()?);
        #[cfg(feature = "pictures")]
        if !painter.missing_characters().is_empty() {
            let missing = quoted(painter.missing_characters().as_bytes());
            Driver::new(global).reporter.note(&format!(
                "the font lacks {missing}, so boxes stand there; an .svg uses the reader's fonts"
            ));
        }
        if exit != Exit::Failed {
            uncommitted.commit()?;
        }
        Ok(exit)
    }
}
