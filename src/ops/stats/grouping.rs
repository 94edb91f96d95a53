//! The job of `stats`: each record goes to the row of its group.

use std::borrow::Cow;
use std::collections::HashMap;
use std::str::FromStr;

use super::counts::Counts;
use super::histograms::Histograms;
use crate::facts::{Date, NameQuery, PlayerName, Rating, Speed};
use crate::games::{Game, GameKind, Layout, Line, Players, Spelling};
use crate::model::{Detail, Side, tag};
use crate::read::RecordRef;
use crate::run::Job;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GroupKey {
    File,
    Year,
    Event,
    Player,
    Opening,
    Eco,
    OpeningName,
    Speed,
    /// The other player, beside [`GroupKey::Player`] in a crosstable.
    Opponent,
    Tag(String),
}

impl GroupKey {
    const PLAIN: [GroupKey; 8] = [
        GroupKey::Eco,
        GroupKey::OpeningName,
        GroupKey::Speed,
        GroupKey::File,
        GroupKey::Year,
        GroupKey::Event,
        GroupKey::Player,
        GroupKey::Opening,
    ];

    pub fn name(&self) -> Cow<'static, str> {
        Cow::Borrowed(match self {
            GroupKey::File => "file",
            GroupKey::Year => "year",
            GroupKey::Event => "event",
            GroupKey::Player => "player",
            GroupKey::Opening => "opening",
            GroupKey::Eco => "eco",
            GroupKey::OpeningName => "opening_name",
            GroupKey::Speed => "speed",
            GroupKey::Opponent => "opponent",
            GroupKey::Tag(name) => return format!("tag:{name}").into(),
        })
    }
}

impl FromStr for GroupKey {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<GroupKey, &'static str> {
        let tag = text
            .strip_prefix("tag:")
            .filter(|name| !name.is_empty())
            .map(|name| GroupKey::Tag(name.to_owned()));
        tag.or(GroupKey::PLAIN.into_iter().find(|key| key.name() == text))
            .ok_or("a key is file, year, event, player, opening, eco, opening_name, speed or tag:NAME")
    }
}

/// Which outcome is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    Recorded,
    Board,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    People,
    Programs,
}

pub struct Stats {
    pub keys: Vec<GroupKey>,
    /// The moves in an opening.
    pub depth: usize,
    pub basis: Basis,
    pub audience: Audience,
    /// The player whose wins and losses each row counts, where the rows are not players.
    pub player: Option<NameQuery>,
}

/// Ends each value in a group's label. This byte never occurs in UTF-8.
const END: u8 = 0xFF;

#[derive(Clone, Default)]
struct OneGame {
    whole: Counts,
    histograms: Histograms,
    groups: HashMap<Vec<u8>, Counts>,
}

#[derive(Default)]
pub struct Totals {
    games: [OneGame; GameKind::ALL.len()],
}

pub struct Group {
    /// One for each key. Empty where a record does not say.
    pub values: Vec<String>,
    pub counts: Counts,
}

impl Totals {
    pub fn merge(&mut self, other: Totals) {
        for (own, other) in self.games.iter_mut().zip(other.games) {
            own.whole.merge(&other.whole);
            own.histograms.merge(&other.histograms);
            other
                .groups
                .into_iter()
                .for_each(|(label, counts)| own.groups.entry(label).or_default().merge(&counts));
        }
    }

    /// Each game that was seen, with its spread and its groups, the largest first.
    pub fn into_games(self) -> impl Iterator<Item = (GameKind, Histograms, Vec<Group>)> {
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
            (game, found.histograms, groups)
        })
    }
}

impl Job for Stats {
    /// The label of the last group.
    type State = Vec<u8>;
    type Output = Totals;

    fn detail(&self) -> Detail {
        if self.player.is_none()
            && self.keys.iter().all(|key| {
                matches!(key, GroupKey::File | GroupKey::Opening | GroupKey::Eco | GroupKey::OpeningName)
            })
        {
            Detail::Moves
        } else {
            Detail::Tags
        }
    }

