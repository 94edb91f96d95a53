//! Syntax that several formats share.

pub mod by_line;
pub mod field_names;
pub mod fields;
pub mod movetext;
pub mod parsers;
pub mod pasted;
pub mod properties;
pub mod result;
pub mod shape;
pub mod transcript;
pub mod trees;
