//! Reading and writing moves and positions.

use super::rules::{Line, Rules};
use super::spelling::{Layout, Spelling};
use crate::games::GameKind;
use crate::model::{Fault, Numbering, Side};

/// What a part of the movetext was, once played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step<M> {
    Move(M),
    /// A written pass, which is not counted as a move.
    Pass,
    /// Part of the start position, such as an start tile.
    Setup,
}

/// A start position, and anything odd about the way it was given.
pub struct Setup<P> {
    pub position: P,
    pub warning: Option<Fault>,
}

/// How the capture and check marks on a written move fit what it does.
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
    pub rest: &'a [u8],
}

/// The piece letters of one or more languages.
#[derive(Debug)]
pub struct Language {
    /// ISO 639-1 codes.
    pub codes: &'static [&'static str],
    pub name: &'static str,
    pub letters: &'static [u8],
}

/// A game's notation.
pub trait Notate: Rules {
    /// What stands between two moves on one line.
    const SEPARATOR: &'static str;
    /// Whether it is customary to write `?` and `??` apart from the move that they judge.
    const HAS_LOOSE_GLYPHS: bool = false;
    /// The languages that its moves are written in, where that matters. kifu's own comes first.
    const LANGUAGES: &'static [Language] = &[];

    /// A move of that language, as kifu spells it. `None` if it cannot be of that language.
    fn translate(_text: &[u8], _language: &Language) -> Option<Vec<u8>> {
        None
    }

    /// Reads a position string, for the variant that a record names.
    fn setup(
        game: GameKind,
        position: Option<&str>,
        variant: Option<&str>,
    ) -> Result<Setup<Self::Position>, Fault>;

    /// Reads what [`Notate::write_start`] writes, unless [`Notate::step`] reads that.
    fn read_start(_text: &[u8]) -> Option<StartText<'_>> {
        None
    }

    /// Whether a field has the shape of a position string, correct or not.
    fn is_position(text: &[u8]) -> bool;

    /// Plays the move that opens `text` and returns it with its length.
    /// If it cannot be played, `position` stays as it was, and [`Notate::explain`] can say why.
    fn step(position: &mut Self::Position, text: &[u8]) -> Option<(Step<Self::Move>, usize)>;

    /// The length of the move, readable or not, that opens `text`. Never zero.
    fn move_len(text: &[u8]) -> usize;

    /// The moves of a word, readable or not.
    fn moves_in(mut word: &[u8]) -> impl Iterator<Item = &[u8]> {
        std::iter::from_fn(move || {
            let len = (!word.is_empty()).then(|| Self::move_len(word))?;
            word.split_off(..len)
        })
    }

    /// Why one written move cannot be played. `None` if it is not spelt like a move at all.
    fn explain(position: &Self::Position, written: &[u8]) -> Option<Fault>;

    /// The only legal move that a carelessly written one can mean.
    fn guess(_position: &Self::Position, _written: &[u8]) -> Option<Self::Move> {
        None
    }

    fn marks(_before: &Self::Position, _played: Self::Move, _written: &[u8]) -> Marks {
        Marks::Right
    }

    /// The number that a score sheet gives the next move, in a game that numbers them strictly.
    fn move_number(_position: &Self::Position) -> Option<u32> {
        None
    }

    /// How people number the moves from `start` on.
    fn numbering(start: &Self::Position) -> Numbering {
        let pair = Self::move_number(start).zip(Self::mover(start));
        pair.map_or(Default::default(), |(number, side)| Numbering::Pairs(number, side))
    }

    /// Moves as people write them: `1. e4 c5 2. Nf3`, or `f5 d6 c3`.
    fn spell_line(start: &Self::Position, moves: &[Self::Move]) -> String {
        let (mut position, numbering) = (*start, Self::numbering(start));
        let spell = |(ply, &played): (usize, &Self::Move)| {
            let (text, is_numbered) = (
                Self::move_string(&position, played, Spelling::HUMAN),
                ply == 1 || Self::mover(&position) == Some(Side::White),
            );
            Self::play(&mut position, played);
            numbering.before(ply, &text).filter(|_| is_numbered).unwrap_or(text)
        };
        Vec::from_iter((1..).zip(moves).map(spell)).join(" ")
    }

    /// How strongly a word looks like this game's moves: 0 not at all, 1 for a move that another
    /// game spells alike, about 8 for each move that is plainly this game's.
    fn likeness(word: &[u8]) -> u32;

    fn write_move(before: &Self::Position, played: Self::Move, how: Spelling, out: &mut Vec<u8>);

    /// Appends the position string.
    fn write_position(position: &Self::Position, out: &mut Vec<u8>);

    fn position_string(position: &Self::Position) -> String {
        let mut out = Vec::with_capacity(96);
        Self::write_position(position, &mut out);
        String::from_utf8(out).unwrap_or_default()
    }

    /// The position string, unless this is the usual start.
    fn unusual_start(start: &Self::Position) -> Option<String> {
        (*start != Self::initial(Self::game(start))).then(|| Self::position_string(start))
    }

    /// The name of the variant that a start belongs to, if it is not the standard game.
    fn variant(_start: &Self::Position) -> Option<&'static str> {
        None
    }

    /// Whether a start has the castling of Chess960, which UCI spells as the king taking its rook.
    fn is_shuffled(_start: &Self::Position) -> bool {
        false
    }

    /// What `compact` and `lines` write before the moves, with no blank or line break after it.
    fn write_start(line: &Line<Self>, layout: Layout, out: &mut Vec<u8>);

    fn move_string(before: &Self::Position, played: Self::Move, how: Spelling) -> String {
        let mut out = Vec::new();
        Self::write_move(before, played, how, &mut out);
        String::from_utf8_lossy(&out).into_owned()
    }
}
