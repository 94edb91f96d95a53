//! `kifu render`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use clap::Args;

use crate::cli::args::Global;
use crate::cli::exit::Exit;
use crate::cli::pick::Picking;
use crate::games::GameKind;
use crate::output::{Destination, stem_and_extension};
use crate::render::{page, story_of, svg};

/// Draw a position as SVG, or a whole record as a web page
#[derive(Args)]
#[command(after_help = "\
Examples:
  kifu render game.pgn --ply 24 -o position.svg
  kifu render game.record --numbered -o diagram.svg
  kifu render games.pgn --record 3 -o game.html")]
pub struct Render {
    /// A picture of the last position (.svg), or a page that steps through them all (.html)
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    /// In Othello, draw each disc as it was played, with its move's number
    #[arg(long)]
    numbered: bool,

    #[command(flatten)]
    picking: Picking,
}

enum Medium {
    Picture,
    Diagram,
    Page,
}

impl Render {
    pub fn run(self, global: Global) -> Result<Exit> {
        let medium = match (&*stem_and_extension(&self.output).1, self.numbered) {
            ("html" | "htm", true) => bail!("--numbered draws a diagram, so the output must be an .svg"),
            ("html" | "htm", false) => Medium::Page,
            (extension, _) if extension != "svg" && self.output.as_os_str() != "-" => {
                bail!("the output's name must end in .svg or .html")
            }
            (_, true) => Medium::Diagram,
            (_, false) => Medium::Picture,
        };
        let mut out = Destination::open(Some(&self.output), &self.picking.sources().guard())?;
        let Some(picked) = self.picking.pick(&global)? else { return Ok(Exit::Failed) };
        let story = story_of(&picked.record);
        let (plies, line) = (self.picking.plies(&*story)?, story.main_line());
        let drawn = match medium {
            Medium::Page => page::page(&*story, line[plies.unwrap_or(0)])?,
            Medium::Picture => svg::position(&*story, line[plies.unwrap_or(line.len() - 1)]),
            Medium::Diagram => {
                ensure!(
                    story.game() == GameKind::Othello,
                    "--numbered is for Othello, and this is a game of {}",
                    story.game().title()
                );
                svg::numbered(&*story, plies.unwrap_or(line.len() - 1))
            }
        };
        out.write_all(drawn.as_bytes())?;
        let (ready, exit) = (out.finish()?, picked.finish()?);
        if exit != Exit::Failed {
            ready.commit()?;
        }
        Ok(exit)
    }
}
