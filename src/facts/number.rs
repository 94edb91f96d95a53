//! The number that a tag holds.

/// Reads a tag's value as a number. Ratings, conditions and numeric columns all read it so.
pub fn number(text: &str) -> Option<f64> {
    text.trim().parse().ok()
}
