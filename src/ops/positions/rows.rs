//! The rows of one record.

use std::ops::Range;

use super::columns::RowSubject;
use super::findings::RowFindings;
use super::request::{MOVE_COLUMNS, OUTCOME_COLUMNS, PLACE_COLUMNS, RowRequest};
use crate::formats::write_epd_line;
use crate::games::{AnyMove, AnyPosition, Game, GameKind, Line, Players, Spelling, Symmetry};
use crate::model::{Outcome, Side, View};
use crate::ops::identity::{Digest, Orientation, position_digest, symmetric_position_digest};
use crate::read::{Place, RecordRef};
use crate::replay::MainLineFacts;
use crate::run::TagValues;
use crate::search::{Searchers, endgame};
use crate::table::Table;

#[derive(Default)]
pub struct EncodedRows {
    pub bytes: Vec<u8>,
    /// The position of each stretch of the bytes, if only the first row of each position is to be kept.
    pub positions: Vec<RowsOfPosition>,
}

/// One or more rows that are kept or dropped together, because they count as one position.
pub struct RowsOfPosition {
    pub digest: Digest,
    /// The offset at which the rows end. They begin where those before them end.
    pub end: usize,
}

impl EncodedRows {
    /// Says that the rows which were added since the last call are of the position with this digest.
    #[inline]
    fn end_position(&mut self, digest: Digest) {
        self.positions.push(RowsOfPosition { digest, end: self.bytes.len() });
    }
}

/// The buffers and searchers that a thread keeps between records.
#[derive(Default)]
pub struct RowState {
    shared: SharedCells,
    scratch: Vec<u8>,
    searchers: Searchers,
}

impl RowState {
    pub(super) fn new(searchers: Searchers) -> RowState {
        RowState { searchers, ..RowState::default() }
    }
}

/// The cells that all the rows of a record have in common, which are encoded only once.
#[derive(Default)]
struct SharedCells {
    place: Vec<u8>,
    outcome: Vec<u8>,
    tags: Vec<u8>,
}

impl SharedCells {
    fn set_place(&mut self, table: &Table, game: GameKind, place: Place) {
        self.place.clear();
        let mut cells = table.part(0, &mut self.place);
        cells.word(Some(game.name()));
        cells.quoted_text(Some(&place.source.name));
        cells.integer(Some(place.number));
    }

    fn set_outcome(&mut self, table: &Table, outcome: Outcome) {
        self.outcome.clear();
        let mut cells = table.part(PLACE_COLUMNS.len() + MOVE_COLUMNS.len(), &mut self.outcome);
        let (black_discs, white_discs) = outcome.discs().unzip();
        cells.word(Some(outcome.winner.name()));
        cells.integer(white_discs);
        cells.integer(black_discs);
        cells.integer(outcome.points());
    }

    /// Encodes the tags of these names, and adds to `found` what each of them holds.
    fn set_tags(&mut self, table: &Table, names: &[String], view: View, found: &mut Vec<TagValues>) {
        self.tags.clear();
        let mut cells = table.part(table.columns.len() - names.len(), &mut self.tags);
        found.resize(names.len(), TagValues::default());
        for (name, values) in names.iter().zip(found) {
            values.is_present |= view.tag(name).is_some();
            if let Err(unreadable) = cells.tag(view) {
                values.add_unreadable(&unreadable);
            }
        }
    }
}

/// Encodes the rows of one record, all at once or a piece at a time.
pub struct RecordRows<'a, G: Game> {
    request: &'a RowRequest,
    /// EPD has no table.
    table: Option<&'a Table>,
    record: &'a RecordRef<'a, G>,
    state: &'a mut RowState,
    /// The clocks and evaluations. They are empty if no column needs them.
    facts: MainLineFacts,
    /// The indexes of the moves that are still to get their rows.
    remaining: Range<usize>,
    /// The position before the first of those moves.
    position: G::Position,
}

