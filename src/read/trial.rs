//! One way to read a file, tried on its first records.

use crate::formats::{Boundaries, Confidence, End, Format, FrameKind, Parser, Sample};
use crate::games::{Game, GameKind, likeness, named_game, with_game};
use crate::model::{Detail, ParseOptions, ParsedRecord, Strictness, View};
use crate::replay::{GameFit, Replay};

/// The likeness that a record gains by naming its game, or by being a valid game of some length.
const LIKENESS_BONUS: usize = 2;

/// So many tokens at the start of a record nearly always tell its game.
const OPENING_TOKENS: usize = 10;
/// Room for so many tokens holds a game of Othello, and is still a small allocation.
const SHORT_GAME_TOKENS: usize = 62;
/// Any numbers may make so few legal moves by chance.
const CHANCE_MOVES: usize = 3;

pub struct Trial {
    pub format: &'static Format,
    pub parser: Box<dyn Parser>,
    /// The game that the records fit best.
    pub game: GameKind,
    /// Another game that they fit just as well.
    pub tied_with: Option<GameKind>,
    /// The format that was the best until this one was tried.
    pub won_over: Option<&'static Format>,
    records: usize,
    valid_records: usize,
    legal_moves: usize,
    /// A measure of how much the records look like moves or positions. Numbers and passes count for nothing.
    likeness: usize,
}

/// The evidence for one game, over all the records that were tried.
struct GameTotal {
    game: GameKind,
    score: usize,
    legal_moves: usize,
}

impl Trial {
    /// Returns a trial that has seen no record yet.
    pub fn new(format: &'static Format, parser: Box<dyn Parser>, game: GameKind) -> Trial {
        Trial {
            format,
            parser,
            game,
            tied_with: None,
            won_over: None,
            records: 0,
            valid_records: 0,
            legal_moves: 0,
            likeness: 0,
        }
    }

    /// Replays the first records of a sample as each of `games`, and chooses the game that fits best.
    pub fn replay(&mut self, sample: &Sample, games: &[GameKind], most_records: usize) {
        let mut totals: Vec<_> =
            games.iter().map(|&game| GameTotal { game, score: 0, legal_moves: 0 }).collect();
        let mut parser = self.parser.fork();
        let mut record = ParsedRecord::default();
        for text in first_records(self.parser.fork(), sample.bytes, most_records) {
            record.clear();
            parser.parse(text, ParseOptions::of(Detail::Moves), &mut record);
            let view = record.view(text);
            let best_fit = self.try_each_game(view, &mut totals);
            self.count_record(view, best_fit);
        }
        self.choose_game(&totals);
    }

    /// Chooses the game by the opening of a file's only record, if just one game allows it, and says whether it did.
    ///
    /// This shortcut spares a file of one game a second replay. The record then counts as valid, whatever follows.
    pub fn settle_by_opening(&mut self, sample: &Sample, games: &[GameKind]) -> bool {
        let [text] = first_records(self.parser.fork(), sample.bytes, 2)[..] else { return false };
        let mut record = ParsedRecord::default();
        record.tokens.reserve(SHORT_GAME_TOKENS);
        self.parser.fork().parse(text, ParseOptions::of(Detail::Moves), &mut record);
        if record.game.is_some() || record.faults.error.is_some() {
            return false;
        }
        record.tokens.truncate(OPENING_TOKENS);
        let view = record.view(text);
        let named = named_game(view);
        let mut allowing_games = games.iter().filter(|&&tried| {
            let game = game_to_play(view, named, tried);
            game.is_some_and(|game| with_game!(game, G => allows_opening::<G>(game, view)))
        });
        let Some(&game) = allowing_games.next() else { return false };
        if allowing_games.next().is_some() {
            return false;
        }
        self.game = game;
        self.records = 1;
        self.valid_records = 1;
        true
    }

