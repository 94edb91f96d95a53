//! The tags that sum up a record's moves, such as `PlyCount`, and so must follow them when they change.

use crate::games::{Game, Line, Spelling};
use crate::model::{View, tag};
use crate::replay::{Item, Replay};

/// The fields of a FEN that come before its counters.
const FIELDS_BEFORE_COUNTERS: usize = 4;

/// The thing that a tag says about the moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Summary {
    /// The number of moves in the main line, counting each side's.
    Plies,
    /// The number of plies in the main line, or else of pairs of them. Data sets use these names for either.
    Length,
    /// The number of moves, with those of the variations.
    AllPlies,
    FinalPosition,
    LastMove,
}

/// Each summary with the names of its tags, as [`tag::is_among`] takes them.
const NAMES: [(Summary, &[&str]); 9] = [
    (Summary::Plies, &["plycount"]),
    (Summary::Length, &["plies", "numplies", "totalplies", "halfmoves", "turns", "numturns", "gamelength"]),
    (Summary::Length, &["nummoves", "movecount", "movescount", "totalmoves", "numberofmoves"]),
    (Summary::Length, &["ply", "plys", "numply", "nply", "nplies", "nbplies", "length", "halfmovecount"]),
    (Summary::Length, &["moves", "nmoves", "nbmoves", "nturns", "nbturns", "turncount", "totalturns"]),
    (Summary::AllPlies, &["totalplycount"]),
    (Summary::FinalPosition, &["position", "currentposition", "finalposition", "endposition"]),
    (Summary::FinalPosition, &["finalfen", "endfen", "lastfen"]),
    (Summary::LastMove, &["lastmove", "finalmove"]),
];

/// The length and the end of a record's moves at one time.
pub struct Extent {
    plies: usize,
    all_plies: usize,
    final_position: String,
    /// The last move as programs and as people spell it. It is empty if there is none, or if no tag gives it.
    last_move_spellings: Vec<String>,
}

impl Extent {
    /// Measures a record's moves, unless it has no tag that sums them up.
    pub fn of<G: Game>(view: View, replay: &Replay<G>) -> Option<Extent> {
        view.tags().find_map(|(name, _)| Summary::named(&name))?;
        let plies = replay.line.moves.len();
        let in_variations = replay.annotations.iter().filter(|(_, item)| matches!(item, Item::Move(_)));
        let final_position = G::position_string(&replay.line.end);
        let gives_last_move = view.tags().any(|(name, _)| Summary::named(&name) == Some(Summary::LastMove));
        let last_move_spellings = if gives_last_move { spell_last_move(&replay.line) } else { Vec::new() };
        Some(Extent { plies, all_plies: plies + in_variations.count(), final_position, last_move_spellings })
    }

    /// Says whether a tag seems to sum up the moves, and is not true of them.
    pub fn contradicts<G: Game>(&self, name: &str, value: &str) -> bool {
        let Some(summary) = Summary::named(name) else { return false };
        if summary == Summary::FinalPosition && !G::is_position(value.as_bytes()) {
            return false;
        }
        // Only a value that is true of the moves can be carried over.
        summary.carried_over(value, self, self).is_none()
    }
}

impl Summary {
    pub fn named(tag_name: &str) -> Option<Summary> {
        let (summary, _) = NAMES.iter().find(|(_, names)| tag::is_among(tag_name, names))?;
        Some(*summary)
    }

    /// Returns the value that says of the `new` moves what `value` said of the `old`.
    /// Returns `None` if the value does not fit the old moves, and so may mean something else.
    pub fn carried_over(self, value: &str, old: &Extent, new: &Extent) -> Option<String> {
        if self == Summary::FinalPosition {
            return carried_over_position(value, &old.final_position, &new.final_position);
        }
        if self == Summary::LastMove {
            let spelling = old.last_move_spellings.iter().position(|spelt| spelt == value)?;
            return new.last_move_spellings.get(spelling).cloned();
        }
        let count: usize = value.trim().parse().ok()?;
        let new_count = match self {
            // This tag has one meaning only, so it is put right even if it was wrong.
            Summary::Plies if old.plies != new.plies => new.plies,
            Summary::Plies | Summary::Length if count == old.plies => new.plies,
            Summary::Length if count == old.plies.div_ceil(2) => new.plies.div_ceil(2),
            Summary::AllPlies if count == old.all_plies => new.all_plies,
            _ => return None,
        };
        Some(if new_count == count { value.to_owned() } else { new_count.to_string() })
    }
}

fn spell_last_move<G: Game>(line: &Line<G>) -> Vec<String> {
    let Some((before, played)) = line.steps().last() else { return Vec::new() };
    [Spelling::PLAIN, Spelling::HUMAN].map(|spelling| G::move_string(&before, played, spelling)).to_vec()
}

/// Only the boards are compared, because programs differ on the other fields. A short FEN stays as short.
fn carried_over_position(value: &str, old: &str, new: &str) -> Option<String> {
    if value.split_whitespace().next() != old.split_whitespace().next() {
        return None;
    }
    if old == new {
        return Some(value.to_owned());
    }
    let field_count = value.split_whitespace().count();
    if field_count > FIELDS_BEFORE_COUNTERS {
        return Some(new.to_owned());
    }
    Some(new.split_whitespace().take(field_count).collect::<Vec<_>>().join(" "))
}
