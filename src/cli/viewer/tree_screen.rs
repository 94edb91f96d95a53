//! The explorer's screen: the line so far, and a table of the moves that were played from its end.

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};

use super::hotspots::{Hotspot, Hotspots};
use super::panes::board_marks::marked_board;
use super::panes::game_screen::draw_frame;
use super::panes::move_list;
use super::screen::Screen;
use super::theme::put;
use crate::games::{AnyMove, Spelling, players};
use crate::model::{Side, Winner};
use crate::ops::explore::Tally;
use crate::render::text::{ColourMode, TextStyle};
use crate::text::thousands;

/// The most rows that the line so far takes.
const MOST_LINE_ROWS: usize = 99;

/// The rows of the table that its rule and its headings take.
const HEADING_ROWS: u16 = 2;

/// The columns of a row that the move and its number of games take.
const MOVE_AND_COUNT_WIDTH: usize = 18;

/// From this width, a table has the longer bar of results.
const WIDE_TABLE_WIDTH: usize = 70;
const SHORT_BAR_WIDTH: usize = 18;
const LONG_BAR_WIDTH: usize = 27;

/// The bar needs this width for the heading "White draw Black".
const LEGEND_WIDTH: usize = 16;

/// The bar needs this width for the heading "White = Black". A narrower one gets "W = B".
const SHORT_LEGEND_WIDTH: usize = 13;

/// The columns of the mean margin, with the blank before it.
const MARGIN_WIDTH: usize = 7;

/// The columns that must be left after the bar for the rating, and for the opening too.
const ROOM_FOR_RATING: usize = 8;
const ROOM_FOR_OPENING: usize = 20;

/// A move that was played from the end of the line, and how it turned out.
pub struct NextMove {
    pub played: AnyMove,
    pub tally: Tally,
    pub opening: Option<&'static str>,
}

/// Draws the screen, with the move of index `chosen` selected.
pub fn draw(frame: &mut Frame, screen: &Screen, next_moves: &[NextMove], chosen: usize) -> Hotspots {
    let mut hotspots = Hotspots::default();
    let panel = draw_frame(frame, screen, &marked_board(screen), &mut hotspots).panel;
    let pairs_of_moves = screen.tree.ply(screen.node).div_ceil(2);
    let line_rows = (pairs_of_moves.min(MOST_LINE_ROWS) as u16).min(panel.height / 4);
    let [line_area, table_area] =
        Layout::vertical([Constraint::Length(line_rows), Constraint::Fill(1)]).areas(panel);
    let out = frame.buffer_mut();
    move_list::draw(screen, line_area, line_rows, out, &mut hotspots);
    NextMoveTable::new(screen, table_area, next_moves).draw(next_moves, chosen, out, &mut hotspots);
    hotspots
}

struct NextMoveTable<'a> {
    screen: &'a Screen<'a>,
    area: Rect,
    bar_width: usize,
    shows_margins: bool,
    shows_ratings: bool,
    /// The columns that are left after the bar of results and the margin.
    spare_width: usize,
}

impl<'a> NextMoveTable<'a> {
    fn new(screen: &'a Screen, area: Rect, next_moves: &[NextMove]) -> NextMoveTable<'a> {
        let width = usize::from(area.width);
        let shows_margins = next_moves.iter().any(|next| next.tally.margin.value().is_some());
        let shows_ratings = next_moves.iter().any(|next| next.tally.rating.value().is_some());
        let margin_width = if shows_margins { MARGIN_WIDTH } else { 0 };
        let room = width.saturating_sub(MOVE_AND_COUNT_WIDTH + margin_width);
        let bar_width = room.min(if width < WIDE_TABLE_WIDTH { SHORT_BAR_WIDTH } else { LONG_BAR_WIDTH });
        NextMoveTable { screen, area, bar_width, shows_margins, shows_ratings, spare_width: room - bar_width }
    }

    fn draw(&self, next_moves: &[NextMove], chosen: usize, out: &mut Buffer, hotspots: &mut Hotspots) {
        let area = self.area;
        let title = if next_moves.is_empty() { "no record goes on" } else { "played next" };
        self.screen.rule(title, "", area, out);
        put(self.headings(), area, 1, out);

        let body =
            Rect { y: area.y + HEADING_ROWS, height: area.height.saturating_sub(HEADING_ROWS), ..area };
        // The table scrolls just far enough to show the chosen row.
        let first = (chosen + 1).saturating_sub(body.height.into());
        for (index, row) in (first..next_moves.len()).zip(body.rows()) {
            let next_move = &next_moves[index];
            let move_and_count = self.move_and_count(next_move);
            let mut line = Line::from(if index == chosen {
                Span::styled(format!(">{move_and_count} "), self.screen.text_style.selected())
            } else {
                Span::raw(format!(" {move_and_count} "))
            });
            self.append_figures(next_move, &mut line);
            put(line, row, 0, out);
            hotspots.add(row, Hotspot::Row(index));
        }
    }

    fn headings(&self) -> Line<'static> {
        let draw = if self.bar_width < LEGEND_WIDTH { " = " } else { " draw " };
        let legend = match players(self.screen.tree.game()).sides() {
            Some(sides) if self.bar_width < SHORT_LEGEND_WIDTH => {
                sides.map(|side| &side.title()[..1]).join(draw)
            }
            Some(sides) => sides.map(Side::title).join(draw),
            None => String::new(),
        };
        let headings = format!(" {:<8}{:>7}  {legend:^width$}", "move", "games", width = self.bar_width);
        Line::from(vec![
            headings.dim(),
            self.margin("margin").dim(),
            self.rating_and_opening("rating", "opening"),
        ])
    }

