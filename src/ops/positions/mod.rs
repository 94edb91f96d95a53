//! A row for each move, with the position before it.

mod columns;
mod findings;

use std::ops::RangeInclusive;

pub use self::columns::Extra;
use self::columns::Step;
pub use self::findings::Findings;
use super::identity::{Digest, Orientation, position_key};
use crate::formats::write_epd_line;
use crate::games::{AnyMove, AnyPosition, Game, GameKind, Players, Spelling, Symmetry};
use crate::model::{Detail, Side};
use crate::read::{OwnedRecord, RecordRef};
use crate::replay::MainLineFacts;
use crate::run::{Job, TagValues};
use crate::search::{Searchers, endgame};
use crate::table::{Column, ColumnType, Encoding, Table};

/// About the most bytes of one record's rows that are held at once.
const PIECE_BYTES: usize = 1 << 20;

const OWN_COLUMNS: [(&str, ColumnType); 11] = {
    use ColumnType::{Integer, Text};
    [
        ("game", Text),
        ("file", Text),
        ("record", Integer),
        ("ply", Integer),
        ("position", Text),
        ("side", Text),
        ("move", Text),
        ("winner", Text),
        ("white_score", Integer),
        ("black_score", Integer),
        ("score", Integer),
    ]
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowFormat {
    Table(Encoding),
    Epd,
}

/// Which rows are wanted, and with what in them.
pub struct Request {
    pub format: RowFormat,
    pub extras: Vec<Extra>,
    pub tags: Vec<String>,
    pub plies: RangeInclusive<usize>,
    /// Whether each row is written under every symmetry of the board.
    pub augments: bool,
    /// How positions are compared, if the rows get their keys.
    pub unique: Option<Orientation>,
    /// Othello's positions with at most so many empty squares get their exact value.
    pub solved_empties: Option<u32>,
}

pub struct Positions {
    pub request: Request,
    /// The table that the rows belong to. EPD has none.
    pub table: Option<Table>,
}

#[derive(Default)]
pub struct EncodedRows {
    pub bytes: Vec<u8>,
    /// If they are asked for: the key of each position, and where its rows end.
    pub keys: Vec<(Digest, usize)>,
}

pub enum Part {
    Rows(EncodedRows),
    /// A record with too many rows to hold. [`Positions::encode`] gives them a piece at a time.
    Long(Box<OwnedRecord>),
}

#[derive(Default)]
pub struct Batch {
    pub parts: Vec<Part>,
    pub findings: Findings,
}

/// The cells that all the rows of a record share.
#[derive(Default)]
struct Shared {
    place: Vec<u8>,
    outcome: Vec<u8>,
    tags: Vec<u8>,
}

#[derive(Default)]
pub struct State {
    shared: Shared,
    scratch: Vec<u8>,
    searchers: Searchers,
}

impl Positions {
    pub fn new(request: Request) -> Positions {
        let own =
            OWN_COLUMNS.into_iter().chain(request.extras.iter().map(|extra| (extra.name(), extra.kind())));
        let columns = own
            .map(|(name, kind)| Column::new(name, kind))
            .chain(request.tags.iter().map(|name| Column::of_tag(name)))
            .collect();
        let table = match request.format {
            RowFormat::Table(encoding) => Some(Table { columns, encoding }),
            RowFormat::Epd => None,
        };
        Positions { request, table }
    }

    pub fn column_names(&self) -> impl Iterator<Item = &str> {
        let own = OWN_COLUMNS.into_iter().map(|(name, _)| name);
        let extras = self.request.extras.iter().map(|extra| extra.name());
        own.chain(extras).chain(self.request.tags.iter().map(String::as_str))
    }

    fn reads_comments(&self) -> bool {
        self.request.extras.iter().any(|extra| extra.is_in_comments())
    }

    fn symmetries<G: Game>(&self) -> &'static [Symmetry] {
        if self.request.augments { G::BOARD_SYMMETRIES } else { &[Symmetry::Identity] }
    }

    fn share<G: Game>(&self, record: &RecordRef<G>, shared: &mut Shared, findings: &mut Findings) {
        let Some(table) = &self.table else { return };
        let (outcome, first_tag) = (record.replay.outcome, table.columns.len() - self.request.tags.len());
        [&mut shared.place, &mut shared.outcome, &mut shared.tags].into_iter().for_each(Vec::clear);

        let mut cells = table.part(0, &mut shared.place);
        cells.word(Some(record.game().name()));
        cells.quoted_text(Some(&record.place.source.name));
        cells.integer(Some(record.place.number));

        let (mut cells, (black, white)) = (table.part(7, &mut shared.outcome), outcome.discs().unzip());
        cells.word(Some(outcome.winner.name()));
        [white, black].into_iter().for_each(|discs| cells.integer(discs));
        cells.integer(outcome.points());

        let mut cells = table.part(first_tag, &mut shared.tags);
        findings.tags.resize(self.request.tags.len(), TagValues::default());
        for (name, values) in self.request.tags.iter().zip(&mut findings.tags) {
            values.is_present |= record.view.tag(name).is_some();
            cells.tag(record.view).unwrap_or_else(|value| values.add_unreadable(&value));
        }
    }

    #[inline]
    fn write_row<G: Game>(
        &self,
        record: &RecordRef<G>,
        ply: usize,
        step: &Step<G>,
        state: &mut State,
        out: &mut Vec<u8>,
    ) {
        let Some(table) = &self.table else {
            let tags =
                self.request.tags.iter().filter_map(|name| Some((name.into(), record.view.known_tag(name)?)));
            write_epd_line(record.game(), &G::position_string(step.before), tags, out);
            return;
        };
        let mut row = table.row(out);
        row.encoded(&state.shared.place, 3);
        row.integer(Some(ply));
        // An Othello position opens with `-`, but is not guarded as a formula: it is for programs to read.
        row.spelt(G::PLAYERS == Players::One, |out| G::write_position(step.before, out));
        row.word(G::mover(step.before).map(Side::name));
        row.spelt(false, |out| G::write_move(step.before, step.played, Spelling::PLAIN, out));
        row.encoded(&state.shared.outcome, 4);
        self.request.extras.iter().for_each(|extra| extra.write(step, &mut state.scratch, &mut row));
        row.encoded(&state.shared.tags, self.request.tags.len());
        row.end();
    }

    /// Adds the rows of a record to `rows`, and hands them to `spill` whenever they are a large piece.
    pub fn encode<G: Game, E>(
        &self,
        record: &RecordRef<G>,
        state: &mut State,
        findings: &mut Findings,
        rows: &mut EncodedRows,
        spill: &mut dyn FnMut(&mut EncodedRows) -> Result<(), E>,
    ) -> Result<(), E> {
        self.share(record, &mut state.shared, findings);
        let readings = if self.reads_comments() {
            MainLineFacts::of(record.view, record.replay)
        } else {
            MainLineFacts::default()
        };
        readings.unreadable.iter().for_each(|comment| findings.comments.add_unreadable(comment));
        findings.derived_clocks +=
            u64::from(readings.has_derived_clocks && self.request.extras.contains(&Extra::Clock));
        findings.without_symmetries += u64::from(self.request.augments && G::BOARD_SYMMETRIES.len() == 1);

        let Request { plies, unique, .. } = &self.request;
        // `Line::steps` would copy each position several times, which takes a tenth of the time here.
        let (line, skipped) = (&record.replay.line, plies.start().saturating_sub(1));
        let Some(mut before) = line.position_after(skipped) else { return Ok(()) };
        for (ply, &played) in (1..).zip(&line.moves).take(*plies.end()).skip(skipped) {
            let solution = self
                .request
                .solved_empties
                .and_then(|most| solution::<G>(before, most, &mut state.searchers));
            let readings = readings.moves.get(ply - 1).copied().unwrap_or_default();
            for &symmetry in self.symmetries::<G>() {
                let turn = |played| G::transform_move_in(&before, played, symmetry);
                let step = match symmetry {
                    Symmetry::Identity => Step { before: &before, played, readings, solution },
                    _ => Step {
                        before: &G::transform_position(&before, symmetry),
                        played: turn(played),
                        readings,
                        solution: solution.map(|(margin, best)| (margin, best.map(turn))),
                    },
                };
                self.write_row(record, ply, &step, state, &mut rows.bytes);
                if *unique == Some(Orientation::Compared) {
                    rows.keys.push((position_key::<G>(step.before, &mut state.scratch), rows.bytes.len()));
                }
            }
            if *unique == Some(Orientation::Ignored) {
                let keys = G::BOARD_SYMMETRIES.iter().map(|&symmetry| {
                    position_key::<G>(&G::transform_position(&before, symmetry), &mut state.scratch)
                });
                // A sum is the same in any order, and stays as evenly spread as its terms.
                rows.keys.push((keys.fold(0, Digest::wrapping_add), rows.bytes.len()));
            }
            if rows.bytes.len() > PIECE_BYTES {
                spill(rows)?;
            }
            G::play(&mut before, played);
        }
        Ok(())
    }
}

