//! Reading and writing moves and positions.

use super::kind::GameKind;
use super::rules::{Line, Rules};
use super::spelling::{Layout, Spelling};
use crate::model::{Code, Fault, Numbering, Side};
use crate::text::quoted;

/// A part of the movetext that has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Played<M> {
    Move(M),
    /// A written pass, which is not counted as a move.
    Pass,
    /// Part of the start position, such as a start tile.
    Setup,
}

/// A start position, and anything odd about the way it was given.
pub struct Setup<P> {
    pub position: P,
    pub warning: Option<Fault>,
}

/// The fit between a move and the capture and check marks that it is written with. Each text says what is amiss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marks {
    Right,
    /// A mark was left out, or mate is marked as check.
    Missing(&'static str),
    /// A mark is wrong: the move is not a capture, a check or a mate.
    False(&'static str),
}

/// A start position at the beginning of a transcript.
pub struct StartText<'a> {
    /// The position string, unless the text names the usual start.
    pub position: Option<&'a [u8]>,
    /// The part of the text that shows which game this is.
    pub mark: &'a [u8],
    /// The text after the start position.
    pub rest: &'a [u8],
}

/// The piece letters of one or more languages.
#[derive(Debug)]
pub struct Language {
    /// The languages' ISO 639-1 codes.
    pub codes: &'static [&'static str],
    pub name: &'static str,
    /// The letters for king, queen, rook, bishop and knight.
    pub letters: &'static [u8],
}

/// A game's notation.
pub trait Notate: Rules {
    /// The text that stands between two moves on one line.
    const SEPARATOR: &'static str;

    /// This is set if it is customary to write `?` and `??` apart from the move that they judge.
    const HAS_LOOSE_GLYPHS: bool = false;

    /// The languages that the game's moves are written in, where that matters. kifu's own comes first.
    const LANGUAGES: &'static [Language] = &[];

    /// Respells a move of `language` in kifu's own. Returns `None` if it cannot be of that language.
    fn translate(_text: &[u8], _language: &Language) -> Option<Vec<u8>> {
        None
    }

    /// Reads a position string, for the variant that a record names. With no string, it gives the usual start.
    fn setup(
        game: GameKind,
        position: Option<&str>,
        variant: Option<&str>,
    ) -> Result<Setup<Self::Position>, Fault>;

    /// Reads what [`Notate::write_start`] writes, unless [`Notate::step`] reads that.
    fn read_start(_text: &[u8]) -> Option<StartText<'_>> {
        None
    }

    /// Says whether a field has the shape of a position string, correct or not.
    fn is_position(text: &[u8]) -> bool;

    /// Plays the move that opens `text` and returns it with its length.
    /// If it cannot be played, `position` stays as it was, and [`Notate::explain`] can say why.
    fn step(position: &mut Self::Position, text: &[u8]) -> Option<(Played<Self::Move>, usize)>;

    /// Returns the length of the move, readable or not, that opens `text`. It is never zero.
    fn move_len(text: &[u8]) -> usize;

    /// Splits a word into its moves, readable or not.
    fn moves_in(mut word: &[u8]) -> impl Iterator<Item = &[u8]> {
        std::iter::from_fn(move || {
            if word.is_empty() {
                return None;
            }
            let len = Self::move_len(word);
            word.split_off(..len)
        })
    }

    /// Says why one written move cannot be played. Returns `None` if it is not spelt like a move at all.
    fn explain(position: &Self::Position, written: &[u8]) -> Option<Fault>;

    /// Returns the only legal move that a carelessly written one can mean.
    fn guess(_position: &Self::Position, _written: &[u8]) -> Option<Self::Move> {
        None
    }

    /// Holds the capture and check marks of a written move against what the move does.
    fn marks(_before: &Self::Position, _played: Self::Move, _written: &[u8]) -> Marks {
        Marks::Right
    }

    /// Returns the number that a score sheet gives the next move, in a game that numbers them strictly.
    fn move_number(_position: &Self::Position) -> Option<u32> {
        None
    }

    /// Says how people number the moves from `start` on.
    fn numbering(start: &Self::Position) -> Numbering {
        match (Self::move_number(start), Self::mover(start)) {
            (Some(number), Some(side)) => Numbering::Pairs(number, side),
            _ => Numbering::Plies,
        }
    }

    /// Spells moves as people write them: `1. e4 c5 2. Nf3`, or `f5 d6 c3`.
    fn spell_line(start: &Self::Position, moves: &[Self::Move]) -> String {
        let numbering = Self::numbering(start);
        let mut position = *start;
        let mut words = Vec::with_capacity(moves.len());
        for (ply, &played) in (1..).zip(moves) {
            let mut word = Self::move_string(&position, played, Spelling::HUMAN);
            let shows_number = ply == 1 || Self::mover(&position) == Some(Side::White);
            if shows_number && let Some(numbered) = numbering.before(ply, &word) {
                word = numbered;
            }
            words.push(word);
            Self::play(&mut position, played);
        }
        words.join(" ")
    }

    /// Rates how strongly a word looks like this game's moves: 0 for not at all, 1 for a move that another
    /// game spells alike, and about 8 for each move that is plainly this game's.
    fn likeness(word: &[u8]) -> u32;

    fn write_move(before: &Self::Position, played: Self::Move, how: Spelling, out: &mut Vec<u8>);

    fn move_string(before: &Self::Position, played: Self::Move, how: Spelling) -> String {
        let mut out = Vec::new();
        Self::write_move(before, played, how, &mut out);
        String::from_utf8_lossy(&out).into_owned()
    }

    /// Appends the position string.
    fn write_position(position: &Self::Position, out: &mut Vec<u8>);

    fn position_string(position: &Self::Position) -> String {
        let mut out = Vec::with_capacity(96);
        Self::write_position(position, &mut out);
        String::from_utf8(out).unwrap_or_default()
    }

    /// Returns the position string, unless this is the usual start.
    fn unusual_start(start: &Self::Position) -> Option<String> {
        let is_usual = *start == Self::initial(Self::game(start));
        if is_usual { None } else { Some(Self::position_string(start)) }
    }

    /// Returns the name of the variant that a start belongs to, if it is not the standard game.
    fn variant(_start: &Self::Position) -> Option<&'static str> {
        None
    }

    /// Says whether a start has the castling of Chess960, which UCI spells as the king taking its rook.
    fn is_shuffled(_start: &Self::Position) -> bool {
        false
    }

    /// Writes what `compact` and `lines` put before the moves, with no blank or line break after it.
    fn write_start(line: &Line<Self>, layout: Layout, out: &mut Vec<u8>);
}

/// Refuses a variant of `game` unless its name is one of `standard_names`, which are in lower case.
pub(super) fn require_standard_rules(
    game: GameKind,
    variant: Option<&str>,
    standard_names: &[&str],
) -> Result<(), Fault> {
    let Some(name) = variant else { return Ok(()) };
    if standard_names.contains(&name.to_lowercase().trim()) {
        return Ok(());
    }
    let name = quoted(name.as_bytes());
    Err(Code::Unsupported.because(format!("kifu has no rules for {} as {name}", game.title())))
}
