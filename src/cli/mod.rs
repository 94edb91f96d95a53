//! The command line: arguments, one file for each command, messages and exit codes.

mod args;
mod book;
mod commands;
mod driver;
mod editing;
mod exit;
mod game_flags;
mod long_run;
mod pick;
mod report;
mod rows;
mod searching;
mod selection;
mod signals;
mod viewer;

use std::process::ExitCode;

use clap::{ArgMatches, ColorChoice, CommandFactory, FromArgMatches};

use self::args::CommandHash;
use self::commands::Cli;
use crate::write::files::cleanup;

/// Runs the command that the process was given.
pub fn main() -> ExitCode {
    cleanup::LISTEN.get_or_init(|| signals::listen);
    let matches = match_arguments();
    let mut cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    cli.global.command_hash = CommandHash::of(&matches);
    let colour = cli.global.color;
    let result = commands::run(cli);
    exit::code(result, colour.colour_mode(&std::io::stderr()))
}

/// Parses the arguments, or else prints help or a usage error and ends the process.
fn match_arguments() -> ArgMatches {
    if let Ok(matches) = Cli::command().try_get_matches() {
        return matches;
    }
    // Help describes every subcommand, so they must all be built for it.
    let mut command = Cli::command().color(colour_choice());
    command.build();
    command.get_matches()
}

/// Finds the last `--color` by hand, for help and usage errors, which are printed with the arguments unparsed.
fn colour_choice() -> ColorChoice {
    let mut choice = ColorChoice::default();
    let mut is_after_flag = false;
    for word in std::env::args_os().skip(1) {
        let word = word.to_string_lossy();
        if word == "--" {
            break;
        }
        let value = if is_after_flag { Some(&*word) } else { word.strip_prefix("--color=") };
        if let Some(value) = value
            && let Ok(given) = value.parse()
        {
            choice = given;
        }
        is_after_flag = word == "--color";
    }
    choice
}
