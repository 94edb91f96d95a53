//! The line for a player, above or below the board: name, rating, mistakes, pieces in hand, lead and clock.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::screen::{Screen, put};
use crate::facts::Seconds;
use crate::games::board::Board;
use crate::model::Side;
use crate::render::Participant;
use crate::render::series::clock_text;
use crate::search::Judgement;

/// The clock after a side's last move. In Othello the other side may have made several since.
fn clock(screen: &Screen, side: Option<Side>) -> Option<Seconds> {
    let back = std::iter::successors(Some(screen.tree.node(screen.step)), |node| {
        (node.ply > 0).then(|| screen.tree.node(node.previous))
    });
    back.take(60).find(|node| node.side == side)?.readings.clock
}

pub fn draw(screen: &Screen, board: &Board, player: &Participant, area: Rect, out: &mut Buffer) {
    let side = player.side.map_or("", Side::title);
    let (name, side) = if player.name.is_empty() { (side, "") } else { (&*player.name, side) };
    let about = screen.text_style.joined(&[&player.rating, side]);

    let mut figures = Vec::new();
    let judged =
        screen.analysis.iter().flat_map(|analysis| &analysis.judged).find(|(side, _)| *side == player.side);
    for (judgement, &count) in Judgement::ALL
        .into_iter()
        .zip(judged.iter().flat_map(|(_, counts)| counts))
        .filter(|(_, count)| **count > 0)
    {
        figures.push(Span::styled(
            format!(" {count}{}", judgement.mark()),
            screen.text_style.of_judgement(judgement),
        ));
    }
    let hand = player.side.map(|side| board.hand(side)).filter(|hand| !hand.is_empty());
    figures.extend(hand.into_iter().flat_map(|hand| [" holds ".dim(), hand.bold()]));
    let tally = player.side.map_or(&board.standing, |side| &board.tallies[side as usize]);
    figures.extend((!tally.is_empty()).then(|| format!("  {tally}").bold()));
    figures.extend(
        clock(screen, player.side)
            .into_iter()
            .flat_map(|clock| [Span::raw("  "), format!(" {} ", clock_text(clock)).reversed()]),
    );
    let figures = Line::from(figures).right_aligned();
    let room = Rect { width: area.width.saturating_sub(figures.width() as u16), ..area };
    put(
        Line::from(vec![screen.text_style.cut(name, room.width.into()).bold(), format!(" {about}").dim()]),
        room,
        0,
        out,
    );
    put(figures, area, 0, out);
}
