//! The writing of a file of games, and of its two files of names.

use std::io::{self, BufWriter, Read, Write};

use super::header::Header;
use super::layout::{self, GAME_LEN, INDEX_LEN, UNKNOWN_SCORE};
use super::majority::Majority;
use super::name_table::NameTable;
use super::names::{PLAYERS, TOURNAMENTS};
use super::prepared::PreparedGame;
use crate::formats::spooled::SpooledRecords;
use crate::formats::{Canonical, Companion, Encoder, ExampleKind, Loss, LossExamples, Losses};
use crate::model::tag;
use crate::text::{list, plural};

pub struct WthorEncoder {
    header: Header,
    tournaments: NameTable,
    players: NameTable,
    /// Each game waits here with one more byte after it, for the empty squares of its theoretical score.
    games: SpooledRecords,
    years: Majority<u16>,
    /// The empty squares at which the theoretical scores were solved.
    depths: Majority<u8>,
    unknown_scores: u64,
    unknown_theoretical_scores: u64,
    /// The tags whose names did not fit their files.
    loss_examples: LossExamples,
}

impl Default for WthorEncoder {
    fn default() -> WthorEncoder {
        WthorEncoder {
            header: Header::default(),
            tournaments: NameTable::new(TOURNAMENTS),
            players: NameTable::new(PLAYERS),
            games: SpooledRecords::default(),
            years: Majority::default(),
            depths: Majority::default(),
            unknown_scores: 0,
            unknown_theoretical_scores: 0,
            loss_examples: LossExamples::default(),
        }
    }
}

impl WthorEncoder {
    /// Counts a game's year and depth. The header has one of each for the whole file, and takes the commonest.
    fn count_for_header(&mut self, prepared: &PreparedGame, losses: &mut Losses) {
        let is_year_lost = self.years.add(prepared.year);
        losses.add_if(Loss::Years, is_year_lost);
        if prepared.empties != 0 {
            let is_depth_lost = self.depths.add(prepared.empties);
            losses.add_if(Loss::Depths, is_depth_lost);
        }
    }

    /// Writes the games, without the theoretical scores that were solved at another depth than the header's.
    fn write_games(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let mut waiting = self.games.read_back()?;
        let mut out = BufWriter::new(out);
        let mut game = [0; GAME_LEN];
        let mut empties = [0];
        for _ in 0..self.header.games {
            waiting.read_exact(&mut game)?;
            waiting.read_exact(&mut empties)?;
            if empties != [self.header.empties] {
                game[layout::THEORETICAL_SCORE] = UNKNOWN_SCORE;
            }
            out.write_all(&game)?;
        }
        out.into_inner()?;
        Ok(())
    }

    /// Says which theoretical scores are kept and which are not, if the games have several depths.
    fn note_on_depths(&self) -> Option<String> {
        let describe =
            |empties: u8, games: u64| format!("{} solved at {empties} empties", plural(games, "game"));
        let dropped: Vec<String> =
            self.depths.minorities().map(|(empties, games)| describe(empties, games)).collect();
        if dropped.is_empty() {
            return None;
        }
        let dropped = list(&dropped, "and");
        let kept = describe(self.depths.leader(), self.depths.leading_count());
        Some(format!(
            "the theoretical score is kept for {kept}, and is written as {UNKNOWN_SCORE} for {dropped}"
        ))
    }

    /// Fills in the indexes of a game's names. If a name file is full, the index stays 0.
    fn index_names(&mut self, prepared: &mut PreparedGame, losses: &mut Losses) {
        let slots = [
            (tag::EVENT, layout::TOURNAMENT, self.tournaments.slot_of(&prepared.tournament)),
            (tag::BLACK, layout::BLACK_PLAYER, self.players.slot_of(&prepared.black)),
            (tag::WHITE, layout::WHITE_PLAYER, self.players.slot_of(&prepared.white)),
        ];
        for (tag_name, at, slot) in slots {
            match slot {
                Some(slot) => {
                    prepared.game[at..at + INDEX_LEN].copy_from_slice(&slot.index.to_le_bytes());
                    if !slot.is_exact {
                        losses.add(Loss::Characters);
                        self.loss_examples.add(ExampleKind::RespeltTag, tag_name.as_bytes());
                    }
                }
                None => {
                    losses.add(Loss::Tags);
                    self.loss_examples.add(ExampleKind::LostTag, tag_name.as_bytes());
                }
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
        self.count_for_header(&prepared, &mut losses);
        self.index_names(&mut prepared, &mut losses);
        self.unknown_scores += u64::from(prepared.game[layout::SCORE] == UNKNOWN_SCORE);
        self.unknown_theoretical_scores +=
            u64::from(prepared.game[layout::THEORETICAL_SCORE] == UNKNOWN_SCORE);
        if self.header.games == u32::MAX {
            return Err(io::Error::other("a WTHOR file cannot count so many games"));
        }
        self.header.games += 1;
        self.games.push(&prepared.game)?;
        self.games.push(&[prepared.empties])?;
        Ok(losses)
    }

    fn add_loss_examples(&self, examples: &mut LossExamples) {
        examples.add_all(self.loss_examples.all());
    }

    fn adopt(&mut self, extension: &str, bytes: &[u8]) {
        self.players.adopt(extension, bytes);
        self.tournaments.adopt(extension, bytes);
    }

    fn take_over(&mut self, earlier: &Companion) {
        self.players.take_over(earlier);
        self.tournaments.take_over(earlier);
    }

    fn notes(&self) -> Vec<String> {
        let mut notes = Vec::from_iter(self.note_on_depths());
        if self.unknown_scores > 0 {
            notes.push(note_on_unknown("score", self.unknown_scores));
        }
        if self.unknown_theoretical_scores > 0 {
            notes.push(note_on_unknown("theoretical score", self.unknown_theoretical_scores));
        }
        notes
    }

    fn finish(&mut self, out: &mut dyn Write) -> io::Result<Vec<Companion>> {
        self.header.year = self.years.leader();
        self.header.empties = self.depths.leader();
        out.write_all(&self.header.to_bytes())?;
        self.write_games(out)?;
        Ok(vec![self.players.to_file(), self.tournaments.to_file()])
    }
}

fn note_on_unknown(kind_of_score: &str, game_count: u64) -> String {
    let games = plural(game_count, "game");
    format!(
        "the unknown {kind_of_score} of {games} is written as {UNKNOWN_SCORE}, which other programs misread"
    )
}
