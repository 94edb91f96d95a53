//! Which format and game a file holds. If several formats fit the text, replay decides.

use super::event::{Event, EventKind};
use super::input_file::{InputFile, Origin};
use super::source::{Choice, Overrides, Source};
use crate::formats::{self, Boundaries, Confidence, End, FORMATS, Format, FrameKind, Parser, Sample};
use crate::games::{GameKind, likeness, named_game, with_game};
use crate::model::{Detail, ParseOptions, ParsedRecord};
use crate::replay::{GameFit, Replay};
use crate::text::{blank_len, list};

/// The source and any notes about it. `Err(None)` is a file that belongs beside another.
pub fn detect(
    file: &InputFile,
    head: &[u8],
    overrides: Overrides,
) -> Result<(Source, Vec<Event>), Option<Event>> {
    let (stem, extension) =
        (file.relative.file_stem().unwrap_or_default().to_string_lossy(), file.extension());
    let neighbour = |name: &str| file.siblings.read(name);
    let sample = Sample::new(head, &stem, &extension, &neighbour);
    if FORMATS.iter().any(|format| format.companions.contains(&&*extension)) && head.contains(&0) {
        return Err(None);
    }
    if sample.is_whole && blank_len(sample.bytes) == sample.bytes.len() {
        let is_skipped = file.rejection("").kind == EventKind::Skipped;
        return Err(Some(
            if is_skipped { EventKind::Skipped } else { EventKind::Note }.of(&file.name, "it is empty"),
        ));
    }
    let formats = candidates(file, &sample, overrides.format);
    let is_contested = formats.len() > 1;
    // A file that was neither named nor has a record extension must show that it holds games.
    let is_expected = file.rejection("").kind == EventKind::Failed;
    let mut best: Option<Candidate> = None;
    for format in formats {
        if best.as_ref().is_some_and(|best| best.records > 0 && best.valid == best.records) {
            break;
        }
        let refusal = |why: String| {
            Some(EventKind::Failed.of(&file.name, format!("it cannot be read as {}: {why}", format.name)))
        };
        // A folder may hold arrays of any kind, and only some are games.
        let is_passed_over = !is_expected && format.is_binary() && !format.owns_extension();
        let reader = (format.open)(&sample)
            .map_err(|why| if is_passed_over { Some(file.rejection(why)) } else { refusal(why) })?;
        let games = match &overrides.game {
            Some(game) if format.holds(*game) => std::slice::from_ref(game),
            Some(game) => return Err(refusal(format!("that format does not hold {}", game.title()))),
            None => format.games,
        };
        let records = match format.games.len() {
            1 if is_expected || format.is_binary() => 0,
            _ if is_contested => 24,
            _ => 8,
        };
        let candidate = Candidate::try_format(format, reader, games, &sample, records);
        if best.as_ref().is_none_or(|best| candidate.beats(best)) {
            best = Some(candidate);
        }
    }
    let best = best
        .filter(|best| is_expected || best.has_games(&sample))
        .ok_or_else(|| file.rejection(unrecognised(&sample)))?;

    let mut notes =
        Vec::from_iter(best.reader.folder_note().map(|note| EventKind::FolderNote.of(&file.name, note)));
    if let Some(alternative) = best.tied_with {
        let (both, chosen) = (list(&[best.game.title(), alternative.title()], "and"), best.game.title());
        notes.push(EventKind::Note.of(
            &file.name,
            format!(
                "its moves are legal in both {both}, and are read as {chosen}; --game {} says otherwise",
                alternative.name()
            ),
        ));
    }
    let choice = if overrides.game.is_some() { Choice::Forced } else { Choice::Detected };
    let header = header(&*best.reader, sample.bytes);
    let Candidate { format, game, reader, .. } = best;
    Ok((
        Source {
            name: file.name.clone(),
            relative: file.relative.clone(),
            origin: file.origin,
            language: overrides.language,
            format,
            game,
            choice,
            reader,
            header,
        },
        notes,
    ))
}

