//! Reading and writing the moves and positions of chess.

use super::languages::{LANGUAGES, is_foreign_move, translate};
use super::marks::DueMarks;
use super::moves::Move;
use super::playable::Playable;
use super::position::{CastlingStyle, Position};
use super::rules::Chess;
use super::uci::{position_command, write_position_command};
use super::written::Action;
use super::{fen, legal, read, reason, resolve, respelling, write};
use crate::games::notate::StartText;
use crate::games::repairable::Repairable;
use crate::games::{GameKind, Language, Layout, Line, Marks, Notate, Played, Setup, Spelling};
use crate::model::{Code, Fault};
use crate::text::{folded, quoted};

/// The names of variants that mean standard chess, in lower case and with only their letters and digits.
const STANDARD_NAMES: &[&str] =
    &["", "standard", "fromposition", "normal", "chess", "classical", "odds", "oddschess"];

/// The names of variants that mean Chess960, in the same form.
const CHESS960_NAMES: &[&str] = &["chess960", "960", "fischerandom", "fischerrandom", "frc"];

impl Notate for Chess {
    const SEPARATOR: &'static str = " ";
    const HAS_LOOSE_GLYPHS: bool = true;
    const LANGUAGES: &'static [Language] = LANGUAGES;

    fn translate(text: &[u8], language: &Language) -> Option<Vec<u8>> {
        translate(text, language)
    }

    fn setup(_: GameKind, position: Option<&str>, variant: Option<&str>) -> Result<Setup<Position>, Fault> {
        let castling_style = match variant {
            Some(name) => castling_style_of(name)?,
            None => CastlingStyle::Standard,
        };
        match position {
            Some(text) => {
                fen::read(&folded(text), castling_style).map_err(|why| Code::BadPosition.because(why))
            }
            None => Ok(Setup { position: Position { castling_style, ..Position::START }, warning: None }),
        }
    }

    fn read_start(text: &[u8]) -> Option<StartText<'_>> {
        let (rest, position) = position_command(text).ok()?;
        Some(StartText { position, mark: &text[.."position".len()], rest })
    }

    fn is_position(text: &[u8]) -> bool {
        text.iter().filter(|&&byte| byte == b'/').count() >= 3
    }

    #[inline(never)]
    fn step(position: &mut Position, text: &[u8]) -> Option<(Played<Move>, usize)> {
        let played = resolve::play_written(position, text)?;
        Some((Played::Move(played), text.len()))
    }

    fn move_len(text: &[u8]) -> usize {
        text.len()
    }

    fn explain(position: &Position, written: &[u8]) -> Option<Fault> {
        if *position == Position::START && is_first_number_of_bughouse(written) {
            return Some(
                Code::Unsupported.because("kifu has no rules for Bughouse, whose moves are numbered so"),
            );
        }
        reason::explain(position, written)
    }

    fn guess(position: &Position, written: &[u8]) -> Option<Move> {
        resolve::guess(position, written)
    }

    fn marks(before: &Position, played: Move, written: &[u8]) -> Marks {
        let due = DueMarks { takes: before.taken_by(played) != 0, check: before.check_given(played) };
        due.compare(written)
    }

    #[inline]
    fn move_number(position: &Position) -> Option<u32> {
        Some(position.move_number)
    }

    fn likeness(word: &[u8]) -> u32 {
        // A bare square, a null move or a number could be many things.
        const AMBIGUOUS: u32 = 1;
        match word {
            // A pawn that reaches the last rank names a piece.
            [b'a'..=b'h', b'1' | b'8'] => return 0,
            [b'a'..=b'h', b'2'..=b'7'] => return AMBIGUOUS,
            _ => {}
        }
        match read::read(word).map(|found| found.action) {
            None if is_foreign_move(word) => 2,
            None if reason::is_move_in_capitals(word) => 4,
            None => 0,
            // No piece moves to the square that it stands on.
            Some(Action::Path(path)) if path.from == path.to.bit() => 0,
            Some(Action::Null) => AMBIGUOUS,
            Some(_) if word.len() == 2 || word.iter().all(u8::is_ascii_digit) => AMBIGUOUS,
            Some(_) => 8,
        }
    }

    #[inline(never)]
    fn write_move(before: &Position, played: Move, how: Spelling, out: &mut Vec<u8>) {
        write::write(before, played, how.notation, out);
    }

    fn write_position(position: &Position, out: &mut Vec<u8>) {
        fen::write(position, out);
    }

    fn unusual_start(start: &Position) -> Option<String> {
        let is_usual = Position { castling_style: CastlingStyle::Standard, ..*start } == Position::START;
        (!is_usual).then(|| fen::write_standalone(start))
    }

    fn variant(start: &Position) -> Option<&'static str> {
        Self::is_shuffled(start).then_some("Chess960")
    }

    fn is_shuffled(start: &Position) -> bool {
        start.castling_style == CastlingStyle::Chess960
    }

    fn write_start(line: &Line<Self>, _: Layout, out: &mut Vec<u8>) {
        write_position_command(Self::unusual_start(&line.start), &line.moves, out);
    }
}

/// Says whether a word opens a game of Bughouse, whose numbers name one of its two boards: `1A. e4 1B. d4`.
fn is_first_number_of_bughouse(word: &[u8]) -> bool {
    matches!(word, [b'1', b'A' | b'B'] | [b'1', b'A' | b'B', b'.', ..])
}

impl Repairable for Chess {
    fn respellings(position: &Position, model: &[u8], offer: &mut dyn FnMut(&[u8])) {
        respelling::respell(position, &legal::legal_moves(position), model, offer);
    }
}

/// Reads the name of a variant that is chess itself or Chess960, and refuses any other.
fn castling_style_of(name: &str) -> Result<CastlingStyle, Fault> {
    let letters =
        || name.chars().filter(|symbol| symbol.is_alphanumeric()).map(|symbol| symbol.to_ascii_lowercase());
    let is_among = |names: &[&str]| names.iter().any(|known| letters().eq(known.chars()));
    if is_among(STANDARD_NAMES) {
        Ok(CastlingStyle::Standard)
    } else if is_among(CHESS960_NAMES) {
        Ok(CastlingStyle::Chess960)
    } else {
        let message = format!("kifu has no rules for the chess variant {}", quoted(name.as_bytes()));
        Err(Code::Unsupported.because(message))
    }
}
