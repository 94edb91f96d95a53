//! The screen that lists records.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use super::index::RecordIndex;
use super::list::List;
use super::screen::{Footer, Target, Targets, put};
use super::theme::{RED, safe};
use crate::games::players;
use crate::model::Side;
use crate::read::Status;
use crate::render::text::TextStyle;
use crate::text::thousands;

/// The rows of the screen that are not records.
pub const FRAME_ROWS: usize = 3;

/// In the order of a row's texts: each column's heading, and its rank when there is not room for all.
const COLUMNS: [(&str, u8); 11] = [
    ("game", 2),
    ("first player", 0),
    ("rating", 6),
    ("second player", 0),
    ("rating", 6),
    ("result", 1),
    ("moves", 3),
    ("date", 4),
    ("event", 5),
    ("first moves", 8),
    ("file", 7),
];

/// A column is narrowed down to this before another is left out.
const NARROW: usize = 18;

/// The width of each column that is shown. One that is empty is not, nor is a game or a file that all the rows share.
fn widths(headings: &[&str], rows: &[Vec<&str>], room: usize) -> Vec<(usize, usize)> {
    let is_told = |column: usize| match COLUMNS[column].0 {
        "game" | "file" => rows.iter().any(|row| row[column] != rows[0][column]),
        _ => rows.iter().any(|row| !row[column].is_empty()),
    };
    let widest = |column: usize| {
        rows.iter().map(|row| safe(row[column]).width()).fold(headings[column].len(), usize::max)
    };
    let mut shown = Vec::from_iter(
        (0..COLUMNS.len()).filter(|&column| is_told(column)).map(|column| (column, widest(column))),
    );
    let total = |shown: &[(usize, usize)], most: usize| {
        shown.iter().map(|(_, width)| 2 + most.min(*width)).sum::<usize>()
    };
    for rank in (2..=8).rev() {
        if total(&shown, NARROW) > room {
            shown.retain(|&(column, _)| COLUMNS[column].1 != rank);
        }
    }
    let most = (1..=60).rfind(|&most| total(&shown, most) <= room).unwrap_or(1);
    shown.into_iter().map(|(column, width)| (column, width.min(most))).collect()
}

pub fn draw_list(
    frame: &mut Frame,
    index: &RecordIndex,
    list: &List,
    name: &str,
    text_style: TextStyle,
) -> Targets {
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
    put(safe(&format!(" {found}{count} in {name}")).bold(), top, 0, frame.buffer_mut());

    // The list turns by pages, so that the columns stay put while the selection moves.
    let page = usize::from(body.height).saturating_sub(1).max(1);
    let first = list.selected() / page * page;
    let visible = &list.matches[first..list.matches.len().min(first + page)];
    let texts = Vec::from_iter(visible.iter().map(|&row| Vec::from_iter(index.rows[row].text.split('\t'))));
    let mut headings = COLUMNS.map(|(heading, _)| heading);
    let sides = Vec::from_iter(visible.iter().map(|&row| players(index.rows[row].game).sides()));
    if let Some(&shared) = sides.first().filter(|shared| sides.iter().all(|sides| sides == *shared)) {
        [headings[1], headings[3]] = shared.map_or(["player", ""], |sides| sides.map(Side::title));
    }
    let number_width = index.rows.len().to_string().len();
    let shown = widths(&headings, &texts, usize::from(body.width).saturating_sub(number_width + 1));
    let cells = |number: String, texts: &[&str]| {
        let cell = |&(column, width): &(usize, usize)| match text_style.cut(texts[column], width) {
            text if COLUMNS[column].0 == "moves" => Line::from(text).right_aligned(),
            text => Line::from(text),
        };
        Row::new([Line::from(number)].into_iter().chain(shown.iter().map(cell)))
    };
    let rows = (first..).zip(visible).zip(&texts).map(|((nth, &row), texts)| {
        let (pointer, style) = match index.rows[row].status {
            _ if nth == list.selected() => ('>', text_style.current()),
            Status::Valid => (' ', Style::new()),
            _ => (' ', text_style.ink(RED)),
        };
        cells(format!("{pointer}{:>number_width$}", row + 1), texts).style(style)
    });
    let widths =
        [number_width + 1].into_iter().chain(shown.iter().map(|&(_, width)| width)).map(|width| width as u16);
    frame.render_widget(
        Table::new(rows, widths).column_spacing(2).header(cells(String::new(), &headings).dim()),
        body,
    );

    let footer = match list.is_typing {
        true => Footer::Prompt("search: ".to_owned(), list.search.clone()),
        false => Footer::Keys(vec![("arrows", "choose"), ("Enter", "open"), ("/", "search"), ("q", "quit")]),
    };
    footer.draw(foot, frame.buffer_mut());
    Targets(body.rows().skip(1).zip((first..first + visible.len()).map(Target::Row)).collect())
}
