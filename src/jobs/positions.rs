//! A row for each move, with the position before it.

use serde::Serialize;

use super::emit::Emitted;
use super::identity::position_key;
use super::job::Job;
use crate::formats::{FrameKind, guard_formula};
use crate::games::{Game, Spelling};
use crate::judge::Judged;
use crate::record::{Detail, Side};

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

/// Writes the rows of one record. A CSV writer is slow to make, so they share one.
enum Rows {
    Csv(Box<csv::Writer<Vec<u8>>>),
    Json,
}

impl Rows {
    fn write(&mut self, row: &Row, out: &mut Vec<u8>) -> std::io::Result<()> {
        match self {
            Rows::Json => {
                serde_json::to_writer(&mut *out, row)?;
                out.push(b'\n');
            }
            Rows::Csv(writer) => {
                let done = writer.get_ref().len();
                writer.serialize(row)?;
                writer.flush()?;
                out.extend_from_slice(&writer.get_ref()[done..]);
            }
        }
        Ok(())
    }
}

impl Job for Positions {
    type Harvest = Emitted;

    fn detail(&self) -> Detail {
        Detail::Moves
    }

    fn batch_bytes(&self) -> usize {
        8 << 10
    }

    fn take<G: Game>(&self, judged: &Judged<G>, harvest: &mut Emitted) -> Result<(), String> {
        let (name, outcome) = (&judged.place.source.name, judged.played.outcome);
        let guarded = guard_formula(name.as_bytes());
        let file = if self.format == RowFormat::Csv { &*String::from_utf8_lossy(&guarded) } else { &**name };
        let mut rows = match self.format {
            RowFormat::Csv => {
                Rows::Csv(Box::new(csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new())))
            }
            RowFormat::Json => Rows::Json,
        };
        for (index, (before, played)) in judged.played.line.steps().enumerate() {
            let row = Row {
                game: G::KIND.name(),
                file,
                record: judged.place.number,
                ply: index + 1,
                position: &G::position_string(&before),
                side: G::mover(&before).map(Side::name),
                played: &G::move_string(&before, played, Spelling::PLAIN),
                winner: outcome.winner.name(),
                white_score: outcome.discs().map(|(_, white)| white),
                black_score: outcome.discs().map(|(black, _)| black),
                score: outcome.points(),
            };
            rows.write(&row, &mut harvest.bytes).map_err(|error| error.to_string())?;
            let key = if self.is_keyed { position_key::<G>(&before, &mut harvest.scratch) } else { 0 };
            harvest.close(FrameKind::Record, judged.place.number).keys[0] = key;
        }
        Ok(())
    }
}
