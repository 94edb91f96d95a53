//! The panes beside the board, drawn from screens that are made by hand.

mod book;
mod graph;
mod moves;
mod panel;

use std::num::NonZeroUsize;

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;

use super::game_screen::draw_game;
use super::{book_pane, chart, move_list};
use crate::cli::viewer::footer::Footer;
use crate::cli::viewer::hotspots::{Hotspot, Hotspots};
use crate::cli::viewer::screen::{Mistake, Screen};
use crate::formats::parse_moves;
use crate::games::{GameKind, Spelling};
use crate::ops::book::{Book, BookFindings};
use crate::read::{Input, Overrides, OwnedRecord, Units};
use crate::render::ShownRecord;
use crate::render::text::{Charset, ColourMode, TextStyle};
use crate::tree::{NodeId, Tree};

const PLAIN: TextStyle = TextStyle { colour_mode: ColourMode::Plain, charset: Charset::Unicode };
const COLOUR: TextStyle = TextStyle { colour_mode: ColourMode::Colour, charset: Charset::Unicode };

fn record(game: GameKind, moves: &str) -> ShownRecord {
    let shown = ShownRecord::of(&OwnedRecord::standalone(game, moves, parse_moves(moves)));
    assert!(shown.fault.is_none(), "{moves}");
    shown
}

fn chess(moves: &str) -> ShownRecord {
    record(GameKind::Chess, moves)
}

fn book(lines: &str) -> Book {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("book.txt");
    std::fs::write(&path, lines).unwrap();
    let units = Units::new(vec![Input::Path(path)], Overrides::default(), 1024);
    let findings = BookFindings::read(units, None, NonZeroUsize::MIN, &mut |_| {});
    assert_eq!(findings.note_on_bad_records(), None);
    findings.book
}

fn chess_book() -> Book {
    let lines = ["e4 e5 2. Nf3", "e4 e5 2. Nf3 Nc6", "e4 c5", "e4", "d4 d5", "d4 Nf6", "c4", "Nf3 d5 2. d4"];
    book(&lines.map(|line| format!("[Event \"Book\"]\n\n1. {line} *\n\n")).concat())
}

/// Returns a screen at the node of this number. The nodes are numbered in the order of the text.
fn screen_at(shown: &ShownRecord, index: usize) -> Screen<'_> {
    let screen = Screen::new(&shown.tree, &shown.heading, Footer::Keys(Vec::new()), PLAIN);
    Screen { facts: &shown.facts, node: NodeId::from_index(index), ..screen }
}

/// Adds so many moves after the last of a line, in which the knights go out and back.
fn shuffle_knights(tree: &mut Tree, mut last: NodeId, moves: usize) {
    for _ in 0..moves {
        let name = ["Nf3", "Nf6", "Ng1", "Ng8"][tree.ply(last) % 4];
        let position = tree.position(last);
        let mut legal = position.legal_moves().into_iter();
        let played = legal.find(|&played| position.move_string(played, Spelling::HUMAN) == name).unwrap();
        last = tree.extend(last, played);
    }
}

struct Drawn {
    buffer: Buffer,
    hotspots: Hotspots,
}

impl Drawn {
    fn pane(width: u16, height: u16, draw: impl FnOnce(Rect, &mut Buffer, &mut Hotspots)) -> Drawn {
        let area = Rect::new(0, 0, width, height);
        let mut drawn = Drawn { buffer: Buffer::empty(area), hotspots: Hotspots::default() };
        draw(area, &mut drawn.buffer, &mut drawn.hotspots);
        drawn
    }

    fn book(screen: &Screen, height: u16) -> Drawn {
        Drawn::pane(35, height, |area, out, hotspots| book_pane::draw(screen, area, out, hotspots))
    }

    fn moves(screen: &Screen, height: u16) -> Drawn {
        Drawn::pane(35, height, |area, out, hotspots| move_list::draw(screen, area, height, out, hotspots))
    }

    fn graph(screen: &Screen, width: u16) -> Drawn {
        Drawn::pane(width, 6, |area, out, hotspots| chart::draw(screen, area, out, hotspots))
    }

    fn window(screen: &Screen, width: u16, height: u16) -> Drawn {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        let mut frame = terminal.get_frame();
        let hotspots = draw_game(&mut frame, screen);
        Drawn { buffer: frame.buffer_mut().clone(), hotspots }
    }

    fn rows(&self) -> Vec<String> {
        let text_of = |row: Rect| String::from_iter(row.positions().map(|at| self.buffer[at].symbol()));
        self.buffer.area.rows().map(|row| text_of(row).trim_end().to_owned()).collect()
    }

    fn text(&self) -> String {
        self.rows().join("\n")
    }

    fn find(&self, words: &str) -> Option<Position> {
        self.rows().iter().enumerate().find_map(|(y, row)| {
            let x = row[..row.find(words)?].chars().count();
            Some(Position::new(x as u16, y as u16))
        })
    }

    #[track_caller]
    fn place_of(&self, words: &str) -> Position {
        self.find(words).unwrap_or_else(|| panic!("{words} is not in\n{}", self.text()))
    }

    fn highlights(&self, node: NodeId) -> bool {
        self.buffer.area.positions().any(|at| {
            let cell = &self.buffer[at];
            let is_in_move = cell.symbol().chars().all(char::is_alphanumeric);
            is_in_move && cell.modifier.contains(Modifier::REVERSED) && self.node_at(at) == Some(node)
        })
    }

    fn node_at(&self, at: Position) -> Option<NodeId> {
        if let Some(Hotspot::Node(node)) = self.hotspots.at(at) { Some(node) } else { None }
    }
}

fn at_mistake(shown: &ShownRecord, ply: usize) -> Screen<'_> {
    let tree = &shown.tree;
    let node = tree.main_line()[ply];
    let better = tree.variations(node).next().and_then(|variation| tree.played(variation.first));
    Screen { mistake: Some(Mistake { node, better }), ..screen_at(shown, tree.previous(node).index()) }
}