impl<'a, G: Game> RecordRows<'a, G> {
    /// Reads a record's tags and comments, and adds to `findings` what is amiss with them.
    pub fn new(
        request: &'a RowRequest,
        table: Option<&'a Table>,
        record: &'a RecordRef<'a, G>,
        state: &'a mut RowState,
        findings: &mut RowFindings,
    ) -> RecordRows<'a, G> {
        if let Some(table) = table {
            state.shared.set_place(table, record.game(), record.place);
            state.shared.set_outcome(table, record.replay.outcome);
            state.shared.set_tags(table, &request.tags, record.view, &mut findings.tags);
        } else {
            check_epd_tags(&request.tags, record, findings);
        }
        let facts = read_facts(request, record, findings);
        if request.augments && G::BOARD_SYMMETRIES.len() == 1 {
            findings.without_symmetries += 1;
        }
        let line = &record.replay.line;
        let first = request.plies.start().saturating_sub(1);
        let remaining = first..line.moves.len().min(*request.plies.end());
        check_extent(request, line, &remaining, findings);
        // A line that ends before the first move that is wanted gets no rows, so any position will do for it.
        let position = line.position_after(first).unwrap_or(line.end);
        RecordRows { request, table, record, state, facts, remaining, position }
    }

    pub fn is_done(&self) -> bool {
        self.remaining.is_empty()
    }

    /// Adds the rows of one move after another, until there are no more or `rows` has over `most_bytes`.
    pub fn encode(&mut self, rows: &mut EncodedRows, most_bytes: usize) {
        // `Line::steps` would copy each position several times, which takes a tenth of the time here.
        let mut position = self.position;
        while rows.bytes.len() <= most_bytes
            && let Some(index) = self.remaining.next()
        {
            let subject = self.subject(index, &position);
            self.add_rows_of_move(index + 1, &subject, rows);
            // The subject borrows the position, so its move is taken out first.
            let played = subject.played;
            G::play(&mut position, played);
        }
        self.position = position;
    }

    /// Gathers all that is known of the move at an index, and solves its position if that is asked for.
    #[inline]
    fn subject<'p>(&mut self, index: usize, before: &'p G::Position) -> RowSubject<'p, G> {
        let played = self.record.replay.line.moves[index];
        let facts = self.facts.of_move(index);
        let mut subject = RowSubject { before, played, facts, exact: None, best: None };
        if let Some(most_empties) = self.request.solved_empties {
            solve(&mut subject, most_empties, &mut self.state.searchers);
        }
        subject
    }

    /// Adds a move's row under each symmetry that is asked for.
    #[inline]
    fn add_rows_of_move(&mut self, ply: usize, subject: &RowSubject<G>, rows: &mut EncodedRows) {
        for &symmetry in self.request.symmetries::<G>() {
            let turn = |played| G::transform_move_in(subject.before, played, symmetry);
            let turned = match symmetry {
                Symmetry::Identity => subject,
                _ => &RowSubject {
                    before: &G::transform_position(subject.before, symmetry),
                    played: turn(subject.played),
                    facts: subject.facts,
                    exact: subject.exact,
                    best: subject.best.map(turn),
                },
            };
            match self.table {
                Some(table) => self.write_table_row(table, ply, turned, &mut rows.bytes),
                None => self.write_epd_row(turned.before, &mut rows.bytes),
            }
            if self.request.unique == Some(Orientation::Compared) {
                rows.end_position(position_digest::<G>(turned.before, &mut self.state.scratch));
            }
        }
        if self.request.unique == Some(Orientation::Ignored) {
            rows.end_position(symmetric_position_digest::<G>(subject.before, &mut self.state.scratch));
        }
    }

    #[inline]
    fn write_table_row(&mut self, table: &Table, ply: usize, subject: &RowSubject<G>, out: &mut Vec<u8>) {
        let RowState { shared, scratch, .. } = &mut *self.state;
        let mut row = table.row(out);
        row.encoded(&shared.place, PLACE_COLUMNS.len());
        row.integer(Some(ply));
        // An Othello position opens with `-`, but is not guarded as a formula: it is for programs to read.
        let position_has_commas = G::PLAYERS == Players::One;
        row.spelt(position_has_commas, |out| G::write_position(subject.before, out));
        row.word(G::mover(subject.before).map(Side::name));
        row.spelt(false, |out| G::write_move(subject.before, subject.played, Spelling::PLAIN, out));
        row.encoded(&shared.outcome, OUTCOME_COLUMNS.len());
        for extra in &self.request.extras {
            extra.write(subject, scratch, &mut row);
        }
        row.encoded(&shared.tags, self.request.tags.len());
        row.end();
    }

    fn write_epd_row(&self, position: &G::Position, out: &mut Vec<u8>) {
        write_epd::<G>(self.record, position, &self.request.tags, out);
    }
}

