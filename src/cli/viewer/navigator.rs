//! Where the viewer is in a record, and what each key does to that.

use crossterm::event::KeyCode;

use crate::render::ShownRecord;

pub const KEYS: [(&str, &str); 17] = [
    ("right, down, l, j", "next move"),
    ("left, up, h, k", "previous move"),
    ("Home, End, g, G", "start, end"),
    ("a number, Enter", "jump to that move of the score sheet"),
    ("a", "analyse the game"),
    ("x, X", "next mistake, previous mistake"),
    ("d, u", "scroll a long comment down, up"),
    ("space", "play by itself, or stop"),
    ("v", "into a variation, or on to the next"),
    ("b", "back out of a variation"),
    ("n, p, PgDn, PgUp", "next record, previous record"),
    ("f", "flip the board"),
    ("m", "show the legal moves"),
    ("Esc", "the list of records"),
    ("a click", "go to a move in the list or on the graph"),
    ("the wheel", "step, or scroll a comment"),
    ("?, q", "this help, quit"),
];

/// What a key asks the browser to do.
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

#[derive(Clone, Debug, Default)]
pub struct Navigator {
    pub step: usize,
    pub is_flipped: bool,
    pub shows_legal: bool,
    pub shows_help: bool,
    pub is_playing: bool,
    /// The lines of the remarks that are scrolled past.
    pub scroll: usize,
    /// The digits typed so far for a jump.
    pub number: Option<usize>,
}

impl Navigator {
    /// Goes to a record's start, or to its fault, keeping the way that the board is shown.
    pub fn open(&mut self, tree: &ShownRecord) {
        let step = if tree.fault().is_some() { tree.last_step() } else { 0 };
        *self = Navigator {
            step,
            is_flipped: self.is_flipped,
            shows_legal: self.shows_legal,
            ..Navigator::default()
        };
    }

    /// Makes the next move, while playing by itself.
    pub fn tick(&mut self, tree: &ShownRecord) {
        self.step = tree.node(self.step).next.unwrap_or(self.step);
        self.is_playing = tree.node(self.step).next.is_some();
    }

    pub fn key(&mut self, key: KeyCode, tree: &ShownRecord) -> Option<Request> {
        if std::mem::take(&mut self.shows_help) && key != KeyCode::Char('q') {
            return None;
        }
        let here = tree.node(self.step);
        let (number, was_playing) = (self.number.take(), std::mem::take(&mut self.is_playing));
        let scroll = std::mem::take(&mut self.scroll);
        match (key, number) {
            (KeyCode::Char('d'), _) => self.scroll = scroll + 3,
            (KeyCode::Char('u'), _) => self.scroll = scroll.saturating_sub(3),
            (KeyCode::Char('a'), _) => return Some(Request::Analyse),
            (KeyCode::Char('x'), _) => return Some(Request::Mistake(Direction::Next)),
            (KeyCode::Char('X'), _) => return Some(Request::Mistake(Direction::Previous)),
            (KeyCode::Char(digit @ '0'..='9'), _) => {
                self.number = Some(number.unwrap_or(0).min(9_999_999) * 10 + usize::from(digit as u8 - b'0'));
            }
            (KeyCode::Enter | KeyCode::Char('g' | 'G'), Some(number)) => {
                self.step =
                    tree.main_line().get(here.numbering.ply_of(number)).copied().unwrap_or(tree.last_step());
            }
            (KeyCode::Backspace, Some(number)) => self.number = (number > 9).then_some(number / 10),
            (KeyCode::Esc, Some(_)) => {}
            (KeyCode::Right | KeyCode::Down | KeyCode::Enter | KeyCode::Char('l' | 'j'), _) => {
                self.step = here.next.unwrap_or(self.step)
            }
            (KeyCode::Left | KeyCode::Up | KeyCode::Char('h' | 'k'), _) => self.step = here.previous,
            (KeyCode::Home | KeyCode::Char('g'), _) => self.step = 0,
            (KeyCode::End | KeyCode::Char('G'), _) if here.replaces.is_none() => self.step = tree.last_step(),
            (KeyCode::End | KeyCode::Char('G'), _) => {
                self.step = std::iter::successors(Some(self.step), |&step| tree.node(step).next)
                    .last()
                    .unwrap_or(self.step);
            }
            (KeyCode::Char(' '), _) if !was_playing => {
                self.step = if here.next.is_none() { 0 } else { self.step };
                self.is_playing = true;
            }
            (KeyCode::Char('v'), _) => self.step = self.next_variation(tree).unwrap_or(self.step),
            (KeyCode::Char('b') | KeyCode::Backspace, _) => self.step = here.replaces.unwrap_or(self.step),
            (KeyCode::Char('f'), _) => (self.is_flipped, self.is_playing) = (!self.is_flipped, was_playing),
            (KeyCode::Char('m'), _) => (self.shows_legal, self.is_playing) = (!self.shows_legal, was_playing),
            (KeyCode::Char('?'), _) => self.shows_help = true,
            (KeyCode::Char('n' | ']') | KeyCode::PageDown, _) => {
                return Some(Request::Record(Direction::Next));
            }
            (KeyCode::Char('p' | '[') | KeyCode::PageUp, _) => {
                return Some(Request::Record(Direction::Previous));
            }
            (KeyCode::Esc, None) => return Some(Request::List),
            (KeyCode::Char('q'), _) => return Some(Request::Quit),
            _ => {}
        }
        None
    }

    /// A variation on this move. On a variation's first move, the next alternative, and after the last the move that they replace.
    fn next_variation(&self, tree: &ShownRecord) -> Option<usize> {
        let mut step = self.step;
        if let Some(&first) = tree.node(step).variations.first() {
            return Some(first);
        }
        let mut found = None;
        while let Some(replaced) =
            tree.node(step).replaces.filter(|&replaced| tree.node(replaced).variations.contains(&step))
        {
            if let Some(&alternative) =
                tree.node(replaced).variations.iter().skip_while(|&&alternative| alternative != step).nth(1)
            {
                return Some(alternative);
            }
            (step, found) = (replaced, Some(replaced));
        }
        found
    }
}
