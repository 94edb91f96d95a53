//! The name of an opening.

/// A named opening. A record has the last one whose position its main line reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    /// The code in the Encyclopaedia of Chess Openings. Other games have none.
    pub(crate) eco: Option<&'static str>,
    pub(crate) name: &'static str,
}
