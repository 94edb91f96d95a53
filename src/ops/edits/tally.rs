//! A count of things of one kind, with an example for the note about them.

/// The number of things that were met, and the first of them.
#[derive(Clone, Default)]
pub struct Tally {
    pub count: u64,
    pub example: Option<String>,
}

impl Tally {
    pub fn add_one(&mut self, example: &str) {
        self.count += 1;
        self.example.get_or_insert_with(|| example.to_owned());
    }

    /// Adds the things that were met later.
    pub fn add(&mut self, later: &Tally) {
        self.count += later.count;
        if self.example.is_none() {
            self.example.clone_from(&later.example);
        }
    }
}
