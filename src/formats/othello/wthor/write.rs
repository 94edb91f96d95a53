//! Writing a file of games. Indexes and the header depend on all of them, so each game is first
//! written with its names, year and depth beside it, and [`WthorEncoder`] then puts the file together.

use std::io::{self, Seek, Write};

use tempfile::SpooledTempFile;

use super::layout::{self, GAME_LEN, Header, UNKNOWN_SCORE};
use super::names::{NameTable, PLAYERS, TOURNAMENTS, UNKNOWN};
use crate::formats::{Canonical, Companion, Encoder, Loss, Losses};
use crate::games::othello::{Othello, empties_to_winner};
use crate::model::{Date, Winner, tag};

const HELD: [&str; 6] = [
    tag::EVENT,
    tag::BLACK,
    tag::WHITE,
    tag::DATE,
    layout::THEORETICAL_SCORE_TAG,
    layout::THEORETICAL_EMPTIES_TAG,
];

fn encode(record: &Canonical, out: &mut Vec<u8>) -> Result<Losses, String> {
    if record.start.is_some() {
        return Err("WTHOR cannot hold a start position".to_owned());
    }
    let mut losses = record.losses_keeping(&HELD);
    let number = |name| record.view.tag(name)?.parse::<u8>().ok().filter(|&number| number <= 64);
    let solved = number(layout::THEORETICAL_SCORE_TAG).zip(number(layout::THEORETICAL_EMPTIES_TAG));
    let score = record.outcome.discs().map(empties_to_winner);
    losses.add_if(
        Loss::Results,
        score != record.outcome.discs() || (score.is_none() && record.outcome.winner != Winner::None),
    );

    let mut game = [0; GAME_LEN];
    game[layout::SCORE] = score.map_or(UNKNOWN_SCORE, |(black, _)| black);
    game[layout::THEORETICAL_SCORE] = solved.map_or(UNKNOWN_SCORE, |(score, _)| score);
    for (byte, square) in game[layout::MOVES..].iter_mut().zip(&record.line_of::<Othello>()?.moves) {
        *byte = 10 * (square.row() + 1) + square.column() + 1;
    }
    out.extend_from_slice(&game);

    let written = record.view.tag(tag::DATE).unwrap_or_default();
    let date = Date::parse(&written);
    losses
        .add_if(Loss::Characters, date.is_none_or(|date| date.month.is_some()) && !tag::is_unknown(&written));
    out.extend_from_slice(&date.map_or(0, |date| date.year).to_le_bytes());
    out.push(solved.map_or(0, |(_, empties)| empties));
    for (name, kind) in [(tag::EVENT, TOURNAMENTS), (tag::BLACK, PLAYERS), (tag::WHITE, PLAYERS)] {
        let (slot, is_whole) =
            kind.fit(record.view.tag(name).filter(|name| !name.is_empty()).as_deref().unwrap_or(UNKNOWN));
        losses.add_if(Loss::Characters, !is_whole);
        out.extend_from_slice(&slot);
    }
    Ok(losses)
}

pub struct WthorEncoder {
    header: Header,
    tournaments: NameTable,
    players: NameTable,
    games: io::BufWriter<SpooledTempFile>,
}

impl Default for WthorEncoder {
    fn default() -> WthorEncoder {
        let games = io::BufWriter::new(tempfile::spooled_tempfile(4 << 20));
        WthorEncoder {
            header: Header::default(),
            tournaments: NameTable::new(TOURNAMENTS),
            players: NameTable::new(PLAYERS),
            games,
        }
    }
}

impl Encoder for WthorEncoder {
    fn encode(&mut self, record: &Canonical, out: &mut Vec<u8>) -> Result<Losses, String> {
        encode(record, out)
    }

    fn push(&mut self, record: &[u8], _: &mut dyn Write) -> io::Result<Losses> {
        let damaged = || io::Error::other("a game was not prepared for WTHOR");
        let (&(mut game), rest) = record.split_first_chunk::<GAME_LEN>().ok_or_else(damaged)?;
        let (&[low, high, empties], names) = rest.split_first_chunk().ok_or_else(damaged)?;
        let (year, header, mut losses) =
            (u16::from_le_bytes([low, high]), &mut self.header, Losses::default());
        header.year = if header.games == 0 { year } else { header.year };
        losses.add_if(Loss::Years, year != header.year);
        header.empties = if header.empties == 0 { empties } else { header.empties };
        if empties != 0 && empties != header.empties {
            game[layout::THEORETICAL_SCORE] = UNKNOWN_SCORE;
            losses.add_if(Loss::Tags, true);
        }
        let (tournament, players) = names.split_at(TOURNAMENTS.slot_len);
        let (black, white) = players.split_at(PLAYERS.slot_len);
        let indexes =
            [self.tournaments.index(tournament), self.players.index(black), self.players.index(white)];
        losses.add_if(Loss::Tags, indexes.contains(&None));
        for (place, index) in game.chunks_mut(2).zip(indexes) {
            place.copy_from_slice(&index.unwrap_or(0).to_le_bytes());
        }
        header.games =
            header.games.checked_add(1).ok_or(io::Error::other("a WTHOR file cannot count so many games"))?;
        self.games.write_all(&game).map(|()| losses)
    }

    fn finish(&mut self, out: &mut dyn Write) -> io::Result<Vec<Companion>> {
        self.games.flush()?;
        let games = self.games.get_mut();
        games.rewind()?;
        out.write_all(&self.header.write())?;
        io::copy(games, out)?;
        Ok(vec![self.players.to_file(), self.tournaments.to_file()])
    }
}
