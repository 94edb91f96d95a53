//! The writing of a file of games, and of its two files of names.

use std::io::{self, Write};

use super::header::Header;
use super::layout::{self, INDEX_LEN, UNKNOWN_SCORE};
use super::name_table::NameTable;
use super::names::{PLAYERS, TOURNAMENTS};
use super::prepared::PreparedGame;
use crate::formats::spooled::SpooledRecords;
use crate::formats::{Canonical, Companion, Encoder, Loss, Losses};
use crate::text::plural;

pub struct WthorEncoder {
    header: Header,
    tournaments: NameTable,
    players: NameTable,
    games: SpooledRecords,
    unknown_scores: u64,
    unknown_theoretical_scores: u64,
}

impl Default for WthorEncoder {
    fn default() -> WthorEncoder {
        WthorEncoder {
            header: Header::default(),
            tournaments: NameTable::new(TOURNAMENTS),
            players: NameTable::new(PLAYERS),
            games: SpooledRecords::default(),
            unknown_scores: 0,
            unknown_theoretical_scores: 0,
        }
    }
}

impl WthorEncoder {
    /// Makes a game agree with the header, which has one year and one number of empty squares for the whole file.
    ///
    /// The first game sets the year, and the first with a theoretical score sets the empty squares.
    fn fit_to_header(&mut self, prepared: &mut PreparedGame, losses: &mut Losses) {
        if self.header.games == 0 {
            self.header.year = prepared.year;
        }
        losses.add_if(Loss::Years, prepared.year != self.header.year);
        if self.header.empties == 0 {
            self.header.empties = prepared.empties;
        }
        if prepared.empties != 0 && prepared.empties != self.header.empties {
            prepared.game[layout::THEORETICAL_SCORE] = UNKNOWN_SCORE;
            losses.add(Loss::Tags);
        }
    }

    /// Fills in the indexes of a game's names. If a name file is full, the index stays 0.
    fn index_names(&mut self, prepared: &mut PreparedGame, losses: &mut Losses) {
        let slots = [
            (layout::TOURNAMENT, self.tournaments.slot_of(&prepared.tournament)),
            (layout::BLACK_PLAYER, self.players.slot_of(&prepared.black)),
            (layout::WHITE_PLAYER, self.players.slot_of(&prepared.white)),
        ];
        for (at, slot) in slots {
            match slot {
                Some(slot) => {
                    prepared.game[at..at + INDEX_LEN].copy_from_slice(&slot.index.to_le_bytes());
                    losses.add_if(Loss::Characters, !slot.is_exact);
                }
                None => losses.add(Loss::Tags),
            }
        }
    }
}

impl Encoder for WthorEncoder {
    fn encode(&mut self, record: &Canonical, out: &mut Vec<u8>) -> Result<Losses, String> {
        let mut losses = Losses::default();
        PreparedGame::of(record, &mut losses)?.write(out);
        Ok(losses)
    }

    fn push(&mut self, encoded: &[u8], _: &mut dyn Write) -> io::Result<Losses> {
        let Some(mut prepared) = PreparedGame::read(encoded) else {
            return Err(io::Error::other("a game was not prepared for WTHOR"));
        };
        let mut losses = Losses::default();
        self.fit_to_header(&mut prepared, &mut losses);
        self.index_names(&mut prepared, &mut losses);
        self.unknown_scores += u64::from(prepared.game[layout::SCORE] == UNKNOWN_SCORE);
        self.unknown_theoretical_scores +=
            u64::from(prepared.game[layout::THEORETICAL_SCORE] == UNKNOWN_SCORE);
        if self.header.games == u32::MAX {
            return Err(io::Error::other("a WTHOR file cannot count so many games"));
        }
        self.header.games += 1;
        self.games.push(&prepared.game)?;
        Ok(losses)
    }

    fn adopt(&mut self, extension: &str, bytes: &[u8]) {
        self.players.adopt(extension, bytes);
        self.tournaments.adopt(extension, bytes);
    }

    fn notes(&self) -> Vec<String> {
        let mut notes = self.players.notes();
        notes.extend(self.tournaments.notes());
        if self.unknown_scores > 0 {
            notes.push(note_on_unknown("score", self.unknown_scores));
        }
        if self.unknown_theoretical_scores > 0 {
            notes.push(note_on_unknown("theoretical score", self.unknown_theoretical_scores));
        }
        notes
    }

    fn finish(&mut self, out: &mut dyn Write) -> io::Result<Vec<Companion>> {
        self.games.write_after(&self.header.to_bytes(), out)?;
        Ok(vec![self.players.to_file(), self.tournaments.to_file()])
    }
}

fn note_on_unknown(kind_of_score: &str, game_count: u64) -> String {
    let games = plural(game_count, "game");
    format!(
        "the unknown {kind_of_score} of {games} is written as {UNKNOWN_SCORE}, which other programs misread"
    )
}
