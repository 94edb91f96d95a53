//! Saving a game: as `record/YYYYMMDDHHMM.record`, unless a file was named.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};

use super::live_game::Decision;
use crate::cli::report::Reporter;
use crate::formats;
use crate::games::{Game, GameKind};
use crate::model::{ParsedRecord, RecordedResult, Span};
use crate::read::TEMPORARY_PREFIX;
use crate::replay::Replay;
use crate::write::files::{Destination, PathGuard, RecordWriter, Written, stem_and_extension};
use crate::write::{EncodeState, Target};

const FOLDER: &str = "record";

/// A game that is not saved is printed, so that it is never lost.
pub fn conclude<G: Game>(
    mut replay: Replay<G>,
    result: RecordedResult,
    decision: Decision,
    named: Option<NamedFile>,
    reporter: &mut Reporter,
) -> Result<()> {
    let saved = (decision == Decision::Save).then(|| {
        let path = match named {
            Some(mut file) => {
                file.tags.set_result(result, Span::default());
                replay.conclude(file.tags.view(&[]));
                file.save(&replay, reporter)
            }
            // A `.record` could not name the variant.
            None if replay.game().is_variant() => {
                let mut stated = ParsedRecord::default();
                stated.set_result(result, Span::default());
                replay.conclude(stated.view(&[]));
                save(&written(&replay, "pgn")?, "pgn")
            }
            None => {
                if result != RecordedResult::Nothing && !replay.ending.is_finished() {
                    reporter.note("a .record holds the moves alone; -o game.pgn would keep the result too");
                }
                save(&written(&replay, "lines")?, "record")
            }
        };
        path.context("the game could not be saved")
    });
    match &saved {
        Some(Ok(path)) => writeln!(io::stdout(), "saved as {}", path.display())?,
        _ => io::stdout().write_all(&[b"not saved: ", &written(&replay, "compact")?[..]].concat())?,
    }
    saved.transpose().map(drop)
}

/// The file of `-o`. It is opened before the game, so that a bad name costs nothing.
pub struct NamedFile {
    path: PathBuf,
    writer: RecordWriter,
    tags: ParsedRecord,
}

impl NamedFile {
    pub fn open(path: &Path, game: GameKind, tags: &[(String, String)]) -> Result<NamedFile> {
        let format = formats::with_extension(&stem_and_extension(path).1).or(formats::named("lines"));
        let target = format.filter(|format| format.holds(game)).and_then(Target::new);
        let target = target
            .with_context(|| format!("a game of {} cannot be written as {}", game.title(), path.display()))?;
        let writer = RecordWriter::new(Destination::open(Some(path), &PathGuard::default())?, target)?;
        let mut record = ParsedRecord::default();
        tags.iter().for_each(|(name, value)| record.store_tag(name, value, Span::default()));
        Ok(NamedFile { path: path.to_owned(), writer, tags: record })
    }

    fn save<G: Game>(mut self, replay: &Replay<G>, reporter: &mut Reporter) -> Result<PathBuf> {
        if let Written::No(why) = self.writer.write(self.tags.view(&[]), replay)? {
            return Err(anyhow!(why));
        }
        let (uncommitted, notes) = self.writer.finish(&PathGuard::default())?;
        uncommitted.commit()?;
        for note in notes {
            reporter.note(&note);
        }
        Ok(self.path)
    }
}

fn written<G: Game>(replay: &Replay<G>, format: &str) -> Result<Vec<u8>> {
    let target = formats::named(format).and_then(Target::new).context("the format cannot be written")?;
    let mut text = Vec::new();
    target
        .write(ParsedRecord::default().view(&[]), replay, &mut EncodeState::default(), &mut text)
        .map_err(|why| anyhow!(why))?;
    Ok(text)
}

/// A second record of the same minute gets `-2`, and so on.
fn save(text: &[u8], extension: &str) -> Result<PathBuf> {
    fs::create_dir_all(FOLDER)?;
    let mut file = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .make_in(FOLDER, |path| fs::File::create_new(path))?;
    file.write_all(text)?;
    let minute = jiff::ZonedDateTime::now().strftime("%Y%m%d%H%M").to_string();
    let mut path = Path::new(FOLDER).join(format!("{minute}.{extension}"));
    for copy in 2.. {
        match file.persist_noclobber(&path) {
            Ok(_) => break,
            Err(failure) if failure.error.kind() == ErrorKind::AlreadyExists => file = failure.file,
            Err(failure) => return Err(failure.error.into()),
        }
        path.set_file_name(format!("{minute}-{copy}.{extension}"));
    }
    Ok(path)
}
