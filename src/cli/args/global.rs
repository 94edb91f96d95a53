//! The arguments that every command takes, and those that choose how a board is drawn.

use std::io;
use std::num::NonZeroUsize;

use anstream::stream::RawStream;
use anstream::{AutoStream, ColorChoice};
use clap::{Args, ValueEnum};

use super::command_hash::CommandHash;
use crate::render::text::{Charset, ColourMode, TextStyle};

const MOST_JOBS: NonZeroUsize = NonZeroUsize::new(256).unwrap();

#[derive(Args, Clone, Copy)]
#[command(next_display_order = 900)]
pub struct GlobalArgs {
    /// Threads to work on [default: all cores]. The output is the same for any number
    #[arg(short, long, global = true, value_name = "N")]
    jobs: Option<NonZeroUsize>,

    /// Print errors only: no progress, notes, warnings or summary
    #[arg(short, long, global = true)]
    pub quiet: bool,

    /// When to use colour. NO_COLOR turns auto off
    #[arg(long, global = true, value_enum, default_value_t, value_name = "WHEN")]
    pub color: Colour,

    /// This is filled in once all the arguments have been parsed.
    #[arg(skip)]
    pub command_hash: CommandHash,
}

impl GlobalArgs {
    /// Returns the number of threads to work on.
    pub fn jobs(&self) -> NonZeroUsize {
        let cores = || std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        self.jobs.unwrap_or_else(cores).min(MOST_JOBS)
    }
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Colour {
    #[default]
    Auto,
    Always,
    Never,
}

impl Colour {
    /// Decides whether the text that goes to `stream` has colour.
    pub fn colour_mode(self, stream: &impl RawStream) -> ColourMode {
        let has_colour = match self {
            Colour::Auto => AutoStream::choice(stream) != ColorChoice::Never,
            Colour::Always => true,
            Colour::Never => false,
        };
        if has_colour { ColourMode::Colour } else { ColourMode::Plain }
    }
}

#[derive(Args, Clone, Copy)]
pub struct CharsetArgs {
    /// Draw with ASCII characters only
    #[arg(long)]
    pub ascii: bool,
}

impl CharsetArgs {
    /// Returns the style of text for standard output.
    pub fn text_style(self, global: &GlobalArgs) -> TextStyle {
        let charset = if self.ascii { Charset::Ascii } else { Charset::Unicode };
        TextStyle { colour_mode: global.color.colour_mode(&io::stdout()), charset }
    }
}
