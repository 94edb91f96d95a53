//! The command line: arguments, one file for each command, messages and exit codes.

mod args;
mod commands;
mod driver;
mod editing;
mod exit;
mod pick;
mod report;
mod rows;
mod searching;
mod selection;
mod signals;
mod viewer;

use std::process::ExitCode;

use clap::{ColorChoice, CommandFactory, FromArgMatches};

/// Runs the command that the process was given.
pub fn main() -> ExitCode {
    crate::write::files::cleanup::LISTEN.get_or_init(|| signals::listen);
    let matches = commands::Cli::command().try_get_matches().unwrap_or_else(|_| {
        // Help describes every subcommand, so they must all be built for it.
        let mut command = commands::Cli::command().color(colour_choice());
        command.build();
        command.get_matches()
    });
    let cli = commands::Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let colour = cli.global.color;
    exit::code(commands::run(cli), colour.colour_mode(&std::io::stderr()))
}

/// Help and usage errors are printed before the arguments are parsed, so `--color` is looked for first.
fn colour_choice() -> ColorChoice {
    let words: Vec<String> = std::env::args_os()
        .map(|word| word.to_string_lossy().into_owned())
        .take_while(|word| word != "--")
        .collect();
    let values = words.windows(2).filter_map(|pair| {
        if pair[0] == "--color" { Some(&*pair[1]) } else { pair[1].strip_prefix("--color=") }
    });
    values.filter_map(|value| value.parse().ok()).next_back().unwrap_or_default()
}
