//! The gathering of records into events. Memory grows with the events, and the records wait in a temporary file.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;

use super::period::Period;
use crate::facts::{Date, DateRange};
use crate::model::View;
use crate::read::{Bulk, OwnedRecord, Pile, PileReader, PileWriter};

pub struct Event {
    pub name: Option<String>,
    /// The year in which it began.
    pub year: Option<u16>,
    first_date: Option<Date>,
    /// The records, in parts that each keep to the collector's limit or else have a single record.
    pub parts: Vec<Part>,
    /// The number of its records that were left out.
    pub left_out: u64,
}

impl Event {
    pub fn records(&self) -> usize {
        self.parts.iter().map(|part| part.bulk.records).sum()
    }

    /// Adds the records of a period, to the last part as long as they fit there.
    fn add(&mut self, gathered: Gathered, limit: Bulk) {
        self.left_out += gathered.left_out;
        for pile in gathered.piles {
            match self.parts.last_mut().filter(|last| (last.bulk + pile.bulk).is_within(limit)) {
                Some(last) => {
                    last.piles.push(pile);
                    last.bulk = last.bulk + pile.bulk;
                }
                None => self.parts.push(Part { piles: vec![pile], bulk: pile.bulk }),
            }
        }
    }
}

pub struct Part {
    piles: Vec<Pile>,
    pub bulk: Bulk,
}

impl Part {
    pub fn read(&self, reader: &PileReader) -> io::Result<Vec<OwnedRecord>> {
        let mut records = Vec::new();
        for &pile in &self.piles {
            records.append(&mut reader.read(pile)?);
        }
        Ok(records)
    }
}

/// The records of one period.
#[derive(Default)]
struct Gathered {
    piles: Vec<Pile>,
    dates: DateRange,
    left_out: u64,
}

pub struct EventCollector {
    writer: PileWriter,
    /// The most that one part of an event holds.
    limit: Bulk,
    periods: BTreeMap<Period, Gathered>,
}

impl EventCollector {
    pub fn new(limit: Bulk) -> io::Result<EventCollector> {
        Ok(EventCollector { writer: PileWriter::new()?, limit, periods: BTreeMap::new() })
    }

    /// Adds a valid record.
    pub fn add(&mut self, record: &OwnedRecord) -> io::Result<()> {
        let piles = &mut period_of(record.view(), &mut self.periods).piles;
        let has_room = piles.last().is_some_and(|last| (last.bulk + Bulk::of(record)).is_within(self.limit));
        if !has_room {
            piles.push(Pile::default());
        }
        self.writer.put(record, piles.last_mut().expect("a pile was just added if there was none"))
    }

    /// Counts a record that its event will lack.
    pub fn leave_out(&mut self, record: View) {
        period_of(record, &mut self.periods).left_out += 1;
    }

    /// Returns the events that have a record, with the reader of their parts.
    ///
    /// The latest year comes first, and each year's events are in the order of their first dates and their names.
    pub fn finish(self) -> io::Result<(Vec<Event>, PileReader)> {
        let mut goes_on = vec![false];
        let neighbours = self.periods.keys().zip(self.periods.keys().skip(1));
        goes_on.extend(neighbours.map(|(earlier, later)| self.are_one_event(earlier, later)));

        let mut events: Vec<Event> = Vec::new();
        for ((period, gathered), goes_on) in self.periods.into_iter().zip(goes_on) {
            if !goes_on {
                let Period { name, year, .. } = period;
                events.push(Event {
                    name,
                    year,
                    first_date: gathered.dates.first,
                    parts: Vec::new(),
                    left_out: 0,
                });
            }
            events.last_mut().expect("the first period begins an event").add(gathered, self.limit);
        }
        events.retain(|event| !event.parts.is_empty());
        events.sort_by_key(|event| {
            (Reverse(event.year), event.first_date.map(|date| (date.year, date.month, date.day)))
        });
        Ok((events, self.writer.finish()?))
    }

    fn are_one_event(&self, earlier: &Period, later: &Period) -> bool {
        if earlier.is_followed_in_its_year_by(later) {
            return true;
        }
        let Some(last) = self.periods[earlier].dates.last else { return false };
        let Some(first) = self.periods[later].dates.first else { return false };
        // A name that is in use all year, as a league's or a server's is, begins anew with each year.
        let is_used_all_year = |period: &Period| self.periods.contains_key(&period.middle());
        earlier.runs_over_new_year(last, later, first)
            && !is_used_all_year(earlier)
            && !is_used_all_year(later)
    }
}

/// Returns all that was gathered in a record's period, after adding the record's date to it.
fn period_of<'a>(record: View, periods: &'a mut BTreeMap<Period, Gathered>) -> &'a mut Gathered {
    let gathered = periods.entry(Period::of(record)).or_default();
    gathered.dates.add(Date::of(record));
    gathered
}