    /// Adds a record to the total of each game that it could be of, and returns its best fit.
    fn try_each_game(&self, view: View, totals: &mut [GameTotal]) -> Option<GameFit> {
        let named = named_game(view);
        // Where a format can name the game, the records that do so say nothing of those that do not.
        let speaks_for_file = view.parsed.game.is_none() || self.format.boundaries == Boundaries::Whitespace;
        let mut best: Option<GameFit> = None;
        for total in totals {
            let Some(game) = game_to_play(view, named, total.game) else { continue };
            let fit = with_game!(game, G => fit_as::<G>(game, view));
            if speaks_for_file {
                total.score += fit.score() + usize::from(named.is_some());
                total.legal_moves += fit.legal_moves;
            }
            if best.is_none_or(|best| fit.score() >= best.score()) {
                best = Some(fit);
            }
        }
        best
    }

    fn count_record(&mut self, view: View, best_fit: Option<GameFit>) {
        self.records += 1;
        let Some(fit) = best_fit else { return };
        self.valid_records += usize::from(fit.is_valid);
        self.legal_moves += fit.legal_moves;
        self.likeness += record_likeness(view, fit);
    }

    /// Of the games with the top score, chooses the first, and notes the next one that has a legal move.
    fn choose_game(&mut self, totals: &[GameTotal]) {
        let top_score = totals.iter().map(|total| total.score).max().unwrap_or_default();
        let mut leaders = totals.iter().filter(|total| total.score == top_score);
        if let Some(first) = leaders.next() {
            self.game = first.game;
        }
        self.tied_with = leaders.find(|total| total.legal_moves > 0).map(|total| total.game);
    }

    /// Says whether there were records, and all of them were valid.
    pub fn is_flawless(&self) -> bool {
        self.records > 0 && self.valid_records == self.records
    }

    /// Says whether this trial wins over that of a format which is preferred.
    ///
    /// It must play more moves, and find over three quarters of its records valid: one slip in a
    /// file of a move to a line does not make each of its lines a record.
    pub fn beats(&self, preferred: &Trial) -> bool {
        self.legal_moves > preferred.legal_moves && self.valid_records * 4 > self.records * 3
    }

    /// Says whether the trial shows that a file holds games, where nothing else says so.
    ///
    /// That takes some evidence, since text of any kind has a few words that are spelt like moves,
    /// and numbers or `pass` on a line.
    pub fn has_games(&self, sample: &Sample) -> bool {
        const CERTAIN_MOVES: usize = 12;
        const STRONG_LIKENESS: usize = 8;
        // A document that quotes a game is read only if it is named.
        if sample.is_markdown() {
            return false;
        }
        if self.format.is_binary() {
            return true;
        }
        let is_text = matches!(sample.extension, "" | "txt" | "text");
        let is_mostly_valid = 2 * self.valid_records > self.records;
        let has_legal_play = self.valid_records > 0 || self.legal_moves > 1;
        let has_a_game = has_legal_play || self.likeness > STRONG_LIKENESS;
        let looks_like_moves = self.likeness > 1;
        if self.format.games.len() == 1 {
            is_mostly_valid || (is_text && has_a_game)
        } else if (self.format.sniff)(sample) == Confidence::Sure {
            self.format.boundaries == Boundaries::Marked && (is_mostly_valid || has_a_game)
        } else if sample.extension.is_empty() {
            looks_like_moves && has_legal_play
        } else if is_text {
            looks_like_moves
        } else {
            self.legal_moves >= CERTAIN_MOVES
                || (looks_like_moves && self.legal_moves > 1 && self.is_flawless())
        }
    }
}

/// Returns the game to replay a record as when `tried` is on trial, or `None` if it cannot be of that game.
fn game_to_play(view: View, named: Option<GameKind>, tried: GameKind) -> Option<GameKind> {
    const OPENING_WORDS: usize = 3;
    match named {
        Some(named) if named.base() != tried.base() => None,
        Some(named) if named.is_variant() => Some(named),
        Some(_) => Some(tried),
        None => {
            let opens_like_it = view.words().take(OPENING_WORDS).any(|word| could_be_of(tried, word));
            (opens_like_it || view.parsed.start.is_some()).then_some(tried)
        }
    }
}

