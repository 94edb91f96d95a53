//! The command line: arguments, one file for each command, messages and exit codes.

mod args;
mod commands;
mod driver;
mod exit;
mod pick;
mod report;
mod selection;
mod signals;
mod viewer;

use std::process::ExitCode;

use clap::Parser;

/// Runs the command that the process was given.
pub fn main() -> ExitCode {
    crate::write::files::cleanup::LISTEN.get_or_init(|| signals::listen);
    let cli = commands::Cli::parse();
    let colour = cli.global.color;
    exit::code(commands::run(cli), colour.colour_mode(&std::io::stderr()))
}
