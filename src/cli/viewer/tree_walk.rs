//! Walking the explorer's tree on the viewer's screen: the line so far, and the moves that were played from its end.

use anyhow::Result;
use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line as Text, Span};

use super::game_screen::draw_frame;
use super::move_list;
use super::screen::{Footer, Screen, Target, Targets, put};
use super::terminal::{Input, Terminal};
use crate::games::{Game, Line, Spelling};
use crate::model::{Side, Winner};
use crate::ops::explore::{Branch, Branches, Question, Tally};
use crate::render::ShownRecord;
use crate::render::text::{ColourMode, TextStyle};
use crate::text::thousands;

/// The wins of each side with the draws between them, as a bar with their percentages in it.
fn results(
    tally: &Tally,
    [first, second]: [Side; 2],
    width: usize,
    text_style: TextStyle,
) -> Vec<Span<'static>> {
    let winners = [first.winner(), Winner::Draw, second.winner()];
    let counts = winners.map(|winner| tally.winners[winner as usize] as f64);
    let (all, mut sum, mut used) = (counts.iter().sum::<f64>().max(1.0), 0.0, 0);
    let part = |(winner, count): (Winner, f64)| {
        let share = format!("{:.0}%", 100.0 * count / all);
        if text_style.colour_mode == ColourMode::Plain {
            return Span::raw(format!("{share:>0$}", width / 3));
        }
        sum += count;
        let len = (sum / all * width as f64).round() as usize - used;
        used += len;
        let (ground, ink) = [(253, 16), (237, 255), (245, 16)][winner as usize];
        Span::styled(
            format!("{:^len$}", if share.len() <= len { &share } else { "" }),
            Style::new().bg(Color::Indexed(ground)).fg(Color::Indexed(ink)),
        )
    };
    winners.into_iter().zip(counts).map(part).collect()
}

fn draw<G: Game>(
    frame: &mut Frame,
    screen: &Screen,
    position: &G::Position,
    branches: &[Branch<G>],
    chosen: usize,
) -> Targets {
    let mut targets = Targets::default();
    let (_, panel, _) = draw_frame(frame, screen, &mut targets);
    let listed = (screen.step.div_ceil(2).min(99) as u16).min(panel.height / 4);
    let [moves, table] = Layout::vertical([Constraint::Length(listed), Constraint::Fill(1)]).areas(panel);
    let (out, text_style) = (frame.buffer_mut(), screen.text_style);
    move_list::draw(screen, moves, out, &mut targets);
    let bar = usize::from(table.width).saturating_sub(18).min(if table.width < 70 { 18 } else { 27 });
    let legend = G::PLAYERS
        .sides()
        .map(|sides| sides.map(Side::title).join(if bar < 16 { " = " } else { " draw " }))
        .unwrap_or_default();
    screen.rule(if branches.is_empty() { "no record goes on" } else { "played next" }, "", table, out);
    // The rating, and then the opening, are shown where there is room.
    let spare = usize::from(table.width).saturating_sub(18 + bar);
    let more = |rating: &str, opening: &str| match spare {
        0..8 => Span::default(),
        8..20 => format!("  {rating:>6}").dim(),
        _ => text_style.cut(&format!("  {rating:>6}  {opening}"), spare).dim(),
    };
    let headings = format!(" {:<8}{:>7}  {legend:^bar$}", "move", "games").dim();
    put(Text::from(vec![headings, more("rating", "opening")]), table, 1, out);
    let rows = Rect { y: table.y + 2, height: table.height.saturating_sub(2), ..table };
    let first = (chosen + 1).saturating_sub(rows.height.into());
    for ((index, Branch { played, tally, opening }), row) in
        branches.iter().enumerate().skip(first).zip(rows.rows())
    {
        let (pointer, style) =
            if index == chosen { ('>', text_style.current()) } else { (' ', Style::new()) };
        let name = G::move_string(position, *played, Spelling::HUMAN);
        let mut spans = vec![
            Span::styled(format!("{pointer}{name:<8}{:>7} ", thousands(tally.records())), style),
            Span::raw(" "),
        ];
        spans.extend(G::PLAYERS.sides().into_iter().flat_map(|sides| results(tally, sides, bar, text_style)));
        let rating = tally.rating.value().map(|rating| format!("{rating:.0}")).unwrap_or_default();
        spans.push(more(&rating, opening.map_or("", |opening| opening.name)));
        put(Text::from(spans), row, 0, out);
        targets.0.push((row, Target::Row(index)));
    }
    targets
}

/// `count` tallies the games for a question.
pub fn walk_tree<G: Game>(
    mut line: Line<G>,
    count: impl Fn(&Question<G>) -> Branches<G>,
    text_style: TextStyle,
) -> Result<()> {
    let (mut terminal, mut left_by, mut is_flipped) = (Terminal::open()?, None, false);
    loop {
        let (question, mut tree) =
            (Question::new(line.clone()), ShownRecord::new(crate::games::AnyPosition::new::<G>(line.start)));
        let counted = count(&question);
        let branches = question.answer(&counted);
        line.moves.iter().for_each(|&played| tree.push(crate::games::AnyMove::new::<G>(played)));
        tree.heading.opening = G::opening(&line).map(|opening| opening.name);
        tree.heading.result = format!("records that reach this: {}", thousands(counted.records()));
        let mut chosen = branches.iter().position(|branch| Some(branch.played) == left_by).unwrap_or(0);
        // How many of the line's moves stay, and the one that follows them.
        let (kept, next) = loop {
            let keys = vec![
                ("up down", "choose"),
                ("right", "play"),
                ("left", "back"),
                ("f", "flip"),
                ("q", "quit"),
            ];
            let screen = Screen { is_flipped, ..Screen::new(&tree, Footer::Keys(keys), text_style) };
            let targets = terminal.draw(|frame| draw(frame, &screen, &line.end, &branches, chosen))?;
            let key = match terminal.input(None)? {
                Input::Key(key) | Input::Wheel(key, _) => key,
                Input::Click(at) => match targets.at(at) {
                    Some(Target::Row(index)) => break (tree.last_step(), branches.get(index)),
                    Some(Target::Step(step)) => break (step, None),
                    _ => continue,
                },
                Input::Interrupt => return Ok(()),
                Input::Resize | Input::Timeout => continue,
            };
            match key {
                KeyCode::Char('q') | KeyCode::Esc => return Ok(()),
                KeyCode::Char('f') => is_flipped = !is_flipped,
                KeyCode::Up | KeyCode::Char('k') => chosen = chosen.saturating_sub(1),
                KeyCode::Down | KeyCode::Char('j') => {
                    chosen = (chosen + 1).min(branches.len().saturating_sub(1))
                }
                KeyCode::Right | KeyCode::Enter | KeyCode::Char('l') => {
                    break (tree.last_step(), branches.get(chosen));
                }
                KeyCode::Left | KeyCode::Backspace | KeyCode::Char('h') => {
                    break (tree.last_step().saturating_sub(1), None);
                }
                KeyCode::Home => break (0, None),
                _ => {}
            }
        };
        (line.end, left_by) = (line.position_after(kept).unwrap_or(line.end), line.moves.get(kept).copied());
        line.moves.truncate(kept);
        next.inspect(|branch| line.push(branch.played));
    }
}