/// Says whether a word looks like a move of a game, as it stands or but for its capitals.
fn could_be_of(game: GameKind, word: &[u8]) -> bool {
    let has_capitals = || word.iter().any(u8::is_ascii_uppercase);
    likeness(game, word) > 0 || (has_capitals() && likeness(game, &word.to_ascii_lowercase()) > 0)
}

fn allows_opening<G: Game>(game: GameKind, opening: View) -> bool {
    let mut replay = Replay::<G>::new(game);
    replay.replay(opening, Strictness::Lenient);
    replay.is_valid() && replay.line.moves.len() > CHANCE_MOVES
}

fn fit_as<G: Game>(game: GameKind, view: View) -> GameFit {
    let mut replay = Replay::<G>::new(game);
    replay.replay(view, Strictness::Lenient);
    // Concluding a record that has failed would only explain its fault, which takes longer than the replay.
    if replay.is_valid() {
        replay.conclude(view);
    }
    GameFit::of(view, &replay)
}

/// Measures how much a record looks like a game, given its best fit.
fn record_likeness(view: View, fit: GameFit) -> usize {
    let mut likeness = 0;
    // A game that is written in numbers has no squares, so only its being legal speaks for it.
    if fit.is_valid && fit.legal_moves > CHANCE_MOVES && view.words().all(|word| word != b"0000") {
        likeness += LIKENESS_BONUS;
    }
    if view.parsed.game.is_some() {
        likeness += fit.likeness + LIKENESS_BONUS;
    } else if view.parsed.start.is_some() || view.words().any(has_square) {
        likeness += fit.likeness;
    }
    likeness
}

/// Says whether a word has a letter with a digit after it.
fn has_square(word: &[u8]) -> bool {
    word.windows(2).any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit())
}

/// Returns the texts of up to `most` records that begin in a sample. The last one may be cut off.
fn first_records(mut framer: Box<dyn Parser>, sample: &[u8], most: usize) -> Vec<&[u8]> {
    let preamble_len: usize = framer.preamble().iter().map(|frame| frame.len).sum();
    let mut rest = sample.get(preamble_len..).unwrap_or_default();
    let mut records = Vec::new();
    while !rest.is_empty() && records.len() < most {
        let Some(frame) = framer.frame(rest, End::Eof) else { break };
        let Some(text) = rest.split_off(..frame.len.max(1)) else { break };
        if frame.kind == FrameKind::Record {
            records.push(text);
        }
    }
    records
}

#[cfg(test)]
mod tests {
    use walkdir::WalkDir;

    use super::*;
    use crate::formats::FORMATS;

    #[test]
    fn an_opening_settles_on_the_game_that_the_whole_record_does() {
        let mut settled = 0;
        for entry in WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures")) {
            let Ok(bytes) = std::fs::read(entry.unwrap().path()) else { continue };
            let whole_file = Sample::new(&bytes, "", "", &|_| None);
            for &format in FORMATS.iter().filter(|format| format.games.len() > 1) {
                let Ok(parser) = (format.open)(&whole_file) else { continue };
                for text in first_records(parser.fork(), whole_file.bytes, usize::MAX) {
                    let sample = Sample::new(text, "", "", &|_| None);
                    let mut quick = Trial::new(format, parser.fork(), format.games[0]);
                    if quick.settle_by_opening(&sample, format.games) {
                        let mut full = Trial::new(format, parser.fork(), format.games[0]);
                        full.replay(&sample, format.games, 1);
                        assert_eq!(
                            (quick.game, None),
                            (full.game, full.tied_with),
                            "{}",
                            text.escape_ascii()
                        );
                        settled += 1;
                    }
                }
            }
        }
        assert!(settled > 50, "{settled}");
    }
}
