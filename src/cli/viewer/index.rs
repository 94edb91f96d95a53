//! The records of a path, read only as far as they are looked at.
//!
//! A line of text is kept for each record that has been listed. The record itself is read again
//! when it is opened, so a large file is never held whole.

use std::ops::ControlFlow;

use crate::facts::contains_name;
use crate::games::{Game, GameKind};
use crate::model::{Detail, ParseOptions, tag};
use crate::ops::select::Selection;
use crate::read::{Event, EventKind, OwnedRecord, RecordReader, RecordRef, Status, Units, Visitor};
use crate::render::Heading;

pub struct Row {
    /// The texts of the list's columns, with tabs between them.
    pub text: Box<str>,
    pub game: GameKind,
    pub status: Status,
    /// How many records of its unit come before it.
    within_unit: u32,
}

pub struct RecordIndex {
    open: Box<dyn Fn() -> Units>,
    /// `None` once everything is listed.
    units: Option<Units>,
    reader: RecordReader,
    /// The records that are listed. The default lists them all, valid or not.
    pub selection: Selection,
    /// How many it has admitted so far.
    selected: u64,
    pub rows: Vec<Row>,
    /// For each unit, the index of its first row.
    starts: Vec<usize>,
    /// The notes and errors about files.
    pub events: Vec<Event>,
    /// A second pass over the input, the index of its next unit, and the records of the unit before it.
    reopened: Option<(Units, usize, Vec<OwnedRecord>)>,
}

impl RecordIndex {
    /// `open` must give the same units each time.
    pub fn new(open: impl Fn() -> Units + 'static) -> RecordIndex {
        let (units, reader) = (Some(open()), RecordReader::new(ParseOptions::of(Detail::Full)));
        RecordIndex {
            open: Box::new(open),
            units,
            reader,
            selection: Selection::default(),
            selected: 0,
            rows: Vec::new(),
            starts: Vec::new(),
            events: Vec::new(),
            reopened: None,
        }
    }

    pub fn is_complete(&self) -> bool {
        self.units.is_none()
    }

    /// Lists a few more records.
    pub fn read_on(&mut self) {
        let Some(unit) = self.units.as_mut().and_then(Units::next) else { return self.units = None };
        self.starts.push(self.rows.len());
        let _ = self.reader.read(
            &unit,
            &mut Lister {
                rows: &mut self.rows,
                events: &mut self.events,
                selection: &self.selection,
                selected: &mut self.selected,
                seen: 0,
            },
        );
    }

    /// Lists records until there are `count`, or no more.
    pub fn read_up_to(&mut self, count: usize) {
        while self.rows.len() < count && !self.is_complete() {
            self.read_on();
        }
    }

    pub fn matches(&self, row: usize, folded: &[u8]) -> bool {
        folded.split(|&byte| byte == b' ').all(|word| contains_name(&self.rows[row].text, word))
    }

    /// The record of a row, unless its file has changed since it was listed.
    pub fn record(&mut self, row: usize) -> Option<&OwnedRecord> {
        let unit = self.starts.partition_point(|&start| start <= row).checked_sub(1)?;
        self.reopened.take_if(|(_, next, _)| *next > unit + 1);
        let (units, next, records) = self.reopened.get_or_insert_with(|| ((self.open)(), 0, Vec::new()));
        if *next <= unit {
            records.clear();
            let found = units.nth(unit - std::mem::replace(next, unit + 1))?;
            let _ = RecordReader::new(ParseOptions::default()).read(&found, records);
        }
        records.get(self.rows.get(row)?.within_unit as usize)
    }
}

struct Lister<'a> {
    rows: &'a mut Vec<Row>,
    events: &'a mut Vec<Event>,
    selection: &'a Selection,
    selected: &'a mut u64,
    seen: u32,
}

impl Visitor for Lister<'_> {
    fn event(&mut self, event: &Event) {
        self.events.extend((event.kind != EventKind::Opened).then(|| event.clone()));
    }

    fn record<G: Game>(&mut self, record: &RecordRef<G>) -> ControlFlow<()> {
        self.seen += 1;
        let is_admitted = self.selection.is_everything() || self.selection.admits(record);
        *self.selected += u64::from(is_admitted);
        let is_past_limit = self.selection.limit.is_some_and(|limit| self.rows.len() as u64 >= limit);
        if !is_admitted || *self.selected <= self.selection.skip || is_past_limit {
            return ControlFlow::Continue(());
        }
        let (heading, status) = (Heading::of(record), record.status());
        let result = match status {
            Status::Valid => &heading.result,
            Status::Invalid => "invalid",
            Status::Unsupported => "unsupported",
        };
        let player = |index: usize| {
            heading.participants.get(index).map_or(["", ""], |player| [&*player.name, &*player.rating])
        };
        let (file, moves) =
            (record.place.source.relative.to_string_lossy(), record.replay.line.moves.len().to_string());
        let [event, date] =
            [record.view.known_tag(tag::EVENT), record.view.date()].map(Option::unwrap_or_default);
        let opening = G::spell_line(
            &record.replay.line.start,
            &record.replay.line.moves[..record.replay.line.moves.len().min(6)],
        );
        let date = date.replace(".??", "");
        let cells = [
            &[record.game().title()][..],
            &player(0),
            &player(1),
            &[result, &moves, &date, &event, &opening, &file],
        ]
        .concat();
        let text = Vec::from_iter(cells.into_iter().map(crate::text::printable)).join("\t").into();
        self.rows.push(Row { text, game: record.game(), status, within_unit: self.seen - 1 });
        ControlFlow::Continue(())
    }
}

impl Visitor for Vec<OwnedRecord> {
    fn record<G: Game>(&mut self, record: &RecordRef<G>) -> ControlFlow<()> {
        self.push(OwnedRecord::of(record));
        ControlFlow::Continue(())
    }
}
