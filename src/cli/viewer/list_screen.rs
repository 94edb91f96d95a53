//! The screen that lists records.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};
use ratatui::style::{Style, Stylize};
use ratatui::widgets::{Row, Table};

use super::game_screen::safe;
use super::index::RecordIndex;
use super::list::List;
use crate::cli::report::thousands;
use crate::read::Status;
use crate::render::text::{ColourMode, TextStyle};

/// The rows of the screen that are not records.
pub const FRAME_ROWS: usize = 3;

pub fn draw_list(frame: &mut Frame, index: &RecordIndex, list: &List, name: &str, text_style: TextStyle) {
    let [top, body, foot] =
        Layout::vertical([Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)])
            .areas(frame.area());
    let count = format!(
        "{} records{}",
        thousands(index.rows.len() as u64),
        if index.is_complete() { "" } else { " so far" }
    );
    let found = if list.search.is_empty() {
        String::new()
    } else {
        format!("{} matching \"{}\" of ", thousands(list.matches.len() as u64), list.search)
    };
    frame.render_widget(safe(&format!("{found}{count} in {name}")).bold(), top);

    let page = usize::from(body.height).saturating_sub(1).max(1);
    let first = list.selected().saturating_sub(page / 2).min(list.matches.len().saturating_sub(page));
    let rows = list.matches.iter().enumerate().skip(first).take(page).map(|(nth, &row)| {
        let (found, is_selected) = (&index.rows[row], nth == list.selected());
        let mut parts = found.text.split('\t');
        let [result, players, occasion, file] = [(); 4].map(|()| parts.next().unwrap_or_default());
        let number = format!("{}{:>7}", if is_selected { '>' } else { ' ' }, row + 1);
        let players = players.replace(" (White)", "").replace(" (Black)", "");
        let style = if found.status != Status::Valid && text_style.colour_mode == ColourMode::Colour {
            Style::new().red()
        } else {
            Style::new()
        };
        let cells: [&str; 5] = [
            &number,
            &players,
            result,
            &format!("{:>5}", found.moves),
            if occasion.is_empty() { file } else { occasion },
        ];
        Row::new(cells.map(safe)).style(if is_selected { style.reversed() } else { style })
    });
    let widths = [
        Constraint::Length(8),
        Constraint::Fill(2),
        Constraint::Length(16),
        Constraint::Length(5),
        Constraint::Fill(1),
    ];
    let header = Row::new(["", "players", "result", "moves", "event or file"]).dim();
    frame.render_widget(Table::new(rows, widths).header(header), body);

    let footer = if list.is_typing {
        format!("search: {}_", list.search)
    } else {
        "up/down choose  Enter open  / search  q quit".to_owned()
    };
    frame.render_widget(safe(&footer).reversed(), foot);
}
