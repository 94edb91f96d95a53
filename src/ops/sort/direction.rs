//! The direction of a sort, as every `--sort` spells it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Rising,
    Falling,
}

/// The name of something to sort by, with the direction that was written after it.
pub struct DirectedName<'a> {
    pub name: &'a str,
    /// Without a direction, each command has its usual one for that name.
    pub direction: Option<Direction>,
}

impl DirectedName<'_> {
    /// These words belong in the error for a name that is not known, since the fault may be a misspelt direction.
    pub const HINT: &'static str = ":asc or :desc after a name sets the direction";

    /// Reads `NAME`, `NAME:asc` or `NAME:desc`, in any case. Any other colon is part of the name, as in `tag:Round`.
    pub fn parse(text: &str) -> DirectedName<'_> {
        let text = text.trim();
        let (name, direction) = match text.rsplit_once(':') {
            // In `tag:Desc`, the last word names a tag.
            Some((name, _)) if name.eq_ignore_ascii_case("tag") => (text, None),
            Some((name, word)) if word.eq_ignore_ascii_case("asc") => (name, Some(Direction::Rising)),
            Some((name, word)) if word.eq_ignore_ascii_case("desc") => (name, Some(Direction::Falling)),
            _ => (text, None),
        };
        DirectedName { name, direction }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_direction_is_the_last_part_of_a_name_in_any_case() {
        for (text, name, direction) in [
            ("date", "date", None),
            (" white:DESC", "white", Some(Direction::Falling)),
            ("tag:Round:asc", "tag:Round", Some(Direction::Rising)),
            ("tag:Desc", "tag:Desc", None),
            ("date:down", "date:down", None),
        ] {
            let parsed = DirectedName::parse(text);
            assert_eq!((parsed.name, parsed.direction), (name, direction));
        }
    }
}
