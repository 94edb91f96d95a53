//! What the user should know about the values that went into the rows.

use crate::run::TagValues;
use crate::text::{plural, quoted};

#[derive(Default)]
pub struct Findings {
    /// For each tag that has a column.
    pub tags: Vec<TagValues>,
    /// The comments whose clock or evaluation could not be read, counted by record.
    pub comments: TagValues,
    pub derived_clocks: u64,
    /// The records that were to be written under symmetries, in a game that has none.
    pub without_symmetries: u64,
}

impl Findings {
    pub fn merge(&mut self, later: Findings) {
        self.tags.resize(self.tags.len().max(later.tags.len()), TagValues::default());
        self.tags.iter_mut().zip(later.tags).for_each(|(all, later)| all.merge(later));
        self.comments.merge(later.comments);

        self.derived_clocks += later.derived_clocks;
        self.without_symmetries += later.without_symmetries;
    }

    pub fn notes(&self, tags: &[String]) -> Vec<String> {
        let unreadable = |what: &str, values: &TagValues| {
            let (records, example) = (plural(values.unreadable, "record"), quoted(values.example.as_bytes()));
            (values.unreadable > 0)
                .then(|| format!("in {records}, {what} could not be read and is null, as in {example}"))
        };
        let counted =
            |count: u64, what: &str| (count > 0).then(|| format!("{what} {}", plural(count, "record")));
        let of_tags = tags.iter().zip(&self.tags).map(|(name, values)| match values.is_present {
            true => unreadable(name, values),
            false => Some(format!("no record has the tag {name}")),
        });
        let others = [
            unreadable("a clock or an evaluation", &self.comments),
            counted(
                self.derived_clocks,
                "the clocks were worked out from the time control and the times of the moves in",
            ),
            counted(self.without_symmetries, "chess has no symmetries, so --augment wrote each row once for"),
        ];
        of_tags.chain(others).flatten().collect()
    }
}
