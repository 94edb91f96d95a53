//! The output for people: a report on each record, and then a summary.

use std::io::{self, Write};

use super::report::report;
use super::summary::Summary;
use crate::ops::analysis::{Focus, Review};
use crate::read::OwnedRecord;
use crate::render::text::TextStyle;
use crate::write::files::{Destination, OutputError, Uncommitted};

pub struct TextOutput {
    out: Destination,
    text_style: TextStyle,
    summary: Summary,
    has_begun: bool,
}

impl TextOutput {
    pub fn new(out: Destination, text_style: TextStyle, summary: Summary) -> TextOutput {
        TextOutput { out, text_style, summary, has_begun: false }
    }

    pub fn write(&mut self, record: &OwnedRecord, review: &Review, focus: Focus) -> io::Result<()> {
        self.summary.add(record, review, focus);
        let gap = if self.has_begun { "\n\n" } else { "" };
        self.has_begun = true;
        write!(self.out, "{gap}{}", report(record, review, focus, self.text_style))?;
        // The next report may be long in coming.
        self.out.flush()
    }

    pub fn finish(mut self) -> Result<Uncommitted, OutputError> {
        self.out.write_all(self.summary.text().as_bytes())?;
        self.out.finish()
    }
}
