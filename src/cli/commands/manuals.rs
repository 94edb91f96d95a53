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
        let (whole, mut page) = (clap_mangen::Man::new(command.clone()), Vec::new());
        whole.render_title(&mut page)?;
        whole.render_name_section(&mut page)?;
        whole.render_synopsis_section(&mut page)?;
        whole.render_description_section(&mut page)?;
        whole.render_options_section(&mut page)?;
        whole.render_extra_section(&mut page)?;
        for subcommand in command.get_subcommands() {
            let (man, mut part) = (clap_mangen::Man::new(subcommand.clone()), Vec::new());
            man.render_description_section(&mut part)?;
            man.render_synopsis_section(&mut part)?;
            man.render_options_section(&mut part)?;
            man.render_extra_section(&mut part)?;
            writeln!(page, ".SH \"KIFU {}\"", subcommand.get_name().to_uppercase())?;
            page.extend(String::from_utf8_lossy(&part).replace("\n.SH ", "\n.SS ").bytes());
        }
        print(String::from_utf8_lossy(&page).replace(" EXTRA\n", " EXAMPLES\n").as_bytes())
    }
}

fn print(bytes: &[u8]) -> Result<Exit> {
    io::stdout().write_all(bytes)?;
    io::stdout().flush()?;
    Ok(Exit::Good)
}
