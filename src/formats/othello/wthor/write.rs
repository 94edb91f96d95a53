//! Writing a file of games. Indexes and the header depend on all of them, so each game is first
//! written with its names, year and depth beside it, and [`WthorEncoder`] then puts the file together.

use std::io::{self, Seek, Write};

use tempfile::SpooledTempFile;

use super::layout::{self, GAME_LEN, Header, UNKNOWN_SCORE};
use super::names::{NameTable, PLAYERS, TOURNAMENTS};
use crate::facts::Date;
use crate::formats::{Canonical, Companion, Encoder, Loss, Losses};
use crate::games::GameKind;
use crate::games::othello::{Othello, empties_to_winner};
use crate::model::{Winner, tag};
use crate::text::{decode, plural};

/// Ends each name in an encoded game. It never occurs in UTF-8.
const NAME_END: u8 = 0xFF;

const HELD: [&str; 6] =
    [tag::EVENT, tag::BLACK, tag::WHITE, tag::DATE, tag::THEORETICAL_SCORE, tag::THEORETICAL_EMPTIES];

fn encode(record: &Canonical, out: &mut Vec<u8>) -> Result<Losses, String> {
    if record.start.is_some() {
        return Err("WTHOR cannot hold a start position".to_owned());
    }
    let mut losses = record.losses_keeping(&HELD);
    let number = |name| record.view.tag(name)?.parse::<u8>().ok().filter(|&number| number <= 64);
    let solved = number(tag::THEORETICAL_SCORE).zip(number(tag::THEORETICAL_EMPTIES));
    for name in [tag::THEORETICAL_SCORE, tag::THEORETICAL_EMPTIES]
        .into_iter()
        .filter(|_| solved.is_none_or(|(_, empties)| empties == 0))
    {
        record.lose_tag(name, &record.view.tag(name).unwrap_or_default(), &mut losses);
    }
    let score = record.outcome.discs().map(empties_to_winner);
    losses.add_if(
        Loss::Results,
        score != record.outcome.discs() || (score.is_none() && record.outcome.winner != Winner::None),
    );

    let mut game = [0; GAME_LEN];
    game[layout::SCORE] = score.map_or(UNKNOWN_SCORE, |(black, _)| black);
    game[layout::THEORETICAL_SCORE] = solved.map_or(UNKNOWN_SCORE, |(score, _)| score);
    for (byte, square) in
        game[layout::MOVES..].iter_mut().zip(&record.line_of::<Othello>(GameKind::Othello)?.moves)
    {
        *byte = 10 * (square.row() + 1) + square.column() + 1;
    }
    out.extend_from_slice(&game);

    let written = record.view.date().unwrap_or_default();
    let date = Date::certain(&written);
    losses.add_if(
        Loss::Characters,
        date.is_none_or(|date| date.month.is_some() || written.replace(".??", "").len() != 4)
            && !tag::is_unknown(&written),
    );
    out.extend_from_slice(&date.map_or(0, |date| date.year).to_le_bytes());
    out.push(solved.map_or(0, |(_, empties)| empties));
    for name in [tag::EVENT, tag::BLACK, tag::WHITE] {
        out.extend(record.view.tag(name).unwrap_or_default().bytes().chain([NAME_END]));
    }
    Ok(losses)
}

pub struct WthorEncoder {
    header: Header,
    tournaments: NameTable,
    players: NameTable,
    games: io::BufWriter<SpooledTempFile>,
    /// The games whose score is not known, and those whose theoretical score is not.
    unknown: [u64; 2],
}

impl Default for WthorEncoder {
    fn default() -> WthorEncoder {
        let games = io::BufWriter::new(tempfile::spooled_tempfile(4 << 20));
        WthorEncoder {
            header: Header::default(),
            tournaments: NameTable::new(TOURNAMENTS),
            players: NameTable::new(PLAYERS),
            games,
            unknown: [0; 2],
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
        for (count, at) in self.unknown.iter_mut().zip([layout::SCORE, layout::THEORETICAL_SCORE]) {
            *count += u64::from(game[at] == UNKNOWN_SCORE);
        }
        let mut names = names.split(|&byte| byte == NAME_END).map(decode);
        let mut next = || names.next().unwrap_or_default();
        let indexes =
            [self.tournaments.index(&next()), self.players.index(&next()), self.players.index(&next())];
        losses.add_if(Loss::Characters, indexes.iter().flatten().any(|&(_, is_whole)| !is_whole));
        losses.add_if(Loss::Tags, indexes.contains(&None));
        for (place, index) in game.chunks_mut(2).zip(indexes) {
            place.copy_from_slice(&index.map_or(0, |(index, _)| index).to_le_bytes());
        }
        header.games =
            header.games.checked_add(1).ok_or(io::Error::other("a WTHOR file cannot count so many games"))?;
        self.games.write_all(&game).map(|()| losses)
    }

    fn adopt(&mut self, extension: &str, bytes: &[u8]) {
        self.players.adopt(extension, bytes);
        self.tournaments.adopt(extension, bytes);
    }

    fn notes(&self) -> Vec<String> {
        let unknown =
            self.unknown.into_iter().zip(["score", "theoretical score"]).filter(|&(count, _)| count > 0);
        let unknown = unknown.map(|(count, what)| {
            format!(
                "the unknown {what} of {} is written as 255, which other programs misread",
                plural(count, "game")
            )
        });
        self.players.notes().chain(self.tournaments.notes()).chain(unknown).collect()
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