/// Why a file is not recognised, with any reason that the format of its extension gives.
fn unrecognised(sample: &Sample) -> String {
    if sample.bytes.starts_with(b"PAR1") {
        return "it is Parquet, which kifu writes but does not read".to_owned();
    }
    let reason = formats::with_extension(sample.extension).and_then(|format| (format.open)(sample).err());
    let reason = reason.map(|reason| format!(": {reason}")).unwrap_or_default();
    format!("it holds no game records that kifu recognises{reason}")
}

/// The formats that fit best, most preferred first.
fn candidates(file: &InputFile, sample: &Sample, asked: Option<&'static Format>) -> Vec<&'static Format> {
    let claimed = file.claimed_format();
    let fitting = |name: Option<&str>| {
        let (mut best, mut formats) = (Confidence::Maybe, Vec::new());
        for &format in FORMATS.iter().filter(|format| name.is_none_or(|name| name == format.name)) {
            match (format.sniff)(sample) {
                Confidence::Sure => return (Confidence::Sure, vec![format]),
                fit if fit > best => (best, formats) = (fit, vec![format]),
                fit if fit == best => formats.push(format),
                _ => {}
            }
        }
        (best, formats)
    };
    // The format that the user or the extension names is tried first.
    let (fit, formats) =
        asked.or(claimed).map_or((Confidence::No, Vec::new()), |format| fitting(Some(format.name)));
    if !formats.is_empty() && (asked.is_some() || fit != Confidence::Maybe) {
        return formats;
    }
    let (other_fit, others) = fitting(None);
    match asked {
        Some(_) if others.is_empty() && file.origin == Origin::Found && claimed.is_none() => Vec::new(),
        Some(format) => vec![format],
        None if !formats.is_empty() && other_fit == Confidence::Maybe => formats,
        None if others.is_empty() => Vec::from_iter(claimed),
        None => others,
    }
}

fn header(reader: &dyn Parser, mut bytes: &[u8]) -> Vec<u8> {
    let mut frames = reader.preamble().into_iter().map(|frame| (frame.kind, bytes.split_off(..frame.len)));
    frames
        .find(|(kind, _)| *kind == FrameKind::Header)
        .and_then(|(_, bytes)| bytes)
        .unwrap_or_default()
        .to_vec()
}

/// One way to read a file, tried on its first records.
struct Candidate {
    format: &'static Format,
    reader: Box<dyn Parser>,
    game: GameKind,
    tied_with: Option<GameKind>,
    records: usize,
    valid: usize,
    legal_moves: usize,
    /// How much the records look like moves or positions, where numbers and passes count for nothing.
    likeness: usize,
}

impl Candidate {
    fn try_format(
        format: &'static Format,
        reader: Box<dyn Parser>,
        games: &[GameKind],
        sample: &Sample,
        records: usize,
    ) -> Candidate {
        let mut candidate = Candidate {
            format,
            reader,
            game: games[0],
            tied_with: None,
            records: 0,
            valid: 0,
            legal_moves: 0,
            likeness: 0,
        };
        if records == 0 {
            return candidate;
        }
        // For each game: its score, and the legal moves in it.
        let mut totals = vec![(0, 0); games.len()];
        let (mut reader, mut record) = (candidate.reader.fork(), ParsedRecord::default());
        for source in first_records(&mut *candidate.reader.fork(), sample).take(records) {
            record.clear();
            reader.parse(source, ParseOptions::of(Detail::Moves), &mut record);
            let view = record.view(source);
            let named = named_game(view);
            let fits = games.iter().zip(&mut totals).filter_map(|(&game, (score, legal_moves))| {
                let has_a_chance =
                    record.start.is_some() || view.words().take(3).any(|word| likeness(game, word) > 0);
                let played_as = named.filter(|named| named.is_variant()).unwrap_or(game);
                let fit = named.map_or(has_a_chance, |named| named.base() == game.base()).then(
                    || with_game!(played_as, G => GameFit::of(view, &Replay::<G>::run(played_as, view))),
                )?;
                // Where a format can name the game, the records that do so say nothing of those that do not.
                if record.game.is_none() || format.boundaries == Boundaries::Whitespace {
                    *score += fit.score() + usize::from(named.is_some());
                    *legal_moves += fit.legal_moves;
                }
                Some(fit)
            });
            let best = fits.max_by_key(|fit| fit.score());
            candidate.records += 1;
            let has_square = |word: &[u8]| {
                word.windows(2).any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit())
            };
            let is_telling = record.game.is_some() || record.start.is_some() || view.words().any(has_square);
            let is_numeric_game = best.is_some_and(|fit| fit.is_valid && fit.legal_moves > 3)
                && view.words().all(|word| word != b"0000");
            candidate.likeness += 2 * usize::from(is_numeric_game)
                + best
                    .filter(|_| is_telling)
                    .map_or(0, |fit| fit.likeness + 2 * usize::from(record.game.is_some()));
            candidate.valid += usize::from(best.is_some_and(|fit| fit.is_valid));
            candidate.legal_moves += best.map_or(0, |fit| fit.legal_moves);
        }
        let top = totals.iter().map(|&(score, _)| score).max();
        let mut leaders = games.iter().zip(&totals).filter(|(_, (score, _))| Some(*score) == top);
        candidate.game = leaders.next().map_or(games[0], |(&game, _)| game);
        candidate.tied_with = leaders.find(|(_, (_, legal_moves))| *legal_moves > 0).map(|(&game, _)| game);
        candidate
    }

    /// Text of any kind has a few words that are spelt like moves, and numbers or `pass` on a line.
    fn has_games(&self, sample: &Sample) -> bool {
        const CERTAIN_MOVES: usize = 12;
        let is_text = matches!(sample.extension, "" | "txt" | "text");
        let is_mostly_valid = 2 * self.valid > self.records;
        let has_a_game = self.valid > 0 || self.legal_moves > 1 || self.likeness > 8;
        match (self.format.sniff)(sample) {
            // A document that quotes a game is read only if it is named.
            _ if sample.extension == "md" => false,
            _ if self.format.is_binary() => true,
            _ if self.format.games.len() == 1 => is_mostly_valid || (is_text && has_a_game),
            Confidence::Sure => {
                self.format.boundaries == Boundaries::Marked && (is_mostly_valid || has_a_game)
            }
            _ if sample.extension.is_empty() => self.likeness > 1 && (self.valid > 0 || self.legal_moves > 1),
            _ if is_text => self.likeness > 1,
            _ => {
                self.legal_moves >= CERTAIN_MOVES
                    || (self.likeness > 1 && self.legal_moves > 1 && self.valid == self.records)
            }
        }
    }

    /// A less preferred format must play more moves and leave few records invalid: one slip in a
    /// file of a move to a line does not make each of its lines a record.
    fn beats(&self, preferred: &Candidate) -> bool {
        self.legal_moves > preferred.legal_moves && self.valid * 4 > self.records * 3
    }
}

/// The records that begin in a sample. The last one may be cut off.
fn first_records<'a>(framer: &mut dyn Parser, sample: &Sample<'a>) -> impl Iterator<Item = &'a [u8]> {
    let skipped: usize = framer.preamble().iter().map(|frame| frame.len).sum();
    let mut rest = sample.bytes.get(skipped..).unwrap_or_default();
    std::iter::from_fn(move || {
        while !rest.is_empty() {
            let frame = framer.frame(rest, End::Eof)?;
            let bytes = rest.split_off(..frame.len.max(1))?;
            if frame.kind == FrameKind::Record {
                return Some(bytes);
            }
        }
        None
    })
}
