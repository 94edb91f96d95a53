//! `kifu render`.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};

use crate::cli::args::GlobalArgs;
use crate::cli::driver::{Driver, OpenInputs};
use crate::cli::exit::Exit;
use crate::cli::pick::RecordArgs;
use crate::read::CHUNK_BYTES;
use crate::render::page::Page;
use crate::render::picture::{Medium, Picture};
use crate::render::svg::Look;
use crate::render::{FrameTime, Inks, ShownRecord};
use crate::run::Collect;
use crate::write::files::Destination;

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

    /// How long a GIF shows each position [default: 800, or less so that the game takes 90 seconds]
    #[arg(long, value_name = "MS")]
    delay: Option<FrameTime>,

    /// Turn the board half way round
    #[arg(long)]
    flip: bool,

    /// The colours
    #[arg(long, value_enum, default_value_t)]
    style: InksArg,

    #[command(flatten)]
    record_args: RecordArgs,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum InksArg {
    #[default]
    #[value(alias = "color")]
    Colour,
    /// Black on white
    Print,
}

impl Render {
    pub fn run(self, global: GlobalArgs) -> Result<Exit> {
        let medium = Medium::of_output(&self.output)?;
        ensure!(
            self.delay.is_none() || medium.is_animated(),
            "--delay is for a GIF, so the output must be a .gif"
        );
        if medium == Medium::Page {
            ensure!(!self.numbered, "--numbered draws a diagram, so the output must be a picture");
        } else {
            ensure!(!self.all, "--all makes a page, so the output must be an .html");
        }
        let out = Destination::open(Some(&self.output), &self.record_args.sources().guard())?;
        if self.all { self.draw_all(out, global) } else { self.draw_one(medium, out, global) }
    }

    fn look(&self) -> Look {
        let inks = match self.style {
            InksArg::Colour => Inks::Colour,
            InksArg::Print => Inks::Print,
        };
        Look { inks, is_flipped: self.flip }
    }

    fn draw_one(self, medium: Medium, mut out: Destination, global: GlobalArgs) -> Result<Exit> {
        let Some(picked) = self.record_args.pick(&global)? else { return Ok(Exit::Failed) };
        let shown = ShownRecord::of(&picked.record);
        let plies = self.record_args.plies(&shown)?;
        let picture =
            Picture { medium, look: self.look(), is_numbered: self.numbered, frame_time: self.delay };
        let flaws = picture.write(&picked.record, &shown, plies, &mut out)?;
        let uncommitted = out.finish()?;
        let exit = picked.finish()?;
        let mut reporter = Driver::new(global).reporter;
        for note in flaws.notes() {
            reporter.note(&note);
        }
        if exit != Exit::Failed {
            uncommitted.commit()?;
        }
        Ok(exit)
    }

    /// Puts every selected record on one page.
    fn draw_all(self, mut out: Destination, global: GlobalArgs) -> Result<Exit> {
        let sources = self.record_args.sources();
        let mut page = Page::new(self.look());
        let mut driver = Driver::new(global);
        driver.selection = self.record_args.selecting.resolve(&sources)?;
        driver.watch_input_flags(sources.detection)?;
        driver.run(OpenInputs::open(&sources, CHUNK_BYTES), &Collect, |records| {
            for record in &records {
                page.add(record)?;
            }
            Ok(())
        })?;
        page.left_out = driver.bad_records();
        driver.finish(|_| {
            page.write(&mut out)?;
            Ok(out.finish()?)
        })
    }
}
