//! The order of the two sides in a table for people.

use super::column::ListColumn;
use crate::games::{GameKind, Players, players};
use crate::model::Side;

/// Puts Black's columns before White's in a page of a table, unless it has a game in which White moves first.
/// `cells` are the page's header and then its rows, each of `width` cells.
pub fn put_black_first(cells: &mut [&str], width: usize) {
    let header = cells[..width].to_vec();
    let index_of = |column: ListColumn| header.iter().position(|&name| name == column.name());
    let Some(game_index) = index_of(ListColumn::Game) else { return };

    let mut games = Vec::from_iter(cells.chunks(width).skip(1).map(|row| row[game_index]));
    games.dedup();
    let has_white_first = |game| players(game) == Players::Two { first: Side::White };
    if games.into_iter().filter_map(GameKind::from_name).any(has_white_first) {
        return;
    }
    for column_of in [ListColumn::Player, ListColumn::Discs] {
        if let Some(white) = index_of(column_of(Side::White))
            && let Some(black) = index_of(column_of(Side::Black))
        {
            for row in cells.chunks_mut(width) {
                row.swap(white, black);
            }
        }
    }
}
