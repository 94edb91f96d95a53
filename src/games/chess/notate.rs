//! Reading and writing the moves and positions of chess.

use super::languages::{LANGUAGES, is_foreign_move, translate};
use super::moves::Move;
use super::playable::Playable;
use super::position::{Position, Variant};
use super::read::Action;
use super::rules::Chess;
use super::uci::{position_command, write_position_command};
use super::{fen, legal, read, reason, resolve, write};
use crate::games::notate::StartText;
use crate::games::repairable::Repairable;
use crate::games::{GameKind, Language, Layout, Line, Marks, Notate, Setup, Spelling, Step};
use crate::model::{Code, Fault};
use crate::text::{folded, quoted};

impl Notate for Chess {
    const SEPARATOR: &'static str = " ";
    const HAS_LOOSE_GLYPHS: bool = true;
    const LANGUAGES: &'static [Language] = LANGUAGES;

    fn translate(text: &[u8], language: &Language) -> Option<Vec<u8>> {
        translate(text, language)
    }

    fn setup(_: GameKind, position: Option<&str>, variant: Option<&str>) -> Result<Setup<Position>, Fault> {
        let variant = variant.map_or(Ok(Variant::Standard), read_variant)?;
        match position {
            Some(text) => fen::read(&folded(text), variant).map_err(|why| Code::BadPosition.because(why)),
            None => Ok(Setup { position: Position { variant, ..Position::START }, warning: None }),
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
    fn step(position: &mut Position, text: &[u8]) -> Option<(Step<Move>, usize)> {
        Some((Step::Move(resolve::play_written(position, text)?), text.len()))
    }

    fn move_len(text: &[u8]) -> usize {
        text.len()
    }

    fn explain(position: &Position, written: &[u8]) -> Option<Fault> {
        reason::explain(position, written)
    }

    fn guess(position: &Position, written: &[u8]) -> Option<Move> {
        reason::guess(position, written)
    }

    fn marks(before: &Position, played: Move, written: &[u8]) -> Marks {
        write::marks(before.taken_by(played) != 0, before.check_given(played), written)
    }

    #[inline]
    fn move_number(position: &Position) -> Option<u32> {
        Some(position.move_number)
    }

    fn likeness(word: &[u8]) -> u32 {
        match read::read(word).map(|found| found.action) {
            None => 2 * u32::from(is_foreign_move(word)),
            Some(Action::Path(path)) if path.from == path.to.bit() => 0,
            // A bare square, a null move or a number could be many things.
            Some(_) if word.len() == 2 || word.iter().all(u8::is_ascii_digit) => 1,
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
        let is_usual = Position { variant: Variant::Standard, ..*start } == Position::START;
        (!is_usual).then(|| fen::write_standalone(start))
    }

    fn variant(start: &Position) -> Option<&'static str> {
        Self::is_shuffled(start).then_some("Chess960")
    }

    fn is_shuffled(start: &Position) -> bool {
        start.variant == Variant::Chess960
    }

    fn write_start(line: &Line<Self>, _: Layout, out: &mut Vec<u8>) {
        write_position_command(Self::unusual_start(&line.start), &line.moves, out);
    }
}

impl Repairable for Chess {
    fn respellings(position: &Position, model: &[u8], offer: &mut dyn FnMut(&[u8])) {
        write::respell(position, &legal::legal_moves(position), model, offer);
    }
}

fn read_variant(name: &str) -> Result<Variant, Fault> {
    let is = |known: &&str| {
        let letters = name.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase());
        letters.eq(known.chars())
    };
    if ["", "standard", "fromposition", "normal", "chess", "classical"].iter().any(is) {
        Ok(Variant::Standard)
    } else if ["chess960", "960", "fischerandom", "fischerrandom", "frc"].iter().any(is) {
        Ok(Variant::Chess960)
    } else {
        let message = format!("kifu has no rules for the chess variant {}", quoted(name.as_bytes()));
        Err(Code::Unsupported.because(message))
    }
}
