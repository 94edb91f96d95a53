//! Walking the explorer's tree with the keys and the mouse.

use std::io;

use crossterm::event::KeyCode;

use super::browser::{Browser, WayOut};
use super::footer::{Footer, KeyHint};
use super::hotspots::Hotspot;
use super::records::list::NextScreen;
use super::records::reaching_records::ReachingRecords;
use super::screen::Screen;
use super::state::Viewer;
use super::terminal::{Console, Terminal};
use super::tree_screen::{self, NextMove};
use super::user_input::UserInput;
use crate::games::{Game, with_game};
use crate::ops::explore::{Continuation, HeldRecords, Question};
use crate::read::Shelf;
use crate::render::Heading;
use crate::text::thousands;
use crate::tree::{NodeId, Tree};

const KEYS: [KeyHint; 6] = [
    KeyHint::new("up down", "choose"),
    KeyHint::new("right", "play"),
    KeyHint::new("left", "back"),
    KeyHint::new("g", "games"),
    KeyHint::new("f", "flip"),
    KeyHint::new("q", "quit"),
];

/// All that the records say of the position at the end of a line.
struct Junction {
    /// The number of records that reach the position.
    records: u64,
    opening: Option<&'static str>,
    next_moves: Vec<NextMove>,
}

impl Junction {
    fn at_end_of<G: Game>(tree: &Tree, held: &HeldRecords) -> Junction {
        let line = tree.line::<G>();
        let opening = G::opening(&line).map(|opening| opening.name);
        let answer = held.answer(&Question::new(line));
        let next_moves = answer.moves.into_iter().map(next_move).collect();
        Junction { records: answer.records, opening, next_moves }
    }
}

fn next_move(branch: Continuation) -> NextMove {
    NextMove {
        played: branch.played,
        tally: branch.tally,
        opening: branch.opening.map(|opening| opening.name),
    }
}

/// The way that the user leaves a junction.
enum Choice {
    /// The user plays the next move of this index.
    Forward(usize),
    /// The user goes back to this node of the line.
    Back(NodeId),
    Quit,
}

/// Lets the user walk from the end of a tree's main line, until they quit. The texts of the held records are on `shelf`.
pub fn walk_tree(
    tree: Tree,
    held: &HeldRecords,
    shelf: &mut Shelf,
    viewer: &mut Viewer,
) -> anyhow::Result<()> {
    let game = tree.game();
    let mut walker = TreeWalker { terminal: Terminal::open()?, tree, held, shelf, viewer };
    // After going back, the move that was taken back is the one that is chosen at first.
    let mut taken_back = None;
    loop {
        let junction = with_game!(game, G => Junction::at_end_of::<G>(&walker.tree, held));
        let chosen = junction.next_moves.iter().position(|next| Some(next.played) == taken_back);
        let choice = walker.stay_at(&junction, chosen.unwrap_or(0))?;
        let tree = &mut walker.tree;
        match choice {
            Choice::Forward(index) => {
                taken_back = None;
                if let Some(next_move) = junction.next_moves.get(index) {
                    tree.extend(tree.end(), next_move.played);
                }
            }
            Choice::Back(node) => {
                taken_back = tree.next(node).and_then(|next| tree.played(next));
                tree.truncate(tree.ply(node));
            }
            Choice::Quit => return Ok(()),
        }
    }
}

struct TreeWalker<'a> {
    terminal: Terminal,
    /// The line so far is this tree's main line.
    tree: Tree,
    held: &'a HeldRecords,
    shelf: &'a mut Shelf,
    viewer: &'a mut Viewer,
}

impl TreeWalker<'_> {
    /// Shows the records that reach the position, until the user comes back or quits.
    fn show_games(&mut self) -> io::Result<WayOut> {
        let reaching =
            with_game!(self.tree.game(), G => self.held.reaching(&Question::new(self.tree.line::<G>())));
        let mut records = ReachingRecords::new(self.shelf, reaching);
        Browser::new(&mut self.terminal, &mut records, self.viewer).run(NextScreen::List)
    }

    /// Shows a junction and lets the user choose among its moves, until they leave it.
    fn stay_at(&mut self, junction: &Junction, mut chosen: usize) -> io::Result<Choice> {
        let heading = Heading {
            opening: junction.opening,
            result: format!("records that reach this: {}", thousands(junction.records)),
            ..Heading::unnamed(self.tree.game())
        };
        let last = junction.next_moves.len().saturating_sub(1);
        loop {
            let mut screen =
                Screen::new(&self.tree, &heading, Footer::Keys(KEYS.to_vec()), self.viewer.text_style);
            screen.is_flipped = self.viewer.is_flipped;
            let hotspots = self
                .terminal
                .draw(&|frame| tree_screen::draw(frame, &screen, &junction.next_moves, chosen))?;
            let key = match self.terminal.input(None)? {
                UserInput::Key(key) | UserInput::Wheel { key, .. } => key,
                UserInput::Click(at) => match hotspots.at(at) {
                    Some(Hotspot::Row(index)) => return Ok(Choice::Forward(index)),
                    Some(Hotspot::Node(node)) => return Ok(Choice::Back(node)),
                    _ => continue,
                },
                UserInput::Interrupt => return Ok(Choice::Quit),
                _ => continue,
            };
            match key {
                KeyCode::Char('f') => self.viewer.is_flipped = !self.viewer.is_flipped,
                KeyCode::Char('g') if junction.records > 0 => {
                    let way_out = self.show_games()?;
                    if way_out == WayOut::Quit {
                        return Ok(Choice::Quit);
                    }
                }
                KeyCode::Up | KeyCode::Char('k') => chosen = chosen.saturating_sub(1),
                KeyCode::Down | KeyCode::Char('j') => chosen = last.min(chosen + 1),
                KeyCode::Right | KeyCode::Enter | KeyCode::Char('l') => {
                    return Ok(Choice::Forward(chosen));
                }
                KeyCode::Left | KeyCode::Backspace | KeyCode::Char('h') => {
                    return Ok(Choice::Back(self.tree.previous(self.tree.end())));
                }
                KeyCode::Home => return Ok(Choice::Back(NodeId::START)),
                KeyCode::Char('q') | KeyCode::Esc => return Ok(Choice::Quit),
                _ => {}
            }
        }
    }
}
