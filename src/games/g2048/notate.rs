//! Reading and writing the moves and positions of 2048.

use super::notation::{self, Written};
use super::position::{Phase, Position, SIDES};
use super::reason;
use super::rules::G2048;
use super::turn::{Turn, exponent};
use crate::games::repairable::Repairable;
use crate::games::{GameKind, Layout, Line, Notate, Rules, Setup, Spelling, Step};
use crate::model::{Code, Fault};
use crate::text::quoted;

impl Notate for G2048 {
    const SEPARATOR: &'static str = "";

    fn setup(_: GameKind, position: Option<&str>, variant: Option<&str>) -> Result<Setup<Position>, Fault> {
        let is_standard = |name: &&str| matches!(name.to_lowercase().trim(), "" | "?" | "standard");
        if let Some(name) = variant.filter(|name| !is_standard(name)) {
            let name = quoted(name.as_bytes());
            return Err(Code::Unsupported.because(format!("kifu has no rules for 2048 as {name}")));
        }
        let position = position.map_or(Ok(Self::initial(GameKind::G2048)), notation::read_position);
        Ok(Setup { position: position.map_err(|why| Code::BadPosition.because(why))?, warning: None })
    }

    fn is_position(text: &[u8]) -> bool {
        text.contains(&b'/') && text.iter().filter(|&&byte| byte == b',').count() >= 2
    }

    #[inline(always)]
    fn step(position: &mut Position, text: &[u8]) -> Option<(Step<Turn>, usize)> {
        let Some((turn, len)) = notation::read_turn(text) else {
            return set_up(position, text).map(|len| (Step::Setup, len));
        };
        let is_ready = position.phase == Phase::Play || position.tile_count() >= 2;
        (is_ready && position.try_play(turn)).then_some((Step::Move(turn), len))
    }

    fn move_len(text: &[u8]) -> usize {
        notation::move_len(text)
    }

    fn explain(position: &Position, written: &[u8]) -> Option<Fault> {
        reason::explain(position, written)
    }

    fn likeness(word: &[u8]) -> u32 {
        let (mut weight, mut unread) = (0, 0);
        for written in Self::moves_in(word).take(60) {
            match notation::read(written).filter(|&(_, len)| len == written.len()) {
                // `Rd1` is a chess move too, and `8x8` stands in titles.
                Some(_) if written.len() == 3 && word.len() == 3 => weight += 1,
                Some(_) => weight += 8,
                None => unread += written.len() as u32,
            }
        }
        if unread * 8 <= weight { weight } else { 0 }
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

/// Applies a size or an start tile, and returns its length.
#[cold]
fn set_up(position: &mut Position, text: &[u8]) -> Option<usize> {
    let (written, len) = notation::read(text).filter(|_| position.phase == Phase::Setup)?;
    match written {
        Written::Size { columns, rows } => {
            let fits = SIDES.contains(&columns) && SIDES.contains(&rows);
            (fits && *position == G2048::initial(GameKind::G2048))
                .then(|| *position = Position::empty(columns, rows))?
        }
        Written::Tile(square, worth) if position.contains(square) && position.tile(square) == 0 => {
            position.put_start_tile(square, exponent(worth)?);
        }
        _ => return None,
    }
    Some(len)
}
