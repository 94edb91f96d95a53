//! Records as rows.

use std::borrow::Cow;

use crate::formats::syntax::cell::guard_formula;
use crate::formats::{Canonical, Losses};
use crate::model::tag;

const COLUMNS: [&str; 11] = [
    "game",
    "white",
    "black",
    "winner",
    "white_score",
    "black_score",
    "score",
    "date",
    "event",
    "start",
    "moves",
];

pub fn header(tags: &[String], out: &mut Vec<u8>) {
    let names = COLUMNS.into_iter().chain(tags.iter().map(String::as_str));
    // Writing to memory cannot fail.
    let _ = row(names.map(Cow::Borrowed), out);
}

pub fn write(record: &Canonical, out: &mut Vec<u8>) -> Result<Losses, String> {
    let tag = |name: &str| record.view.tag(name).unwrap_or_default();
    let number =
        |number: Option<u64>| Cow::Owned(number.map(|number| number.to_string()).unwrap_or_default());
    let discs = record.outcome.discs();
    let cells = [
        record.game.name().into(),
        tag(tag::WHITE),
        tag(tag::BLACK),
        record.outcome.winner.name().into(),
        number(discs.map(|(_, white)| white.into())),
        number(discs.map(|(black, _)| black.into())),
        number(record.outcome.points()),
        tag(tag::DATE),
        tag(tag::EVENT),
        record.start.as_deref().unwrap_or_default().into(),
        String::from_utf8_lossy(record.text),
    ];
    let wanted = record.wanted_tags.iter().map(String::as_str);
    row(cells.into_iter().chain(wanted.clone().map(tag)), out).map_err(|error| error.to_string())?;
    let held: Vec<&str> = [tag::WHITE, tag::BLACK, tag::DATE, tag::EVENT].into_iter().chain(wanted).collect();
    Ok(record.losses_keeping(&held))
}

fn row<'a>(cells: impl Iterator<Item = Cow<'a, str>>, out: &mut Vec<u8>) -> csv::Result<()> {
    let mut writer = csv::WriterBuilder::new().buffer_capacity(512).from_writer(out);
    for cell in cells {
        writer.write_field(guard_formula(cell.as_bytes()))?;
    }
    writer.write_record(None::<&[u8]>)?;
    Ok(writer.flush()?)
}