/// The exact value of a position of Othello with at most `most` empty squares, and a best move.
fn solution<G: Game>(
    position: G::Position,
    most: u32,
    searchers: &mut Searchers,
) -> Option<(i32, Option<G::Move>)> {
    let position = AnyPosition::new::<G>(position);
    if endgame::empties(&position)? > most {
        return None;
    }
    let solution = endgame::solve(searchers, &position)?;
    Some((solution.margin, solution.best.map(AnyMove::typed::<G>)))
}

impl Job for Positions {
    type State = State;
    type Output = Batch;

    fn detail(&self) -> Detail {
        match self.request.tags[..] {
            _ if self.reads_comments() => Detail::Full,
            [] => Detail::Moves,
            _ => Detail::Tags,
        }
    }

    fn batch_bytes(&self) -> usize {
        match self.request.solved_empties {
            Some(11..) => 2,
            _ if self.request.augments => 2 << 10,
            _ => 8 << 10,
        }
    }

    fn process<G: Game>(
        &self,
        state: &mut State,
        record: &RecordRef<G>,
        batch: &mut Batch,
    ) -> Result<(), String> {
        if self.request.format == RowFormat::Epd && record.game().base() != GameKind::Chess {
            return Err(format!("epd cannot hold a position of {}", record.game().title()));
        }
        let tag_bytes: usize =
            self.request.tags.iter().filter_map(|name| record.view.tag(name)).map(|value| value.len()).sum();
        if record.replay.line.moves.len() * self.symmetries::<G>().len() * (tag_bytes + 256) > PIECE_BYTES {
            batch.parts.push(Part::Long(Box::new(OwnedRecord::of(record))));
            return Ok(());
        }
        let mut rows = match batch.parts.pop_if(|last| matches!(last, Part::Rows(_))) {
            Some(Part::Rows(rows)) => rows,
            _ => EncodedRows { bytes: Vec::with_capacity(PIECE_BYTES / 16), keys: Vec::new() },
        };
        self.encode::<G, String>(record, state, &mut batch.findings, &mut rows, &mut |_| Ok(()))?;
        batch.parts.push(Part::Rows(rows));
        Ok(())
    }
}
