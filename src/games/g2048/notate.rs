//! Reading and writing the moves and positions of 2048.

use super::notation::{self, WrittenStep};
use super::position::{Phase, Position};
use super::reason;
use super::rules::G2048;
use super::turn::{Turn, exponent};
use crate::games::notate::require_standard_rules;
use crate::games::repairable::Repairable;
use crate::games::{GameKind, Layout, Line, Notate, Played, Rules, Setup, Spelling};
use crate::model::{Code, Fault};

/// The names of variants that mean the standard rules.
const STANDARD_NAMES: &[&str] = &["", "?", "standard"];

/// The likeness of a word is judged by no more than this many of its steps.
const STEPS_JUDGED: usize = 60;

/// The likeness of each step that is plainly one of 2048.
const PLAIN_STEP: u32 = 8;

impl Notate for G2048 {
    const SEPARATOR: &'static str = "";

    fn setup(_: GameKind, position: Option<&str>, variant: Option<&str>) -> Result<Setup<Position>, Fault> {
        require_standard_rules(GameKind::G2048, variant, STANDARD_NAMES)?;
        let position = match position {
            Some(text) => notation::read_position(text).map_err(|why| Code::BadPosition.because(why))?,
            None => Self::initial(GameKind::G2048),
        };
        Ok(Setup { position, warning: None })
    }

    fn is_position(text: &[u8]) -> bool {
        text.contains(&b'/') && text.iter().filter(|&&byte| byte == b',').count() >= 2
    }

    #[inline(always)]
    fn step(position: &mut Position, text: &[u8]) -> Option<(Played<Turn>, usize)> {
        let Some((turn, len)) = notation::read_turn(text) else {
            let len = set_up(position, text)?;
            return Some((Played::Setup, len));
        };
        let is_ready = position.phase == Phase::Play || position.tile_count() >= Position::START_TILES;
        (is_ready && position.try_play(turn)).then_some((Played::Move(turn), len))
    }

    fn move_len(text: &[u8]) -> usize {
        notation::move_len(text)
    }

    fn explain(position: &Position, written: &[u8]) -> Option<Fault> {
        reason::explain(position, written)
    }

    fn likeness(word: &[u8]) -> u32 {
        let mut likeness = 0;
        let mut unread_bytes = 0;
        for written in Self::moves_in(word).take(STEPS_JUDGED) {
            if notation::read_whole(written).is_none() {
                unread_bytes += written.len() as u32;
            } else if written.len() == 3 && word.len() == 3 {
                // `Rd1` is a chess move too, and `8x8` stands in titles.
                likeness += 1;
            } else {
                likeness += PLAIN_STEP;
            }
        }
        // The word may have one unreadable byte for each plain step.
        if unread_bytes * PLAIN_STEP <= likeness { likeness } else { 0 }
    }

    fn write_move(_: &Position, turn: Turn, how: Spelling, out: &mut Vec<u8>) {
        notation::write_turn(turn, how.layout, out);
    }

    fn write_position(position: &Position, out: &mut Vec<u8>) {
        notation::write_position(position, out);
    }

    fn write_start(line: &Line<Self>, layout: Layout, out: &mut Vec<u8>) {
        let start = &line.start;
        notation::write_size(start, layout, out);
        for (index, square) in start.start_tiles().enumerate() {
            if index > 0 && layout == Layout::Alone {
                out.push(b'\n');
            }
            notation::write_tile(start, square, out);
        }
    }
}

impl Repairable for G2048 {
    fn respellings(position: &Position, model: &[u8], offer: &mut dyn FnMut(&[u8])) {
        if position.phase == Phase::Setup {
            for square in position.empty_squares() {
                offer(format!("{square}=2").as_bytes());
                offer(format!("{square}=4").as_bytes());
            }
        }
        let layout = if model.ends_with(b"=2") { Layout::Alone } else { Layout::Joined };
        let mut text = Vec::new();
        for turn in Self::legal_moves(position) {
            text.clear();
            notation::write_turn(turn, layout, &mut text);
            offer(&text);
        }
    }
}

/// Applies the size or the start tile that opens `text`, and returns its length.
#[cold]
fn set_up(position: &mut Position, text: &[u8]) -> Option<usize> {
    if position.phase != Phase::Setup {
        return None;
    }
    let (written, len) = notation::read(text)?;
    match written {
        WrittenStep::Size { columns, rows } => {
            let is_untouched = *position == G2048::initial(GameKind::G2048);
            if !is_untouched || !Position::is_playable_size(columns, rows) {
                return None;
            }
            *position = Position::empty(columns, rows);
        }
        WrittenStep::StartTile { square, worth } => {
            if !position.contains(square) || position.tile(square) != 0 {
                return None;
            }
            position.put_start_tile(square, exponent(worth)?);
        }
        WrittenStep::Turn { .. } => return None,
    }
    Some(len)
}
