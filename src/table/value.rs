//! One cell's value, for rows that are looked at before they are written.

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// The column does not apply to this row. JSON leaves the field out, and the other encodings show a null.
    Absent,
    Null,
    Text(String),
    Integer(i64),
    Count(u64),
    Decimal(f64),
}

impl Value {
    /// Returns the number that this value is, or that its text spells.
    pub fn number(&self) -> Option<f64> {
        match *self {
            Value::Absent | Value::Null => None,
            Value::Text(ref text) => text.parse().ok(),
            Value::Integer(number) => Some(number as f64),
            Value::Count(count) => Some(count as f64),
            Value::Decimal(number) => Some(number),
        }
    }

    pub fn text(&self) -> Option<&str> {
        if let Value::Text(text) = self { Some(text) } else { None }
    }
}
