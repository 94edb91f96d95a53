//! The place that a review's values come from.

/// Whoever valued a record's positions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// kifu's own search found the values.
    Kifu,
    /// The record had them in its comments.
    Record,
    /// The engine of this name found them.
    Engine(String),
}

impl Source {
    /// Returns `kifu`, `record`, or the engine's name.
    pub fn name(&self) -> &str {
        match self {
            Source::Kifu => "kifu",
            Source::Record => "record",
            Source::Engine(name) => name,
        }
    }
}
