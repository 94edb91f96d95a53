//! The name of an opening.

/// A named opening. A record has the last one whose position its main line reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Opening {
    /// The code in the Encyclopaedia of Chess Openings. Other games have none.
    pub(crate) eco: Option<&'static str>,
    pub(crate) name: &'static str,
}

impl Opening {
    /// Returns the ECO code, such as `B20`. Only chess has them.
    pub fn eco(self) -> Option<&'static str> {
        self.eco
    }

    /// Returns the name, such as `Sicilian Defense` or `Tiger`.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// Returns the name up to its colon: `Sicilian Defense` for `Sicilian Defense: Closed`.
    pub(crate) fn family(self) -> &'static str {
        self.name.split(':').next().unwrap_or(self.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_family_ends_only_at_a_colon() {
        let family = |name| Opening { eco: None, name }.family();
        assert_eq!(family("Sicilian Defense: Closed, Traditional"), "Sicilian Defense");
        assert_eq!(family("London System, with Be2"), "London System, with Be2");
    }
}
