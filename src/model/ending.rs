//! The state of the board where a record stops.

/// The state of the board where a record stops. Each game declares its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending(Option<&'static [&'static str; 2]>);

impl Ending {
    pub const UNFINISHED: Ending = Ending(None);
    /// Nobody can move, though the board has room or pieces left.
    pub const BLOCKED: Ending = Ending::new(&["blocked", "no move is left"]);

    /// Declares a way to finish. The words lie behind one reference, so that an ending is as small as a pointer.
    pub const fn new(name_and_phrase: &'static [&'static str; 2]) -> Ending {
        Ending(Some(name_and_phrase))
    }

    #[inline]
    pub fn is_finished(self) -> bool {
        self.0.is_some()
    }

    /// Returns the name that `--ending` takes.
    pub fn name(self) -> &'static str {
        self.0.map_or("unfinished", |[name, _]| name)
    }

    /// Returns the name as it stands in a sentence.
    pub fn phrase(self) -> &'static str {
        self.0.map_or("unfinished", |[_, phrase]| phrase)
    }
}
