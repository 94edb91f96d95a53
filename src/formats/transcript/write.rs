//! Records as bare moves.

use crate::formats::{Canonical, Encoder, Losses};

/// The encoder of `compact` and `lines`. A record's text comes already laid out as each of them asks.
#[derive(Default)]
pub struct TranscriptEncoder;

impl Encoder for TranscriptEncoder {
    fn encode(&mut self, record: &Canonical, out: &mut Vec<u8>) -> Result<Losses, String> {
        out.extend_from_slice(record.text);
        out.push(b'\n');
        Ok(record.losses_of_bare_moves())
    }
}
