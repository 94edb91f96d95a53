//! The export form of PGN.

mod filler;
mod movetext;
mod result;
mod tags;

use self::result::SpeltResult;
use crate::formats::{Canonical, Encoder, Losses};

#[derive(Default)]
pub struct PgnEncoder {
    /// A buffer for the text of a record's own tags, kept so that it is allocated only once.
    tag_buffer: Vec<u8>,
}

impl Encoder for PgnEncoder {
    fn encode(&mut self, record: &Canonical, out: &mut Vec<u8>) -> Result<Losses, String> {
        let mut losses = record.left_out;
        let result = SpeltResult::of(record);
        tags::write(record, &result, &mut self.tag_buffer, &mut losses, out);
        out.push(b'\n');
        movetext::write(record, &result.terminator, &mut losses, out);
        out.extend_from_slice(b"\n\n");
        Ok(losses)
    }
}
