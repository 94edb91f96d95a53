//! Records as SGF, a game on each line.

mod nodes;
mod root;

use crate::formats::{Canonical, Encoder, Losses};

#[derive(Default)]
pub struct SgfEncoder;

impl Encoder for SgfEncoder {
    fn encode(&mut self, record: &Canonical, out: &mut Vec<u8>) -> Result<Losses, String> {
        let mut losses = Losses::default();
        out.push(b'(');
        root::write(record, &mut losses, out)?;
        nodes::write(record, &mut losses, out);
        out.extend_from_slice(b")\n");
        Ok(losses)
    }
}
