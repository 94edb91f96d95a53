//! A game as a worker encodes it, before it has a place in a file.
//!
//! The indexes of names and the header depend on all the games. So each game is first written with
//! its year, the empty squares of its theoretical score and its names after it.

use std::borrow::Cow;

use super::layout::{self, GAME_LEN, GameBytes, MOST_DISCS, UNKNOWN_SCORE};
use crate::facts::Date;
use crate::formats::{Canonical, Loss, Losses};
use crate::games::GameKind;
use crate::games::othello::{Othello, empties_to_winner};
use crate::model::{Outcome, View, Winner, tag};
use crate::text::decode;

/// This byte ends each name. It never occurs in UTF-8.
const NAME_END: u8 = 0xFF;

const HELD_TAGS: [&str; 6] =
    [tag::EVENT, tag::BLACK, tag::WHITE, tag::DATE, tag::THEORETICAL_SCORE, tag::THEORETICAL_EMPTIES];

pub struct PreparedGame<'a> {
    /// The game, with its three indexes still 0.
    pub game: GameBytes,
    /// The year in which it was played, or 0.
    pub year: u16,
    /// The empty squares at which its theoretical score was solved, or 0.
    pub empties: u8,
    pub tournament: Cow<'a, str>,
    pub black: Cow<'a, str>,
    pub white: Cow<'a, str>,
}

impl<'a> PreparedGame<'a> {
    /// Makes a game of a record, and adds to `losses` all that it cannot hold.
    pub fn of(record: &Canonical<'a>, losses: &mut Losses) -> Result<PreparedGame<'a>, String> {
        if record.start.is_some() {
            return Err("WTHOR cannot hold a start position".to_owned());
        }
        *losses = losses.with(record.losses_keeping(&HELD_TAGS));
        let theory = theoretical_score(record, losses);

        let mut game = [0; GAME_LEN];
        game[layout::SCORE] = score(record.outcome, losses);
        game[layout::THEORETICAL_SCORE] = theory.discs;
        let line = record.line_of::<Othello>(GameKind::Othello)?;
        for (byte, square) in game[layout::MOVES..].iter_mut().zip(&line.moves) {
            *byte = 10 * (square.row() + 1) + square.column() + 1;
        }

        let name = |tag| record.view.tag(tag).unwrap_or_default();
        Ok(PreparedGame {
            game,
            year: year(record, losses),
            empties: theory.empties,
            tournament: name(tag::EVENT),
            black: name(tag::BLACK),
            white: name(tag::WHITE),
        })
    }

    pub fn write(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(&self.game);
        out.extend_from_slice(&self.year.to_le_bytes());
        out.push(self.empties);
        for name in [&self.tournament, &self.black, &self.white] {
            out.extend_from_slice(name.as_bytes());
            out.push(NAME_END);
        }
    }

    /// Reads the bytes that [`PreparedGame::write`] wrote.
    pub fn read(bytes: &'a [u8]) -> Option<PreparedGame<'a>> {
        let (&game, rest) = bytes.split_first_chunk()?;
        let (&year, rest) = rest.split_first_chunk()?;
        let (&empties, rest) = rest.split_first()?;
        let mut names = rest.split(|&byte| byte == NAME_END);
        let mut next_name = || decode(names.next().unwrap_or_default());
        let tournament = next_name();
        let black = next_name();
        let white = next_name();
        Some(PreparedGame { game, year: u16::from_le_bytes(year), empties, tournament, black, white })
    }
}

/// Returns Black's discs, with any empty squares counted for the winner.
fn score(outcome: Outcome, losses: &mut Losses) -> u8 {
    let Some(recorded) = outcome.discs() else {
        losses.add_if(Loss::Results, outcome.winner != Winner::None);
        return UNKNOWN_SCORE;
    };
    let (black, white) = empties_to_winner(recorded);
    losses.add_if(Loss::Results, (black, white) != recorded);
    black
}

struct TheoreticalScore {
    discs: u8,
    empties: u8,
}

/// Reads the two tags of the theoretical score. They are lost unless both are counts and some square was empty.
fn theoretical_score(record: &Canonical, losses: &mut Losses) -> TheoreticalScore {
    let discs = count_of_squares(record.view, tag::THEORETICAL_SCORE);
    let empties = count_of_squares(record.view, tag::THEORETICAL_EMPTIES);
    let theory = match (discs, empties) {
        (Some(discs), Some(empties @ 1..)) => TheoreticalScore { discs, empties },
        _ => TheoreticalScore { discs: UNKNOWN_SCORE, empties: 0 },
    };
    if theory.empties == 0 {
        for name in [tag::THEORETICAL_SCORE, tag::THEORETICAL_EMPTIES] {
            record.lose_tag(name, &record.view.tag(name).unwrap_or_default(), losses);
        }
    }
    theory
}

fn count_of_squares(record: View, tag_name: &str) -> Option<u8> {
    let count = record.tag(tag_name)?.parse().ok()?;
    (count <= MOST_DISCS).then_some(count)
}

/// Returns the year of a record, or 0. Anything else that its date says is lost.
fn year(record: &Canonical, losses: &mut Losses) -> u16 {
    let Some(written) = record.view.date() else { return 0 };
    let Some(Date { year, .. }) = Date::certain(record.view, &written) else {
        record.lose_tag(tag::DATE, &record.view.tag(tag::DATE).unwrap_or_default(), losses);
        return 0;
    };
    record.check_date(&written, Date { year, month: None, day: None }, None, losses);
    year
}
