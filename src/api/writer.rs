//! Writing records.

use std::fmt;
use std::io::Write;

use super::error::Error;
use super::format::Format;
use super::record::Record;
use crate::formats::Encoder;
use crate::games::{Notation, with_game};
use crate::read::Status;
use crate::write::{EncodeState, LossCounts, Target};

/// Something that a format could not hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Loss {
    /// What it was, in words: `tags`, `comments`, `variations` and so on.
    pub what: &'static str,
    /// How many records had it.
    pub records: u64,
}

/// Writes valid records in one format. The output is whole only after [`Writer::finish`].
#[must_use]
pub struct Writer<W: Write> {
    out: W,
    target: Target,
    encoder: Box<dyn Encoder>,
    encode_state: EncodeState,
    losses: LossCounts,
    records: u64,
}

impl<W: Write> Writer<W> {
    /// # Errors
    /// [`Error::Unwritable`] if the format is read only.
    pub fn new(out: W, format: Format) -> Result<Writer<W>, Error> {
        let target = Target::new(format.0)
            .ok_or_else(|| Error::Unwritable(format!("{} is read only", format.name())))?;
        let encoder = target.encoder();
        Ok(Writer {
            out,
            target,
            encoder,
            encode_state: EncodeState::default(),
            losses: LossCounts::default(),
            records: 0,
        })
    }

    /// Writes chess in this notation.
    ///
    /// # Errors
    /// [`Error::Unwritable`] if the format has one notation only, and it is another.
    pub fn notation(self, notation: Notation) -> Result<Writer<W>, Error> {
        let refusal = Error::Unwritable(format!("{} has one notation only", self.target.format.name));
        Ok(Writer { target: self.target.in_notation(notation).ok_or(refusal)?, ..self })
    }

    /// # Errors
    /// [`Error::Unwritable`] if the record is not valid or the format cannot hold it, after which
    /// other records can still be written, and [`Error::Output`] if writing fails.
    pub fn write(&mut self, record: &Record) -> Result<(), Error> {
        if record.status() != Status::Valid {
            return Err(Error::Unwritable(format!(
                "record {} of {} is not valid",
                record.number(),
                record.file()
            )));
        }
        let mut bytes = Vec::new();
        let owned = record.with_annotations();
        let written = with_game!(record.game(), G => {
            self.target.write(owned.view(), owned.as_game::<G>().replay, &mut self.encode_state, &mut bytes)
        });
        let losses = written.map_err(Error::Unwritable)?;
        self.losses.count(losses.with(self.encoder.push(&bytes, &mut self.out)?));
        self.records += 1;
        Ok(())
    }

    /// Completes the output, and says what the format could not hold.
    ///
    /// # Errors
    /// [`Error::Output`] if writing fails.
    pub fn finish(mut self) -> Result<Vec<Loss>, Error> {
        self.losses.count_unwritten(&self.encoder.finish(&mut self.out)?, self.records);
        self.out.flush()?;
        Ok(self.losses.iter().map(|(loss, records)| Loss { what: loss.name(), records }).collect())
    }
}

impl<W: Write> fmt::Debug for Writer<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Writer").field("format", &self.target.format).finish_non_exhaustive()
    }
}
