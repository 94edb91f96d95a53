//! The single edits that are tried, and how likely each is as a slip.

use crate::games::Misreading;
use crate::model::Numbering;
use crate::replay::MoveText;
use crate::text::{decode, printable, quoted};

/// Indexes count everything written on the main line, passes and start tiles too.
#[derive(Clone, Debug)]
pub enum Edit {
    Replace(usize, Vec<u8>),
    /// Before this index.
    Insert(usize, Vec<u8>),
    Delete(usize),
    /// With the next move, or with the one after that, which is the same side's.
    Swap(usize, usize),
    /// Every move, as it is written here.
    All(&'static Misreading, Vec<Vec<u8>>),
}

/// The likeliest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mistake {
    Misread,
    Doubled,
    Character,
    Swapped,
    Missing,
    Extra,
    WrongMove,
}

impl Edit {
    pub fn index(&self) -> usize {
        match *self {
            Edit::Replace(index, _) | Edit::Insert(index, _) | Edit::Delete(index) | Edit::Swap(index, _) => {
                index
            }
            Edit::All(..) => 0,
        }
    }

    pub fn mistake(&self, written: &[MoveText]) -> Mistake {
        let is_repeat = |index: usize, other: Option<usize>| {
            other.and_then(|other| written.get(other)).is_some_and(|other| other.text == written[index].text)
        };
        match self {
            Edit::Replace(index, text) if is_near(written[*index].text, text) => Mistake::Character,
            Edit::Replace(..) => Mistake::WrongMove,
            Edit::Insert(..) => Mistake::Missing,
            Edit::Delete(index)
                if is_repeat(*index, index.checked_sub(1)) || is_repeat(*index, Some(index + 1)) =>
            {
                Mistake::Doubled
            }
            Edit::Delete(_) => Mistake::Extra,
            Edit::Swap(..) => Mistake::Swapped,
            Edit::All(..) => Mistake::Misread,
        }
    }

    /// The edit as advice, and as a thing done. `ply` is the number of the move at its index.
    pub fn describe(&self, written: &[MoveText], ply: usize, numbering: Numbering) -> [String; 2] {
        let name = numbering.name(ply);
        let old = |index: usize| match written[index].text {
            text if text.len() <= 12 && text.is_ascii() => printable(&decode(text)).into_owned(),
            text => quoted(text),
        };
        match *self {
            Edit::Replace(index, ref new) => {
                let (old, new) = (old(index), decode(new));
                [
                    format!("{name} is written {old}; with {new} the rest of the record is legal"),
                    format!("{name}, {old} -> {new}"),
                ]
            }
            Edit::Insert(index, ref new) => {
                let (next, new) = (old(index), decode(new));
                [
                    format!("{name} is missing; with {new} before {next} the rest of the record is legal"),
                    format!("{name}, {next} -> {new} {next}"),
                ]
            }
            Edit::Delete(index) => {
                let old = old(index);
                [
                    format!("{name}, {old}, is one too many; without it the rest of the record is legal"),
                    format!("{name}, {old} -> nothing"),
                ]
            }
            Edit::Swap(index, other) => {
                let (first, second, moves) = (
                    old(index),
                    old(other),
                    match numbering {
                        Numbering::Plies => format!("moves {ply} and {}", ply + other - index),
                        _ => format!("{name} and {}", numbering.name(ply + other - index)),
                    },
                );
                [
                    format!(
                        "{moves} are written {first} {second}; the other way round the rest of the record is legal"
                    ),
                    format!("{moves}, {first} {second} -> {second} {first}"),
                ]
            }
            Edit::All(misreading, ref new) => [
                misreading.advice.to_owned(),
                format!(
                    "every move is {}, beginning {} -> {}",
                    misreading.participle,
                    old(0),
                    decode(&new[0])
                ),
            ],
        }
    }
}

/// Whether one character changed, added or dropped, or two exchanged, makes one text the other.
pub fn is_near(a: &[u8], b: &[u8]) -> bool {
    let front = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let (a, b) = (&a[front..], &b[front..]);
    let back = a.iter().rev().zip(b.iter().rev()).take_while(|(a, b)| a == b).count();
    match (&a[..a.len() - back], &b[..b.len() - back]) {
        ([] | [_], [] | [_]) => true,
        ([a, b], [c, d]) => (a, b) == (d, c),
        _ => false,
    }
}
