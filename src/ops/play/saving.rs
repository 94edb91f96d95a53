//! Saving a game that was played: as `record/YYYYMMDDHHMM.record`, unless a file was named.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::live_game::LiveGame;
use super::referee::record_with_result;
use crate::formats;
use crate::games::{Game, GameKind};
use crate::model::{ParsedRecord, RecordedResult, Span, tag};
use crate::read::TEMPORARY_PREFIX;
use crate::replay::Replay;
use crate::write::files::{Destination, OutputError, PathGuard, RecordWriter, Written, stem_and_extension};
use crate::write::{EncodeState, Target};

const FOLDER: &str = "record";

/// The file that a game is to be saved in. It is opened before the game, so that a bad name costs nothing.
pub struct NamedFile {
    path: PathBuf,
    writer: RecordWriter,
    tags: ParsedRecord,
}

impl NamedFile {
    /// Opens a file in the format of its extension, or else in `lines`. The record will have these `tags`.
    pub fn open(path: &Path, game: GameKind, tags: &[(String, String)]) -> Result<NamedFile, OutputError> {
        let (_, extension) = stem_and_extension(path);
        let format = formats::with_extension(&extension).or(formats::named("lines"));
        let Some(target) = format.filter(|format| format.holds(game)).and_then(Target::new) else {
            let reason = format!("a game of {} cannot be written as {}", game.title(), path.display());
            return Err(OutputError::refused(reason));
        };
        let destination = Destination::open(Some(path), &PathGuard::default())?;
        let writer = RecordWriter::new(destination, target)?;
        let mut record = ParsedRecord::default();
        for (name, value) in tags {
            record.store_tag(tag::usual_spelling(name).unwrap_or(name), value, Span::default());
        }
        Ok(NamedFile { path: path.to_owned(), writer, tags: record })
    }

    fn commit(self) -> Result<SavedGame, OutputError> {
        let (uncommitted, notes) = self.writer.finish(&PathGuard::default())?;
        uncommitted.commit()?;
        Ok(SavedGame { path: self.path, notes })
    }
}

pub struct SavedGame {
    pub path: PathBuf,
    /// The notes on whatever the format could not hold.
    pub notes: Vec<String>,
}

/// Says whether a game that is saved in the folder would lose the result that was typed.
pub fn folder_loses_result(game: &LiveGame) -> bool {
    !game.tree().game().is_variant() && game.result != RecordedResult::Nothing && !game.is_finished()
}

/// A game in which play has stopped, ready to be written.
pub struct PlayedGame<G: Game> {
    replay: Replay<G>,
    result: RecordedResult,
}

impl<G: Game> PlayedGame<G> {
    /// `G` must be the type of the game that was played.
    pub fn of(game: &LiveGame) -> PlayedGame<G> {
        PlayedGame { replay: Replay::of(game.tree().line::<G>()), result: game.result }
    }

    pub fn save_as(&mut self, mut file: NamedFile) -> Result<SavedGame, OutputError> {
        file.tags.set_result(self.result, Span::default());
        let tags = file.tags.view(&[]);
        self.replay.conclude(tags);
        if let Written::No(why) = file.writer.write(tags, &self.replay)? {
            return Err(OutputError::refused(why));
        }
        file.commit()
    }

    /// Saves the moves as a `.record`. That could not name a variant, so a variant is saved as PGN.
    pub fn save_in_folder(&mut self) -> Result<SavedGame, OutputError> {
        let path = if self.replay.game().is_variant() {
            self.replay.conclude(record_with_result(self.result).view(&[]));
            write_new_file(&self.text_in("pgn")?, "pgn")?
        } else {
            write_new_file(&self.text_in("lines")?, "record")?
        };
        Ok(SavedGame { path, notes: Vec::new() })
    }

    /// Returns the game's text in the format of this name, with no tags.
    pub fn text_in(&self, format: &str) -> Result<Vec<u8>, OutputError> {
        let Some(target) = formats::named(format).and_then(Target::new) else {
            return Err(OutputError::refused("the format cannot be written"));
        };
        let no_tags = ParsedRecord::default();
        let mut text = Vec::new();
        target
            .write(no_tags.view(&[]), &self.replay, &mut EncodeState::default(), &mut text)
            .map_err(OutputError::refused)?;
        Ok(text)
    }
}

/// Writes a file in the folder, named for the current minute. A second file of that minute gets `-2`, and so on.
fn write_new_file(text: &[u8], extension: &str) -> io::Result<PathBuf> {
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
            Err(failure) => return Err(failure.error),
        }
        path.set_file_name(format!("{minute}-{copy}.{extension}"));
    }
    Ok(path)
}