    #[inline]
    fn process<G: Game>(
        &self,
        label: &mut Vec<u8>,
        record: &RecordRef<G>,
        totals: &mut Totals,
    ) -> Result<(), String> {
        let (replay, found) = (record.replay, &mut totals.games[record.game() as usize]);
        let outcome = if self.basis == Basis::Board { replay.board_outcome() } else { replay.outcome };
        let is_named = |query: &NameQuery, side: Side| {
            record.view.tag(side.title()).is_some_and(|name| query.matches(&name))
        };
        let own_side = self
            .player
            .as_ref()
            .and_then(|query| [Side::White, Side::Black].into_iter().find(|&side| is_named(query, side)));
        let seat =
            |side: Option<Side>| side.or(own_side).map(|side| (side, Rating::of(record.view, side.other())));
        found.whole.add(replay, outcome, seat(None));
        if self.keys.is_empty() {
            found.histograms.add(replay, outcome);
            if self.audience == Audience::People {
                found.histograms.new_tiles.add(&replay.line);
            }
            return Ok(());
        }
        for &side in self.sides::<G>() {
            self.label(record, side, label);
            match found.groups.get_mut(label) {
                Some(counts) => counts.add(replay, outcome, seat(side)),
                None => found.groups.entry(label.clone()).or_default().add(replay, outcome, seat(side)),
            }
        }
        Ok(())
    }
}

impl Stats {
    /// Whose rows a record goes to: each player's, or one that is nobody's.
    pub fn sides<G: Game>(&self) -> &'static [Option<Side>] {
        if G::PLAYERS != Players::One && self.keys.contains(&GroupKey::Player) {
            &[Some(Side::White), Some(Side::Black)]
        } else {
            &[None]
        }
    }

    /// Each key's value, and a byte that is not UTF-8 after it.
    pub fn label<G: Game>(&self, record: &RecordRef<G>, side: Option<Side>, label: &mut Vec<u8>) {
        let known = |name: &str| record.view.known_tag(name).unwrap_or_default();
        let player = |seat| PlayerName::of(record.view, seat).map(PlayerName::into_text).unwrap_or_default();
        let line = &record.replay.line;
        label.clear();
        for key in &self.keys {
            match key {
                GroupKey::File => label.extend_from_slice(record.place.source.name.as_bytes()),
                GroupKey::Year => {
                    if let Some(date) = Date::of(record.view) {
                        label.extend_from_slice(itoa::Buffer::new().format(date.year).as_bytes());
                    }
                }
                GroupKey::Event => label.extend_from_slice(known(tag::EVENT).as_bytes()),
                GroupKey::Player => label.extend_from_slice(player(side).as_bytes()),
                GroupKey::Tag(name) => label.extend_from_slice(known(name).as_bytes()),
                GroupKey::Opponent => label.extend_from_slice(player(side.map(Side::other)).as_bytes()),
                GroupKey::Speed => label.extend(Speed::of(record.view).map_or("", Speed::name).bytes()),
                GroupKey::Eco => {
                    label.extend(G::opening(line).and_then(|opening| opening.eco).unwrap_or("").bytes())
                }
                GroupKey::OpeningName => {
                    label.extend(G::opening(line).map_or("", |opening| opening.name).bytes())
                }
                GroupKey::Opening
                    if self.audience == Audience::People && G::move_number(&line.start).is_some() =>
                {
                    label.extend(
                        G::unusual_start(&line.start).map(|start| start + " ").unwrap_or_default().bytes(),
                    );
                    label.extend(
                        G::spell_line(&line.start, &line.moves[..self.depth.min(line.moves.len())]).bytes(),
                    );
                }
                GroupKey::Opening => write_start(&record.replay.line, self.depth, label),
            }
            label.push(END);
        }
    }
}

/// The first moves as `compact` spells them, turned to the one form that all symmetric openings share.
fn write_start<G: Game>(line: &Line<G>, depth: usize, label: &mut Vec<u8>) {
    let (symmetry, from) = (G::orientation(line), label.len());
    if !line.has_usual_start() {
        let transformed = Line::<G> {
            start: G::transform_position(&line.start, symmetry),
            moves: Vec::from_iter(line.moves.first().copied()),
            end: line.end,
        };
        G::write_start(&transformed, Layout::Joined, label);
        label.extend(
            (G::SEPARATOR.is_empty() && label[from..].contains(&b' ') && !line.moves.is_empty())
                .then_some(b' '),
        );
    }
    for &played in line.moves.iter().take(depth) {
        label.extend_from_slice(if label.len() > from { G::SEPARATOR.as_bytes() } else { b"" });
        G::write_move(&line.start, G::transform_move(played, symmetry), Spelling::COMPACT, label);
    }
}
