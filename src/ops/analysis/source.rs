//! The place that a review's values come from.

/// The origin of the values of a record's positions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// kifu's own search found the values.
    Kifu,
    /// An annotator had put them in the record's comments.
    Record,
    /// The engines that played the game had put their scores in its comments.
    PlayersScores,
    /// The engine of this name found them.
    Engine(String),
}

impl Source {
    /// Returns `kifu`, `record`, or the engine's name.
    pub fn name(&self) -> &str {
        match self {
            Source::Kifu => "kifu",
            Source::Record | Source::PlayersScores => "record",
            Source::Engine(name) => name,
        }
    }
}
