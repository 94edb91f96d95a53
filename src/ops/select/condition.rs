//! A condition on a tag: `WhiteElo>=2700`.

use std::cmp::Ordering;
use std::str::FromStr;

use super::names::{contains_name, fold_name};
use crate::model::View;
use crate::model::tag::{self, Date};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Operator {
    Equal,
    Unequal,
    Contains,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

#[derive(Clone, Debug)]
enum Operand {
    Date(Date),
    Number(f64),
    Text,
}

#[derive(Clone, Debug)]
pub struct Condition {
    name: String,
    operator: Operator,
    operand: Operand,
    text: String,
    folded: Vec<u8>,
}

impl FromStr for Condition {
    type Err = String;

    fn from_str(written: &str) -> Result<Condition, String> {
        const SIGNS: [char; 5] = ['=', '!', '~', '<', '>'];
        let example =
            "a condition is a tag's name, one of = != ~ < <= > >=, and a value, such as 'WhiteElo>=2700'";
        let (name, rest) = written.split_at(written.find(SIGNS).ok_or(example)?);
        let (sign, text) = rest.split_at(rest.find(|found| !SIGNS.contains(&found)).unwrap_or(rest.len()));
        let operator = match sign {
            "=" => Operator::Equal,
            "!=" => Operator::Unequal,
            "~" => Operator::Contains,
            "<" => Operator::Less,
            "<=" => Operator::AtMost,
            ">" => Operator::Greater,
            ">=" => Operator::AtLeast,
            _ => return Err(example.to_owned()),
        };
        let (name, text) = (name.trim().to_owned(), text.trim().to_owned());
        if name.is_empty() || (text.is_empty() && !matches!(operator, Operator::Equal | Operator::Unequal)) {
            return Err(example.to_owned());
        }
        let number = text.parse().ok().filter(|number: &f64| number.is_finite());
        let date = Date::parse(&text)
            .filter(|date| name.to_lowercase().contains("date") || (number.is_none() && date.day.is_some()));
        let operand = date.map(Operand::Date).or(number.map(Operand::Number)).unwrap_or(Operand::Text);
        let mut folded = Vec::new();
        fold_name(&text, &mut folded);
        Ok(Condition { name, operator, operand, text, folded })
    }
}

impl Condition {
    /// A tag that is missing, or that cannot be compared with the value, meets `!=` and nothing else.
    pub fn holds(&self, record: View) -> bool {
        let value = record.tag(&self.name).unwrap_or_default();
        let order = || match self.operand {
            Operand::Date(date) => Date::parse(&value).map(|found| found.compare(date)),
            Operand::Number(number) => value.trim().parse::<f64>().ok()?.partial_cmp(&number),
            Operand::Text if tag::is_unknown(&value) && value != self.text => None,
            Operand::Text => Some(value.trim().cmp(&self.text)),
        };
        match self.operator {
            Operator::Contains => contains_name(&value, &self.folded),
            Operator::Equal => order() == Some(Ordering::Equal),
            Operator::Unequal => order() != Some(Ordering::Equal),
            Operator::Less => order().is_some_and(Ordering::is_lt),
            Operator::AtMost => order().is_some_and(Ordering::is_le),
            Operator::Greater => order().is_some_and(Ordering::is_gt),
            Operator::AtLeast => order().is_some_and(Ordering::is_ge),
        }
    }
}
