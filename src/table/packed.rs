//! Rows as they travel to the writers of Parquet and of text, which must see many rows before they can write one.
//!
//! Each cell is its length in four little-endian bytes, or [`NULL`], and then its bytes.

/// The length that stands for no value.
pub const NULL: u32 = u32::MAX;

/// Takes the cell that opens `rows` off them, and returns its bytes unless it is null.
#[inline]
pub fn take_cell<'a>(rows: &mut &'a [u8]) -> Option<&'a [u8]> {
    let (&len, rest) = rows.split_first_chunk()?;
    *rows = rest;
    match u32::from_le_bytes(len) {
        NULL => None,
        len => rows.split_off(..len as usize),
    }
}
