//! A condition on a tag: `WhiteElo>=2700`.

use std::cmp::Ordering;
use std::str::FromStr;

use crate::facts::{self, Date, TimeControl, contains_name, fold_name};
use crate::model::{View, tag};
use crate::run::TagValues;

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
    TimeControl(TimeControl),
    Round(Vec<u64>),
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
        let kind = name.to_lowercase();
        let date = match kind.contains("date") {
            true => Date::readings(&text).filter(|[first, second]| first == second).map(|[date, _]| date),
            false => Date::parse(&text).filter(|date| number.is_none() && date.day.is_some()),
        };
        let control =
            TimeControl::parse(&text).filter(|_| kind.ends_with("timecontrol")).map(Operand::TimeControl);
        let round = round(&text).filter(|_| kind == "round").map(Operand::Round);
        let operand = round
            .or(control)
            .or(date.map(Operand::Date))
            .or(number.map(Operand::Number))
            .unwrap_or(Operand::Text);
        let mut folded = Vec::new();
        fold_name(&text, &mut folded);
        Ok(Condition { name, operator, operand, text, folded })
    }
}

/// `3.12` as its parts.
fn round(text: &str) -> Option<Vec<u64>> {
    text.trim().split('.').map(|part| part.parse().ok()).collect()
}

impl Condition {
    /// Played on or after `date`.
    pub fn since(date: Date) -> Condition {
        Condition::on_date(Operator::AtLeast, date)
    }

    /// Played on or before `date`.
    pub fn until(date: Date) -> Condition {
        Condition::on_date(Operator::AtMost, date)
    }

    fn on_date(operator: Operator, date: Date) -> Condition {
        Condition {
            name: tag::DATE.to_owned(),
            operator,
            operand: Operand::Date(date),
            text: String::new(),
            folded: Vec::new(),
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// A tag that is missing, or that cannot be compared with the value, meets `!=` and nothing else.
    pub fn holds(&self, record: View, values: &mut TagValues) -> bool {
        let date = matches!(self.operand, Operand::Date(_)) && self.name.eq_ignore_ascii_case(tag::DATE);
        let value = date.then(|| record.date()).flatten().or_else(|| record.tag(&self.name));
        values.is_present |= value.is_some();
        let value = value.unwrap_or_default();
        let holds = |order: Ordering| match self.operator {
            Operator::Equal | Operator::Contains => order.is_eq(),
            Operator::Unequal => order.is_ne(),
            Operator::Less => order.is_lt(),
            Operator::AtMost => order.is_le(),
            Operator::Greater => order.is_gt(),
            Operator::AtLeast => order.is_ge(),
        };
        let answer = match &self.operand {
            _ if self.operator == Operator::Contains => Some(contains_name(&value, &self.folded)),
            Operand::Date(date) => Date::readings(&value).and_then(|readings| {
                let [first, second] = readings.map(|found| holds(found.compare(*date)));
                (first == second).then_some(first)
            }),
            Operand::Number(number) => {
                facts::number(&value).and_then(|found| found.partial_cmp(number)).map(holds)
            }
            Operand::TimeControl(control) => {
                TimeControl::parse(&value).and_then(|found| found.partial_cmp(control)).map(holds)
            }
            Operand::Round(parts) => round(&value).map(|found| holds(found.cmp(parts))),
            Operand::Text if tag::is_unknown(&value) && value != self.text => None,
            Operand::Text => Some(holds(value.trim().cmp(&self.text))),
        };
        if answer.is_none() {
            values.add_unreadable(&value);
        }
        answer.unwrap_or(self.operator == Operator::Unequal)
    }
}
