//! The detection of a file's format and game. If several formats fit the text, replay decides.

use super::event::{Event, EventKind};
use super::input_file::{InputFile, Origin};
use super::shogi::{self, has_shogi_extension, has_shogi_lines};
use super::source::{GameChoice, Overrides, Source};
use super::tar::is_companion_extension;
use super::trial::Trial;
use crate::formats::by_name::{COMPACT, LINES};
use crate::formats::{self, Confidence, FORMATS, Format, FrameKind, Parser, Sample};
use crate::games::GameKind;
use crate::text::{blank_len, list};

/// This many records are replayed to try a format.
const TRIED_RECORDS: usize = 8;
/// This many are replayed where several formats fit the text.
const CONTESTED_RECORDS: usize = 24;

/// The number of formats that fit a file's text.
#[derive(Clone, Copy)]
enum Contenders {
    One,
    Several,
}

pub enum Detection {
    Records {
        source: Source,
        notes: Vec<Event>,
    },
    /// The file belongs beside another, and is passed over in silence.
    Companion,
    /// The file is not read, and the event says why.
    Rejected(Event),
}

/// Tells what a file holds from `head`, which is all of it or more than a sample.
pub fn detect(file: &InputFile, head: &[u8], overrides: Overrides) -> Detection {
    let stem = file.relative.file_stem().unwrap_or_default().to_string_lossy();
    let extension = file.extension();
    if is_companion_extension(&extension) && head.contains(&0) {
        return Detection::Companion;
    }
    let neighbour = |name: &str| file.siblings.read(name);
    let sample = Sample::new(head, &stem, &extension, &neighbour);
    let claimed_format = formats::claiming(&extension);
    // This is `InputFile::is_expected`, without a second search for the extension.
    let is_expected = claimed_format.is_some() || file.origin == Origin::Named;
    let detector = Detector { file, sample: &sample, overrides, claimed_format, is_expected };
    match detector.best_trial() {
        Ok(trial) => Detection::Records { notes: detector.notes(&trial), source: detector.source(trial) },
        Err(event) => Detection::Rejected(event),
    }
}

struct Detector<'a> {
    file: &'a InputFile,
    sample: &'a Sample<'a>,
    overrides: Overrides,
    /// The format of the file's extension, if that extension is used for records alone.
    claimed_format: Option<&'static Format>,
    /// Whether the file was named or has a record extension. Any other file must show that it holds games.
    is_expected: bool,
}

