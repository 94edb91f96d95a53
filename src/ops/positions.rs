//! A row for each move, with the position before it.

use serde::Serialize;

use super::identity::position_key;
use crate::formats::{FrameKind, guard_formula};
use crate::games::{Game, Spelling};
use crate::model::{Detail, Side};
use crate::read::RecordRef;
use crate::run::Job;
use crate::write::Encoded;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowFormat {
    Csv,
    Json,
}

pub struct Positions {
    pub format: RowFormat,
    /// Whether each row gets the key of its position.
    pub is_keyed: bool,
}

#[derive(Serialize)]
struct Row<'a> {
    game: &'a str,
    file: &'a str,
    record: u64,
    ply: usize,
    position: &'a str,
    side: Option<&'a str>,
    #[serde(rename = "move")]
    played: &'a str,
    winner: &'a str,
    white_score: Option<u8>,
    black_score: Option<u8>,
    score: Option<u64>,
}

impl Positions {
    pub fn header(&self) -> &'static str {
        match self.format {
            RowFormat::Csv => {
                "game,file,record,ply,position,side,move,winner,white_score,black_score,score\n"
            }
            RowFormat::Json => "",
        }
    }
}

impl Row<'_> {
    /// `file` is a whole cell already. No other cell can hold a quote.
    fn write_csv(&self, out: &mut Vec<u8>) {
        let mut put = |parts: &[&str]| parts.iter().for_each(|part| out.extend_from_slice(part.as_bytes()));
        let mut digits = itoa::Buffer::new();
        put(&[self.game, ",", self.file]);
        for number in [self.record, self.ply as u64] {
            put(&[",", digits.format(number)]);
        }
        let quote = if self.position.contains(',') { "\"" } else { "" };
        put(&[",", quote, self.position, quote]);
        for cell in [self.side.unwrap_or(""), self.played, self.winner] {
            put(&[",", cell]);
        }
        for number in [self.white_score.map(u64::from), self.black_score.map(u64::from), self.score] {
            put(&[",", number.map_or("", |number| digits.format(number))]);
        }
        out.push(b'\n');
    }
}

/// Always in quotes, because DuckDB decides from the first rows whether a file has any.
fn file_cell(name: &str) -> String {
    format!("\"{}\"", String::from_utf8_lossy(&guard_formula(name.as_bytes())).replace('"', "\"\""))
}

impl Job for Positions {
    type State = Vec<u8>;
    type Output = Encoded;

    fn detail(&self) -> Detail {
        Detail::Moves
    }

    fn batch_bytes(&self) -> usize {
        8 << 10
    }

    fn process<G: Game>(
        &self,
        scratch: &mut Vec<u8>,
        record: &RecordRef<G>,
        data: &mut Encoded,
    ) -> Result<(), String> {
        let (name, outcome) = (&record.place.source.name, record.replay.outcome);
        let file = &if self.format == RowFormat::Csv { file_cell(name) } else { name.to_string() };
        for (index, (before, played)) in record.replay.line.steps().enumerate() {
            let row = Row {
                game: G::KIND.name(),
                file,
                record: record.place.number,
                ply: index + 1,
                position: &G::position_string(&before),
                side: G::mover(&before).map(Side::name),
                played: &G::move_string(&before, played, Spelling::PLAIN),
                winner: outcome.winner.name(),
                white_score: outcome.discs().map(|(_, white)| white),
                black_score: outcome.discs().map(|(black, _)| black),
                score: outcome.points(),
            };
            match self.format {
                RowFormat::Csv => row.write_csv(&mut data.bytes),
                RowFormat::Json => {
                    serde_json::to_writer(&mut data.bytes, &row).map_err(|error| error.to_string())?;
                    data.bytes.push(b'\n');
                }
            }
            let key = if self.is_keyed { position_key::<G>(&before, scratch) } else { 0 };
            data.close(FrameKind::Record, record.place.number).keys[0] = key;
        }
        Ok(())
    }
}
