//! `kifu render`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use clap::Args;

use crate::cli::args::GlobalArgs;
use crate::cli::exit::Exit;
use crate::cli::pick::RecordArgs;
use crate::games::GameKind;
use crate::render::{page, svg, tree_of};
use crate::write::files::{Destination, stem_and_extension};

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
    record_args: RecordArgs,
}

enum Medium {
    Picture,
    Diagram,
    Page,
}

impl Render {
    pub fn run(self, global: GlobalArgs) -> Result<Exit> {
        let medium = match (&*stem_and_extension(&self.output).1, self.numbered) {
            ("html" | "htm", true) => bail!("--numbered draws a diagram, so the output must be an .svg"),
            ("html" | "htm", false) => Medium::Page,
            (extension, _) if extension != "svg" && self.output.as_os_str() != "-" => {
                bail!("the output's name must end in .svg or .html")
            }
            (_, true) => Medium::Diagram,
            (_, false) => Medium::Picture,
        };
        let mut out = Destination::open(Some(&self.output), &self.record_args.sources().guard())?;
        let Some(picked) = self.record_args.pick(&global)? else { return Ok(Exit::Failed) };
        let tree = tree_of(&picked.record);
        let (plies, line) = (self.record_args.plies(&*tree)?, tree.main_line());
        let drawn = match medium {
            Medium::Page => page::page(&*tree, line[plies.unwrap_or(0)])?,
            Medium::Picture => svg::position(&*tree, line[plies.unwrap_or(line.len() - 1)]),
            Medium::Diagram => {
                ensure!(
                    tree.game() == GameKind::Othello,
                    "--numbered is for Othello, and this is a game of {}",
                    tree.game().title()
                );
                svg::numbered(&*tree, plies.unwrap_or(line.len() - 1))
            }
        };
        out.write_all(drawn.as_bytes())?;
        let (uncommitted, exit) = (out.finish()?, picked.finish()?);
        if exit != Exit::Failed {
            uncommitted.commit()?;
        }
        Ok(exit)
    }
}