/// Writes a position with the record's tags of these names, and says whether every character could be kept.
fn write_epd<G: Game>(
    record: &RecordRef<G>,
    position: &G::Position,
    names: &[String],
    out: &mut Vec<u8>,
) -> bool {
    let known_tags = names.iter().filter_map(|name| Some((name.into(), record.view.known_tag(name)?)));
    write_epd_line(record.game(), &G::position_string(position), known_tags, out)
}

/// Adds to `findings` which of these tags a record has, and whether EPD can hold them as they are.
fn check_epd_tags<G: Game>(names: &[String], record: &RecordRef<G>, findings: &mut RowFindings) {
    if names.is_empty() {
        return;
    }
    findings.tags.resize(names.len(), TagValues::default());
    for (name, values) in names.iter().zip(&mut findings.tags) {
        values.is_present |= record.view.tag(name).is_some();
    }
    let is_whole = write_epd(record, &record.replay.line.start, names, &mut Vec::new());
    findings.respelt_in_epd += u64::from(!is_whole);
}

/// Returns the clock and the evaluation of each move, or nothing if no column needs them.
fn read_facts<G: Game>(
    request: &RowRequest,
    record: &RecordRef<G>,
    findings: &mut RowFindings,
) -> MainLineFacts {
    if !request.reads_comments() {
        return MainLineFacts::default();
    }
    let facts = MainLineFacts::of(record.view, record.replay);
    if request.wants_clocks() {
        findings.add_clocks(&facts.clocks);
    }
    if request.wants_evaluations() {
        findings.add_evaluations(&facts.evals);
    }
    facts
}

/// Adds to `findings` whether a line has moves, rows and solved rows. `indexes` are those of the moves that get rows.
fn check_extent<G: Game>(
    request: &RowRequest,
    line: &Line<G>,
    indexes: &Range<usize>,
    findings: &mut RowFindings,
) {
    findings.without_moves += u64::from(line.moves.is_empty());
    findings.met.moves |= !line.moves.is_empty();
    findings.met.rows |= !indexes.is_empty();
    if let Some(most_empties) = request.solved_empties
        && let Some(at_start) = endgame::empties(&AnyPosition::new::<G>(line.start))
    {
        findings.met.solvable_game = true;
        // Each move fills one square.
        let is_solved = |index: usize| at_start as usize <= most_empties as usize + index;
        findings.met.solved_rows |= indexes.clone().next_back().is_some_and(is_solved);
    }
}

/// Fills in the exact value and a best move, for a position of Othello with at most so many empty squares.
fn solve<G: Game>(subject: &mut RowSubject<G>, most_empties: u32, searchers: &mut Searchers) {
    let position = AnyPosition::new::<G>(*subject.before);
    let is_near_end = endgame::empties(&position).is_some_and(|empties| empties <= most_empties);
    if is_near_end && let Some(solution) = endgame::solve(searchers, &position) {
        subject.exact = Some(solution.margin);
        subject.best = solution.best.map(AnyMove::typed::<G>);
    }
}
