//! `kifu replay`.

use std::io::{self, BufRead, BufWriter, IsTerminal, Write};

use anstream::AutoStream;
use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};

use crate::cli::args::{CharsetArgs, GlobalArgs};
use crate::cli::exit::Exit;
use crate::cli::pick::RecordArgs;
use crate::cli::searching::EngineArgs;
use crate::cli::viewer;
use crate::model::Code;
use crate::read::Status;
use crate::render::ShownRecord;
use crate::render::text::{self, TextStyle};
use crate::text::{decode, printable, quoted};

/// Show the positions of one record, or step through it
#[derive(Args)]
#[command(after_help = "\
Examples:
  kifu replay game.record --step
  kifu replay games.pgn --record 3 --ply end
  kifu replay games.pgn --ply 20 --format position")]
pub struct Replay {
    /// Open the viewer. With no terminal, read commands from standard input: n or an empty line, p, a number, q
    #[arg(long, conflicts_with = "ply")]
    step: bool,

    /// How to print a position
    #[arg(long, value_enum, default_value_t)]
    format: Shown,

    #[command(flatten)]
    charset: CharsetArgs,

    #[command(flatten)]
    engine: EngineArgs,

    #[command(flatten)]
    record_args: RecordArgs,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum Shown {
    /// A board
    #[default]
    Text,
    /// A position string, such as a FEN
    Position,
}

impl Replay {
    pub fn run(self, global: GlobalArgs) -> Result<Exit> {
        let text_style = self.charset.text_style(&global);
        let reads_stdin = self.record_args.reads_standard_input();
        if self.step
            && self.format == Shown::Text
            && viewer::has_screen()
            && (reads_stdin || io::stdin().is_terminal())
        {
            return viewer::browse(&self.record_args, self.engine.settings(), text_style, &global);
        }
        ensure!(
            !(self.step && reads_stdin),
            "with no terminal, --step reads its commands from standard input, so the record must be in a file"
        );

        let Some(picked) = self.record_args.pick(&global)? else { return Ok(Exit::Failed) };
        let tree = ShownRecord::of(&picked.record);
        let plies = self.record_args.plies(&tree)?;
        // A record that cannot even be set up has no position to show.
        let has_start = picked.record.status() != Status::Unsupported
            && tree.fault().is_none_or(|fault| fault.fault.code != Code::BadPosition);
        if has_start {
            let mut printer = Printer {
                out: BufWriter::new(AutoStream::always(io::stdout())),
                tree: &tree,
                format: self.format,
                text_style,
            };
            printer
                .print(plies.map_or(if self.step { Extent::Asked } else { Extent::All }, Extent::One))
                .context("cannot write standard output")?;
        }
        picked.finish()
    }
}

/// Which positions are printed.
enum Extent {
    All,
    /// The one after this many moves.
    One(usize),
    /// Those that standard input asks for.
    Asked,
}

struct Printer<'a> {
    out: BufWriter<AutoStream<io::Stdout>>,
    tree: &'a ShownRecord,
    format: Shown,
    text_style: TextStyle,
}

impl Printer<'_> {
    fn print(&mut self, extent: Extent) -> io::Result<()> {
        if self.format == Shown::Text && self.tree.heading().parts().next().is_some() {
            self.tree.heading().parts().try_for_each(|part| writeln!(self.out, "{}", printable(part)))?;
            writeln!(self.out)?;
        }
        match extent {
            Extent::One(plies) => self.position(plies)?,
            Extent::Asked => self.step()?,
            Extent::All => (0..self.tree.main_line().len()).try_for_each(|plies| self.position(plies))?,
        }
        self.out.flush()
    }

    fn step(&mut self) -> io::Result<()> {
        let (mut plies, most) = (0, self.tree.main_line().len() - 1);
        let mut commands = io::stdin().lock().split(b'\n');
        loop {
            self.position(plies)?;
            self.out.flush()?;
            let Some(command) = commands.next().transpose()? else { return Ok(()) };
            plies = match decode(&command).trim() {
                "q" => return Ok(()),
                "" | "n" => most.min(plies + 1),
                "p" => plies.saturating_sub(1),
                "end" => most,
                number if number.bytes().all(|byte| byte.is_ascii_digit()) => {
                    number.parse().map_or(most, |asked| most.min(asked))
                }
                _ => {
                    writeln!(
                        io::stderr(),
                        "{} is not a command: give n or an empty line, p, a number or q",
                        quoted(command.trim_ascii())
                    )?;
                    plies
                }
            };
        }
    }

    fn position(&mut self, plies: usize) -> io::Result<()> {
        let step = self.tree.main_line()[plies];
        match self.format {
            Shown::Position => writeln!(self.out, "{}", self.tree.position_string(step)),
            Shown::Text => writeln!(self.out, "{}", text::step(self.tree, step, self.text_style)),
        }
    }
}
