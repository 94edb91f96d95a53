//! A row for each move, with the position before it.

use serde::Serialize;

use super::identity::position_key;
use crate::formats::{CsvRow, FrameKind};
use crate::games::othello::Othello;
use crate::games::{Game, Spelling};
use crate::model::{Detail, Side};
use crate::read::RecordRef;
use crate::run::Job;
use crate::search::Tools;
use crate::search::othello::{empties, solve};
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
    /// Othello's positions with at most so many empty squares get their exact value.
    pub solved_empties: Option<u32>,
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
    #[serde(flatten)]
    solution: Option<Solution>,
}

/// The mover's final margin under perfect play, and a move that gets it.
#[derive(Default, Serialize)]
struct Solution {
    exact: Option<i32>,
    best: Option<String>,
}

impl Positions {
    pub fn header(&self) -> &'static str {
        match self.format {
            RowFormat::Csv if self.solved_empties.is_some() => {
                "game,file,record,ply,position,side,move,winner,white_score,black_score,score,exact,best\n"
            }
            RowFormat::Csv => {
                "game,file,record,ply,position,side,move,winner,white_score,black_score,score\n"
            }
            RowFormat::Json => "",
        }
    }
}

impl Row<'_> {
    fn write_csv(&self, out: &mut Vec<u8>) {
        let mut row = CsvRow(out);
        // The file is always in quotes, because DuckDB decides from the first rows whether a table has any.
        row.plain(self.game).quoted(self.file).number(Some(self.record)).number(Some(self.ply));
        // An Othello position opens with `-`, but is not guarded: it is for programs to read.
        if self.position.contains(',') {
            row.in_quotes(self.position.as_bytes())
        } else {
            row.plain(self.position)
        };
        row.plain(self.side.unwrap_or("")).plain(self.played).plain(self.winner);
        row.number(self.white_score).number(self.black_score).number(self.score);
        if let Some(solution) = &self.solution {
            row.number(solution.exact).plain(solution.best.as_deref().unwrap_or(""));
        }
        row.end();
    }
}

impl Job for Positions {
    type State = (Vec<u8>, Tools);
    type Output = Encoded;

    fn detail(&self) -> Detail {
        Detail::Moves
    }

    fn batch_bytes(&self) -> usize {
        if self.solved_empties > Some(10) { 2 } else { 8 << 10 }
    }

    fn process<G: Game>(
        &self,
        (scratch, tools): &mut Self::State,
        record: &RecordRef<G>,
        data: &mut Encoded,
    ) -> Result<(), String> {
        let (file, outcome) = (&record.place.source.name, record.replay.outcome);
        let othello = self.solved_empties.and(record.replay.line.as_game::<Othello>());
        let mut solvable = othello.into_iter().flat_map(|line| line.positions());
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
                solution: self.solved_empties.map(|most| {
                    let position = solvable.next().filter(|position| empties(position) <= most);
                    let solved =
                        position.map(|position| solve(tools.solver(), &position.after_forced_pass()));
                    solved
                        .map(|(margin, best)| Solution {
                            exact: Some(margin),
                            best: best.map(|best| best.to_string()),
                        })
                        .unwrap_or_default()
                }),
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
