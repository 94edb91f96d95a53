//! The screen that shows one record: heading, board, moves, chart, comment and keys.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Clear, Paragraph, Wrap};

use super::navigator::KEYS;
use super::{board, chart};
use crate::render::text::{ColourMode, TextStyle};
use crate::render::{BoardView, GameTree};
use crate::text::printable;

#[derive(Clone, Debug)]
pub enum Notice {
    Plain(String),
    /// A reason, and any help. It is shown with the legal moves.
    Fault(String, Option<String>),
}

/// Everything that decides what is on the screen, apart from the record.
pub struct ScreenState {
    pub step: usize,
    pub is_flipped: bool,
    pub shows_legal: bool,
    pub notice: Option<Notice>,
    /// The file and the record's number.
    pub place: String,
    pub footer: String,
    pub text_style: TextStyle,
}

/// Text that may have come from a record.
pub fn safe(text: &str) -> Line<'static> {
    Line::from(printable(text).into_owned())
}

pub fn draw_game(frame: &mut Frame, tree: &dyn GameTree, view: &ScreenState) {
    let (area, mut scene) = (frame.area(), tree.scene(view.step));
    let shows_legal = view.shows_legal || matches!(view.notice, Some(Notice::Fault(..)));
    if view.shows_legal {
        scene.mark_legal_moves();
    } else if shows_legal {
        scene.mark_legal_moves_if_few();
    }
    if view.is_flipped {
        scene.board.turn();
    }
    let rows = [
        Constraint::Length(if area.height >= 14 { 2 } else { 0 }),
        Constraint::Fill(1),
        Constraint::Length(1),
    ];
    let [top, body, foot] = Layout::vertical(rows).areas(area);
    frame.render_widget(heading(tree, view), top);
    frame.render_widget(safe(&view.footer).reversed(), foot);

    let room = Rect { height: body.height.saturating_sub(2), width: body.width.saturating_sub(20), ..body };
    let board = board::Painter::fit(&scene.board, view.text_style, room.as_size()).draw();
    let width = board.area.width;
    let [upper, notes] = Layout::vertical([
        Constraint::Length(usize::from(board.area.height).max(usize::from(room.height).min(18)) as u16),
        Constraint::Fill(1),
    ])
    .areas(body);
    let [left, right] =
        Layout::horizontal([Constraint::Length(width), Constraint::Max(60)]).spacing(2).areas(upper);
    for at in board.area.intersection(Rect { x: 0, y: 0, ..left }).positions() {
        frame.buffer_mut()[(left.x + at.x, left.y + at.y)] = board[at].clone();
    }

    let words = words(tree, &scene, view, shows_legal);
    // What does not fit under the board takes the chart's place, and some of the moves'.
    let needed: usize = words.iter().map(|line| line.width() / usize::from(notes.width.max(9) - 8) + 1).sum();
    let spills = needed > notes.height.into() && right.width >= 20;
    let has_chart = right.height >= 12 && !spills;
    let lower = if spills {
        right.height.saturating_sub(7)
    } else if has_chart {
        chart::HEIGHT
    } else {
        0
    };
    let [status, moves, lower] = Layout::vertical([
        Constraint::Length(3 + u16::from(tree.heading().opening.is_some())),
        Constraint::Fill(1),
        Constraint::Length(lower),
    ])
    .areas(right);
    let step = tree.node(view.step);
    let title = match step.replaces {
        Some(_) => format!("{}, in a variation", step.numbering.name(step.ply)),
        None if step.numbered().is_some() => {
            format!("{} (ply {} of {})", step.numbering.name(step.ply), step.ply, tree.main_line().len() - 1)
        }
        None => format!("move {} of {}", step.ply, tree.main_line().len() - 1),
    };
    frame.render_widget(
        Paragraph::new(vec![
            Line::from(title).bold(),
            safe(&scene.board.standing),
            safe(&scene.state),
            safe(tree.heading().opening.unwrap_or_default()),
        ]),
        status,
    );
    frame.render_widget(Paragraph::new(move_list(tree, view.step, moves.height.into())), moves);
    let wrapped = |lines: &[Line<'static>]| Paragraph::new(lines.to_vec()).wrap(Wrap { trim: true });
    if spills {
        let (first, rest) = words.split_at(usize::from(words.len() > 1));
        frame.render_widget(wrapped(first), notes);
        frame.render_widget(wrapped(rest), lower);
    } else {
        frame.render_widget(wrapped(&words), notes);
        frame.render_widget(
            Paragraph::new(chart::lines(tree, step.ply, lower.width.into(), view.text_style.charset)),
            lower,
        );
    }
}

fn heading(tree: &dyn GameTree, view: &ScreenState) -> Paragraph<'static> {
    let heading = tree.heading();
    let players = if heading.players.is_empty() { tree.game().title() } else { &heading.players };
    let about: Vec<&str> = [&heading.result, &heading.occasion, &view.place]
        .into_iter()
        .map(String::as_str)
        .filter(|part| !part.is_empty())
        .collect();
    Paragraph::new(vec![safe(players).bold(), safe(&about.join(" | "))])
}

