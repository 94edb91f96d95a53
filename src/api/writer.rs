//! Writing records.

use std::fmt;
use std::io::Write;

use super::error::Error;
use super::format::Format;
use super::record::Record;
use crate::formats::{Encoder, Losses};
use crate::games::{Game, Notation, with_game};
use crate::read::{RecordRef, Status};
use crate::write::{EncodeState, LossCounts, Target};

/// Something that a format could not hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Loss {
    /// The thing that was lost, in words: `tags`, `comments`, `variations` and so on.
    pub what: &'static str,
    /// The number of records that had it.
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
    /// Begins to write in a format.
    ///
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

    /// Writes one record.
    ///
    /// # Errors
    /// [`Error::Unwritable`] if the record is not valid or the format cannot hold it, after which
    /// other records can still be written, and [`Error::Output`] if writing fails.
    pub fn write(&mut self, record: &Record) -> Result<(), Error> {
        if record.status() != Status::Valid {
            return Err(Error::Unwritable(record.invalid_message()));
        }
        let mut bytes = Vec::new();
        let owned = record.with_annotations();
        let written = with_game!(record.game(), G => self.encode(&owned.as_game::<G>(), &mut bytes));
        let losses = written.map_err(Error::Unwritable)?;
        let lost_in_file = self.encoder.push(&bytes, &mut self.out)?;
        self.losses.count(losses.with(lost_in_file));
        self.records += 1;
        Ok(())
    }

    fn encode<G: Game>(&mut self, record: &RecordRef<G>, out: &mut Vec<u8>) -> Result<Losses, String> {
        self.target.write(record.view, record.replay, &mut self.encode_state, out)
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
