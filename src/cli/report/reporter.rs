//! Reports in order, each to its stream and in its style.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anstream::AutoStream;
use clap::ValueEnum;

use super::style::{label, thousands};
use super::{full, json};
use crate::cli::args::Global;
use crate::diagnostic::{Code, Problem, Severity};
use crate::input::EventKind;
use crate::jobs::{Report, Shown, Tally};
use crate::record::Strictness;
use crate::render::text::{Alphabet, Ink, Look};
use crate::text::{plural, printable};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Style {
    /// The first problems in full, with the board; later ones on a line each
    #[default]
    Text,
    /// file:line:column: error[code]: message
    Short,
    /// JSON Lines
    Json,
}

/// Where problems go. Notes always go to standard error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Stdout,
    Stderr,
}

pub struct Reporter {
    style: Style,
    channel: Channel,
    is_quiet: bool,
    hides_warnings: bool,
    /// For standard output, then standard error: the ink, and the text that waits to be written.
    streams: [(Ink, Vec<u8>); 2],
    /// The errors and the warnings so far.
    seen: [usize; 2],
    by_code: BTreeMap<Code, u64>,
    /// The last note that was given for a whole folder, and that folder.
    folder_note: Option<(String, PathBuf)>,
}

impl Reporter {
    pub fn new(global: &Global, style: Style, channel: Channel, strictness: Strictness) -> Reporter {
        let streams =
            [global.color.ink(&io::stdout()), global.color.ink(&io::stderr())].map(|ink| (ink, Vec::new()));
        let style = if global.quiet && style == Style::Text { Style::Short } else { style };
        let hides_warnings = global.quiet && style != Style::Json && strictness == Strictness::Lenient;
        Reporter {
            style,
            channel,
            is_quiet: global.quiet,
            hides_warnings,
            streams,
            seen: [0; 2],
            by_code: BTreeMap::new(),
            folder_note: None,
        }
    }

    /// Whether the next problem of this severity would be shown in full.
    pub fn shows_in_full(&self, severity: Severity) -> bool {
        self.style == Style::Text && self.seen[severity as usize] < Shown::MOST
    }

    pub fn report(&mut self, report: Report) -> io::Result<()> {
        match report {
            Report::Problem(problem, shown) => return self.problem(&problem, shown.as_deref()),
            Report::File(event) => match event.kind {
                EventKind::Failed => self.error(&event.to_string()),
                EventKind::Skipped => self.note(&format!("skipped {event}")),
                EventKind::Note | EventKind::Opened => self.note(&event.to_string()),
                EventKind::FolderNote => {
                    let said = (event.message.clone(), Path::new(&*event.file).with_file_name(""));
                    if self.folder_note.replace(said) != self.folder_note {
                        self.note(&event.to_string());
                    }
                }
            },
            Report::Line(line) => writeln!(self.streams[Channel::Stderr as usize].1, "{line}")?,
        }
        Ok(())
    }

    pub fn note(&mut self, text: &str) {
        if !self.is_quiet {
            self.say("note", text);
        }
    }

    pub fn error(&mut self, text: &str) {
        self.say("error", text);
    }

    fn say(&mut self, word: &str, text: &str) {
        let (ink, out) = &mut self.streams[Channel::Stderr as usize];
        out.extend_from_slice(format!("{}: {}\n", label(word, *ink), printable(text)).as_bytes());
    }

    fn problem(&mut self, problem: &Problem, shown: Option<&Shown>) -> io::Result<()> {
        let (severity, is_full) = (problem.severity(), self.shows_in_full(problem.severity()));
        if severity == Severity::Warning && self.hides_warnings {
            return Ok(());
        }
        self.seen[severity as usize] += 1;
        *self.by_code.entry(problem.fault.code).or_default() += 1;
        let (ink, out) = &mut self.streams[self.channel as usize];
        match (self.style, shown) {
            (Style::Json, _) => json::problem(problem, out),
            (_, Some(shown)) if is_full => {
                let look = Look { ink: *ink, alphabet: Alphabet::Unicode };
                writeln!(out, "{}", full(problem, shown.excerpt.as_ref(), shown.record.as_ref(), look))
            }
            _ if *ink == Ink::Plain => writeln!(out, "{problem}"),
            _ => {
                let word = format!("{}[{}]", severity.name(), problem.code());
                writeln!(out, "{}", problem.to_string().replacen(&word, &label(&word, *ink), 1))
            }
        }
    }

    /// Ends a long list of problems with their counts by code.
    pub fn count_codes(&mut self) -> io::Result<()> {
        if self.style == Style::Text && self.seen.iter().sum::<usize>() > Shown::MOST {
            let mut counts = Vec::from_iter(std::mem::take(&mut self.by_code));
            counts.sort_by_key(|&(code, count)| (code.severity(), std::cmp::Reverse(count)));
            let (ink, out) = &mut self.streams[self.channel as usize];
            writeln!(out)?;
            for (code, count) in counts {
                writeln!(
                    out,
                    "{:>11}  {}",
                    thousands(count),
                    label(&format!("{}[{}]", code.severity().name(), code.name()), *ink)
                )?;
            }
        }
        Ok(())
    }

    pub fn summarise(&mut self, tally: &Tally) -> io::Result<()> {
        let out = &mut self.streams[self.channel as usize].1;
        if self.style == Style::Json {
            return json::summary(tally, out);
        }
        let counted =
            |count: u64, noun: &str| plural(count, noun).replacen(&count.to_string(), &thousands(count), 1);
        let some = |count: u64, words: String| if count > 0 { words } else { String::new() };
        let line = [
            format!("{} in {}", counted(tally.records, "record"), counted(tally.files, "file")),
            some(tally.skipped_files, format!(" ({} skipped)", thousands(tally.skipped_files))),
            format!(": {} valid, {} invalid", thousands(tally.valid), thousands(tally.invalid)),
            some(tally.unsupported, format!(", {} unsupported", thousands(tally.unsupported))),
            some(tally.warnings, format!(", {}", counted(tally.warnings, "warning"))),
            format!("; {}", counted(tally.moves, "move")),
            some(
                tally.failed_files,
                format!("; {} could not be read in full", counted(tally.failed_files, "file")),
            ),
        ];
        if self.is_quiet { Ok(()) } else { writeln!(out, "{}", line.concat()) }
    }

    pub fn has_waiting(&self) -> bool {
        self.streams.iter().any(|(_, waiting)| !waiting.is_empty())
    }

    /// A failure to write to standard error is no reason to stop: there is nowhere to report it.
    pub fn flush(&mut self) -> io::Result<()> {
        let [(_, out), (_, err)] = &mut self.streams;
        let _ = AutoStream::always(io::stderr()).write_all(&std::mem::take(err));
        let mut stdout = AutoStream::always(io::stdout());
        let written = stdout.write_all(&std::mem::take(out)).and_then(|()| stdout.flush());
        written
            .map_err(|error| io::Error::new(error.kind(), format!("cannot write standard output: {error}")))
    }
}

impl Drop for Reporter {
    fn drop(&mut self) {
        let _ = self.flush();
    }
}
