//! Reading and writing the moves and positions of Othello.

use super::notation::{self, Written};
use super::position::Position;
use super::rules::Othello;
use super::square::Square;
use super::{kernel, reason};
use crate::games::notate::StartText;
use crate::games::repairable::{Misreading, Repairable};
use crate::games::{GameKind, Layout, Line, Notate, Setup, Spelling, Step};
use crate::model::{Code, Fault};
use crate::text::quoted;

impl Notate for Othello {
    const SEPARATOR: &'static str = "";

    fn setup(_: GameKind, position: Option<&str>, variant: Option<&str>) -> Result<Setup<Position>, Fault> {
        const STANDARD: [&str; 8] =
            ["", "?", "othello", "reversi", "standard", "normal", "xot", "from position"];
        if let Some(name) = variant.filter(|name| !STANDARD.contains(&name.to_lowercase().trim())) {
            let name = quoted(name.as_bytes());
            return Err(Code::Unsupported.because(format!("kifu has no rules for Othello as {name}")));
        }
        let position = position.map_or(Ok(Position::START), notation::read_position);
        Ok(Setup { position: position.map_err(|why| Code::BadPosition.because(why))?, warning: None })
    }

    fn read_start(text: &[u8]) -> Option<StartText<'_>> {
        let (mark, rest) = text.split_at(notation::position_len(text)?);
        Some(StartText { position: Some(mark), mark, rest })
    }

    fn is_position(text: &[u8]) -> bool {
        text.len() >= 48
    }

    #[inline]
    fn step(position: &mut Position, text: &[u8]) -> Option<(Step<Square>, usize)> {
        match notation::read(text)? {
            (Written::Disc(square), len) => {
                *position = position.after(square)?;
                Some((Step::Move(square), len))
            }
            (Written::Pass, len) => (position.legal_squares() == 0).then(|| {
                *position = position.after_forced_pass();
                (Step::Pass, len)
            }),
        }
    }

    fn move_len(text: &[u8]) -> usize {
        notation::move_len(text)
    }

    fn explain(position: &Position, written: &[u8]) -> Option<Fault> {
        reason::explain(position, written)
    }

    fn likeness(word: &[u8]) -> u32 {
        let (mut squares, mut unread) = (0, 0);
        for written in Self::moves_in(word).take(kernel::LONGEST) {
            match notation::read(written) {
                Some((found, _)) => squares += u32::from(found != Written::Pass),
                None => unread += written.len() as u32,
            }
        }
        match (squares, unread) {
            (0, 0) => u32::from(word.len() == notation::move_len(word) && word != b"-"),
            (1 | 2, 0) => squares,
            (3.., _) if unread <= squares => 4 * squares,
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
        notation::write_position(position, out);
    }

    fn write_start(line: &Line<Self>, _: Layout, out: &mut Vec<u8>) {
        if line.moves.is_empty() || line.start != Position::START {
            notation::write_position(&line.start, out);
        }
    }
}

impl Repairable for Othello {
    const MISREADINGS: &'static [Misreading] = &[Misreading {
        advice: "the board was set up in mirror image; with files a and h exchanged the whole record is legal",
        participle: "mirrored",
        undo: |written| {
            Some(match notation::read(written)?.0 {
                Written::Disc(square) => in_case_of(written, square.mirrored()),
                Written::Pass => written.to_vec(),
            })
        },
    }];

    fn respellings(position: &Position, model: &[u8], offer: &mut dyn FnMut(&[u8])) {
        for square in Square::all_in(position.after_forced_pass().legal_squares()) {
            offer(&in_case_of(model, square));
        }
    }
}

/// A square in the case of `model`, and with its closing hyphen if it has one.
fn in_case_of(model: &[u8], square: Square) -> Vec<u8> {
    let [column, row] = square.ascii();
    let capitals = model.first().is_some_and(u8::is_ascii_uppercase);
    let hyphen = (model.get(2) == Some(&b'-')).then_some(b'-');
    [if capitals { column.to_ascii_uppercase() } else { column }, row].into_iter().chain(hyphen).collect()
}
