//! The choice between a picture in colour and one for print.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Inks {
    #[default]
    Colour,
    /// Black on white.
    Print,
}

impl Inks {
    /// Returns whichever of two pieces of SVG is meant for these inks.
    pub(super) fn pick<'a>(self, in_colour: &'a str, in_print: &'a str) -> &'a str {
        match self {
            Inks::Colour => in_colour,
            Inks::Print => in_print,
        }
    }
}
