//! The properties of SGF that kifu knows.

use crate::formats::syntax::properties::{Cause, Vocabulary};
use crate::model::tag;

/// The properties that stand for common tags.
pub const VOCABULARY: &Vocabulary = &[
    ("EV", tag::EVENT),
    ("PC", tag::SITE),
    ("DT", tag::DATE),
    ("RO", tag::ROUND),
    ("PB", tag::BLACK),
    ("PW", tag::WHITE),
    ("BR", tag::BLACK_ELO),
    ("WR", tag::WHITE_ELO),
    ("TM", tag::TIME_CONTROL),
    ("KM", tag::KOMI),
    ("AN", "Annotator"),
    ("AP", "Application"),
    ("GC", "GameComment"),
    ("GN", "GameName"),
    ("ON", "Opening"),
    ("SO", "Source"),
];

/// The ways of winning off the board that `RE` has a letter for.
pub const CAUSES: &[Cause] =
    &[("resign", "resignation", "R"), ("time", "time forfeit", "T"), ("forfeit", "forfeit", "F")];

/// The standard properties that kifu keeps under their own names: as tags in the root, and in comments such as
/// `[%BL 12]` after it.
pub const KEPT: [&str; 35] = [
    "AR", "BL", "BT", "CP", "CR", "DD", "DM", "FG", "GB", "GW", "HA", "HO", "KO", "LB", "LN", "MA", "MN",
    "N", "OB", "OT", "OW", "PM", "RU", "SL", "SQ", "ST", "TB", "TR", "TW", "UC", "US", "V", "VW", "WL", "WT",
];

/// The properties in [`KEPT`] that take a list of values.
pub const LISTS: [&str; 12] = ["AR", "CR", "DD", "LB", "LN", "MA", "SL", "SQ", "TB", "TR", "TW", "VW"];
