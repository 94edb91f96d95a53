//! The viewer's place in a record, and the effect of each key on it.

use crossterm::event::KeyCode;

use crate::render::ShownRecord;
use crate::tree::{NodeId, Tree};

/// The lines that one key scrolls the remarks by.
const SCROLL_LINES: usize = 3;

/// The number for a jump is cut to this before it takes another digit, so that it cannot overflow.
const MOST_JUMP_NUMBER: usize = 9_999_999;

/// Something that a key asks for, which only the browser can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Record(Direction),
    Analyse,
    Mistake(Direction),
    List,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Next,
    Previous,
}

#[derive(Clone, Debug)]
pub struct Navigator {
    /// The node whose position is on the board.
    pub node: NodeId,
    pub is_flipped: bool,
    pub shows_legal: bool,
    pub shows_help: bool,
    /// Whether the viewer is playing through the moves by itself.
    pub is_playing: bool,
    /// The lines of the remarks that are scrolled past.
    pub scroll: usize,
    /// The number that has been typed so far for a jump.
    pub jump_number: Option<usize>,
}

impl Default for Navigator {
    fn default() -> Navigator {
        Navigator {
            node: NodeId::START,
            is_flipped: false,
            shows_legal: false,
            shows_help: false,
            is_playing: false,
            scroll: 0,
            jump_number: None,
        }
    }
}

impl Navigator {
    /// Goes to a record's start, or to its fault, keeping the way that the board is shown.
    pub fn open(&mut self, record: &ShownRecord) {
        *self = Navigator {
            node: if record.fault.is_some() { record.tree.end() } else { NodeId::START },
            is_flipped: self.is_flipped,
            shows_legal: self.shows_legal,
            ..Navigator::default()
        };
    }

    /// Goes to a node that was clicked.
    pub fn go_to(&mut self, node: NodeId) {
        self.node = node;
        self.scroll = 0;
        self.is_playing = false;
    }

    /// Makes the next move while playing by itself, and stops playing at the end of the line.
    pub fn tick(&mut self, tree: &Tree) {
        self.node = tree.next(self.node).unwrap_or(self.node);
        self.is_playing = tree.next(self.node).is_some();
    }

    /// Takes a key, and returns any request that it makes of the browser.
    pub fn key(&mut self, key: KeyCode, tree: &Tree) -> Option<Request> {
        let closes_help = std::mem::take(&mut self.shows_help);
        if closes_help && key != KeyCode::Char('q') {
            return None;
        }
        // Any key ends a jump, the playing and the scrolling, unless it is one that carries them on.
        let jump_number = self.jump_number.take();
        let was_playing = std::mem::take(&mut self.is_playing);
        let scroll = std::mem::take(&mut self.scroll);

        if self.take_jump_key(key, jump_number, tree) {
            return None;
        }
        if let Some(node) = destination(key, tree, self.node) {
            self.node = node;
            return None;
        }
        match key {
            KeyCode::Char('d') => self.scroll = scroll + SCROLL_LINES,
            KeyCode::Char('u') => self.scroll = scroll.saturating_sub(SCROLL_LINES),
            KeyCode::Char(' ') if !was_playing => self.start_playing(tree),
            KeyCode::Char('f') => {
                self.is_flipped = !self.is_flipped;
                self.is_playing = was_playing;
            }
            KeyCode::Char('m') => {
                self.shows_legal = !self.shows_legal;
                self.is_playing = was_playing;
            }
            KeyCode::Char('?') => self.shows_help = true,
            _ => return request(key),
        }
        None
    }

    /// Takes a key that begins, edits, makes or cancels a jump, and says whether it was one.
    fn take_jump_key(&mut self, key: KeyCode, typed: Option<usize>, tree: &Tree) -> bool {
        if let KeyCode::Char(character) = key
            && let Some(digit) = character.to_digit(10)
        {
            self.jump_number = Some(typed.unwrap_or(0).min(MOST_JUMP_NUMBER) * 10 + digit as usize);
            return true;
        }
        let Some(number) = typed else { return false };
        match key {
            KeyCode::Enter | KeyCode::Char('g' | 'G') => {
                let ply = tree.start().numbering().ply_of(number);
                self.node = tree.main_line().get(ply).copied().unwrap_or(tree.end());
            }
            KeyCode::Backspace if number >= 10 => self.jump_number = Some(number / 10),
            KeyCode::Backspace | KeyCode::Esc => {}
            _ => return false,
        }
        true
    }

    /// Begins to play by itself. At the end of a line, it begins again from the start.
    fn start_playing(&mut self, tree: &Tree) {
        if tree.next(self.node).is_none() {
            self.node = NodeId::START;
        }
        self.is_playing = true;
    }
}

/// Returns the node that a key leads to from `node`, if it is a key for moving about.
fn destination(key: KeyCode, tree: &Tree, node: NodeId) -> Option<NodeId> {
    Some(match key {
        KeyCode::Right | KeyCode::Down | KeyCode::Enter | KeyCode::Char('l' | 'j') => {
            tree.next(node).unwrap_or(node)
        }
        KeyCode::Left | KeyCode::Up | KeyCode::Char('h' | 'k') => tree.previous(node),
        KeyCode::Home | KeyCode::Char('g') => NodeId::START,
        KeyCode::End | KeyCode::Char('G') => end_of_line(tree, node),
        KeyCode::Char('v') => next_variation(tree, node),
        KeyCode::Char('b') | KeyCode::Backspace => tree.replaces(node).unwrap_or(node),
        _ => return None,
    })
}

fn request(key: KeyCode) -> Option<Request> {
    Some(match key {
        KeyCode::Char('a') => Request::Analyse,
        KeyCode::Char('x') => Request::Mistake(Direction::Next),
        KeyCode::Char('X') => Request::Mistake(Direction::Previous),
        KeyCode::Char('n' | ']') | KeyCode::PageDown => Request::Record(Direction::Next),
        KeyCode::Char('p' | '[') | KeyCode::PageUp => Request::Record(Direction::Previous),
        KeyCode::Esc => Request::List,
        KeyCode::Char('q') => Request::Quit,
        _ => return None,
    })
}

/// Returns the last node of the line that a node is in.
fn end_of_line(tree: &Tree, mut node: NodeId) -> NodeId {
    while let Some(next) = tree.next(node) {
        node = next;
    }
    node
}

/// Returns the first move of the first variation that replaces a node's move.
///
/// From the first move of a variation that has none, it returns the next alternative, and after the last
/// alternative the move that they all replace. From any other move, it returns that move itself.
fn next_variation(tree: &Tree, mut node: NodeId) -> NodeId {
    if let Some(variation) = tree.variations(node).next() {
        return variation.first;
    }
    while let Some(replaced) = tree.replaces(node) {
        let Some(own_index) = tree.variations(replaced).position(|variation| variation.first == node) else {
            break;
        };
        if let Some(alternative) = tree.variations(replaced).nth(own_index + 1) {
            return alternative.first;
        }
        node = replaced;
    }
    node
}
