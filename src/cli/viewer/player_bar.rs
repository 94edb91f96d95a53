//! The line for a player, above or below the board: name, rating, mistakes, pieces in hand, lead and clock.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::screen::Screen;
use super::theme::put;
use crate::facts::Seconds;
use crate::games::board::Board;
use crate::model::Side;
use crate::render::series::clock_text;
use crate::render::{Participant, WordedMove};
use crate::search::Judgement;
use crate::tree::NodeId;

/// A side's last move is looked for among so many. In Othello the other side may have made several since.
const MOST_MOVES_BACK: usize = 60;

pub fn draw(screen: &Screen, board: &Board, player: &Participant, area: Rect, out: &mut Buffer) {
    let figures = figures(screen, board, player.side);
    let room_for_name = Rect { width: area.width.saturating_sub(figures.width() as u16), ..area };
    put(name_line(screen, player, room_for_name.width), room_for_name, 0, out);
    put(figures.right_aligned(), area, 0, out);
}

/// Returns the player's name, rating and side. A player with no name goes by the side.
fn name_line(screen: &Screen, player: &Participant, width: u16) -> Line<'static> {
    let side = player.side.map_or("", Side::title);
    let has_name = !player.name.is_empty();
    let name = if has_name { &player.name } else { side };
    let about = screen.text_style.joined(&[&player.rating, if has_name { side } else { "" }]);
    Line::from(vec![screen.text_style.cut(name, width.into()).bold(), format!(" {about}").dim()])
}

/// Returns a side's mistakes, pieces in hand, lead and clock.
fn figures(screen: &Screen, board: &Board, side: Option<Side>) -> Line<'static> {
    let mut line = judgement_counts(screen, side);
    let hand = side.map(|side| board.hand(side)).unwrap_or_default();
    if !hand.is_empty() {
        line.push_span(" holds ".dim());
        line.push_span(hand.bold());
    }
    let tally = match side {
        Some(side) => &board.tallies[side as usize],
        None => &board.standing,
    };
    if !tally.is_empty() {
        line.push_span(format!("  {tally}").bold());
    }
    if let Some(clock) = last_clock(screen, side) {
        line.push_span("  ");
        line.push_span(format!(" {} ", clock_text(clock)).reversed());
    }
    line
}

/// Returns the numbers of a side's inaccuracies, mistakes and blunders, as in `2?! 1??`.
fn judgement_counts(screen: &Screen, side: Option<Side>) -> Line<'static> {
    let mut line = Line::default();
    if let Some(analysis) = screen.analysis
        && let Some((_, counts)) = analysis.judged.iter().find(|(judged_side, _)| *judged_side == side)
    {
        for (judgement, &count) in Judgement::ALL.iter().copied().zip(counts) {
            if count > 0 {
                let text = format!(" {count}{}", judgement.mark());
                line.push_span(Span::styled(text, screen.text_style.of_judgement(judgement)));
            }
        }
    }
    line
}

/// Returns the clock after a side's last move.
fn last_clock(screen: &Screen, side: Option<Side>) -> Option<Seconds> {
    let mut node = screen.node;
    for _ in 0..MOST_MOVES_BACK {
        if node == NodeId::START {
            break;
        }
        if WordedMove::of(screen.tree, node).side == side {
            return screen.facts.get(node).clock;
        }
        node = screen.tree.previous(node);
    }
    None
}
