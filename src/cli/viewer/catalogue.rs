//! The records of a path, read only as far as they are looked at.
//!
//! A line of text is kept for each record that has been listed. The record itself is read again
//! when it is opened, so a large file is never held whole.

use std::ops::ControlFlow;

use crate::games::Game;
use crate::input::{Event, EventKind, Piece, Unit, Units};
use crate::jobs::select::contains_name;
use crate::judge::{Judge, Judged, Kept, Status, Visitor};
use crate::record::{Detail, Reading};
use crate::render::Heading;

pub struct Row {
    /// The result, the players, the occasion and the file, with tabs between them.
    pub text: Box<str>,
    pub moves: u32,
    pub status: Status,
}

pub struct Catalogue {
    open: Box<dyn Fn() -> Units>,
    /// `None` once everything is listed.
    units: Option<Units>,
    judge: Judge,
    pub rows: Vec<Row>,
    /// For each unit, the index of its first row.
    starts: Vec<usize>,
    /// What was said of files.
    pub events: Vec<Event>,
    /// A second reading, which is at this unit, and the records of the unit before it.
    reopened: Option<(Units, usize, Vec<Kept>)>,
}

impl Catalogue {
    /// `open` must give the same units each time.
    pub fn new(open: impl Fn() -> Units + 'static) -> Catalogue {
        let (units, judge) = (Some(open()), Judge::new(Reading::of(Detail::Tags)));
        Catalogue {
            open: Box::new(open),
            units,
            judge,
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
        visit(&unit, &mut self.judge, &mut self.rows, &mut self.events);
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
    pub fn record(&mut self, row: usize) -> Option<&Kept> {
        let unit = self.starts.partition_point(|&start| start <= row).checked_sub(1)?;
        self.reopened.take_if(|(_, next, _)| *next > unit + 1);
        let (units, next, records) = self.reopened.get_or_insert_with(|| ((self.open)(), 0, Vec::new()));
        if *next <= unit {
            records.clear();
            let found = units.nth(unit - std::mem::replace(next, unit + 1))?;
            visit(&found, &mut Judge::new(Reading::default()), records, &mut Vec::new());
        }
        records.get(row - self.starts[unit])
    }
}

fn visit(unit: &Unit, judge: &mut Judge, visitor: &mut impl Visitor, events: &mut Vec<Event>) {
    let _ = unit.each_piece(|piece| match piece {
        Piece::Chunk(chunk) => judge.judge(chunk, visitor),
        Piece::Event(event) => {
            events.extend((event.kind != EventKind::Opened).then(|| event.clone()));
            ControlFlow::Continue(())
        }
    });
}

impl Visitor for Vec<Row> {
    fn record<G: Game>(&mut self, judged: &Judged<G>) -> ControlFlow<()> {
        let (heading, status) = (Heading::of(judged), judged.status());
        let verdict = match status {
            Status::Valid => &heading.result,
            Status::Invalid => "invalid",
            Status::Unsupported => "unsupported",
        };
        let file = judged.place.source.relative.to_string_lossy();
        let who = if heading.players.is_empty() { G::KIND.title() } else { &heading.players };
        let text =
            [verdict, who, &heading.occasion, &file].map(|part| part.replace('\t', " ")).join("\t").into();
        self.push(Row { text, moves: judged.played.line.moves.len() as u32, status });
        ControlFlow::Continue(())
    }
}

impl Visitor for Vec<Kept> {
    fn record<G: Game>(&mut self, judged: &Judged<G>) -> ControlFlow<()> {
        self.push(Kept::of(judged));
        ControlFlow::Continue(())
    }
}
