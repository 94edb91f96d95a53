//! Reading and writing the moves and positions of Othello.

use super::notation::{self, DiscOrPass};
use super::position::Position;
use super::rules::Othello;
use super::square::Square;
use super::{kernel, position_text, reason};
use crate::games::notate::{StartText, require_standard_rules};
use crate::games::repairable::{Misreading, Repairable};
use crate::games::{GameKind, Layout, Line, Notate, Played, Setup, Spelling};
use crate::model::{Code, Fault};

/// The names of variants that mean the standard rules.
const STANDARD_NAMES: &[&str] =
    &["", "?", "othello", "reversi", "standard", "normal", "xot", "from position"];

impl Notate for Othello {
    const SEPARATOR: &'static str = "";

    fn setup(_: GameKind, position: Option<&str>, variant: Option<&str>) -> Result<Setup<Position>, Fault> {
        require_standard_rules(GameKind::Othello, variant, STANDARD_NAMES)?;
        let position = match position {
            Some(text) => position_text::read(text).map_err(|why| Code::BadPosition.because(why))?,
            None => Position::START,
        };
        Ok(Setup { position, warning: None })
    }

    fn read_start(text: &[u8]) -> Option<StartText<'_>> {
        let (position, rest) = text.split_at(position_text::position_len(text)?);
        Some(StartText { position: Some(position), mark: position, rest })
    }

    fn is_position(text: &[u8]) -> bool {
        text.len() >= position_text::PLAUSIBLE_CELLS.start
    }

    #[inline]
    fn step(position: &mut Position, text: &[u8]) -> Option<(Played<Square>, usize)> {
        let (written, len) = notation::read(text)?;
        match written {
            DiscOrPass::Disc(square) => {
                *position = position.after(square)?;
                Some((Played::Move(square), len))
            }
            DiscOrPass::Pass if position.legal_squares() == 0 => {
                *position = position.after_forced_pass();
                Some((Played::Pass, len))
            }
            DiscOrPass::Pass => None,
        }
    }

    fn move_len(text: &[u8]) -> usize {
        notation::move_len(text)
    }

    fn explain(position: &Position, written: &[u8]) -> Option<Fault> {
        reason::explain(position, written)
    }

    fn likeness(word: &[u8]) -> u32 {
        let mut squares = 0;
        let mut unread_bytes = 0;
        for written in Self::moves_in(word).take(kernel::LONGEST) {
            match notation::read(written) {
                Some((DiscOrPass::Disc(_), _)) => squares += 1,
                Some((DiscOrPass::Pass, _)) => {}
                None => unread_bytes += written.len() as u32,
            }
        }
        match (squares, unread_bytes) {
            // A word with no square counts only if it is a single pass, and more than a hyphen.
            (0, 0) => u32::from(word.len() == notation::move_len(word) && word != b"-"),
            // One or two squares could be a chess move too.
            (1 | 2, 0) => squares,
            (3.., _) if unread_bytes <= squares => 4 * squares,
            // This could be three squares with one miswritten, unless it is a promotion or has a 2048 tile.
            (2, 1 | 2) if word.len() == 6 && !word.contains(&b'=') => 1,
            _ => 0,
        }
    }

    #[inline]
    fn write_move(_: &Position, square: Square, _: Spelling, out: &mut Vec<u8>) {
        out.extend_from_slice(&square.ascii());
    }

    #[inline]
    fn write_position(position: &Position, out: &mut Vec<u8>) {
        position_text::write(position, out);
    }

    fn write_start(line: &Line<Self>, _: Layout, out: &mut Vec<u8>) {
        if line.moves.is_empty() || line.start != Position::START {
            position_text::write(&line.start, out);
        }
    }
}

impl Repairable for Othello {
    const MISREADINGS: &'static [Misreading] = &[Misreading {
        advice: "the board was set up in mirror image; with files a and h exchanged the whole record is legal",
        participle: "mirrored",
        undo: mirrored,
    }];

    fn respellings(position: &Position, model: &[u8], offer: &mut dyn FnMut(&[u8])) {
        for square in Square::all_in(position.after_forced_pass().legal_squares()) {
            offer(&spell_like(model, square));
        }
    }
}

/// Respells a move with columns a and h exchanged.
fn mirrored(written: &[u8]) -> Option<Vec<u8>> {
    let (meant, _) = notation::read(written)?;
    match meant {
        DiscOrPass::Disc(square) => Some(spell_like(written, square.mirrored())),
        DiscOrPass::Pass => Some(written.to_vec()),
    }
}

/// Spells a square in the case of `model`, and with its closing hyphen if it has one.
fn spell_like(model: &[u8], square: Square) -> Vec<u8> {
    let mut text = square.ascii().to_vec();
    if model.first().is_some_and(u8::is_ascii_uppercase) {
        text.make_ascii_uppercase();
    }
    if model.get(2) == Some(&b'-') {
        text.push(b'-');
    }
    text
}
