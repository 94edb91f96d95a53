//! The job of `stats`: each record goes to the row of its group.

use std::borrow::Cow;
use std::collections::HashMap;
use std::str::FromStr;

use super::counts::Counts;
use super::spread::Spread;
use crate::games::{Game, GameKind, Layout, Line, Players, Spelling};
use crate::jobs::job::Job;
use crate::judge::Judged;
use crate::record::tag::{self, Date};
use crate::record::{Detail, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Key {
    File,
    Year,
    Event,
    Player,
    Opening,
    Tag(String),
}

impl Key {
    const PLAIN: [Key; 5] = [Key::File, Key::Year, Key::Event, Key::Player, Key::Opening];

    pub fn name(&self) -> Cow<'static, str> {
        Cow::Borrowed(match self {
            Key::File => "file",
            Key::Year => "year",
            Key::Event => "event",
            Key::Player => "player",
            Key::Opening => "opening",
            Key::Tag(name) => return format!("tag:{name}").into(),
        })
    }
}

impl FromStr for Key {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Key, &'static str> {
        let tag =
            text.strip_prefix("tag:").filter(|name| !name.is_empty()).map(|name| Key::Tag(name.to_owned()));
        tag.or(Key::PLAIN.into_iter().find(|key| key.name() == text))
            .ok_or("a key is file, year, event, player, opening or tag:NAME")
    }
}

/// Which outcome is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    Recorded,
    Board,
}

pub struct Stats {
    pub keys: Vec<Key>,
    /// The moves in an opening.
    pub depth: usize,
    pub basis: Basis,
}

/// Ends each value in a group's label. It never stands in UTF-8.
const END: u8 = 0xFF;

#[derive(Clone, Default)]
struct OneGame {
    whole: Counts,
    spread: Spread,
    groups: HashMap<Vec<u8>, Counts>,
}

#[derive(Default)]
pub struct Census {
    games: [OneGame; GameKind::ALL.len()],
    label: Vec<u8>,
}

pub struct Group {
    /// One for each key. Empty where a record does not say.
    pub values: Vec<String>,
    pub counts: Counts,
}

impl Census {
    pub fn merge(&mut self, other: Census) {
        for (own, other) in self.games.iter_mut().zip(other.games) {
            own.whole.merge(&other.whole);
            own.spread.merge(&other.spread);
            other
                .groups
                .into_iter()
                .for_each(|(label, counts)| own.groups.entry(label).or_default().merge(&counts));
        }
    }

    /// Each game that was seen, with its spread and its groups, the largest first.
    pub fn into_games(self) -> impl Iterator<Item = (GameKind, Spread, Vec<Group>)> {
        let seen = GameKind::ALL.iter().zip(self.games).filter(|(_, found)| found.whole.records > 0);
        seen.map(|(&game, found)| {
            let values = |label: &[u8]| {
                let values = label.split_inclusive(|&byte| byte == END);
                values.map(|value| String::from_utf8_lossy(&value[..value.len() - 1]).into_owned()).collect()
            };
            let mut groups: Vec<Group> = found
                .groups
                .into_iter()
                .map(|(label, counts)| Group { values: values(&label), counts })
                .collect();
            groups.sort_by(|a, b| {
                b.counts.records.cmp(&a.counts.records).then_with(|| a.values.cmp(&b.values))
            });
            groups.extend(groups.is_empty().then_some(Group { values: Vec::new(), counts: found.whole }));
            (game, found.spread, groups)
        })
    }
}

impl Job for Stats {
    type Harvest = Census;

    fn detail(&self) -> Detail {
        if self.keys.iter().all(|key| matches!(key, Key::File | Key::Opening)) {
            Detail::Moves
        } else {
            Detail::Tags
        }
    }

    #[inline]
    fn take<G: Game>(&self, judged: &Judged<G>, census: &mut Census) -> Result<(), String> {
        let (played, found) = (judged.played, &mut census.games[G::KIND as usize]);
        let outcome = if self.basis == Basis::Board { played.board_outcome() } else { played.outcome };
        found.whole.add(played, outcome, None);
        if self.keys.is_empty() {
            found.spread.add(played, outcome);
            return Ok(());
        }
        let has_two_rows = G::PLAYERS != Players::One && self.keys.contains(&Key::Player);
        for &seat in if has_two_rows { &[Some(Side::White), Some(Side::Black)][..] } else { &[None] } {
            self.label(judged, seat, &mut census.label);
            match found.groups.get_mut(&census.label) {
                Some(counts) => counts.add(played, outcome, seat),
                None => found.groups.entry(census.label.clone()).or_default().add(played, outcome, seat),
            }
        }
        Ok(())
    }
}

impl Stats {
    fn label<G: Game>(&self, judged: &Judged<G>, seat: Option<Side>, label: &mut Vec<u8>) {
        let known = |name: &str| judged.view.known_tag(name).unwrap_or_default();
        label.clear();
        for key in &self.keys {
            match key {
                Key::File => label.extend_from_slice(judged.place.source.name.as_bytes()),
                Key::Year => {
                    if let Some(date) = Date::parse(&known(tag::DATE)) {
                        label.extend_from_slice(itoa::Buffer::new().format(date.year).as_bytes());
                    }
                }
                Key::Event => label.extend_from_slice(known(tag::EVENT).as_bytes()),
                Key::Player => {
                    label.extend_from_slice(known(seat.map_or(tag::PLAYER, Side::title)).as_bytes())
                }
                Key::Tag(name) => label.extend_from_slice(known(name).as_bytes()),
                Key::Opening => write_opening(&judged.played.line, self.depth, label),
            }
            label.push(END);
        }
    }
}

/// The first moves as `compact` spells them, turned to the one form that all symmetric openings share.
fn write_opening<G: Game>(line: &Line<G>, depth: usize, label: &mut Vec<u8>) {
    let (symmetry, from) = (G::orientation(line), label.len());
    if line.start != G::initial() {
        let turned = Line::<G> {
            start: G::turn_position(&line.start, symmetry),
            moves: Vec::from_iter(line.moves.first().copied()),
            end: line.end,
        };
        G::write_opening(&turned, Layout::Joined, label);
        label.extend(
            (G::SEPARATOR.is_empty() && label[from..].contains(&b' ') && !line.moves.is_empty())
                .then_some(b' '),
        );
    }
    for &played in line.moves.iter().take(depth) {
        label.extend_from_slice(if label.len() > from { G::SEPARATOR.as_bytes() } else { b"" });
        G::write_move(&line.start, G::turn_move(played, symmetry), Spelling::COMPACT, label);
    }
}
