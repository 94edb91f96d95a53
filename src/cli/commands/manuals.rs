//! `kifu completions` and `kifu man`.

use std::io::{self, Write};

use anyhow::Result;
use clap::{Args, Command};
use clap_complete::Shell;

use crate::cli::exit::Exit;

/// Print a completion script for a shell
#[derive(Args)]
#[command(after_help = "Example:\n  kifu completions bash > ~/.local/share/bash-completion/completions/kifu")]
pub struct Completions {
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut command: Command) -> Result<Exit> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "kifu", &mut script);
        print(&script)
    }
}

/// Print the manual page, with every command in it
#[derive(Args)]
#[command(after_help = "Example:\n  kifu man | man -l -")]
pub struct Man;

impl Man {
    pub fn run(self, command: Command) -> Result<Exit> {
        let mut command = command.disable_help_subcommand(true);
        command.build();
        let mut page = main_sections(&command)?;
        for subcommand in command.get_subcommands() {
            page += &subcommand_section(subcommand)?;
        }
        // The text after the options is a list of examples, which clap_mangen heads EXTRA.
        print(page.replace(" EXTRA\n", " EXAMPLES\n").as_bytes())
    }
}

fn main_sections(command: &Command) -> io::Result<String> {
    let man = clap_mangen::Man::new(command.clone());
    let mut roff = Vec::new();
    man.render_title(&mut roff)?;
    man.render_name_section(&mut roff)?;
    man.render_synopsis_section(&mut roff)?;
    man.render_description_section(&mut roff)?;
    man.render_options_section(&mut roff)?;
    man.render_extra_section(&mut roff)?;
    Ok(String::from_utf8_lossy(&roff).into_owned())
}

/// Returns a subcommand as one section (`.SH`), in which the sections of its own page are subsections (`.SS`).
fn subcommand_section(subcommand: &Command) -> io::Result<String> {
    let man = clap_mangen::Man::new(subcommand.clone());
    let mut roff = Vec::new();
    man.render_description_section(&mut roff)?;
    man.render_synopsis_section(&mut roff)?;
    man.render_options_section(&mut roff)?;
    man.render_extra_section(&mut roff)?;
    let subsections = String::from_utf8_lossy(&roff).replace("\n.SH ", "\n.SS ");
    let name = subcommand.get_name().to_uppercase();
    Ok(format!(".SH \"KIFU {name}\"\n{subsections}"))
}

fn print(bytes: &[u8]) -> Result<Exit> {
    io::stdout().write_all(bytes)?;
    io::stdout().flush()?;
    Ok(Exit::Good)
}
