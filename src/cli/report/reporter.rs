//! Reports in order, each to its stream and in its style.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anstream::AutoStream;
use clap::ValueEnum;

use super::style::label;
use super::{full, json};
use crate::cli::args::GlobalArgs;
use crate::model::{Code, Problem, Severity, Strictness};
use crate::read::EventKind;
use crate::render::text::{Charset, ColourMode, TextStyle};
use crate::run::{ProblemContext, Report, Summary};
use crate::text::{plural, printable, thousands};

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
    /// For standard output, then standard error: whether to use colour, and the text not yet written.
    streams: [(ColourMode, Vec<u8>); 2],
    /// The errors and the warnings so far.
    seen: [usize; 2],
    by_code: BTreeMap<Code, u64>,
    /// The last note that was given for a whole folder, and that folder.
    folder_note: Option<(String, PathBuf)>,
}

impl Reporter {
    const SHOWN_IN_FULL: usize = 5;

    pub fn new(global: &GlobalArgs, style: Style, channel: Channel, strictness: Strictness) -> Reporter {
        let streams = [global.color.colour_mode(&io::stdout()), global.color.colour_mode(&io::stderr())]
            .map(|colour_mode| (colour_mode, Vec::new()));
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

    /// How many errors, and how many warnings, are shown with their source and board.
    pub fn problems_in_full(&self) -> usize {
        if self.style == Style::Text { Reporter::SHOWN_IN_FULL } else { 0 }
    }

    pub fn report(&mut self, report: Report) -> io::Result<()> {
        match report {
            Report::Problem(problem, shown) => return self.problem(&problem, shown.as_deref()),
            Report::File(event) => match event.kind {
                EventKind::Failed => self.error(&event.to_string()),
                EventKind::Skipped => self.note(&format!("skipped {event}")),
                EventKind::Note | EventKind::Garbled | EventKind::Opened => self.note(&event.to_string()),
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
        let (colour_mode, out) = &mut self.streams[Channel::Stderr as usize];
        out.extend_from_slice(format!("{}: {}\n", label(word, *colour_mode), printable(text)).as_bytes());
    }

    fn problem(&mut self, problem: &Problem, shown: Option<&ProblemContext>) -> io::Result<()> {
        let severity = problem.severity();
        let is_full = self.seen[severity as usize] < self.problems_in_full();
        if severity == Severity::Warning && self.hides_warnings {
            return Ok(());
        }
        self.seen[severity as usize] += 1;
        let count = self.by_code.entry(problem.fault.code).or_default();
        *count += 1;
        // Only `validate`, which reports on standard output, lists every warning.
        if severity == Severity::Warning
            && matches!(self.channel, Channel::Stderr)
            && *count > Reporter::SHOWN_IN_FULL as u64
        {
            return Ok(());
        }
        let (colour_mode, out) = &mut self.streams[self.channel as usize];
        match (self.style, shown) {
            (Style::Json, _) => json::problem(problem, out),
            (_, Some(shown)) if is_full => {
                let text_style = TextStyle { colour_mode: *colour_mode, charset: Charset::Unicode };
                writeln!(out, "{}", full(problem, shown.excerpt.as_ref(), shown.record.as_ref(), text_style))
            }
            _ if *colour_mode == ColourMode::Plain => writeln!(out, "{problem}"),
            _ => {
                let word = format!("{}[{}]", severity.name(), problem.code());
                writeln!(out, "{}", problem.to_string().replacen(&word, &label(&word, *colour_mode), 1))
            }
        }
    }

    /// Ends a long list of problems with their counts by code.
    pub fn count_codes(&mut self) -> io::Result<()> {
        if self.style == Style::Text && self.seen.iter().sum::<usize>() > Reporter::SHOWN_IN_FULL {
            let mut counts = Vec::from_iter(std::mem::take(&mut self.by_code));
            counts.sort_by_key(|&(code, count)| (code.severity(), std::cmp::Reverse(count)));
            let (colour_mode, out) = &mut self.streams[self.channel as usize];
            writeln!(out)?;
            for (code, count) in counts {
                writeln!(
                    out,
                    "{:>11}  {}",
                    thousands(count),
                    label(&format!("{}[{}]", code.severity().name(), code.name()), *colour_mode)
                )?;
            }
        }
        Ok(())
    }

    pub fn summarise(&mut self, summary: &Summary) -> io::Result<()> {
        let out = &mut self.streams[self.channel as usize].1;
        if self.style == Style::Json {
            return json::summary(summary, out);
        }
        let counted =
            |count: u64, noun: &str| plural(count, noun).replacen(&count.to_string(), &thousands(count), 1);
        let some = |count: u64, words: String| if count > 0 { words } else { String::new() };
        let line = [
            format!("{} in {}", counted(summary.records, "record"), counted(summary.files, "file")),
            some(summary.skipped_files, format!(" ({} skipped)", thousands(summary.skipped_files))),
            format!(": {} valid, {} invalid", thousands(summary.valid), thousands(summary.invalid)),
            some(summary.unsupported, format!(", {} unsupported", thousands(summary.unsupported))),
            some(summary.warnings, format!(", {}", counted(summary.warnings, "warning"))),
            format!("; {}", counted(summary.moves, "move")),
            some(
                summary.failed_files,
                format!("; {} could not be read in full", counted(summary.failed_files, "file")),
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
