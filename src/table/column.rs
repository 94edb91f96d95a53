//! The columns of a table, and their types.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnType {
    Text,
    Integer,
    Decimal,
    /// A list of texts with no blanks in them.
    Words,
    /// A list of numbers that each fit a signed byte.
    Bytes,
    /// Booleans and nested lists, which are written in JSON only.
    Json,
}

#[derive(Clone, Debug)]
pub struct Column {
    pub name: String,
    pub kind: ColumnType,
    /// The name in JSON, with its colon.
    pub(super) key: Vec<u8>,
}

impl Column {
    pub fn new(name: &str, kind: ColumnType) -> Column {
        Column {
            name: name.to_owned(),
            kind,
            key: format!("{}:", serde_json::Value::from(name)).into_bytes(),
        }
    }

    /// Makes a column of each name and type.
    pub fn all(columns: &[(&str, ColumnType)]) -> Vec<Column> {
        columns.iter().map(|&(name, kind)| Column::new(name, kind)).collect()
    }

    /// Ratings, and the tags that count something, are integers.
    pub fn of_tag(name: &str) -> Column {
        let endings = ["elo", "rating", "ratingdiff", "plycount", "theoreticalscore", "theoreticalempties"];
        let is_integer = endings.iter().any(|ending| name.to_ascii_lowercase().ends_with(ending));
        Column::new(name, if is_integer { ColumnType::Integer } else { ColumnType::Text })
    }
}
