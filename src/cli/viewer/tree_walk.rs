//! Walking the explorer's tree: a board, and the moves that were played from it.

use anyhow::Result;
use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout};
use ratatui::style::Stylize;
use ratatui::widgets::{Paragraph, Wrap};

use super::terminal::{Input, Terminal};
use crate::games::{Game, Line};
use crate::ops::explore::{Branches, Question};
use crate::render::branches;
use crate::render::text::{Charset, ColourMode, TextStyle};

/// `count` tallies the games for a question.
pub fn walk_tree<G: Game>(
    mut line: Line<G>,
    count: impl Fn(&Question<G>) -> Branches<G>,
    colour_mode: ColourMode,
) -> Result<()> {
    let (mut terminal, mut left_by) = (Terminal::open()?, None);
    loop {
        let question = Question::new(line.clone());
        let counted = count(&question);
        let (answer, title) = (question.answer(&counted), branches::title(&question, counted.records()));
        let (table, last) = (branches::table(&question, &answer), line.steps().last());
        let board = G::board(&line.end, last.as_ref().map(|(before, played)| (before, *played)));
        let board = crate::render::text::lines(
            &board,
            TextStyle { colour_mode: ColourMode::Plain, charset: Charset::Unicode },
        );
        let mut chosen = answer.iter().position(|branch| Some(branch.played) == left_by).unwrap_or(0);
        loop {
            terminal.draw(|frame| {
                let heights = [
                    Constraint::Length(2),
                    Constraint::Length(board.len() as u16 + 1),
                    Constraint::Fill(1),
                    Constraint::Length(1),
                ];
                let [top, middle, moves, footer] = Layout::vertical(heights).areas(frame.area());
                frame.render_widget(Paragraph::new(title.as_str()).wrap(Wrap { trim: true }).bold(), top);
                frame.render_widget(Paragraph::new(board.join("\n")), middle);
                let first = (chosen + 2).saturating_sub(moves.height.into());
                let rows = table.lines().enumerate().filter(|&(index, _)| index == 0 || index > first).map(
                    |(index, text)| {
                        let row = ratatui::text::Line::from(format!(
                            "{}{text}",
                            if index == chosen + 1 { '>' } else { ' ' }
                        ));
                        if index == chosen + 1 && colour_mode == ColourMode::Colour {
                            row.reversed()
                        } else {
                            row
                        }
                    },
                );
                frame.render_widget(Paragraph::new(Vec::from_iter(rows)), moves);
                frame.render_widget(Paragraph::new("up down choose  right play  left back  q quit"), footer);
            })?;
            match terminal.input(None)? {
                Input::Interrupt | Input::Key(KeyCode::Char('q') | KeyCode::Esc) => return Ok(()),
                Input::Key(KeyCode::Up | KeyCode::Char('k')) => chosen = chosen.saturating_sub(1),
                Input::Key(KeyCode::Down | KeyCode::Char('j')) => {
                    chosen = (chosen + 1).min(answer.len().saturating_sub(1))
                }
                Input::Key(KeyCode::Right | KeyCode::Enter | KeyCode::Char('l')) if !answer.is_empty() => {
                    line.push(answer[chosen].played);
                    left_by = None;
                    break;
                }
                Input::Key(KeyCode::Left | KeyCode::Backspace | KeyCode::Char('h')) => {
                    if let Some((before, _)) = last {
                        (line.end, left_by) = (before, line.moves.pop());
                        break;
                    }
                }
                _ => {}
            }
        }
    }
}