/// The notice, the comment and the legal moves, as far as there are any.
fn words(
    tree: &dyn GameTree,
    scene: &BoardView,
    view: &ScreenState,
    shows_legal: bool,
) -> Vec<Line<'static>> {
    /// More than any screen shows.
    const LONGEST: usize = 4000;
    let alarm = if view.text_style.colour_mode == ColourMode::Colour {
        Style::new().red().bold()
    } else {
        Style::new().bold()
    };
    let (notice, help) = match &view.notice {
        Some(Notice::Plain(text)) => (Some(safe(text).bold()), None),
        Some(Notice::Fault(reason, help)) => (Some(safe(reason).style(alarm)), help.as_deref().map(safe)),
        None => (None, None),
    };
    let legal = (shows_legal && !scene.choices.is_empty())
        .then(|| Line::from(format!("legal: {}", scene.choices.join(" "))));
    let comment: String = tree.node(view.step).comment.chars().take(LONGEST).collect();
    [notice, legal, help, (!comment.is_empty()).then(|| safe(&comment))].into_iter().flatten().collect()
}

/// The moves around the current one, on its line.
fn move_list(tree: &dyn GameTree, current: usize, height: usize) -> Vec<Line<'static>> {
    let rows = |index: usize| {
        let step = tree.node(index);
        let pass = step
            .side
            .filter(|_| step.follows_pass)
            .map(|side| Line::from(format!("{:6}{} passes", "", side.other().title())).italic());
        let side = step.side.map(|side| format!("{} ", side.title())).unwrap_or_default();
        let marks = [(!step.variations.is_empty(), " (v)"), (!step.comment.is_empty(), " {}")]
            .map(|(has, mark)| if has { mark } else { "" });
        let pointer = if index == current { '>' } else { ' ' };
        let text = if index == 0 {
            format!("{pointer}     start")
        } else if let Some(numbered) = step.numbered() {
            format!("{pointer}{:1$}{numbered}", "", 4usize.saturating_sub(numbered.find('.').unwrap_or(0)))
        } else {
            format!("{pointer}{:>4} {side}{}", step.ply, step.text)
        };
        let row = safe(&(text + &marks.concat()));
        pass.into_iter().chain([if index == current {
            row.reversed()
        } else if step.replaces.is_some() {
            row.italic()
        } else {
            row
        }])
    };
    let mut earlier: Vec<usize> =
        std::iter::successors(Some(current), |&step| (step > 0).then(|| tree.node(step).previous))
            .take(height.max(1))
            .collect();
    earlier.reverse();
    let mut lines: Vec<Line> = earlier.into_iter().flat_map(rows).collect();
    let here = lines.len() - 1;
    lines.extend(
        std::iter::successors(tree.node(current).next, |&step| tree.node(step).next)
            .take(height)
            .flat_map(rows),
    );
    lines.split_off(here.saturating_sub(height / 2).min(lines.len().saturating_sub(height)))
}

pub fn draw_help(frame: &mut Frame) {
    let rows =
        KEYS.iter().map(|(keys, action)| Line::from(vec![format!("  {keys:<20}").bold(), (*action).into()]));
    let lines: Vec<Line> =
        [Line::from("  Keys (any key closes this help)"), Line::default()].into_iter().chain(rows).collect();
    frame.render_widget(Clear, frame.area());
    frame.render_widget(Paragraph::new(lines), frame.area());
}
