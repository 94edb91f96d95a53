//! The label of a group: its value for each key, packed into one string of bytes.
//!
//! A label is written into a buffer that is used again, so finding a record's group need not allocate.

use super::group_key::GroupKey;
use crate::facts::{Date, PlayerName, Speed, composed, player_in_seat};
use crate::games::{Game, Layout, Line, Opening, Players, Spelling};
use crate::model::{Side, tag};
use crate::read::RecordRef;
use crate::replay::Replay;

/// This byte ends each value in a label. It never occurs in UTF-8.
const END_OF_VALUE: u8 = 0xFF;

/// The way in which [`GroupKey::Opening`] writes the first moves of a record.
#[derive(Clone, Copy)]
pub(super) struct OpeningStyle {
    pub(super) depth: usize,
    /// Whether a game that numbers its moves is written as on a score sheet, rather than as `compact` writes it.
    pub(super) is_numbered: bool,
}

/// Replaces `label` with that of a record's group. `side` is the side of the player whose group it is.
pub(super) fn write<G: Game>(
    keys: &[GroupKey],
    style: OpeningStyle,
    record: &RecordRef<G>,
    side: Option<Side>,
    label: &mut Vec<u8>,
) {
    let view = record.view;
    let line = &record.replay.line;
    let plies = line.moves.len();
    label.clear();
    for key in keys {
        match key {
            GroupKey::File => push(label, Some(&record.place.source.name)),
            GroupKey::Year => push_year(label, Date::of(view)),
            GroupKey::Event => push(label, view.known_tag(tag::EVENT).map(composed).as_deref()),
            GroupKey::Tag(name) => push(label, view.known_tag(name).map(composed).as_deref()),
            GroupKey::Player => push_player(label, player_in_seat(view, side, plies)),
            GroupKey::Opponent => push_player(label, player_in_seat(view, side.map(Side::other), plies)),
            GroupKey::Speed => push(label, Speed::of(view).known().map(Speed::name)),
            GroupKey::Eco => push(label, G::opening(line).and_then(|opening| opening.eco)),
            GroupKey::OpeningFamily => push(label, G::opening(line).map(Opening::family)),
            GroupKey::OpeningName => push(label, G::opening(line).map(|opening| opening.name)),
            GroupKey::Tile => push_tile(label, record.replay),
            GroupKey::Opening => push_opening(label, line, style),
        }
        label.push(END_OF_VALUE);
    }
}

/// Replaces `section` with the label of a group without its players, which is the label of its section.
pub(super) fn write_section(keys: &[GroupKey], label: &[u8], section: &mut Vec<u8>) {
    section.clear();
    if keys.iter().all(is_player) {
        return;
    }
    for (key, ended_value) in keys.iter().zip(label.split_inclusive(|&byte| byte == END_OF_VALUE)) {
        if !is_player(key) {
            section.extend_from_slice(ended_value);
        }
    }
}

fn is_player(key: &GroupKey) -> bool {
    matches!(key, GroupKey::Player | GroupKey::Opponent)
}

/// Takes a label apart into its values.
pub(super) fn values(label: &[u8]) -> Vec<String> {
    let mut values = Vec::new();
    for ended_value in label.split_inclusive(|&byte| byte == END_OF_VALUE) {
        let value = &ended_value[..ended_value.len() - 1];
        values.push(String::from_utf8_lossy(value).into_owned());
    }
    values
}

/// Appends a value. One that the record does not give is left empty.
#[inline]
fn push(label: &mut Vec<u8>, value: Option<&str>) {
    label.extend_from_slice(value.unwrap_or_default().as_bytes());
}

#[inline]
fn push_year(label: &mut Vec<u8>, date: Option<Date>) {
    if let Some(date) = date {
        label.extend_from_slice(itoa::Buffer::new().format(date.year).as_bytes());
    }
}

/// Appends the highest tile, which is the metric of the game for one player.
fn push_tile<G: Game>(label: &mut Vec<u8>, replay: &Replay<G>) {
    if G::PLAYERS == Players::One
        && let Some(metric) = G::METRIC
        && let Some(tile) = (metric.of)(&replay.line.end, replay.outcome)
    {
        label.extend_from_slice(itoa::Buffer::new().format(tile).as_bytes());
    }
}

#[inline]
fn push_player(label: &mut Vec<u8>, name: Option<PlayerName>) {
    push(label, name.as_ref().map(PlayerName::as_str));
}

fn push_opening<G: Game>(label: &mut Vec<u8>, line: &Line<G>, style: OpeningStyle) {
    let moves = &line.moves[..style.depth.min(line.moves.len())];
    if style.is_numbered && G::move_number(&line.start).is_some() {
        push_numbered_moves(label, line, moves);
    } else {
        push_compact_moves(label, line, moves);
    }
}

/// Appends the first moves of a line as a score sheet has them, after the start if that is not the usual one.
fn push_numbered_moves<G: Game>(label: &mut Vec<u8>, line: &Line<G>, moves: &[G::Move]) {
    if let Some(start) = G::unusual_start(&line.start) {
        label.extend_from_slice(start.as_bytes());
        label.push(b' ');
    }
    label.extend_from_slice(G::spell_line(&line.start, moves).as_bytes());
}

/// Appends the first moves of a line as `compact` spells them, in the one form that all symmetric openings share.
fn push_compact_moves<G: Game>(label: &mut Vec<u8>, line: &Line<G>, moves: &[G::Move]) {
    let symmetry = G::orientation(line);
    let value_start = label.len();
    if !line.has_usual_start() {
        // The way that a start is written depends only on whether some move follows it.
        let turned = Line::<G> {
            start: G::transform_position(&line.start, symmetry),
            moves: Vec::from_iter(line.moves.first().copied()),
            end: line.end,
        };
        G::write_start(&turned, Layout::Joined, label);
        // Moves that have no separator of their own would run into the last word of a position string.
        let is_in_words = label[value_start..].contains(&b' ');
        if G::SEPARATOR.is_empty() && is_in_words && !line.moves.is_empty() {
            label.push(b' ');
        }
    }
    for &played in moves {
        if label.len() > value_start {
            label.extend_from_slice(G::SEPARATOR.as_bytes());
        }
        G::write_move(&line.start, G::transform_move(played, symmetry), Spelling::COMPACT, label);
    }
}
