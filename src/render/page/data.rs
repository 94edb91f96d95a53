//! The JSON that the page's script reads. The names of the fields are those that the script uses.

use std::collections::BTreeMap;

use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};

use crate::render::series::Series;

/// An index into [`PageData::texts`].
pub type TextIndex = usize;

#[derive(Serialize)]
pub struct PageData {
    /// The drawings and the sentences that many nodes share.
    pub texts: Vec<String>,
    pub records: Vec<RecordData>,
    /// The records as they can be saved, by extension.
    pub downloads: BTreeMap<&'static str, String>,
    /// The page opens after this many moves.
    pub plies: usize,
    pub flipped: bool,
}

#[derive(Serialize)]
pub struct RecordData {
    pub title: String,
    /// The occasion, the opening and the result.
    pub about: String,
    pub players: Vec<PlayerData>,
    /// The drawing of the empty board.
    pub board: TextIndex,
    /// A row for each node of the tree, by the node's index.
    #[serde(rename = "steps")]
    pub nodes: Vec<NodeRow>,
    pub graph: Option<Series>,
    pub fault: Option<String>,
}

#[derive(Serialize)]
pub struct PlayerData {
    pub side: Option<&'static str>,
    pub name: String,
    pub rating: String,
}

/// The start or a move. It refers to other nodes by their indexes.
pub struct NodeRow {
    pub previous: usize,
    pub replaces: Option<usize>,
    pub opens_variation: bool,
    pub follows_pass: bool,
    pub side: Option<&'static str>,
    pub number: String,
    pub text: String,
    /// The cells that differ from the previous node's.
    pub cells: Vec<ChangedCell>,
    /// The drawing of the pieces in hand.
    pub hands: TextIndex,
    /// The state of the game, in words.
    pub state: TextIndex,
    pub comment: String,
    pub clock: Option<String>,
    pub eval: Option<String>,
}

/// A page has many rows, so each is written as a list, and the script names its parts.
impl Serialize for NodeRow {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut row = serializer.serialize_seq(None)?;
        row.serialize_element(&self.previous)?;
        row.serialize_element(&self.replaces)?;
        row.serialize_element(&self.opens_variation)?;
        row.serialize_element(&self.follows_pass)?;
        row.serialize_element(&self.side)?;
        row.serialize_element(&self.number)?;
        row.serialize_element(&self.text)?;
        row.serialize_element(&self.cells)?;
        row.serialize_element(&self.hands)?;
        row.serialize_element(&self.state)?;
        row.serialize_element(&self.comment)?;
        row.serialize_element(&self.clock)?;
        row.serialize_element(&self.eval)?;
        row.end()
    }
}

pub struct ChangedCell {
    /// The cell's index on the board.
    pub index: usize,
    pub drawing: TextIndex,
}

/// A changed cell is written as a list too.
impl Serialize for ChangedCell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.index, self.drawing].serialize(serializer)
    }
}
