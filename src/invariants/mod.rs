//! The checks that must hold for any bytes at all. The fuzz targets and the seeded tests share them.

mod checks;
#[cfg(test)]
mod edits;
mod findings;
#[cfg(test)]
mod movetext;
mod round_trip;
#[cfg(test)]
mod tests;

pub use checks::{check, check_repair};
