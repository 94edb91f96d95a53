//! The screen that shows one record: the board between its players, and beside it the moves, remarks and graph.

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Offset, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::board::{self, BoardLayout};
use super::screen::{Notice, Screen, Target, Targets, put};
use super::theme::safe;
use super::{chart, move_list, player_bar, remarks};
use crate::render::BoardView;

/// The board leaves at least so many columns beside it.
const LEAST_PANEL: u16 = 34;

/// From this width the remarks and the tags stand beside the moves.
const WIDE_PANEL: u16 = 88;

fn scene(screen: &Screen) -> BoardView {
    let (mut scene, node) = (screen.tree.scene(screen.step), screen.tree.node(screen.step));
    if screen.shows_legal {
        scene.mark_legal_moves();
    } else if matches!(screen.notice, Some(Notice::Fault(..))) {
        scene.mark_legal_moves_if_few();
    }
    if let Some((_, best)) =
        screen.analysis.filter(|_| node.replaces.is_none()).and_then(|analysis| analysis.best(node.ply))
    {
        scene.board.mark_best(best);
    }
    if screen.is_flipped {
        scene.board.turn();
    }
    scene
}

/// Draws the board and its players at the top left of `area`, and returns the size that they take.
fn draw_board(
    screen: &Screen,
    scene: &BoardView,
    area: Rect,
    out: &mut Buffer,
    targets: &mut Targets,
) -> Size {
    let (board, players) = (&scene.board, &screen.tree.heading().participants);
    let room =
        Size::new(area.width.saturating_sub(LEAST_PANEL), area.height.saturating_sub(players.len() as u16));
    let layout = BoardLayout::fit(board, screen.text_style, room);
    let (drawn, Size { width, height }) = (board::draw(&layout), layout.size());
    let bars = u16::from(height <= room.height);
    let offset = Offset::new(area.x.into(), (area.y + bars).into());
    for at in drawn.area.positions().filter(|&at| area.contains(at + offset)) {
        out[at + offset] = drawn[at].clone();
    }
    targets.0.extend(layout.cells().into_iter().map(|placed| {
        (placed.area + offset, Target::Square(board.columns[placed.column], board.rows[placed.row]))
    }));
    // The first player sits below.
    let mut seated = Vec::from_iter(players.iter().filter(|_| bars > 0));
    if !screen.is_flipped {
        seated.reverse();
    }
    for (player, y) in seated.into_iter().zip([area.y, area.y + 1 + height]) {
        player_bar::draw(
            screen,
            board,
            player,
            Rect::new(area.x + board::MARGIN, y, width - board::MARGIN, 1).intersection(area),
            out,
        );
    }
    Size::new(width, height + bars * players.len() as u16)
}

/// Draws the record's heading and the state of the game, and returns what is left of `area`.
fn draw_heading(screen: &Screen, scene: &BoardView, area: Rect, out: &mut Buffer) -> Rect {
    let (tree, text_style) = (screen.tree, screen.text_style);
    let (heading, node, plies) = (tree.heading(), tree.node(screen.step), tree.main_line().len() - 1);
    let title = if heading.occasion.is_empty() { tree.game().title() } else { &heading.occasion };
    let game = if heading.occasion.is_empty() { "" } else { tree.game().title() };
    let mut lines = vec![text_style.cut(title, area.width.into()).bold()];
    let opening =
        heading.opening.iter().flat_map(|name| textwrap::wrap(name, usize::from(area.width.max(20))));
    lines.extend(opening.take(2).map(|line| safe(&line)));
    lines.push(
        text_style.cut(&text_style.joined(&[&heading.result, game, screen.place]), area.width.into()).dim(),
    );
    lines.truncate(usize::from(area.height / 4));
    let [top, status, rest] = Layout::vertical([
        Constraint::Length(lines.len() as u16),
        Constraint::Length(2),
        Constraint::Fill(1),
    ])
    .areas(area);
    lines.into_iter().enumerate().for_each(|(row, line)| put(line, top, row, out));
    let place = match node.replaces {
        Some(_) => format!("{}, in a variation", node.numbering.name(node.ply)),
        None if node.numbered().is_some() => {
            format!("{} (ply {} of {plies})", node.numbering.name(node.ply), node.ply)
        }
        None => format!("move {} of {plies}", node.ply),
    };
    screen.rule(&place, "", status, out);
    put(Line::from(vec![Span::raw(" "), safe(&scene.state).bold()]), status, 1, out);
    rest
}

/// Draws the footer, the board and the heading. It returns the room beside the board, and that under it.
pub(super) fn draw_frame(
    frame: &mut Frame,
    screen: &Screen,
    targets: &mut Targets,
) -> (BoardView, Rect, Rect) {
    let [body, foot] = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(frame.area());
    let (scene, out) = (scene(screen), frame.buffer_mut());
    screen.footer.draw(foot, out);
    let board = draw_board(screen, &scene, body, out, targets);
    let [left, panel] =
        Layout::horizontal([Constraint::Length(board.width), Constraint::Fill(1)]).spacing(2).areas(body);
    let [_, under] = Layout::vertical([Constraint::Length(board.height), Constraint::Fill(1)]).areas(left);
    let panel = draw_heading(screen, &scene, panel, out);
    (scene, panel, under)
}

fn draw_tags(screen: &Screen, area: Rect, out: &mut Buffer) {
    let tags = &screen.tree.heading().tags;
    let widest = tags.iter().map(|(name, _)| name.len().min(18)).max().unwrap_or(0);
    for (row, (name, value)) in tags.iter().enumerate() {
        put(Line::from(vec![safe(&format!(" {name:widest$}  ")).dim(), safe(value)]), area, row, out);
    }
}

pub fn draw_game(frame: &mut Frame, screen: &Screen) -> Targets {
    let mut targets = Targets::default();
    let (scene, panel, under) = draw_frame(frame, screen, &mut targets);
    let (out, is_wide) = (frame.buffer_mut(), panel.width >= WIDE_PANEL);
    let remarks_width = if is_wide { panel.width - panel.width * 3 / 5 } else { panel.width };
    let lines = remarks::lines(screen, &scene, remarks_width);
    let needed = u16::try_from(lines.len() + usize::from(!lines.is_empty())).unwrap_or(u16::MAX);

    // In a small window a long notice takes the graph's place.
    let is_under = under.height >= chart::LEAST_HEIGHT;
    let is_crowded = panel.height < 14 || (screen.notice.is_some() && needed > panel.height / 3 && !is_wide);
    let graph_height =
        if is_under || is_crowded { 0 } else { (panel.height / 4).max(chart::LEAST_HEIGHT) / 2 * 2 };
    let [upper, graph] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(graph_height)]).areas(panel);
    chart::draw(
        screen,
        if is_under { Rect { height: under.height.min(14), ..under } } else { graph },
        out,
        &mut targets,
    );

    let most = if is_wide || is_crowded { upper.height.saturating_sub(3) } else { upper.height / 2 };
    let [moves, side] = Layout::horizontal([
        Constraint::Fill(1),
        Constraint::Length(if is_wide { remarks_width } else { 0 }),
    ])
    .areas(upper);
    let [above, remarks] = Layout::vertical([Constraint::Fill(1), Constraint::Length(needed.min(most))])
        .areas(if is_wide { side } else { moves });
    if is_wide {
        draw_tags(screen, above, out);
    }
    move_list::draw(screen, if is_wide { moves } else { above }, out, &mut targets);
    remarks::draw(screen, lines, remarks, out, &mut targets);
    targets
}