impl Detector<'_> {
    /// Tries the formats that fit, and returns the trial of the best one.
    fn best_trial(&self) -> Result<Trial, Event> {
        if self.sample.is_whole && blank_len(self.sample.bytes) == self.sample.bytes.len() {
            let kind = if self.is_expected { EventKind::Note } else { EventKind::Skipped };
            return Err(kind.of(&self.file.name, "it is empty"));
        }
        let formats = self.formats_to_try();
        let contenders = if formats.len() > 1 { Contenders::Several } else { Contenders::One };
        let mut best: Option<Trial> = None;
        for format in formats {
            if best.as_ref().is_some_and(Trial::is_flawless) {
                break;
            }
            let mut trial = self.try_format(format, contenders)?;
            if best.as_ref().is_none_or(|best| trial.beats(best)) {
                trial.won_over = best.map(|beaten| beaten.format);
                best = Some(trial);
            }
        }
        if self.is_shogi(best.as_ref()) {
            return Err(self.file.rejection(shogi::REFUSAL));
        }
        match best {
            Some(best) if self.is_expected || best.has_games(self.sample) => Ok(best),
            _ => Err(self.file.rejection(why_unrecognised(self.sample))),
        }
    }

    /// Says whether the file is of shogi. It is not if it plainly holds other games, or the user names its format.
    fn is_shogi(&self, best: Option<&Trial>) -> bool {
        let is_convincing =
            |trial: &Trial| trial.is_flawless() || (trial.format.sniff)(self.sample) > Confidence::Maybe;
        if self.overrides.format.is_some() || best.is_some_and(is_convincing) {
            return false;
        }
        has_shogi_lines(self.sample) || (best.is_none() && has_shogi_extension(self.sample))
    }

    /// Returns the formats that fit best, most preferred first.
    fn formats_to_try(&self) -> Vec<&'static Format> {
        match (self.overrides.format, self.claimed_format) {
            (Some(asked), _) => self.formats_when_asked(asked),
            (None, Some(claimed)) => self.formats_when_claimed(claimed),
            (None, None) => self.best_of_all().formats,
        }
    }

    /// Returns the format that the user names. A file that merely lies among the records, and fits no format, has none.
    fn formats_when_asked(&self, asked: &'static Format) -> Vec<&'static Format> {
        let own = self.best_named_as(asked);
        if !own.formats.is_empty() {
            own.formats
        } else if !self.is_expected && self.best_of_all().formats.is_empty() {
            Vec::new()
        } else {
            vec![asked]
        }
    }

    /// Returns the format that the file's extension names, unless the text speaks for others.
    fn formats_when_claimed(&self, claimed: &'static Format) -> Vec<&'static Format> {
        if claimed == &LINES && self.sample.is_column_of_squares() {
            return vec![&LINES];
        }
        let own = self.best_named_as(claimed);
        if own.confidence > Confidence::Maybe {
            return own.formats;
        }
        let any = self.best_of_all();
        if !own.formats.is_empty() && any.confidence == Confidence::Maybe {
            own.formats
        } else if any.formats.is_empty() {
            vec![claimed]
        } else {
            any.formats
        }
    }

    /// Asks every format about the sample.
    fn best_of_all(&self) -> BestFit {
        self.best_of(&mut formats::candidates(self.sample))
    }

    /// Asks only the formats that have this one's name.
    fn best_named_as(&self, named: &Format) -> BestFit {
        self.best_of(&mut FORMATS.iter().copied().filter(|format| format.name == named.name))
    }

    /// Asks some formats about the sample. The first one that is sure of it ends the search.
    fn best_of(&self, formats: &mut dyn Iterator<Item = &'static Format>) -> BestFit {
        let mut best = BestFit { confidence: Confidence::Maybe, formats: Vec::new() };
        for format in formats {
            let confidence = (format.sniff)(self.sample);
            if confidence > best.confidence {
                best = BestFit { confidence, formats: vec![format] };
            } else if confidence == best.confidence {
                best.formats.push(format);
            }
            if confidence == Confidence::Sure {
                break;
            }
        }
        best
    }

    fn try_format(&self, format: &'static Format, contenders: Contenders) -> Result<Trial, Event> {
        let parser = self.open(format)?;
        let games = self.games_to_try(format)?;
        let mut trial = Trial::new(format, parser, games[0]);
        let is_settled = format.games.len() == 1 && (self.is_expected || format.is_binary());
        if is_settled {
            return Ok(trial);
        }
        match contenders {
            Contenders::Several => trial.replay(self.sample, games, CONTESTED_RECORDS),
            Contenders::One => {
                let is_quickly_settled = self.is_expected && trial.settle_by_opening(self.sample, games);
                if !is_quickly_settled {
                    trial.replay(self.sample, games, TRIED_RECORDS);
                }
            }
        }
        Ok(trial)
    }

    fn open(&self, format: &Format) -> Result<Box<dyn Parser>, Event> {
        // A folder may hold arrays of any kind, and only some are games.
        let may_be_other_data = !self.is_expected && format.is_binary() && !format.owns_extension();
        match (format.open)(self.sample) {
            Ok(parser) => Ok(parser),
            Err(why) if may_be_other_data => Err(self.file.rejection(why)),
            Err(why) => Err(self.refusal(format, &why)),
        }
    }

    fn games_to_try(&self, format: &'static Format) -> Result<&[GameKind], Event> {
        match &self.overrides.game {
            Some(game) if format.holds(*game) => Ok(std::slice::from_ref(game)),
            Some(game) => Err(self.refusal(format, &format!("that format does not hold {}", game.title()))),
            None => Ok(format.games),
        }
    }

    fn refusal(&self, format: &Format, why: &str) -> Event {
        EventKind::Failed.of(&self.file.name, format!("it cannot be read as {}: {why}", format.name))
    }

    fn notes(&self, trial: &Trial) -> Vec<Event> {
        let mut notes = Vec::new();
        if let Some(note) = trial.parser.folder_note() {
            notes.push(EventKind::FolderNote.of(&self.file.name, note));
        }
        if trial.format == &COMPACT && trial.won_over == Some(&LINES) {
            let message =
                "its lines are not legal as one game, so each is read as a game; --from lines says otherwise";
            notes.push(EventKind::Note.of(&self.file.name, message));
        }
        if let Some(rival) = trial.tied_with {
            let chosen = trial.game.title();
            let both = list(&[chosen, rival.title()], "and");
            let message = format!(
                "its moves are legal in both {both}, and are read as {chosen}; --game {} says otherwise",
                rival.name()
            );
            notes.push(EventKind::Note.of(&self.file.name, message));
        }
        notes
    }

    fn source(&self, trial: Trial) -> Source {
        let game_choice =
            if self.overrides.game.is_some() { GameChoice::Forced } else { GameChoice::Detected };
        Source {
            name: self.file.name.clone(),
            relative: self.file.relative.clone(),
            origin: self.file.origin,
            disk_file: self.file.disk_file(),
            overrides: self.overrides,
            format: trial.format,
            game: trial.game,
            game_choice,
            language: self.overrides.language,
            date_order: self.overrides.date_order,
            header: header(&*trial.parser, self.sample.bytes),
            reader: trial.parser,
        }
    }
}

/// The formats that are most confident of a sample, most preferred first.
struct BestFit {
    confidence: Confidence,
    formats: Vec<&'static Format>,
}

/// Says why a file is not recognised, with any reason that the format of its extension gives.
fn why_unrecognised(sample: &Sample) -> String {
    const PARQUET_MARK: &[u8] = b"PAR1";
    if sample.bytes.starts_with(PARQUET_MARK) {
        return "it is Parquet, which kifu writes but does not read".to_owned();
    }
    let mut why = "it holds no game records that kifu recognises".to_owned();
    if let Some(format) = formats::with_extension(sample.extension)
        && let Err(reason) = (format.open)(sample)
    {
        why += &format!(": {reason}");
    }
    why
}

/// Returns the header of the file that begins with `bytes`. Most formats have none.
fn header(parser: &dyn Parser, mut bytes: &[u8]) -> Vec<u8> {
    for frame in parser.preamble() {
        let text = bytes.split_off(..frame.len);
        if frame.kind == FrameKind::Header {
            return text.unwrap_or_default().to_vec();
        }
    }
    Vec::new()
}
