//! Saving a game as `record/YYYYMMDDHHMM.record`.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};

use super::live_game::Decision;
use crate::formats;
use crate::games::Game;
use crate::model::ParsedRecord;
use crate::read::TEMPORARY_PREFIX;
use crate::replay::Replay;
use crate::write::{EncodeState, Target};

const FOLDER: &str = "record";

/// A game that is not saved is printed, so that it is never lost.
pub fn conclude<G: Game>(replay: &Replay<G>, decision: Decision) -> Result<()> {
    let saved = (decision == Decision::Save)
        .then(|| save(&written(replay, "lines")?).context("the game could not be saved"));
    match &saved {
        Some(Ok(path)) => writeln!(io::stdout(), "saved as {}", path.display())?,
        _ => io::stdout().write_all(&[b"not saved: ", &written(replay, "compact")?[..]].concat())?,
    }
    saved.transpose().map(drop)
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
fn save(text: &[u8]) -> Result<PathBuf> {
    fs::create_dir_all(FOLDER)?;
    let mut file = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .make_in(FOLDER, |path| fs::File::create_new(path))?;
    file.write_all(text)?;
    let minute = jiff::ZonedDateTime::now().strftime("%Y%m%d%H%M").to_string();
    let mut path = Path::new(FOLDER).join(format!("{minute}.record"));
    for copy in 2.. {
        match file.persist_noclobber(&path) {
            Ok(_) => break,
            Err(failure) if failure.error.kind() == ErrorKind::AlreadyExists => file = failure.file,
            Err(failure) => return Err(failure.error.into()),
        }
        path.set_file_name(format!("{minute}-{copy}.record"));
    }
    Ok(path)
}