    fn move_and_count(&self, next_move: &NextMove) -> String {
        let position = self.screen.tree.position(self.screen.node);
        let name = position.move_string(next_move.played, Spelling::HUMAN);
        format!("{name:<8}{:>7}", thousands(next_move.tally.records()))
    }

    /// Appends the results, the mean margin, the mean rating and the opening to a move's row.
    fn append_figures(&self, next_move: &NextMove, line: &mut Line) {
        let tally = &next_move.tally;
        line.push_span(" ");
        if let Some([first_side, _]) = players(self.screen.tree.game()).sides() {
            line.extend(results_bar(tally, first_side, self.bar_width, self.screen.text_style));
        }
        let margin = tally.margin.value().map(|margin| format!("{margin:+.1}")).unwrap_or_default();
        line.push_span(self.margin(&margin));
        let rating = tally.rating.value().map(|rating| format!("{rating:.0}")).unwrap_or_default();
        line.push_span(self.rating_and_opening(&rating, next_move.opening.unwrap_or_default()));
    }

    fn margin(&self, margin: &str) -> Span<'static> {
        if self.shows_margins { format!("{margin:>MARGIN_WIDTH$}").into() } else { Span::default() }
    }

    /// Returns the end of a row: the rating, and then the opening, as far as there is room for them.
    fn rating_and_opening(&self, rating: &str, opening: &str) -> Span<'static> {
        if !self.shows_ratings && self.spare_width >= ROOM_FOR_OPENING - ROOM_FOR_RATING {
            self.screen.text_style.cut(&format!("  {opening}"), self.spare_width).dim()
        } else if self.spare_width >= ROOM_FOR_OPENING {
            self.screen.text_style.cut(&format!("  {rating:>6}  {opening}"), self.spare_width).dim()
        } else if self.shows_ratings && self.spare_width >= ROOM_FOR_RATING {
            format!("  {rating:>6}").dim()
        } else {
            Span::default()
        }
    }
}

/// Returns the wins of each side with the draws between them, as a bar with their percentages in it.
///
/// Without colour there is no bar, and the percentages stand in three equal columns.
fn results_bar(tally: &Tally, first_side: Side, width: usize, text_style: TextStyle) -> Vec<Span<'static>> {
    let winners = [first_side.winner(), Winner::Draw, first_side.other().winner()];
    let count_of = |winner: Winner| tally.winners[winner as usize] as f64;
    let decided = winners.map(count_of).iter().sum::<f64>().max(1.0);
    let mut parts = Vec::new();
    let mut count_so_far = 0.0;
    let mut start = 0;
    for winner in winners {
        let share = format!("{:.0}%", 100.0 * count_of(winner) / decided);
        if text_style.colour_mode == ColourMode::Plain {
            parts.push(Span::raw(format!("{share:>third$}", third = width / 3)));
            continue;
        }
        // Each part's end is rounded, and not its length, so that the parts fill the bar exactly.
        count_so_far += count_of(winner);
        let end = (count_so_far / decided * width as f64).round() as usize;
        let len = end - start;
        let label = if share.len() <= len { share.as_str() } else { "" };
        parts.push(Span::styled(format!("{label:^len$}"), bar_style(winner)));
        start = end;
    }
    parts
}

fn bar_style(winner: Winner) -> Style {
    const LIGHT_GREY: Color = Color::Indexed(253);
    const MIDDLE_GREY: Color = Color::Indexed(245);
    const DARK_GREY: Color = Color::Indexed(237);
    const BLACK: Color = Color::Indexed(16);
    const WHITE: Color = Color::Indexed(255);
    match winner {
        Winner::White => Style::new().bg(LIGHT_GREY).fg(BLACK),
        Winner::Black => Style::new().bg(DARK_GREY).fg(WHITE),
        _ => Style::new().bg(MIDDLE_GREY).fg(BLACK),
    }
}
